//! The proof that a starting health is too little.

use crate::Grid;

/// A room that the knight can enter and cannot leave alive, from [`deaths()`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Death {
    /// The room's row.
    pub row: usize,
    /// The room's column.
    pub column: usize,
    /// The most health that he can have after it: 0 or less.
    pub health: i64,
}

/// The rooms that stop a knight who starts with `health`, however he gets to them, row by row.
///
/// If `health` is less than [`min_health`](crate::min_health), every route dies in one of these
/// rooms or before it. With a health of 0 he enters no room, so there are none. Takes
/// O(rows x columns) time and O(columns) memory.
///
/// ```
/// use dungeon_game::{Grid, deaths};
///
/// let grid = Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?;
/// let rooms: Vec<_> = deaths(&grid, 6).map(|death| (death.row, death.column)).collect();
/// assert_eq!(rooms, [(1, 0), (1, 1), (2, 2)]);
/// # Ok::<(), dungeon_game::Error>(())
/// ```
pub fn deaths(grid: &Grid<impl AsRef<[i32]>>, health: u64) -> impl Iterator<Item = Death> {
    let columns = grid.columns();
    reach(grid, health).enumerate().filter_map(move |(index, health)| {
        let health = health.filter(|&health| health < 1)? as i64;
        Some(Death { row: index / columns, column: index % columns, health })
    })
}

/// For each room, row by row, the most health that a knight who starts with `health` can have after
/// it. `None` is a room that he cannot enter alive, and under 1 is one in which he dies.
///
/// Takes O(rows x columns) time and O(columns) memory.
///
/// ```
/// use dungeon_game::{Grid, reach};
///
/// let grid = Grid::from_rows([[-2, 3], [-5, -4], [9, 9]])?;
/// assert!(reach(&grid, 3).eq([Some(1), Some(4), Some(-4), Some(0), None, None]));
/// # Ok::<(), dungeon_game::Error>(())
/// ```
pub fn reach(grid: &Grid<impl AsRef<[i32]>>, health: u64) -> impl Iterator<Item = Option<i128>> {
    // The most health with which he can leave each room of the row, or 0.
    let mut most = vec![0_i128; grid.columns()];
    most[0] = health.into();
    (0..grid.columns()).cycle().zip(grid.rooms()).map(move |(column, &room)| {
        let before = most[column].max(if column > 0 { most[column - 1] } else { 0 });
        let after = (before > 0).then(|| before + i128::from(room));
        most[column] = after.unwrap_or(0).max(0);
        after
    })
}
