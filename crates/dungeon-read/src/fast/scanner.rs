//! The vectorised scanner. It splits text into its numbers and its *skeleton*: the same text
//! without blanks, and with each number reduced to one `0`.
//!
//! ```text
//! [[-12, 7], [300, 4]]   ->   -12 7 300 4   and   [[0,0],[0,0]]
//! ```
//!
//! It knows no format. Checking a skeleton is a comparison of short, regular strings, which
//! `grammar` does. The scanner only stops at a number that is not plain: an optional minus, and
//! digits without a needless zero, within `i32`. In `12.5` it sees two plain numbers, and `0.0`
//! fits no grammar. Text that has a point near its start is split a number at a time instead, so
//! that `12.0` and `1.2e+01` are numbers too.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

use super::window::{Gap, Masks, STEP, WINDOW, WORD, pad};
use super::words::{copy_words, long_number, push_rooms};
use crate::number::Marks;
use crate::{Decimal, float};

/// A number's place in a skeleton.
pub(super) const NUMBER: u8 = b'0';

/// The most windows in a batch, whose words are converted together.
const BATCH: usize = 32;

pub(super) struct Scanner<'a> {
    text: &'a [u8],
    gap: Gap,
    /// Where the next window's new bytes start.
    at: usize,
    /// The windows in the next batch. It starts small, since the first may already be of no use.
    windows: usize,
    stopped: bool,
    has_floats: bool,
    pub(super) rooms: &'a mut Vec<i32>,
    skeleton: Vec<u8>,
    words: Vec<u64>,
    /// The index and value of each number of this batch that is too long for its word.
    long: Vec<(usize, i32)>,
}

impl<'a> Scanner<'a> {
    /// The numbers will be appended to `rooms`.
    pub(super) fn new(text: &'a [u8], gap: Gap, rooms: &'a mut Vec<i32>) -> Self {
        let (skeleton, words, long) = Default::default();
        let has_floats = gap.marks != Marks::Settled(Decimal::Comma)
            && text[..text.len().min(WINDOW)].contains(&b'.');
        Self {
            text,
            gap,
            at: 0,
            windows: 2,
            stopped: false,
            has_floats,
            rooms,
            skeleton,
            words,
            long,
        }
    }

    /// The skeleton so far, less what has been forgotten.
    pub(super) fn skeleton(&self) -> &[u8] {
        &self.skeleton
    }

    pub(super) fn forget(&mut self, bytes: usize) {
        self.skeleton.drain(..bytes);
    }

    /// Whether the skeleton has reached the end of the text.
    pub(super) fn is_complete(&self) -> bool {
        !self.stopped && self.at > self.text.len()
    }

    /// Scans one more batch, if there is one. The skeleton may end in a number not yet in `rooms`.
    pub(super) fn advance(&mut self) -> bool {
        if self.stopped || self.is_complete() {
            return false;
        }
        if self.has_floats {
            dispatch!(Level::new(), _ => self.batch_of_floats());
        } else {
            dispatch!(Level::new(), simd => self.batch(simd));
        }
        true
    }

    #[inline(always)]
    fn batch_of_floats(&mut self) {
        let Self { text, gap, mut at, .. } = *self;
        let may_group = gap.marks != Marks::CODE;
        let end = text.len().min(at + self.windows * STEP);
        while at < end {
            let byte = text[at];
            if byte.is_ascii_digit() || byte == b'-' {
                let Some((room, length)) = float::leading_room(&text[at..], may_group) else {
                    self.stopped = true;
                    break;
                };
                self.rooms.push(room);
                self.skeleton.push(NUMBER);
                at += length;
            } else {
                if !gap.is_blank(byte) {
                    self.skeleton.push(byte);
                }
                at += 1;
            }
        }
        // As in `batch`, the scan is complete once it is past the end of the text.
        self.at = at + usize::from(at == text.len());
        self.windows = BATCH.min(4 * self.windows);
    }

    #[inline(always)]
    pub(super) fn batch<S: Simd>(&mut self, simd: S) {
        let (text, gap) = (self.text, self.gap);
        let (mut count, mut length) = (0, self.skeleton.len());
        // Each window writes more than it keeps.
        self.words.resize(self.words.len().max(self.windows * STEP / 2 + WINDOW), 0);
        self.skeleton.resize(length + self.windows * STEP + WINDOW, 0);
        let (words, skeleton) = (&mut self.words[..], &mut self.skeleton[..]);

        let end = (self.at + self.windows * STEP).min(text.len() + 1);
        let mut at = self.at;
        while at < end && !self.stopped {
            let padded;
            let window = match text.get(at.wrapping_sub(WORD)..).and_then(<[u8]>::first_chunk) {
                Some(window) => window,
                None => {
                    padded = pad(text, at);
                    &padded
                }
            };
            let mut new = u64::MAX << WORD;
            let bytes = u8x64::load_array_ref(simd, window);
            let Masks { number, blank, mut bad, mut long } = Masks::new(bytes, gap);
            let ends = !number & number << 1 & new;
            while long != 0 {
                let end = long & long.wrapping_neg();
                match long_number(&text[..at + end.trailing_zeros() as usize - WORD]) {
                    Some(room) => {
                        self.long.push((count + (ends & (end - 1)).count_ones() as usize, room));
                    }
                    None => bad |= end,
                }
                long ^= end;
            }
            if bad != 0 {
                new &= !bad & (bad - 1);
                self.stopped = true;
            }

            let kept = !blank & !(number & number << 1) & new;
            let marked =
                mask8x64::from_bitmask(simd, number).select(u8x64::splat(simd, NUMBER), bytes);
            marked
                .compress(mask8x64::from_bitmask(simd, kept))
                .store_slice(&mut skeleton[length..][..WINDOW]);
            length += kept.count_ones() as usize;
            copy_words(bytes, window, ends, &mut words[count..][..WINDOW / 2]);
            count += ends.count_ones() as usize;
            at += STEP;
        }
        self.skeleton.truncate(length);
        (self.at, self.windows) = (at, BATCH.min(4 * self.windows));

        let first = self.rooms.len();
        push_rooms(simd, &self.words, count, self.rooms);
        for (index, room) in self.long.drain(..) {
            self.rooms[first + index] = room;
        }
    }
}

/// The other tests see only the best instruction set that the processor has.
#[test]
fn every_instruction_set_scans_alike() {
    fn scan<S: Simd>(simd: S, text: &str) -> (Vec<i32>, Vec<u8>) {
        let mut rooms = Vec::new();
        let mut scanner = Scanner::new(
            text.as_bytes(),
            Gap { delimiter: Some(b','), multiline: false, marks: Marks::CODE },
            &mut rooms,
        );
        while !scanner.is_complete() {
            scanner.batch(simd);
        }
        let skeleton = scanner.skeleton;
        (rooms, skeleton)
    }
    let wide = (0..3000_i32).map(|i| i.wrapping_mul(-1_640_531_535) >> (i % 32));
    let rooms: Vec<i32> =
        wide.chain((0..200).map(|i| i % 10)).chain([i32::MIN, i32::MAX]).collect();
    let gaps = [",", ",", " ,\t", "],\n["].into_iter().cycle();
    let text: String =
        rooms.iter().zip(gaps.clone()).map(|(room, gap)| format!("{room}{gap}")).collect();
    let skeleton: String =
        gaps.take(rooms.len()).map(|gap| format!("0{}", gap.replace([' ', '\t'], ""))).collect();
    let expected = (rooms, skeleton.into_bytes());

    assert_eq!(dispatch!(Level::new(), simd => scan(simd, &text)), expected);
    #[cfg(target_arch = "x86_64")]
    for found in [
        Level::new().as_avx2().map(|simd| scan(simd, &text)),
        Level::new().as_sse2().map(|simd| scan(simd, &text)),
    ] {
        assert!(found.is_none_or(|found| found == expected));
    }
}
