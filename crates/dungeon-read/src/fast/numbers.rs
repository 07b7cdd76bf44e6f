//! The vectorised scanner: a run of plain numbers with plain gaps between them.
//!
//! A plain number is an optional minus and digits without a needless zero, within `i32`. Each step
//! sorts 64 bytes into bit masks, checks them with a few bit operations, and copies out the 8 bytes
//! that end each number. Those words become values later, a vector at a time.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x16, u8x64, u16x32, u64x8};

/// What lies between two numbers of a row: any blanks, and one delimiter among them if there is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    pub(crate) delimiter: Option<u8>,
    /// Whether a line break is a blank too. A space is one, and a tab unless it is the delimiter.
    pub(crate) multiline: bool,
}

impl Gap {
    #[inline(always)]
    pub(super) fn is_blank(self, byte: u8) -> bool {
        match byte {
            b' ' => true,
            b'\t' => self.delimiter != Some(b'\t'),
            b'\n' | b'\r' => self.multiline,
            _ => false,
        }
    }
}

const STEP: usize = 64;
const WORD: usize = 8;
/// Words are converted when this many wait.
const BATCH: usize = 256;

pub(super) struct Scanner<'a, S> {
    simd: S,
    rooms: &'a mut Vec<i32>,
    /// There is room for a step past `BATCH`, and for the words that it writes in vain.
    words: [u64; BATCH + STEP],
    waiting: usize,
    /// The index and value of each waiting number that is too long for its word.
    long: Vec<(usize, i32)>,
}

impl<'a, S: Simd> Scanner<'a, S> {
    #[inline(always)]
    pub(super) fn new(simd: S, rooms: &'a mut Vec<i32>) -> Self {
        Self { simd, rooms, words: [0; _], waiting: 0, long: Vec::new() }
    }

    /// The length that `rooms` would have if it were up to date.
    #[inline(always)]
    pub(super) fn count(&self) -> usize {
        self.rooms.len() + self.waiting
    }

    /// Leaves the first `count` rooms in `rooms`.
    #[inline(always)]
    pub(super) fn finish(&mut self, count: usize) {
        self.convert();
        self.rooms.truncate(count);
    }

    /// Takes the run that starts at `text[start]`, which follows no digit or minus, and returns the
    /// end of its last number. That number may go on, as `12` does in `12.5`: the caller must look.
    #[inline(always)]
    pub(super) fn run(&mut self, text: &[u8], start: usize, gap: Gap) -> usize {
        let mut at = start;
        loop {
            let padded;
            let window = match text.get(at.wrapping_sub(WORD)..).and_then(<[u8]>::first_chunk) {
                Some(window) => window,
                None => {
                    padded = pad(text, at);
                    &padded
                }
            };
            // Each step starts where the last number ended, so nothing carries over.
            let (mut ends, digits, more) = self.check(window, gap, at > start);
            let eight = [1, 2, 4].iter().fold(digits, |run, shift| run & run << shift);
            let mut long = ends & eight << 1;
            while long != 0 {
                let end = long.trailing_zeros();
                let before = ends & ((1 << end) - 1);
                let Some(room) = long_number(&window[..WORD + end as usize]) else {
                    return self.take(window, before, at);
                };
                self.long.push((self.count() + before.count_ones() as usize, room));
                long &= long - 1;
            }
            if ends == 0 {
                return at;
            }
            at = self.take(window, std::mem::take(&mut ends), at);
            if !more {
                return at;
            }
        }
    }

    /// Masks of the byte after each good number and of the digits, and whether the run may go on.
    #[inline(always)]
    fn check(&self, window: &[u8; WORD + STEP], gap: Gap, after_number: bool) -> (u64, u64, bool) {
        let bytes = u8x64::from_slice(self.simd, &window[WORD..]);
        let digit = (bytes - b'0').simd_lt(10).to_bitmask();
        let minus = bytes.simd_eq(b'-').to_bitmask();
        let zero = bytes.simd_eq(b'0').to_bitmask();
        let mut blank = bytes.simd_eq(b' ');
        if gap.is_blank(b'\t') {
            blank |= bytes.simd_eq(b'\t');
        }
        if gap.multiline {
            blank |= bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r');
        }
        let blank = blank.to_bitmask();

        let number = digit | minus;
        let ends = !number & number << 1;
        // Adding a bit at the start of a run of blanks carries it to the byte after them.
        let past_blanks = |bits: u64| bits.wrapping_add(blank) & !blank;
        let mut bad = minus & (number << 1 | !(digit >> 1)) | zero & !(digit << 1) & digit >> 1;
        let mut next = past_blanks(ends | u64::from(after_number));
        if let Some(delimiter) = gap.delimiter {
            let delimiters = bytes.simd_eq(delimiter).to_bitmask();
            bad |= next & !delimiters;
            next = past_blanks((next & delimiters) << 1);
        }
        bad |= (next | u64::from(!after_number)) & !number;
        // A minus in the last byte is bad only for want of the next one.
        (ends & (bad ^ bad.wrapping_sub(1)), digit, bad << 1 == 0)
    }

    /// Copies out the word before each of `ends`, and returns the offset of the last end.
    #[inline(always)]
    fn take(&mut self, window: &[u8; WORD + STEP], mut ends: u64, at: usize) -> usize {
        let (count, last) = (ends.count_ones() as usize, (ends | 1).ilog2() as usize);
        let words = &mut self.words[self.waiting..][..STEP / 2];
        let mut copy = |range: std::ops::Range<usize>| {
            for word in &mut words[range] {
                let end = ends.trailing_zeros() as usize;
                *word = u64::from_le_bytes(*window[end..].first_chunk().unwrap_or(&[0; WORD]));
                ends &= ends.wrapping_sub(1);
            }
        };
        // Writing some words in vain is cheaper than a loop whose end cannot be predicted.
        copy(0..4);
        if count > 4 {
            copy(4..16);
            if count > 16 {
                copy(16..32);
            }
        }
        self.waiting += count;
        if self.waiting >= BATCH {
            self.convert();
        }
        at + last
    }

    #[inline(always)]
    fn convert(&mut self) {
        let count = self.count();
        for words in self.words[..self.waiting.next_multiple_of(16)].chunks_exact(16) {
            let (first, second) = (self.halves(&words[..8]), self.halves(&words[8..]));
            let weights: i16x32<S> = i32x16::splat(self.simd, 1 << 16 | 10_000).bitcast();
            let rooms = first.saturating_narrow(second).pairwise_dot_product(weights);
            self.rooms.extend_from_slice(rooms.as_slice());
        }
        self.rooms.truncate(count);
        self.waiting = 0;
        for (index, room) in self.long.drain(..) {
            self.rooms[index] = room;
        }
    }

    /// For each of 8 words, the signed values of its upper and lower four digits.
    #[inline(always)]
    fn halves(&self, words: &[u64]) -> i32x16<S> {
        let bytes: u8x64<S> = u64x8::from_slice(self.simd, words).bitcast();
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
        let weights: i16x32<S> = i32x16::splat(self.simd, 1 << 16 | 100).bitcast();
        positive - (pairs.pairwise_dot_product(weights) ^ positive)
    }
}

/// The window at `at`, with zeros in place of what lies outside `text`.
#[cold]
fn pad(text: &[u8], at: usize) -> [u8; WORD + STEP] {
    let mut window = [0; WORD + STEP];
    let present = &text[at.min(text.len())..text.len().min(at + STEP)];
    window[WORD..][..present.len()].copy_from_slice(present);
    window
}

/// The number of at least eight digits that ends `text`, if it is a room.
fn long_number(text: &[u8]) -> Option<i32> {
    let length = WORD
        + text.iter().rev().skip(WORD).take(3).take_while(|byte| byte.is_ascii_digit()).count();
    let (before, digits) = text.split_at(text.len() - length);
    let value = digits.iter().fold(0, |value, digit| value * 10 + i64::from(digit - b'0'));
    i32::try_from(if before.ends_with(b"-") { -value } else { value }).ok().filter(|_| length <= 10)
}
