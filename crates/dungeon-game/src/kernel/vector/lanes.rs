//! What the sweep asks of a lane type and of an instruction set.

use bytemuck::{Pod, must_cast_slice};

use crate::kernel::{HEIGHT, OUTSIDE};

/// The rooms of a row that are loaded and transposed together.
pub(super) const BLOCK: usize = 8;

/// Where a row's lane is when `K` vectors lie end to end: row `l * K + k` is lane `l` of vector
/// `k`.
pub(super) const fn position<const K: usize>(row: usize) -> usize {
    row % K * (HEIGHT / K) + row / K
}

/// All bits or none in each row's lane, aligned so that no load of it spans two cache lines.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(in crate::kernel) struct Mask<L>(pub(super) [L; HEIGHT]);

/// An integer that holds a deficit as `BIAS | (deficit - base)`, and whose sign bit flips if one
/// overflows.
///
/// `OUTSIDE` becomes `LIMIT`. That is as good as infinite: only the smaller of two neighbours
/// counts, and every room has one that is inside.
pub(in crate::kernel) trait Lane: Pod + Ord + Into<i64> {
    /// The largest deficit that fits: every bit but the sign.
    const LIMIT: i64;
    /// How a deficit equal to the base is held: as 0, or as the type's least value.
    const BIAS: i64;
    /// Whether the base may be other than 0. Among demons, deficits soon pass 16 bits, but those of
    /// one diagonal stay close together.
    const HAS_BASE: bool;

    /// The lane in the low bits of `slot`.
    fn truncate(slot: i64) -> Self;

    /// `BLOCK` masks, of which mask `i` selects the first `rows + i` rows. A count below 0 selects
    /// none, and one above `HEIGHT` selects all.
    fn masks<const K: usize>(rows: isize) -> &'static [Mask<Self>];

    /// A base that leaves deficits from `least` to `most` some room to fall, and more to rise.
    #[inline(always)]
    fn base(least: i64, most: i64) -> i64 {
        if !Self::HAS_BASE || most <= Self::LIMIT / 2 {
            return 0;
        }
        (least - (Self::LIMIT - (most - least)).max(0) / 4).max(0)
    }

    /// The deficit's bits in this lane, which are the low bits of the result.
    #[inline(always)]
    fn encode(deficit: i64, base: i64) -> i64 {
        let base = if deficit == OUTSIDE { 0 } else { base };
        (deficit - base) & Self::LIMIT | Self::BIAS
    }

    /// The deficit whose lane is the low bits of `slot`.
    #[inline(always)]
    fn decode(slot: i64, base: i64) -> i64 {
        (slot & Self::LIMIT) + base
    }

    /// Whether a lane that was computed over `base` holds the true deficit.
    #[inline(always)]
    fn is_exact(self, base: i64) -> bool {
        let floor = Self::truncate(i64::from(base > 0));
        Self::truncate(self.into() ^ Self::BIAS) >= floor
    }
}

macro_rules! lane {
    ($(#[$meta:meta])* $type:ty, bias: $bias:expr, has_base: $has_base:expr) => {
        $(#[$meta])*
        impl Lane for $type {
            const LIMIT: i64 = <$type>::MAX as i64;
            const BIAS: i64 = $bias as i64;
            const HAS_BASE: bool = $has_base;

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
    ///
    /// Over a base, that clamp is in the wrong place, so a lane that reaches it is not exact.
    i16, bias: i16::MIN, has_base: true
}
lane! {
    /// `max(next, room) - room` is below 2^32 for any room, so it is exact or it sets the sign bit.
    i32, bias: 0, has_base: false
}
lane! {
    /// No deficit overflows these.
    i64, bias: 0, has_base: false
}

/// An instruction set.
pub(in crate::kernel) trait Vectors: Copy {
    type Vector: Pod;

    /// Runs `work`, compiled for this instruction set. Its vector operations must all be inlined.
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R;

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
pub(in crate::kernel) trait Lanes<L: Lane>: Vectors {
    /// Turns as many rows as there are lanes into one vector for each of their `BLOCK` columns.
    fn transpose<'a>(self, row: impl Fn(usize) -> &'a [i32; BLOCK]) -> [Self::Vector; BLOCK];

    /// Fills every lane from the low bits of `slot`.
    fn splat(self, slot: i64) -> Self::Vector;

    /// Drops lane 0, moves the others down, and fills the last from the low bits of `slot`.
    fn slide(self, vector: Self::Vector, slot: i64) -> Self::Vector;

    /// The deficit of `room`, given those of its neighbours.
    fn step(self, right: Self::Vector, below: Self::Vector, room: Self::Vector) -> Self::Vector;

    /// A vector whose lanes are exact where those of both are.
    fn worst(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    /// Whether all that went into `worst`, over `base`, held true deficits.
    #[inline(always)]
    fn is_exact(self, worst: Self::Vector, base: i64) -> bool {
        let mut are_exact = true;
        for &lane in must_cast_slice::<_, L>(&[worst]) {
            are_exact &= lane.is_exact(base);
        }
        are_exact
    }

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
