//! The 64 bytes that the scanner looks at together, and what kind each of them is.

use fearless_simd::prelude::*;
use fearless_simd::u8x64;

use crate::number::Marks;

/// A number's *word* is the 8 bytes before its end.
pub(super) const WORD: usize = 8;
/// A window is a word of text that has been scanned and `STEP` new bytes, so nothing carries over.
pub(super) const WINDOW: usize = 64;
pub(super) const STEP: usize = WINDOW - WORD;

/// What lies between two numbers of a row: any blanks, and one delimiter among them if there is
/// one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Gap {
    pub(crate) delimiter: Option<u8>,
    /// Whether a line break is a blank too. A space is one, and a tab unless it is the delimiter.
    pub(crate) multiline: bool,
    /// What a point in a number means.
    pub(crate) marks: Marks,
}

impl Gap {
    pub(super) fn is_blank(self, byte: u8) -> bool {
        match byte {
            b' ' => true,
            b'\t' => self.delimiter != Some(b'\t'),
            b'\n' | b'\r' => self.multiline,
            _ => false,
        }
    }
}

/// A bit for each byte of a window.
pub(super) struct Masks {
    pub(super) number: u64,
    pub(super) blank: u64,
    /// The new bytes that show a number not to be plain.
    pub(super) bad: u64,
    /// The new bytes that follow a number of eight digits or more.
    pub(super) long: u64,
}

impl Masks {
    #[inline(always)]
    pub(super) fn new<S: Simd>(bytes: u8x64<S>, gap: Gap) -> Self {
        let digit = (bytes - b'0').simd_lt(10).to_bitmask();
        let minus = bytes.simd_eq(b'-').to_bitmask();
        let zero = bytes.simd_eq(b'0').to_bitmask();
        let tab = if gap.delimiter == Some(b'\t') { b' ' } else { b'\t' };
        let mut blank = bytes.simd_eq(b' ') | bytes.simd_eq(tab);
        if gap.multiline {
            blank |= bytes.simd_eq(b'\n') | bytes.simd_eq(b'\r');
        }
        let number = digit | minus;
        // A minus within a number, a minus with no digit after it, or a digit after a first zero.
        let bad = minus & number << 1 | !digit & minus << 1 | digit & zero << 1 & !(digit << 2);
        let eight = [1, 2, 4].iter().fold(digit, |run, shift| run & run << shift);
        let new = u64::MAX << WORD;
        Self { number, blank: blank.to_bitmask(), bad: bad & new, long: !number & eight << 1 & new }
    }
}

/// The window whose new bytes start at `at`, with blanks in place of what lies outside `text`.
#[cold]
pub(super) fn pad(text: &[u8], at: usize) -> [u8; WINDOW] {
    let mut window = [b' '; WINDOW];
    let present = &text[at.saturating_sub(WORD)..text.len().min(at + STEP)];
    window[WORD.saturating_sub(at)..][..present.len()].copy_from_slice(present);
    window
}
