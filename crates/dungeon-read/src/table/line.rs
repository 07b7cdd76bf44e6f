//! A line of a table with its text, and what kind of line that makes it.

use std::ops::Range;

use super::row::Row;
use super::split::cells;
use crate::chars::{chars, decode, is_listed};

/// Whether the numbers go 0, 1, 2 or 1, 2, 3 and so on.
pub(super) fn counts_up(numbers: impl IntoIterator<Item = i32>) -> bool {
    let mut numbers = numbers.into_iter();
    let first = numbers.next().filter(|first| matches!(first, 0 | 1));
    first.is_some_and(|first| numbers.zip(first + 1..).all(|(a, b)| a == b))
}

pub(super) struct Line<'t> {
    pub(super) text: &'t [u8],
    pub(super) delimiter: char,
    pub(super) row: &'t Row,
    /// From its first cell that is not empty to its last.
    pub(super) extent: Range<usize>,
}

impl<'t> Line<'t> {
    pub(super) fn new(rest: &'t [u8], row: &'t Row) -> Self {
        Self { text: &rest[row.line.clone()], delimiter: row.delimiter, row, extent: row.extent() }
    }

    /// Its cells, in lower case.
    pub(super) fn cells(&self) -> impl Iterator<Item = String> {
        cells(self.text, self.delimiter).map(|cell| decode(cell).to_lowercase())
    }

    pub(super) fn cell(&self, index: usize) -> String {
        cells(self.text, self.delimiter).nth(index).map(decode).unwrap_or_default().to_lowercase()
    }

    pub(super) fn first_cell(&self) -> String {
        self.cell(self.extent.start)
    }

    pub(super) fn indent(&self) -> usize {
        self.text.iter().take_while(|&&byte| byte == b' ').count()
    }

    pub(super) fn is_words(&self) -> bool {
        self.row.numeric() == 0
    }

    /// Whether it must be rooms, even if some are bad. A title has letters, and few numbers.
    pub(super) fn is_rooms(&self) -> bool {
        let has_letters = || chars(self.text).any(|(_, c)| c.is_alphabetic());
        2 * self.row.numeric() > self.row.filled()
            || (self.text.iter().any(u8::is_ascii_digit) && !has_letters() && !self.is_date())
    }

    /// Whether it is just a date such as `2031-04-05`, with any time of day and any empty cells.
    fn is_date(&self) -> bool {
        let cells = self.text.split(|byte| b" \t\r,;|\"".contains(byte));
        let cells: Vec<_> =
            cells.filter(|cell| !cell.is_empty() && !cell.contains(&b':')).take(2).collect();
        let [date] = cells[..] else { return false };
        let lengths: Vec<_> = date.split(|byte| b"-/.".contains(byte)).map(<[u8]>::len).collect();
        matches!(lengths[..], [4, 2, 2] | [1 | 2, 1 | 2, 4])
    }

    /// Whether it is rooms that count up, from this cell on.
    pub(super) fn counts_up(&self, from: usize) -> bool {
        let cells = || from..self.extent.end;
        cells().all(|cell| self.row.odd_at(cell).is_none())
            && counts_up(cells().map(|cell| self.row.rooms[cell]))
    }

    /// The first cell that is a word such as `Total`.
    pub(super) fn total(&self) -> Option<usize> {
        const TOTALS: &str =
            "total|totals|all|grand total|subtotal|sum|summe|gesamt|suma|totale|mean|average";
        let is_total = |cell: String| is_listed(cell.trim_end_matches(':'), TOTALS);
        (self.row.numeric() < self.row.filled()).then(|| self.cells().position(is_total))?
    }
}
