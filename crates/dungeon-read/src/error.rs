//! Refusals: the kind, the cause, the place, and what would help.

use std::{fmt, io};

use crate::{Place, Remedy, Setting, printable};

/// What kind of thing is wrong with the input, or doubtful about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The system failed, or the file changed while it was read. See [`Error::io_kind`].
    Io,
    /// The input is of a kind that cannot be read, such as a PDF file or an HTML table.
    Unsupported,
    /// A `.npy` file or a workbook is damaged.
    Damaged,
    /// There is no grid where one should be.
    NoGrid,
    /// A room is something like `x`, `NaN` or a date.
    NotANumber,
    /// A room is not a whole number.
    Fraction,
    /// A room does not fit in an `i32`.
    OutOfRange,
    /// A cell is empty, and there is no [`Options::blank`](crate::Options::blank).
    EmptyCell,
    /// The rooms are not a rectangle, or not one of the size that the input gives.
    BadShape,
    /// A bracket or a comma is missing or out of place.
    Syntax,
    /// The input ends inside a grid.
    CutShort,
    /// The grid is the result of code, or of a formula without a saved value.
    NeedsEvaluating,
    /// The input can be read in two ways.
    Ambiguous,
    /// Something was left out that could change the grid or its claim.
    Ignored,
    /// The input is past a limit.
    Limit,
    /// A claimed answer is missing, or cannot be read.
    BadClaim,
    /// An option is invalid, or is needed to choose among several grids or sheets.
    BadOption,
    /// The solver's method refuses the grid.
    Solver,
}

impl ErrorKind {
    pub(crate) fn error(self, message: impl Into<String>) -> Error {
        let (kind, message) = (self, message.into());
        Error(Box::new(Details { kind, message, remedy: None, place: None, index: None, io: None }))
    }
}

/// Why a grid was refused. Any text in it that came from the input is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    message: String,
    remedy: Option<Remedy>,
    place: Option<Place>,
    index: Option<usize>,
    io: Option<io::ErrorKind>,
}

impl Error {
    /// The kind of cause, for a program to match.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it.
    pub fn remedy(&self) -> Option<&Remedy> {
        self.0.remedy.as_ref()
    }

    /// The remedy, with its settings worded as the command's flags.
    pub fn help(&self) -> Option<&str> {
        self.remedy().map(Remedy::with_flags)
    }

    /// Where in the input it is.
    pub fn place(&self) -> Option<&Place> {
        self.0.place.as_ref()
    }

    /// The position in its input, from 0, of the grid that it stands for.
    pub fn index(&self) -> Option<usize> {
        self.0.index
    }

    /// The kind of the system's failure, if it is the cause.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io
    }

    pub(crate) fn io(doing: &str, cause: &io::Error) -> Self {
        let reason = printable(&cause.to_string());
        let reason = reason.split(" (os error").next().unwrap_or_default();
        let mut error = ErrorKind::Io.error(format!("{doing}: {reason}"));
        error.0.io = Some(cause.kind());
        error
    }

    pub(crate) fn unreadable(cause: io::Error) -> Self {
        Self::io("cannot read the input", &cause)
    }

    pub(crate) fn no_grid() -> Self {
        let help = "a grid looks like [[-2,3],[1,-5]], or like rows of numbers";
        ErrorKind::NoGrid.error("there is no grid in the input").with_help(help)
    }

    /// `row` is from 0. The message names it, since in one long line a place says little.
    pub(crate) fn ragged(row: usize, rooms: usize, columns: usize) -> Self {
        let (row, rooms) = (ordinal(row + 1), count(rooms, "room"));
        ErrorKind::BadShape.error(format!("the {row} row has {rooms}, but the first has {columns}"))
    }

    pub(crate) fn with_help(self, help: impl Into<String>) -> Self {
        self.with_settings(help, &[])
    }

    /// Each `{}` in `help` stands for one of the `settings`.
    pub(crate) fn with_settings(mut self, help: impl Into<String>, settings: &[Setting]) -> Self {
        self.0.remedy = Some(Remedy::new(help.into(), settings));
        self
    }

    pub(crate) fn at(mut self, place: Place) -> Self {
        self.0.place = Some(place);
        self
    }

    pub(crate) fn for_grid(mut self, index: usize) -> Self {
        self.0.index = Some(index);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place().map_or(Ok(()), |place| write!(f, "{place}: "))?;
        f.write_str(self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, " ({help})"))
    }
}

impl std::error::Error for Error {}

impl From<dungeon_game::Error> for Error {
    fn from(error: dungeon_game::Error) -> Self {
        let is_empty = error == dungeon_game::Error::Empty;
        if is_empty { ErrorKind::NoGrid } else { ErrorKind::Solver }.error(error.to_string())
    }
}

/// `1st`, `12th`, `22nd`.
fn ordinal(number: usize) -> String {
    let ending = match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
    };
    format!("{number}{ending}")
}

/// `1 room`, `2 rooms`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
