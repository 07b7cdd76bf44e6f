//! The proof that a starting health is too little.

use crate::Grid;

/// A room that the knight can enter and cannot leave alive, from [`deaths()`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    // The most health with which he can leave each room of the row, or 0.
    let mut most = vec![0_i128; columns];
    most[0] = health.into();
    let places =
        (0..grid.rows()).flat_map(move |row| (0..columns).map(move |column| (row, column)));
    places.zip(grid.rooms()).filter_map(move |((row, column), &room)| {
        let before = most[column].max(if column > 0 { most[column - 1] } else { 0 });
        let after = if before > 0 { before + i128::from(room) } else { 0 };
        most[column] = after.max(0);
        (before > 0 && after < 1).then_some(Death { row, column, health: after as i64 })
    })
}
