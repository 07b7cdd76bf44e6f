//! Shearing a tile so that its anti-diagonals become columns, and shearing its choices back.
//!
//! Room `(r, c)` lies on diagonal `r + c`. So if row `r` is read from `r` rooms before its start,
//! index `d` of every row is on diagonal `d`:
//!
//! ```text
//! a b c d        a b c d . .
//! e f g h   ->   . e f g h .
//! i j k l        . . i j k l
//! ```
//!
//! The dots are other rooms of the grid. They are loaded, and the sweep ignores them.

use super::lanes::BLOCK;
use crate::kernel::HEIGHT;
use crate::kernel::source::{RUN, Source};
use crate::kernel::tile::{Stage, Tile};

/// The diagonals that are fetched together, and swept over one base. After a tile's first leg, every
/// row has started.
pub(super) const LEG: usize = RUN;

/// At a multiple of this width, all the rows fall in a few sets of the L1 cache, and it is better to
/// copy them. At half of it, copying costs about as much as the misses do.
const CROWDED_WIDTH: usize = 1024;

/// A sheared tile.
pub(super) struct Skewed<'a> {
    source: Source<'a>,
    /// The index of the tile's first room.
    first: usize,
    pitch: usize,
    height: usize,
    /// Its rooms, if they can be swept where they are.
    in_place: Option<&'a [i32]>,
}

impl<'a> Skewed<'a> {
    #[inline(always)]
    pub(super) fn new(&Tile { source, first, stride, height, .. }: &Tile<'a>) -> Self {
        let in_place = match source {
            Source::Rooms(rooms) if height == HEIGHT && !stride.is_multiple_of(CROWDED_WIDTH) => {
                Some(&rooms[first..])
            }
            _ => None,
        };
        Self { source, first, pitch: stride - 1, height, in_place }
    }

    /// The `LEG` diagonals from `start`: where they are if they can be, and else in `stage`.
    #[inline(always)]
    pub(super) fn leg<'s>(&'s self, start: usize, stage: &'s mut Option<Box<Stage>>) -> Rows<'s> {
        if let Some(rooms) = self.in_place {
            return Rows::new(&rooms[start..], self.pitch);
        }
        let Stage(stage) = &mut **stage.get_or_insert_default();
        let (first, runs) = (self.first + start, &mut stage[..self.height]);
        match self.source {
            Source::Rooms(rooms) => {
                for (r, run) in runs.iter_mut().enumerate() {
                    run.copy_from_slice(&rooms[first + r * self.pitch..][..LEG]);
                }
            }
            Source::Numbers(numbers) => numbers.convert_runs(first, self.pitch, runs),
        }
        Rows::new(stage.as_flattened(), LEG)
    }
}

/// `HEIGHT` rows of `LEG` rooms at even distances, with one bounds check for all.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    rooms: &'a [i32],
    pitch: usize,
}

impl<'a> Rows<'a> {
    #[inline(always)]
    fn new(rooms: &'a [i32], pitch: usize) -> Self {
        assert!(pitch.saturating_mul(HEIGHT - 1) <= rooms[LEG..].len());
        Self { rooms, pitch }
    }

    /// The rows of vector `k`, as a function from lane `l` to the block at `start` in row
    /// `l * K + k`.
    #[inline(always)]
    pub(super) fn every<const K: usize>(
        self,
        k: usize,
        start: usize,
    ) -> impl Fn(usize) -> &'a [i32; BLOCK] {
        // A few additions serve all the rows. Left to itself, the compiler multiplies for each.
        let (count, pitch) = (HEIGHT / K, K * self.pitch);
        let part = count.div_ceil(4);
        let mut starts = [self.rooms.as_ptr().wrapping_add(k * self.pitch + start); HEIGHT / 4];
        for row in 1..part {
            starts[row] = starts[row - 1].wrapping_add(pitch);
        }
        move |row| {
            assert!(k < K && row < count && start <= LEG - BLOCK);
            // SAFETY: this is within row `row * K + k`, and `new` has checked that all rows are there.
            unsafe { &*starts[row % part].add(row / part * part * pitch).cast() }
        }
    }
}

/// Moves the choice of row `l * K + k` from bit `k * (HEIGHT / K) + l` to the bit of its number.
#[inline(always)]
pub(super) fn order_rows<const K: usize>(words: &mut [u32]) {
    for _ in 0..K.ilog2() {
        for word in words.iter_mut() {
            *word = interleave_halves(*word);
        }
    }
}

/// Turns a word of choices a diagonal into a word a column, in place.
///
/// Room `(r, c)` is bit `r`: of word `r + c` before, and of word `c` after.
#[inline(always)]
pub(super) fn unskew(words: &mut [u32]) {
    // Row `r` moves `r` words down, in one pass for each bit of `r`.
    pull_down::<1>(words, 0xaaaa_aaaa);
    pull_down::<2>(words, 0xcccc_cccc);
    pull_down::<4>(words, 0xf0f0_f0f0);
    pull_down::<8>(words, 0xff00_ff00);
    pull_down::<16>(words, 0xffff_0000);
}

#[inline(always)]
fn pull_down<const DISTANCE: usize>(words: &mut [u32], rows: u32) {
    for i in 0..words.len().saturating_sub(DISTANCE) {
        words[i] = words[i] & !rows | words[i + DISTANCE] & rows;
    }
}

/// Moves the low half to the even bits, and the high half to the odd.
#[inline(always)]
fn interleave_halves(mut word: u32) -> u32 {
    for (shift, mask) in [(8, 0x0000_ff00), (4, 0x00f0_00f0), (2, 0x0c0c_0c0c), (1, 0x2222_2222)] {
        let differing = (word ^ word >> shift) & mask;
        word ^= differing | differing << shift;
    }
    word
}
