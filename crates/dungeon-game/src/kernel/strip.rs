//! Cutting a block of rows into strips, and a strip into tiles.

use std::{iter, mem};

use super::{Backend, HEIGHT, OUTSIDE, WIDTH, choices};

/// Up to `HEIGHT` whole rows, swept from right to left, perhaps by several threads in turn.
pub(super) struct Strip<'a> {
    rooms: &'a [i32],
    columns: usize,
    height: usize,
    /// The deficits in the last column swept, top first.
    right: [i64; HEIGHT],
    /// A word a column, if the route is wanted.
    choices: Option<&'a mut [u32]>,
    /// The bit of the top row in those words.
    top_bit: usize,
}

/// Cuts `rooms` into strips, lowest first, given that `done` rows lie below them.
///
/// The cuts fall at multiples of `HEIGHT` from the bottom of the grid, as the words of `choices`
/// do.
pub(super) fn strips<'a>(
    mut rooms: &'a [i32],
    columns: usize,
    mut done: usize,
    choices: Option<&'a mut [u32]>,
) -> impl Iterator<Item = Strip<'a>> {
    let end = done + rooms.len() / columns;
    let mut choices = choices.map(|words| words.chunks_mut(columns));
    iter::from_fn(move || {
        let height = (HEIGHT - done % HEIGHT).min(end - done);
        done += height;
        (height > 0).then(|| {
            let lowest;
            (rooms, lowest) = rooms.split_at(rooms.len() - height * columns);
            Strip {
                rooms: lowest,
                columns,
                height,
                right: [OUTSIDE; HEIGHT],
                choices: choices.as_mut().and_then(Iterator::next),
                top_bit: choices::bit(done - 1),
            }
        })
    })
}

impl Strip<'_> {
    /// Sweeps the columns from `first` on that `below` lies under, and leaves their top deficits in
    /// it. All columns to the right of them must have been swept.
    pub(super) fn sweep(&mut self, first: usize, below: &mut [i64], worker: &mut Worker) {
        let mut rest = below;
        while !rest.is_empty() {
            // Equal tiles, so that the last is no sliver.
            let even = rest.len().div_ceil(rest.len().div_ceil(WIDTH));
            let width = if first + rest.len() == self.columns {
                steep_margin(rest).unwrap_or(even)
            } else {
                even
            };
            let kept = rest.len() - width;
            let (left, below) = mem::take(&mut rest).split_at_mut(kept);
            rest = left;
            let start = first + kept;
            let mut tile = Tile {
                rooms: &self.rooms[start..][..(self.height - 1) * self.columns + width],
                stride: self.columns,
                height: self.height,
                below,
                right: &mut self.right,
                choices: self.choices.as_deref_mut().map(|words| &mut words[start..][..width]),
                top_bit: self.top_bit,
            };
            worker.backend.sweep(&mut tile, &mut worker.scratch);
        }
    }
}

/// At most `HEIGHT` by `WIDTH` rooms. The last of them has a neighbour that is not `OUTSIDE`.
pub(super) struct Tile<'a> {
    /// From the first room to the last, with rows `stride` apart.
    pub(super) rooms: &'a [i32],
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
        let rooms_a_diagonal = if self.height == HEIGHT { 7 } else { 16 };
        self.height * self.width() >= rooms_a_diagonal * self.diagonals() + 150
    }
}

/// What one thread needs in order to sweep tiles.
#[derive(Clone, Debug)]
pub(super) struct Worker {
    pub(super) backend: Backend,
    scratch: Scratch,
}

impl Worker {
    pub(super) fn new(backend: Backend) -> Self {
        Self { backend, scratch: Scratch::default() }
    }
}

/// Where a vector kernel keeps a tile's results until it knows that no lane overflowed.
#[derive(Clone, Debug, Default)]
#[allow(dead_code, reason = "some processors have no vector backend")]
pub(super) struct Scratch {
    pub(super) slots: Vec<i64>,
    pub(super) choices: Vec<u32>,
}

/// How many of the grid's last columns to sweep apart, if only they need wide lanes.
///
/// Near the last column the knight has few choices, so his deficits there are often far the
/// largest. On random grids where they pass 16 bits, this makes the sweep a sixth faster.
fn steep_margin(below: &[i64]) -> Option<usize> {
    const MOST: usize = 6;
    let last = below.last_chunk::<MOST>().filter(|_| below.len() >= 512)?;
    let steep = MOST - last.iter().position(|&deficit| deficit >= 1 << 14)?;
    (steep < MOST).then_some(steep + 1)
}
