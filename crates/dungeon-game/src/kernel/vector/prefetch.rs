//! Asking for rooms before they are needed. Stable Rust has the instruction only for x86.

use std::hint::black_box;

use super::lanes::BLOCK;
use super::skew::LEG;
use crate::kernel::HEIGHT;
use crate::kernel::tile::Tile;

/// A block of rows this large is taken to be in main memory, and in no cache.
const UNCACHED_BYTES: usize = 24 << 20;

/// Asks for the cache line at `address`, which need not be valid: into the L1 cache if it is
/// `NEAR`, and else into the L2.
#[inline(always)]
#[allow(unused_variables, reason = "other processors do nothing")]
pub(in crate::kernel) fn prefetch<const NEAR: bool>(address: *const u8) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it faults on no address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _MM_HINT_T1, _mm_prefetch};
        if NEAR {
            _mm_prefetch::<_MM_HINT_T0>(address.cast());
        } else {
            _mm_prefetch::<_MM_HINT_T1>(address.cast());
        }
    }
}

/// Goes down the rows of the leg after the one that is being swept.
///
/// The rows are too many for the processor to follow by itself. Prefetching sweeps a grid beyond
/// the L2 cache a tenth to a quarter faster, and does best spread over the steps.
#[derive(Clone, Copy)]
pub(super) struct Lookahead {
    next: *const u8,
    /// The bytes from one row to the next, and in half of a row's leg.
    pitch: usize,
    half: usize,
    is_uncached: bool,
    /// The grid's column in which the tile starts.
    column: usize,
}

impl Lookahead {
    /// For a leg that starts at diagonal 0.
    #[inline(always)]
    pub(super) fn new(tile: &Tile<'_>) -> Self {
        let (memory, size) = tile.source.memory();
        Self {
            next: memory.cast::<u8>().wrapping_add(tile.first * size).wrapping_sub(LEG * size),
            pitch: (tile.stride - 1) * size,
            half: LEG / 2 * size,
            is_uncached: memory.len() >= UNCACHED_BYTES,
            column: tile.column,
        }
    }

    /// For the leg at `start`. After the grid's first column comes the end of the strip above.
    #[inline(always)]
    pub(super) fn at(self, start: usize) -> Self {
        let mut next = self.next.wrapping_add(start * self.half / (LEG / 2));
        if self.column + start < LEG / 2 {
            next = next.wrapping_sub((HEIGHT - 1) * self.pitch);
        }
        Self { next, ..self }
    }

    /// Main memory needs more notice, so this asks for `BLOCK` rows of the leg after the next.
    #[inline(always)]
    pub(super) fn start_block(&self) {
        if self.is_uncached {
            let mut next = self.next.wrapping_sub(2 * self.half);
            // `black_box` keeps the loop from being unrolled. The compiler would then work out its
            // addresses even for grids that never get here.
            for _ in 0..black_box(BLOCK) {
                prefetch::<false>(next);
                prefetch::<false>(next.wrapping_add(self.half));
                next = next.wrapping_add(self.pitch);
            }
        }
    }

    /// Fetches one row. A leg has a step for each.
    #[inline(always)]
    pub(super) fn step(&mut self) {
        prefetch::<true>(self.next);
        prefetch::<true>(self.next.wrapping_add(self.half));
        self.next = self.next.wrapping_add(self.pitch);
    }
}
