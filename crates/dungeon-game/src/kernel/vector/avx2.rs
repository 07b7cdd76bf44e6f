//! 256-bit vectors on x86-64. There is no 64-bit minimum here, so such tiles go to the scalar
//! kernel.

use std::arch::x86_64::*;

use bytemuck::must_cast;

use super::diagonal;
use super::lanes::{Lanes, Vectors, riffle};
use super::skew::{BLOCK, Rows};
use crate::kernel::strip::{Scratch, Tile};

type V = __m256i;

/// Proof that the processor has AVX2.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Avx2(());

impl Avx2 {
    pub(in crate::kernel) fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub(in crate::kernel) fn sweep(self, tile: &mut Tile<'_>, scratch: &mut Scratch) -> bool {
        #[target_feature(enable = "avx2")]
        fn enabled(backend: Avx2, tile: &mut Tile<'_>, scratch: &mut Scratch) -> bool {
            diagonal::sweep::<i16, _, 2>(backend, tile, scratch)
                || diagonal::sweep::<i32, _, 4>(backend, tile, scratch)
        }
        // SAFETY: `self` exists only if the processor has this feature.
        unsafe { enabled(self, tile, scratch) }
    }

    instructions! {
        /// The high half of `vector`, and then copies of the low 32 bits of `slot`.
        fn next_half(self, vector: V, slot: i64) -> V {
            _mm256_permute2x128_si256::<0x21>(vector, _mm256_set1_epi32(slot as i32))
        }
    }
}

impl Vectors for Avx2 {
    type Vector = V;

    instructions! {
        fn select(self, from: V, to: V, new: V, old: V) -> V {
            _mm256_blendv_epi8(old, new, _mm256_andnot_si256(from, to))
        }
    }
}

impl Lanes<i16> for Avx2 {
    instructions! {
        fn transpose(self, rows: Rows<'_>) -> [V; BLOCK] {
            let mut v = [_mm256_setzero_si256(); BLOCK];
            for (r, v) in v.iter_mut().enumerate() {
                let both = _mm256_packs_epi32(must_cast(*rows.get(r)), must_cast(*rows.get(r + 8)));
                *v = _mm256_permute4x64_epi64::<0b11_01_10_00>(both);
            }
            for _ in 0..3 {
                riffle!(v, |a, b| (_mm256_unpacklo_epi16(a, b), _mm256_unpackhi_epi16(a, b)));
            }
            v
        }

        fn splat(self, slot: i64) -> V { _mm256_set1_epi16(slot as i16) }

        fn slide(self, vector: V, slot: i64) -> V {
            _mm256_alignr_epi8::<2>(self.next_half(vector, slot), vector)
        }

        fn step(self, right: V, below: V, room: V) -> V {
            _mm256_subs_epi16(_mm256_min_epi16(right, below), room)
        }

        fn worst(self, a: V, b: V) -> V { _mm256_and_si256(a, b) }

        fn greater(self, a: V, b: V) -> u32 {
            let greater = _mm256_cmpgt_epi16(a, b);
            // Packing repeats each half, so the middle two bytes hold one of each.
            _mm256_movemask_epi8(_mm256_packs_epi16(greater, greater)) as u32 >> 8 & 0xffff
        }
    }
}

impl Lanes<i32> for Avx2 {
    instructions! {
        fn transpose(self, rows: Rows<'_>) -> [V; BLOCK] {
            let (mut left, mut right) = ([_mm256_setzero_si256(); 4], [_mm256_setzero_si256(); 4]);
            for r in 0..4 {
                let low: [__m128i; 2] = must_cast(*rows.get(r));
                let high: [__m128i; 2] = must_cast(*rows.get(r + 4));
                left[r] = _mm256_set_m128i(high[0], low[0]);
                right[r] = _mm256_set_m128i(high[1], low[1]);
            }
            for _ in 0..2 {
                riffle!(left, |a, b| (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)));
                riffle!(right, |a, b| (_mm256_unpacklo_epi32(a, b), _mm256_unpackhi_epi32(a, b)));
            }
            must_cast([left, right])
        }

        fn splat(self, slot: i64) -> V { _mm256_set1_epi32(slot as i32) }

        fn slide(self, vector: V, slot: i64) -> V {
            _mm256_alignr_epi8::<4>(self.next_half(vector, slot), vector)
        }

        fn step(self, right: V, below: V, room: V) -> V {
            _mm256_sub_epi32(_mm256_max_epi32(_mm256_min_epi32(right, below), room), room)
        }

        fn worst(self, a: V, b: V) -> V { _mm256_or_si256(a, b) }

        fn greater(self, a: V, b: V) -> u32 {
            _mm256_movemask_ps(must_cast(_mm256_cmpgt_epi32(a, b))) as u32
        }
    }
}
