//! Which way the best route leaves each room, in a bit a room.

use super::HEIGHT;
use crate::error::reserve;
use crate::{Error, Route};

/// A set bit means down: the room below needs strictly less than the room on the right. In the last
/// row and column there is no choice, and the bit means nothing.
///
/// A word holds one column of `HEIGHT` rows, the lowest row in the highest bit. The words go left
/// to right, then up the grid: the order in which a sweep can add them without knowing its height.
#[derive(Clone, Debug, Default)]
pub(super) struct Choices {
    words: Vec<u32>,
}

impl Choices {
    /// Gets the memory that `grow` will want for `rows` rows in all.
    pub(super) fn reserve(&mut self, rows: usize, columns: usize) -> Result<(), Error> {
        let more = rows.div_ceil(HEIGHT).saturating_mul(columns) - self.words.len();
        reserve(&mut self.words, more)
    }

    /// Makes room for `rows` rows above the lowest `done`, and returns the words that hold them.
    pub(super) fn grow(&mut self, done: usize, rows: usize, columns: usize) -> &mut [u32] {
        self.words.resize((done + rows).div_ceil(HEIGHT) * columns, 0);
        &mut self.words[done / HEIGHT * columns..]
    }

    pub(super) fn goes_down(&self, rows: usize, columns: usize, (r, c): (usize, usize)) -> bool {
        let rows_below = rows - 1 - r;
        self.words[rows_below / HEIGHT * columns + c] >> bit(rows_below) & 1 == 1
    }

    pub(super) fn route(&self, rows: usize, columns: usize) -> Route {
        Route::trace(rows, columns, |room| self.goes_down(rows, columns, room))
    }
}

/// The bit, in each of its words, of the row that has `rows_below` rows below it.
pub(super) fn bit(rows_below: usize) -> usize {
    HEIGHT - 1 - rows_below % HEIGHT
}
