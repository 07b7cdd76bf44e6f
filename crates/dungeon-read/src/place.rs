//! Places in the input, and making its text safe to show.

use std::fmt;

/// Where in the input something is.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// In text.
    #[non_exhaustive]
    Text {
        /// From 1.
        line: u64,
        /// In characters, from 1.
        column: u64,
        /// The text around it.
        excerpt: Excerpt,
    },
    /// In a workbook.
    #[non_exhaustive]
    Cell {
        /// The sheet's name.
        sheet: String,
        /// Such as `B7`.
        name: String,
    },
    /// In an array.
    #[non_exhaustive]
    Room {
        /// From 0.
        row: usize,
        /// From 0.
        column: usize,
    },
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text { line, column, .. } => write!(f, "{line}:{column}"),
            Self::Cell { sheet, name } => write!(f, "{sheet}!{name}"),
            Self::Room { row, column } => write!(f, "room ({row}, {column})"),
        }
    }
}

/// A short piece of one line, already [`printable`]. Where it is cut, it ends in `…`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Excerpt {
    /// What comes before the place.
    pub before: String,
    /// What is at the place. It is empty at the end of a line.
    pub at: String,
    /// What comes after.
    pub after: String,
}

/// The most characters in each part of an excerpt.
const CONTEXT: usize = 30;
/// Enough bytes to fill a part, and to know whether it is cut.
pub(crate) const CONTEXT_BYTES: usize = 4 * (CONTEXT + 2);

impl Excerpt {
    /// The excerpt for the `length` bytes at the start of `rest`.
    pub(crate) fn new(before: &[u8], rest: &[u8], length: usize) -> Self {
        let before = &before[before.len().saturating_sub(CONTEXT_BYTES)..];
        let before = decode(&before[memchr::memrchr(b'\n', before).map_or(0, |i| i + 1)..]);
        let rest = &rest[..rest.len().min(2 * CONTEXT_BYTES)];
        let rest = &rest[..memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
        let (at, after) = rest.split_at(length.min(rest.len()));
        let after = if decode(at).chars().count() > CONTEXT { &[] } else { after };
        let before = match before.char_indices().nth_back(CONTEXT) {
            Some((i, first)) => format!("…{}", &before[i + first.len_utf8()..]),
            None => before,
        };
        Self { before: printable(&before), at: shorten(at), after: shorten(after) }
    }
}

/// Replaces whatever a terminal would act on instead of showing: control characters become their
/// pictures, such as `␛`, and invisible ones that reorder or hide text become `�`.
///
/// ```
/// assert_eq!(dungeon_read::printable("\x1b[2J\tred"), "␛[2J red");
/// ```
pub fn printable(text: &str) -> String {
    let replace = |c| match c {
        '\t' => ' ',
        '\0'..='\x1f' => char::from_u32(0x2400 + c as u32).unwrap_or('\u{fffd}'),
        '\x7f'..='\u{9f}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' => {
            '\u{fffd}'
        }
        '\u{2060}'..='\u{2069}' | '\u{feff}' => '\u{fffd}',
        _ => c,
    };
    text.chars().map(replace).collect()
}

/// The start of `text`, fit to quote in a message.
pub(crate) fn shorten(text: &[u8]) -> String {
    let text = decode(&text[..text.len().min(CONTEXT_BYTES)]);
    match text.char_indices().nth(CONTEXT) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(&text),
    }
}

/// The first character of `text`, which is not empty, and its length: UTF-8 if it is valid there,
/// and otherwise Windows-1252. Deciding by the character needs no look at the whole input.
#[inline]
pub(crate) fn first_char(text: &[u8]) -> (char, usize) {
    #[cold]
    fn beyond_ascii(text: &[u8]) -> (char, usize) {
        let chunk = text[..text.len().min(4)].utf8_chunks().next();
        if let Some(c) = chunk.and_then(|chunk| chunk.valid().chars().next()) {
            return (c, c.len_utf8());
        }
        let (decoded, _) = encoding_rs::WINDOWS_1252.decode_without_bom_handling(&text[..1]);
        (decoded.chars().next().unwrap_or('\u{fffd}'), 1)
    }
    if text[0].is_ascii() { (char::from(text[0]), 1) } else { beyond_ascii(text) }
}

/// Each character of `text` with its offset, by [`first_char`].
pub(crate) fn chars(text: &[u8]) -> impl Iterator<Item = (usize, char)> {
    let mut offset = 0;
    std::iter::from_fn(move || {
        let rest = text.get(offset..).filter(|rest| !rest.is_empty())?;
        let (c, length) = first_char(rest);
        offset += length;
        Some((offset - length, c))
    })
}

pub(crate) fn decode(text: &[u8]) -> String {
    chars(text).map(|(_, c)| c).collect()
}

/// White space within a line, with the no-break kinds and those of no width.
pub(crate) fn is_space(c: char) -> bool {
    c != '\n' && c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}' | '\u{200e}' | '\u{1a}')
}
