//! From the last 8 bytes of each number, its *word*, to its value, many numbers at a time.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, u8x64, u16x32, u64x8};

use super::window::{STEP, WINDOW, WORD};

/// Copies the word before each of `ends` to `words`, and perhaps some more.
#[inline(always)]
#[allow(unused_variables, reason = "only AVX-512 uses the vector")]
pub(super) fn copy_words<S: Simd>(
    bytes: u8x64<S>,
    window: &[u8; WINDOW],
    mut ends: u64,
    words: &mut [u64],
) {
    let enough = if ends.count_ones() <= 16 { 16 } else { 32 };
    // With byte permutes across a whole vector, eight words take two instructions.
    #[cfg(target_arch = "x86_64")]
    if bytes.simd.level().as_avx512().is_some() {
        let simd = bytes.simd;
        let starts = u8x64::from_fn(simd, |i| (i as u8).wrapping_sub(WORD as u8));
        let starts = starts.compress(fearless_simd::mask8x64::from_bitmask(simd, ends));
        let mut word = u8x64::from_fn(simd, |i| (i / WORD) as u8);
        let byte = u8x64::from_fn(simd, |i| (i % WORD) as u8);
        for words in words[..enough].chunks_exact_mut(8) {
            bytes
                .swizzle_dyn(starts.swizzle_dyn(word) + byte)
                .bitcast::<u64x8<S>>()
                .store_slice(words);
            word += 8;
        }
        return;
    }
    // Writing some words in vain is cheaper than a loop whose end cannot be predicted.
    ends >>= WORD;
    for words in words[..enough].as_chunks_mut::<16>().0 {
        for word in words {
            let start = (ends | 1 << STEP).trailing_zeros() as usize;
            *word = u64::from_le_bytes(*window[start..].first_chunk().unwrap_or(&[0; WORD]));
            ends &= ends.wrapping_sub(1);
        }
    }
}

/// Appends the values of the first `count` of `words`, whose length must reach a multiple of 16.
#[inline(always)]
pub(super) fn push_rooms<S: Simd>(simd: S, words: &[u64], count: usize, rooms: &mut Vec<i32>) {
    let first = rooms.len();
    rooms.resize(first + count.next_multiple_of(16), 0);
    for (rooms, words) in rooms[first..].chunks_exact_mut(16).zip(words.chunks_exact(16)) {
        let halves = halves(simd, &words[..8]).saturating_narrow(halves(simd, &words[8..]));
        let weights: i16x32<S> = i32x16::splat(simd, 1 << 16 | 10_000).bitcast();
        halves.pairwise_dot_product(weights).store_slice(rooms);
    }
    rooms.truncate(first + count);
}

/// For each of 8 words, the signed values of its upper and lower four digits.
#[inline(always)]
fn halves<S: Simd>(simd: S, words: &[u64]) -> i32x16<S> {
    let bytes: u8x64<S> = u64x8::from_slice(simd, words).bitcast();
    let digits = bytes - b'0';
    // The number is the top bytes of its word, down to the first that is not a digit.
    let mut outside: u64x8<S> = digits.simd_ge(10).to_vector().bitcast();
    outside |= outside >> 8;
    outside |= outside >> 16;
    outside |= outside >> 32;
    let minus: u64x8<S> = bytes.simd_eq(b'-').to_vector().bitcast();
    let positive: i32x16<S> = (minus & !(outside >> 8)).simd_eq(0).to_vector().bitcast();

    let digits: u16x32<S> = (digits.bitcast::<u64x8<S>>() & !outside).bitcast();
    let pairs: i16x32<S> = ((digits * (10 << 8 | 1)) >> 8).bitcast();
    let weights: i16x32<S> = i32x16::splat(simd, 1 << 16 | 100).bitcast();
    // `positive` is all ones or all zeros, so this is the value or its negation.
    positive - (pairs.pairwise_dot_product(weights) ^ positive)
}

/// The number of at least eight digits that ends `text`, if it is a room.
pub(super) fn long_number(text: &[u8]) -> Option<i32> {
    let length = WORD
        + text.iter().rev().skip(WORD).take(3).take_while(|byte| byte.is_ascii_digit()).count();
    let (before, digits) = text.split_at(text.len() - length);
    let value = digits.iter().fold(0, |value, digit| value * 10 + i64::from(digit - b'0'));
    i32::try_from(if before.ends_with(b"-") { -value } else { value }).ok().filter(|_| length <= 10)
}
