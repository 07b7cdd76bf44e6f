//! The whole table of needs.

use std::ops::Index;
use std::slice::ChunksExact;

use crate::error::reserve;
use crate::{Error, Grid, GridRef, Route, kernel};

/// Computes the need of every room, in O(rows x columns) time and 8 bytes a room.
///
/// For the health or the route alone, [`solve`](crate::solve) is much faster and smaller.
///
/// ```
/// use dungeon_game::{Grid, needs};
///
/// let needs = needs(&Grid::from_rows([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])?)?;
/// assert_eq!(needs.as_slice(), [7, 5, 2, 6, 11, 5, 1, 1, 6]);
/// assert_eq!(needs[(1, 1)], 11);
/// assert_eq!(needs.route().to_string(), "RRDD");
/// # Ok::<(), dungeon_game::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::OutOfMemory`] if the system refuses the table.
pub fn needs(grid: &Grid<impl AsRef<[i32]>>) -> Result<Needs, Error> {
    Needs::of(grid.view())
}

/// The need of every room of a grid, from [`needs()`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Needs {
    pub(crate) columns: usize,
    pub(crate) needs: Vec<u64>,
}

impl Needs {
    fn of(grid: GridRef<'_>) -> Result<Self, Error> {
        let count = grid.rooms().len();
        let mut needs = Vec::new();
        reserve(&mut needs, count)?;
        needs.resize(count, 0);
        kernel::fill_table(grid, &mut needs);
        Ok(Self { columns: grid.columns(), needs })
    }

    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.needs.len() / self.columns
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// The needs, row by row. The first is the least starting health.
    pub fn as_slice(&self) -> &[u64] {
        &self.needs
    }

    /// The needs of each row, from the top.
    pub fn iter_rows(&self) -> ChunksExact<'_, u64> {
        self.needs.chunks_exact(self.columns)
    }

    /// The need of the room at `(row, column)`, unless that is outside the grid.
    pub fn get(&self, (row, column): (usize, usize)) -> Option<u64> {
        self.iter_rows().nth(row)?.get(column).copied()
    }

    /// Gives up the needs, row by row.
    pub fn into_vec(self) -> Vec<u64> {
        self.needs
    }

    /// The route of [`solve`](crate::solve): to the neighbour with the smaller need, right on a
    /// tie.
    pub fn route(&self) -> Route {
        Route::trace(self.rows(), self.columns, |(r, c)| self[(r + 1, c)] < self[(r, c + 1)])
    }
}

impl Index<(usize, usize)> for Needs {
    type Output = u64;

    /// The need of the room at `(row, column)`. Panics outside the grid.
    #[track_caller]
    fn index(&self, (row, column): (usize, usize)) -> &u64 {
        assert!(row < self.rows() && column < self.columns, "no room ({row}, {column})");
        &self.needs[row * self.columns + column]
    }
}
