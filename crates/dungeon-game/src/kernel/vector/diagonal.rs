//! The sweep of one tile along its anti-diagonals, for any lanes on any instruction set.
//!
//! The rooms of an anti-diagonal do not depend on each other, so each row gets a lane, and one step
//! moves every row a room to the left. A room's right neighbour is then the last value of its own
//! lane, and the room below is the last value of the next row's.
//!
//! The sweep starts in 16-bit lanes, and no room is checked beforehand. If a lane overflows, wider
//! lanes redo that block of diagonals and go on for a stretch. Then narrow ones are tried again.

use super::crossing::Crossing;
use super::lanes::Lanes;
use super::skew::LEG;
use crate::kernel::OUTSIDE;
use crate::kernel::tile::{Scratch, Tile};

/// Sweeps a tile that has at least `LEG` diagonals. `K16` is the number of vectors that hold
/// `HEIGHT` lanes of 16 bits, and so on.
pub(in crate::kernel) fn sweep<B, const K16: usize, const K32: usize, const K64: usize>(
    backend: B,
    tile: &mut Tile<'_>,
    scratch: &mut Scratch,
) where
    B: Lanes<i16> + Lanes<i32> + Lanes<i64>,
{
    let (all, is_at_edge) = (tile.diagonals(), tile.right[0] == OUTSIDE);
    let known = if is_at_edge { scratch.margin.take() } else { None };
    let mut crossing = Crossing::new(tile, scratch);
    // The diagonals for wide lanes to sweep next, and how many they swept before narrow ones paid.
    let (mut stretch, mut margin) = (known.unwrap_or(0), None);
    while crossing.left > 0 {
        let stop = crossing.left.saturating_sub(stretch);
        crossing.advance::<i32, B, K32>(backend, stop);
        crossing.advance::<i64, B, K64>(backend, stop);
        let before = crossing.left;
        crossing.advance::<i16, B, K16>(backend, 0);
        // Where narrow lanes keep failing, try them less and less often.
        let has_paid = before - crossing.left >= stretch.clamp(LEG, 4 * LEG);
        stretch = if has_paid { LEG } else { LEG.max(2 * stretch) };
        margin = margin.or(has_paid.then_some(all - before));
    }
    crossing.finish(backend);
    if is_at_edge && known.is_none() {
        scratch.margin.set(margin.unwrap_or(all));
    }
}
