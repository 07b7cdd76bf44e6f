//! One pair of brackets, from its opening to its closing: what it turns out to hold.
//!
//! Nothing in brackets is known to be rooms until they close, so a fault is only noted. It comes
//! out if the brackets prove to be a row or a grid, and is forgotten if they prove to be prose.

mod close;
mod scan;

use std::mem;
use std::ops::Range;

use super::dress::Call;
use crate::number::{self, Problem};
use crate::text::Text;
use crate::{Error, Rooms};

/// What a pair of brackets held.
pub(super) enum Content {
    /// Anything else, and why it is no row.
    Prose(Option<Error>),
    Row(Result<Vec<i32>, Error>),
    Grid(Result<Rooms, Error>),
    /// One number, as in `np.int64(5)`.
    Scalar(i32),
}

/// Where a list is between its elements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Slot {
    #[default]
    Empty,
    /// It has words, which are the type of a list if one follows.
    Dressed,
    Filled,
    /// It has something that is no element.
    Spoiled,
}

#[derive(Default)]
pub(super) struct List {
    /// The name before its parenthesis.
    pub(super) call: Option<Call>,
    in_square: bool,
    doubled: bool,
    pub(super) slot: Slot,
    row: Vec<i32>,
    grid: Option<Rooms>,
    pub(super) fault: Option<Error>,
    /// The fault that the words in the slot are, if no list follows them.
    dress: Option<Error>,
    /// How many elements were numbers or stood for them, and how many were rows.
    numbers: usize,
    rows: usize,
    /// Whether any of those rows had no fault.
    good_row: bool,
    /// Whether any element was a whole grid.
    pub(super) batch: bool,
    pub(super) commas: bool,
    spaces: bool,
    /// How long the row must be before the scanner is tried again.
    scan_from: usize,
    semicolons: usize,
    /// Whether a line ended since the last number, and whether one has ended a row.
    line_ended: bool,
    rows_by_lines: bool,
    /// Whether the first element was a list that a call would merely wrap.
    wraps: bool,
    /// Whether there were words, which may mean that this is a block of code.
    pub(super) wordy: bool,
    /// Whether the first element was a list.
    leads_with_list: bool,
}

impl List {
    /// `in_square` says that it is an element of a list in square brackets.
    pub(super) fn new(call: Option<Call>, in_square: bool) -> Self {
        Self { call, in_square, ..Self::default() }
    }

    /// Brackets that add nothing if they hold just one row.
    pub(super) fn wrapper() -> Self {
        Self { doubled: true, ..Self::default() }
    }

    /// The width of the rows so far, if nothing is wrong with them.
    pub(super) fn clean_columns(&self) -> Option<usize> {
        self.grid
            .as_ref()
            .filter(|_| self.fault.is_none() && !self.batch && self.numbers == 0)
            .map(Rooms::columns)
    }

    pub(super) fn is_split_by_lines_alone(&self) -> bool {
        self.rows_by_lines && self.semicolons == 0
    }

    pub(super) fn has_elements(&self) -> bool {
        self.numbers > 0 || self.rows > 0 || self.batch
    }

    /// The number of rooms in the row that is being read.
    pub(super) fn columns(&self) -> usize {
        self.row.len()
    }

    pub(super) fn has_rows(&self) -> bool {
        self.rows > 0
    }

    /// Whether only options can follow, as in `array([1, 2], dtype=int32)`.
    fn takes_options(&self) -> bool {
        self.call.is_some()
            && (self.batch || self.wraps && self.rows == 1)
            && (self.commas || self.batch)
    }

    /// Notes the first fault, at these bytes of the text.
    pub(super) fn blame(
        &mut self,
        text: &mut Text<'_>,
        span: Range<usize>,
        error: impl FnOnce(&[u8]) -> Error,
    ) {
        if self.fault.is_none() && !self.takes_options() {
            self.fault = Some(error(&text.source.rest()[span.clone()]).at(text.source.place(span)));
        }
    }

    /// Takes what should be a room. `inner` says that this list is an element of another.
    pub(super) fn number(
        &mut self,
        text: &mut Text<'_>,
        length: usize,
        room: Result<i32, Problem>,
        inner: bool,
    ) {
        if self.batch || self.takes_options() {
            return;
        }
        let span = 0..length;
        match self.slot {
            Slot::Dressed | Slot::Spoiled => return self.spoil(text, length),
            _ if self.rows > 0 => self.blame(text, span.clone(), |_| match room {
                Err(Problem::Elided) => Problem::Elided.error(b"..."),
                _ => Error::new("a row in brackets should be here"),
            }),
            // As in MATLAB. Within a nest, it is a long row that was wrapped.
            Slot::Filled if self.line_ended && !inner => {
                self.rows_by_lines = true;
                self.end_row(text, length);
            }
            Slot::Filled if self.commas => {
                self.blame(text, span.clone(), |_| Error::new("a comma is missing before this"));
            }
            Slot::Filled => self.spaces = true,
            Slot::Empty => {}
        }
        match room {
            Ok(room) => self.row.push(room),
            Err(problem) => self.blame(text, span, |number| problem.error(number)),
        }
        (self.slot, self.line_ended) = (Slot::Filled, false);
        self.numbers += 1;
    }

    pub(super) fn word(&mut self, text: &mut Text<'_>, length: usize, inner: bool) {
        self.wordy = true;
        let word = &text.source.rest()[..length];
        if matches!(word, b"return" | b"for" | b"in") {
            self.spoil(text, length);
        } else if length < 10 && number::room(word, number::Marks::CODE) == Err(Problem::Missing) {
            match text.options.blank.filter(|_| matches!(word, b"null" | b"None")) {
                Some(blank) => self.number(text, length, Ok(blank), inner),
                None => self.number(text, length, Err(Problem::Missing), inner),
            }
        } else {
            self.dress(text, length);
        }
    }

    /// Takes what may be the type of a list that follows.
    pub(super) fn dress(&mut self, text: &mut Text<'_>, length: usize) {
        if matches!(self.slot, Slot::Empty | Slot::Filled) {
            let error = Problem::NotANumber.error(&text.source.rest()[..length]);
            self.dress = self.fault.is_none().then(|| error.at(text.source.place(0..length)));
            self.slot = Slot::Dressed;
        }
    }

    /// Takes something that cannot be part of a row or a grid.
    pub(super) fn spoil(&mut self, text: &mut Text<'_>, length: usize) {
        self.drop_dress();
        let after_element = self.slot == Slot::Filled;
        self.blame(text, 0..length, |token| match token {
            b"*" | b"+" | b"-" | b"/" | b"%" | b"for" | b"[" if after_element => needs_evaluating(),
            _ => Problem::NotANumber.error(token),
        });
        self.slot = Slot::Spoiled;
    }

    /// The words in the slot were followed by no list.
    pub(super) fn drop_dress(&mut self) {
        let dress = self.dress.take();
        if self.fault.is_none() && !self.takes_options() {
            self.fault = dress;
        }
    }

    /// Takes an opening bracket, and returns whether it starts an element. It can if it `is_list`,
    /// and follows no words other than a type that it `takes_dress` from.
    pub(super) fn begin_brackets(
        &mut self,
        text: &mut Text<'_>,
        bracket: u8,
        is_list: bool,
        takes_dress: bool,
    ) -> bool {
        if !is_list || self.slot == Slot::Spoiled || self.slot == Slot::Dressed && !takes_dress {
            self.spoil(text, 1);
            return false;
        }
        if !self.has_elements() && self.fault.is_none() {
            self.leads_with_list = true;
            self.wraps = bracket != b'(' || self.call == Some(Call::Converts);
        }
        self.dress = None;
        true
    }

    pub(super) fn comma(&mut self, text: &mut Text<'_>, inner: bool) {
        self.drop_dress();
        match (self.slot, text.options.blank) {
            (Slot::Empty, Some(blank)) if self.rows == 0 => self.number(text, 0, Ok(blank), inner),
            (Slot::Empty, _) => self.blame(text, 0..1, |_| Error::empty_cell()),
            _ if self.spaces => self
                .blame(text, 0..1, |_| Error::new("this row is split by both spaces and commas")),
            _ => {}
        }
        (self.slot, self.commas) = (Slot::Empty, true);
    }

    pub(super) fn semicolon(&mut self, text: &mut Text<'_>) {
        self.drop_dress();
        if self.rows == 0 {
            self.semicolons += 1;
            self.end_row(text, 1);
        }
        self.slot = Slot::Empty;
    }

    pub(super) fn newline(&mut self) {
        self.line_ended = true;
    }

    /// Ends a row that has no brackets of its own.
    fn end_row(&mut self, text: &mut Text<'_>, length: usize) {
        let row = mem::take(&mut self.row);
        if !row.is_empty() {
            self.push(text, &row, length);
        }
        (self.commas, self.spaces, self.scan_from) = (false, false, 0);
    }

    fn push(&mut self, text: &mut Text<'_>, row: &[i32], length: usize) {
        if self.fault.is_none()
            && let Err(error) =
                self.grid.get_or_insert_with(|| Rooms::new(&text.options)).push_row(row)
        {
            self.fault = Some(error.at(text.source.place(0..length)));
        }
    }

    /// Takes an element that was a list, with the text at its closing bracket. `batch` says that it
    /// held grids. A grid is given back, since it is complete by itself.
    pub(super) fn element(
        &mut self,
        text: &mut Text<'_>,
        content: Content,
        batch: bool,
        inner: bool,
    ) -> Option<Content> {
        self.slot = Slot::Filled;
        match content {
            Content::Scalar(room) => {
                self.slot = Slot::Empty;
                self.number(text, 1, Ok(room), inner);
            }
            Content::Grid(grid) if self.rows > 0 => {
                self.fault = self.fault.take().or(grid.err());
                self.blame(text, 0..1, |_| Error::new("this is a grid, where a row should be"));
            }
            Content::Grid(_) => {
                self.batch = true;
                return Some(content);
            }
            Content::Prose(_) if batch => self.other_element(text, true),
            Content::Prose(_) if self.batch || self.takes_options() => {}
            Content::Prose(fault) => {
                self.fault = self.fault.take().or(fault);
                self.blame(text, 0..1, |_| {
                    Error::new("a room or a row should be in these brackets")
                });
            }
            Content::Row(row) => {
                self.rows += 1;
                self.good_row |= row.is_ok();
                match row {
                    // A bad room says more than that its row is out of place.
                    Err(fault) => self.fault = self.fault.take().or(Some(fault)),
                    Ok(_) if self.batch => {
                        self.fault = Some(
                            Error::new("this is a row, where a grid should be")
                                .at(text.source.place(0..1)),
                        );
                    }
                    Ok(_) if self.numbers > 0 => self.blame(text, 0..1, |_| {
                        Error::new("this is a list, where a room should be")
                    }),
                    Ok(row) => self.push(text, &row, 1),
                }
            }
        }
        None
    }

    /// Takes an element that was neither a row nor a grid, but may have had `grids` within it.
    pub(super) fn other_element(&mut self, text: &mut Text<'_>, grids: bool) {
        self.blame(text, 0..1, |_| Error::new("a room or a row should be in these brackets"));
        self.batch |= grids;
        self.slot = Slot::Filled;
    }
}

pub(super) fn needs_evaluating() -> Error {
    Error::new("this would have to be evaluated, and only rooms that are written out can be read")
        .with_help("run the code and print the grid, as nested lists")
}
