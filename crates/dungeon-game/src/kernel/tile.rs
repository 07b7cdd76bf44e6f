//! The work that a kernel is given, and the memory that it works in.

use super::HEIGHT;
use super::source::{RUN, Source};

/// At most `HEIGHT` by `WIDTH` rooms. The last of them has a neighbour that is not `OUTSIDE`.
pub(super) struct Tile<'a> {
    /// Room `(r, c)` is at index `first + r * stride + c`.
    pub(super) source: Source<'a>,
    pub(super) first: usize,
    /// The grid's column in which it starts.
    #[allow(dead_code, reason = "some processors have no vector backend")]
    pub(super) column: usize,
    pub(super) stride: usize,
    pub(super) height: usize,
    /// The deficits under the tile. Sweeping replaces them with those of its top row.
    pub(super) below: &'a mut [i64],
    /// The deficits right of its rows, then `OUTSIDE`. Sweeping replaces them with those of its left
    /// column.
    pub(super) right: &'a mut [i64; HEIGHT],
    /// Sweeping sets bit `top_bit + r` of word `c` if the route goes down from room `(r, c)`.
    pub(super) choices: Option<&'a mut [u32]>,
    pub(super) top_bit: usize,
}

impl Tile<'_> {
    pub(super) fn width(&self) -> usize {
        self.below.len()
    }

    pub(super) fn diagonals(&self) -> usize {
        self.height + self.width() - 1
    }

    /// Vectors pay by the anti-diagonal, and once to start; the scalar kernel pays by the room.
    pub(super) fn suits_vectors(&self) -> bool {
        let rooms_a_diagonal = if self.height == HEIGHT { 7 } else { 24 };
        self.height * self.width() >= rooms_a_diagonal * self.diagonals() + 750
    }
}

/// The memory that kernels work in.
#[derive(Clone, Debug, Default)]
#[allow(dead_code, reason = "some processors have no vector backend")]
pub(super) struct Scratch {
    /// A word for each anti-diagonal.
    pub(super) choices: Vec<u32>,
    /// A copy of the rooms that vectors are at, once one has been needed.
    pub(super) stage: Option<Box<Stage>>,
    /// A copy of the rows that the scalar kernel is at.
    pub(super) rows: Vec<i32>,
    pub(super) margin: Margin,
}

/// The diagonals at the grid's right edge that needed wide lanes in a recent strip.
///
/// There the knight has few choices, so deficits differ most. The next strips are much the same,
/// and are spared the attempts that would fail.
#[derive(Clone, Debug, Default)]
pub(super) struct Margin {
    diagonals: usize,
    uses_left: u8,
}

#[allow(dead_code, reason = "some processors have no vector backend")]
impl Margin {
    pub(super) fn set(&mut self, diagonals: usize) {
        *self = Self { diagonals, uses_left: 7 };
    }

    /// The margin, unless it is time to measure it again.
    pub(super) fn take(&mut self) -> Option<usize> {
        self.uses_left = self.uses_left.checked_sub(1)?;
        Some(self.diagonals).filter(|&diagonals| diagonals > 0)
    }
}

/// Aligned so that no load of it spans two cache lines.
#[derive(Clone, Debug, Default)]
#[repr(align(64))]
#[allow(dead_code, reason = "some processors have no vector backend")]
pub(super) struct Stage(pub(super) [[i32; RUN]; HEIGHT]);

/// The rooms of some grids that have one shape. The grids that will be solved next may follow them,
/// whatever their shape, so that they can be prefetched.
#[derive(Clone, Copy)]
#[allow(dead_code, reason = "some processors have no vector backend")]
pub(super) struct Alike<'a> {
    pub(super) grids: &'a [&'a [i32]],
    pub(super) columns: usize,
}
