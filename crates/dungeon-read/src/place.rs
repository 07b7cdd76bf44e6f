//! Places in the input.

use std::fmt;

use crate::chars::{CONTEXT, CONTEXT_BYTES, chars, decode, printable, shorten};

/// A line and a column, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Position {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The position after `text`, which starts here.
    pub(crate) fn after(mut self, mut text: &[u8]) -> Self {
        if let Some(last) = memchr::memrchr(b'\n', text) {
            self.line += memchr::memchr_iter(b'\n', text).count() as u64;
            self.column = 1;
            text = &text[last + 1..];
        }
        self.column += if text.is_ascii() { text.len() } else { chars(text).count() } as u64;
        self
    }
}

/// Where in the input something is.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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

/// A short piece of one line, already [`printable`]. A `…` marks where it is cut.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Excerpt {
    /// What comes before the place.
    pub before: String,
    /// What is at the place. It is empty at the end of a line.
    pub at: String,
    /// What comes after.
    pub after: String,
}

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
