//! What the sweep asks of a lane type and of an instruction set.

use bytemuck::Pod;

use super::skew::{BLOCK, Rows};
use crate::kernel::HEIGHT;

/// Where a row's lane is when `K` vectors lie end to end: row `l * K + k` is lane `l` of vector
/// `k`.
pub(super) const fn position<const K: usize>(row: usize) -> usize {
    row % K * (HEIGHT / K) + row / K
}

/// All bits or none in each row's lane, aligned so that no load of it spans two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(super) struct Mask<L>(pub(super) [L; HEIGHT]);

/// An integer that holds a deficit as `BIAS | deficit`, and whose sign bit flips if one overflows.
///
/// `OUTSIDE` becomes `LIMIT`. That is as good as infinite: only the smaller of two neighbours
/// counts, and every room has one that is inside.
pub(super) trait Lane: Pod + Into<i64> {
    /// The largest deficit that fits: every bit but the sign.
    const LIMIT: i64;
    const BIAS: i64;

    fn truncate(slot: i64) -> Self;

    /// The masks of the first `rows` rows, of one more, and so on. Any number of rows is allowed.
    fn masks<const K: usize>(rows: isize) -> &'static [Mask<Self>];

    /// The deficit's bits in this lane, which are the low bits of the result.
    #[inline(always)]
    fn encode(deficit: i64) -> i64 {
        deficit & Self::LIMIT | Self::BIAS
    }

    /// The deficit whose lane is the low bits of `slot`.
    #[inline(always)]
    fn decode(slot: i64) -> i64 {
        slot & Self::LIMIT
    }

    #[inline(always)]
    fn overflowed(self) -> bool {
        (self.into() ^ Self::BIAS) < 0
    }
}

macro_rules! lane {
    ($(#[$meta:meta])* $type:ty, bias: $bias:expr) => {
        $(#[$meta])*
        impl Lane for $type {
            const LIMIT: i64 = <$type>::MAX as i64;
            const BIAS: i64 = $bias as i64;

            #[inline(always)]
            fn truncate(slot: i64) -> Self {
                slot as Self
            }

            #[inline(always)]
            fn masks<const K: usize>(rows: isize) -> &'static [Mask<Self>] {
                // Entry `BLOCK + n` is the mask of `n` rows.
                let masks = &const {
                    let mut masks = [Mask([-1; HEIGHT]); BLOCK + HEIGHT + BLOCK];
                    let mut entry = BLOCK + HEIGHT;
                    while entry > 0 {
                        entry -= 1;
                        masks[entry] = masks[entry + 1];
                        masks[entry].0[position::<K>(entry.saturating_sub(BLOCK))] = 0;
                    }
                    masks
                };
                &masks[BLOCK.saturating_add_signed(rows).min(BLOCK + HEIGHT)..][..BLOCK]
            }
        }
    };
}

lane! {
    /// With zero at the bottom of the range, one saturating subtraction both enters a room and
    /// clamps.
    ///
    /// Rooms saturate to 16 bits as they are loaded, which is harmless: a room above the range
    /// clears any deficit that fits, as the true one does, and a room below it overflows the lane.
    i16, bias: i16::MIN
}
lane! {
    /// `max(next, room) - room` is below 2^32 for any room, so it is exact or it sets the sign bit.
    i32, bias: 0
}
lane! {
    /// No deficit overflows these.
    i64, bias: 0
}

/// An instruction set.
pub(super) trait Vectors: Copy {
    type Vector: Pod;

    /// Takes `new` in the lanes that are set in the mask `to` but not in `from`, and `old` in the
    /// rest.
    fn select(
        self,
        from: Self::Vector,
        to: Self::Vector,
        new: Self::Vector,
        old: Self::Vector,
    ) -> Self::Vector;
}

/// An instruction set's operations on lanes of `L`.
pub(super) trait Lanes<L: Lane>: Vectors {
    /// Turns as many rows as there are lanes into one vector for each of their `BLOCK` columns.
    fn transpose(self, rows: Rows<'_>) -> [Self::Vector; BLOCK];

    /// Fills every lane from the low bits of `slot`.
    fn splat(self, slot: i64) -> Self::Vector;

    /// Drops lane 0, moves the others down, and fills the last from the low bits of `slot`.
    fn slide(self, vector: Self::Vector, slot: i64) -> Self::Vector;

    /// The deficit of `room`, given those of its neighbours.
    fn step(self, right: Self::Vector, below: Self::Vector, room: Self::Vector) -> Self::Vector;

    /// A vector whose lanes have overflowed where those of either have.
    fn worst(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Bit `l` says whether lane `l` of `a` is greater than that of `b`.
    fn greater(self, a: Self::Vector, b: Self::Vector) -> u32;
}

/// One round of a transposition: pairs each vector of the first half with one of the second, as in
/// a riffle of cards. Each round trades one bit of the vectors' index for one of the lanes'.
macro_rules! riffle {
    ($vectors:ident, |$a:ident, $b:ident| $pair:expr) => {{
        let before = $vectors;
        let half = before.len() / 2;
        for i in 0..half {
            let ($a, $b) = (before[i], before[half + i]);
            ($vectors[2 * i], $vectors[2 * i + 1]) = $pair;
        }
    }};
}
pub(super) use riffle;
