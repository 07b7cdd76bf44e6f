//! Following one route: what it needs, and the knight's health along it.

use crate::{Error, Grid, Move, Route};

/// The least starting health for a path: these rooms, in this order. An empty path needs 1.
///
/// Takes O(rooms) time and no memory.
///
/// ```
/// assert_eq!(dungeon_game::path_need([2, -13, 3, -5]), 14);
/// ```
///
/// # Panics
///
/// If the need does not fit in a `u64`, which takes a path of 2^33 rooms.
pub fn path_need(path: impl IntoIterator<Item = i32>) -> u64 {
    let (mut sum, mut lowest) = (0_i128, 0);
    for room in path {
        sum += i128::from(room);
        lowest = lowest.min(sum);
    }
    u64::try_from(1 - lowest).expect("the path's need fits in a u64")
}

/// Follows `route` through `grid`, in O(rows + columns) time and memory.
///
/// To follow a bare path, walk a grid of one row.
///
/// ```
/// use dungeon_game::{Grid, walk};
///
/// let grid = Grid::from_rows([[2, -13, 3, -5]])?;
/// let walk = walk(&grid, &"RRR".parse()?)?;
/// assert_eq!(walk.need(), 14);
/// assert!(walk.steps(14).map(|step| step.need).eq([14, 16, 3, 6]));
/// assert!(walk.steps(14).map(|step| step.health).eq([16, 3, 6, 1]));
/// assert_eq!(walk.death(14), None);
/// assert_eq!(walk.death(13).map(|step| step.column), Some(3));
/// # Ok::<(), dungeon_game::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::LeavesGrid`] or [`Error::StopsShort`] unless the route ends in the last room.
pub fn walk(grid: &Grid<impl AsRef<[i32]>>, route: &Route) -> Result<Walk, Error> {
    let last = (grid.rows() - 1, grid.columns() - 1);
    check(route.moves(), last)?;

    let rooms: Vec<i32> = route.rooms().map(|room| grid[room]).collect();
    let mut needs = vec![0; rooms.len()];
    let mut next: u64 = 1;
    for (need, &room) in needs.iter_mut().zip(&rooms).rev() {
        next = next.saturating_add_signed(-i64::from(room)).max(1);
        *need = next;
    }
    Ok(Walk { route: route.clone(), rooms, needs })
}

fn check(moves: &[Move], last: (usize, usize)) -> Result<(), Error> {
    let mut room = (0, 0);
    for (index, &direction) in moves.iter().enumerate() {
        let next = direction.after(room);
        if next.0 > last.0 || next.1 > last.1 {
            return Err(Error::LeavesGrid { index, direction, room });
        }
        room = next;
    }
    if room == last { Ok(()) } else { Err(Error::StopsShort { room, last }) }
}

/// One route through one grid, from [`walk()`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Walk {
    route: Route,
    rooms: Vec<i32>,
    needs: Vec<u64>,
}

/// One room of a [`Walk`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Step {
    /// The room's row.
    pub row: usize,
    /// The room's column.
    pub column: usize,
    /// What the room adds to his health.
    pub holds: i32,
    /// The least health with which he can enter the room and finish *this* route.
    pub need: u64,
    /// His health after the room. Below 1, he is dead.
    pub health: i128,
}

impl Walk {
    /// The least starting health that survives this route.
    pub fn need(&self) -> u64 {
        self.needs[0]
    }

    /// The route that it follows.
    pub fn route(&self) -> &Route {
        &self.route
    }

    /// Each room in order, for a knight who starts with `health`. The steps go on past his death.
    pub fn steps(&self, health: u64) -> impl Iterator<Item = Step> {
        let mut health = i128::from(health);
        let rooms = self.route.rooms().zip(&self.rooms).zip(&self.needs);
        rooms.map(move |(((row, column), &room), &need)| {
            health += i128::from(room);
            Step { row, column, holds: room, need, health }
        })
    }

    /// The room in which a knight who starts with `health` dies, if he does.
    ///
    /// With a health of 0 he is dead on arrival, so that is the first room, whatever it holds.
    pub fn death(&self, health: u64) -> Option<Step> {
        self.steps(health).find(|step| health == 0 || step.health < 1)
    }
}
