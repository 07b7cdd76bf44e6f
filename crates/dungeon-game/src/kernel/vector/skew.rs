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

use std::hint::black_box;

use crate::kernel::HEIGHT;
use crate::kernel::strip::Tile;

/// The diagonals that are loaded and transposed together.
pub(super) const BLOCK: usize = 8;

/// A sheared tile.
pub(super) struct Skewed<'a> {
    rooms: &'a [i32],
    pitch: usize,
    height: usize,
    diagonals: usize,
    /// A block of a low tile, filled out to `HEIGHT` rows.
    padded: [[i32; BLOCK]; HEIGHT],
}

impl<'a> Skewed<'a> {
    #[inline(always)]
    pub(super) fn new(tile: &Tile<'a>) -> Self {
        let (rooms, pitch, height) = (tile.rooms, tile.stride - 1, tile.height);
        Self { rooms, pitch, height, diagonals: tile.diagonals(), padded: [[0; BLOCK]; HEIGHT] }
    }

    /// The `BLOCK` diagonals from `start`.
    #[inline(always)]
    pub(super) fn block(&mut self, start: usize) -> Rows<'_> {
        // Hiding the pitch makes each row's address one addition. Otherwise the compiler works them
        // all out beforehand and loads them from the stack, and loads are the scarcer.
        let pitch = black_box(self.pitch);
        if self.height == HEIGHT {
            return Rows::new(&self.rooms[start..], pitch);
        }
        for (r, row) in self.padded[..self.height].iter_mut().enumerate() {
            row.copy_from_slice(&self.rooms[r * pitch + start..][..BLOCK]);
        }
        Rows::new(self.padded.as_flattened(), black_box(BLOCK))
    }

    /// The rooms that the sweep will reach soon after the block at `start`: further along the rows
    /// or, near their end, at the start of the strip above. A cache line lasts two blocks, so each
    /// block looks ahead in half of the rows.
    #[inline(always)]
    pub(super) fn lookahead(&self, start: usize) -> Lookahead {
        const AHEAD: usize = 40;
        let pitch = black_box(self.pitch);
        let first_row = start / BLOCK % 2 * (HEIGHT / 2);
        let mut next =
            self.rooms.as_ptr().wrapping_add(first_row * pitch + start).wrapping_sub(AHEAD);
        if start < AHEAD {
            next = next.wrapping_add(self.diagonals).wrapping_sub(HEIGHT * (pitch + 1));
        }
        Lookahead { next, pitch }
    }
}

/// Addresses to prefetch, which need not be valid.
///
/// The rows are too many for the processor to follow by itself. Prefetching sweeps a grid beyond
/// the L2 cache a tenth to a quarter faster, and does best spread over the steps of a block.
pub(super) struct Lookahead {
    next: *const i32,
    pitch: usize,
}

impl Lookahead {
    /// Fetches one step's share.
    #[inline(always)]
    pub(super) fn fetch(&mut self) {
        for _ in 0..HEIGHT / 2 / BLOCK {
            #[cfg(target_arch = "x86_64")]
            // SAFETY: every x86-64 processor has the instruction, and it faults on no address.
            unsafe {
                use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
                _mm_prefetch::<_MM_HINT_T0>(self.next.cast());
            }
            self.next = self.next.wrapping_add(self.pitch);
        }
    }
}

/// Rows of `BLOCK` rooms at even distances, with one bounds check for all.
#[derive(Clone, Copy)]
pub(super) struct Rows<'a> {
    /// Holds `count` rows, `pitch` apart.
    rooms: &'a [i32],
    pitch: usize,
    count: usize,
}

impl<'a> Rows<'a> {
    #[inline(always)]
    fn new(rooms: &'a [i32], pitch: usize) -> Self {
        assert!(pitch.saturating_mul(HEIGHT - 1) <= rooms[BLOCK..].len());
        Self { rooms, pitch, count: HEIGHT }
    }

    /// Rows `k`, `K + k`, `2K + k` and so on.
    #[inline(always)]
    pub(super) fn every<const K: usize>(self, k: usize) -> Self {
        assert!(k < K);
        Self { rooms: &self.rooms[k * self.pitch..], pitch: self.pitch * K, count: self.count / K }
    }

    #[inline(always)]
    pub(super) fn get(self, row: usize) -> &'a [i32; BLOCK] {
        assert!(row < self.count);
        // SAFETY: `rooms` holds `count` rows. `new` checks that, and `every` keeps a subset.
        unsafe { &*self.rooms.as_ptr().add(row * self.pitch).cast() }
    }
}

/// Turns a word of choices a diagonal into a word a column, in place.
///
/// Before, row `l * K + k` is bit `k * (HEIGHT / K) + l`, and room `(r, c)` is in word `r + c`.
/// After, that room is bit `r` of word `c`.
#[inline(always)]
pub(super) fn unskew<const K: usize>(words: &mut [u32]) {
    for _ in 0..K.ilog2() {
        for word in words.iter_mut() {
            *word = interleave_halves(*word);
        }
    }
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
