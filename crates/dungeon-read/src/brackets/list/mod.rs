//! One pair of brackets, from its opening to its closing: what it turns out to hold.
//!
//! Nothing in brackets is known to be rooms until they close, so a fault is only noted. It comes
//! out if the brackets prove to be a row or a grid, and is forgotten if they prove to be prose.

mod close;
mod nested;
mod tokens;

use super::names::Call;
use crate::doubt::RUN_IT;
use crate::text::Text;
use crate::{Error, ErrorKind, Rooms};

/// What a pair of brackets held.
pub(crate) enum Content {
    /// Anything else, and why it is no row.
    Prose(Option<Error>),
    Row(Result<Vec<i32>, Error>),
    Grid(Result<Rooms, Error>),
    /// One number, as in `np.int64(5)`.
    Scalar(i32),
}

/// What a list is within.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Within {
    /// It is no element of another list.
    #[default]
    Nothing,
    SquareBrackets,
    /// The braces of a `std::array`, where one more pair adds nothing: `{{ {{1, 2}}, {{3, 4}} }}`.
    DoubledBraces,
    OtherList,
}

/// What has come since the last comma.
#[derive(Default)]
enum Slot {
    #[default]
    Empty,
    /// Words, such as `new int[]`: a type prefix if a list follows, and this fault if none does.
    Words(Option<Error>),
    Element,
    ElementAndLineEnd,
    /// Something that is no element.
    Spoiled,
}

/// What splits the row that is being read.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Separator {
    #[default]
    Unknown,
    Commas,
    Spaces,
}

/// The first thing in the brackets.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum First {
    #[default]
    Other,
    /// A list that is the first of a call's elements, as in `List.of(List.of(1, 2))`.
    List,
    /// A list that a call would merely convert, as in `array([1, 2])`.
    ConvertedList,
}

/// What has been anywhere in the brackets so far.
#[derive(Clone, Copy, Default)]
pub(super) struct Seen {
    /// These may mean that it is a block of code.
    pub(super) words: bool,
    /// An element that was a whole grid, or had one within it.
    pub(super) grids: bool,
    good_row: bool,
    /// A row that was ended by the end of its line, as in MATLAB.
    row_by_line: bool,
}

#[derive(Default)]
pub(crate) struct List {
    call: Option<Call>,
    within: Within,
    slot: Slot,
    pub(super) separator: Separator,
    first: First,
    pub(super) seen: Seen,
    row: Vec<i32>,
    grid: Option<Rooms>,
    pub(super) fault: Option<Error>,
    /// How many elements were numbers or stood for them, and how many were rows.
    numbers: usize,
    rows: usize,
    semicolons: usize,
    /// How long the row must be before the scanner is tried again.
    scan_from: usize,
}

impl List {
    pub(super) fn new(call: Option<Call>, within: Within) -> Self {
        Self { call, within, ..Self::default() }
    }

    /// The width of the rows so far, if nothing is wrong with them.
    pub(super) fn clean_columns(&self) -> Option<usize> {
        let is_clean = self.fault.is_none() && !self.seen.grids && self.numbers == 0;
        self.grid.as_ref().filter(|_| is_clean).map(Rooms::columns)
    }

    pub(super) fn is_split_by_lines_alone(&self) -> bool {
        self.seen.row_by_line && self.semicolons == 0
    }

    pub(super) fn has_elements(&self) -> bool {
        self.numbers > 0 || self.rows > 0 || self.seen.grids
    }

    pub(super) fn is_untouched(&self) -> bool {
        !self.has_elements() && matches!(self.slot, Slot::Empty)
    }

    pub(super) fn has_rows(&self) -> bool {
        self.rows > 0
    }

    /// The number of rooms in the row that is being read.
    pub(super) fn columns(&self) -> usize {
        self.row.len()
    }

    /// Whether only a call's other arguments can follow, as in `array([1, 2], dtype=int32)`.
    fn is_past_its_list(&self) -> bool {
        let has_row = self.first == First::ConvertedList && self.rows == 1;
        self.call.is_some() && (self.seen.grids || (has_row && self.separator == Separator::Commas))
    }

    /// Notes the first fault, in the next `length` bytes of the text.
    fn blame(&mut self, text: &mut Text<'_>, length: usize, error: impl FnOnce(&[u8]) -> Error) {
        if self.fault.is_none() && !self.is_past_its_list() {
            self.fault =
                Some(error(text.source.text(&(0..length))).at(text.source.place(0..length)));
        }
    }

    fn push_row(&mut self, text: &mut Text<'_>, row: &[i32], length: usize) {
        if self.fault.is_none() {
            let grid = self.grid.get_or_insert_with(|| Rooms::new(&text.options));
            self.fault = grid.push_row(row).err().map(|e| e.at(text.source.place(0..length)));
        }
    }
}

pub(super) fn needs_evaluating() -> Error {
    let message =
        "this would have to be evaluated, and only rooms that are written out can be read";
    ErrorKind::NeedsEvaluating.error(message).with_help(RUN_IT)
}
