//! The rule against silent guesses, and every case of it.
//!
//! When a reader chooses between two complete readings, or leaves out something that could change
//! the grid or its claim, it raises a [`Doubt`]. It passes in silence only over what is known to be
//! harmless. A doubt reaches the caller as a warning, or as an error if the caller is strict.

use std::fmt;

use crate::ErrorKind::{Ambiguous, Ignored};
use crate::Setting::{Delimiter, Header, Labels};
use crate::{Decimal, Error, ErrorKind, Format, Place, Remedy, Setting};

/// The remedy for code that changes a grid, or may.
pub(crate) const RUN_IT: &str = "run the code and print the grid, as nested lists";

/// Texts in these come from the input, and are already fit to print.
pub(crate) enum Doubt {
    SizeOrRooms,
    CasesOrRooms,
    HeaderOrRooms,
    LabelsOrRooms,
    Coordinates,
    OneRoomOrSeveral(String, Decimal),
    FlatListsAsRows,
    LinesAsOneRow,
    LinesAsRows,
    StatedSize { stated: (usize, usize), written: (usize, usize) },
    BlankRow,
    BlankEdge,
    BareRows,
    CommentLikeRow,
    CommentedNest,
    UnknownCall(String),
    ChangedLater(String),
    SecondNest(String),
    TooFewAnswers { grids: usize, answers: usize },
    UnusedAnswer,
}

impl Doubt {
    /// Where neither reading is the likely one, the caller turns this into an [`Error`] at once.
    pub(crate) fn at(self, place: Place) -> Warning {
        Warning(self.error().at(place))
    }

    fn error(self) -> Error {
        let [brackets, jsonl, table, contest] =
            [Format::Brackets, Format::Jsonl, Format::Table, Format::Contest].map(Setting::Format);
        match self {
            Self::SizeOrRooms => Ambiguous
                .error("the first two numbers were read as rooms, but could be the rest's size")
                .with_settings("{} reads every number as a room, and {} a size", &[table, contest]),
            Self::CasesOrRooms => Ambiguous
                .error("the first line could be two rooms, or the size of what follows")
                .with_settings("{} reads every number as a room, and {} a size", &[table, contest]),
            Self::HeaderOrRooms => Ambiguous
                .error("the first row was read as rooms, but it counts up as a header does")
                .with_settings("{} reads it as rooms, and {} skips it", &[false, true].map(Header)),
            Self::LabelsOrRooms => Ambiguous
                .error("the first column was read as rooms, but it counts up as labels do")
                .with_settings("{} reads it as rooms, and {} skips it", &[false, true].map(Labels)),
            Self::Coordinates => Ambiguous
                .error("each line was read as a row, but could be one room's row, column and value")
                .with_settings("write the grid out in rows; if it is, give {}", &[Labels(false)]),
            Self::OneRoomOrSeveral(line, mark) => {
                let settings = [Delimiter(','), Setting::Decimal(mark)];
                let error = Ambiguous.error(format!("`{line}` could be one room or several"));
                error.with_settings("{} reads several, and {} one", &settings)
            }
            Self::FlatListsAsRows => Ambiguous
                .error("flat lists that follow each other were read as the rows of one grid")
                .with_settings("put brackets around them, or read each alone with {}", &[jsonl]),
            Self::LinesAsOneRow => Ambiguous
                .error("a flat list over several lines was read as one row")
                .with_help("if it is several rows, put brackets around each"),
            Self::LinesAsRows => Ambiguous
                .error(
                    "each line in the brackets was read as a row, but they could be one long row",
                )
                .with_help("end each row with a semicolon, or put one row on one line"),
            Self::StatedSize { stated: (r, c), written: (rows, columns) } => Ignored
                .error(format!("the size is given as {r} x {c}, but {rows} x {columns} were read")),
            Self::BlankRow => Ignored
                .error("a blank row was skipped, and the rows around it were read as one grid")
                .with_help("put two grids in two files, or remove the blank row"),
            Self::BlankEdge => Ignored
                .error("empty cells along this edge were skipped as a margin, but could be rooms")
                .with_help("if they are rooms, write the room in one of them; if not, remove them"),
            Self::BareRows => Ignored
                .error("rows of bare numbers were skipped, and the brackets were read")
                .with_settings("{} reads the brackets, and {} the rows", &[brackets, table]),
            Self::CommentLikeRow => Ignored
                .error("this line was skipped as a comment, but could be a row with a wall")
                .with_help("every room must be a number: write a wall as a very strong demon"),
            Self::CommentedNest => Ignored
                .error("this grid was skipped as a comment, and a flat list was read instead")
                .with_help("take the grid out of the comment, or remove it"),
            Self::UnknownCall(name) => Ignored
                .error(format!("`{name}` may change the grid, which was read as it is written"))
                .with_help(RUN_IT),
            Self::ChangedLater(name) => Ignored
                .error(format!("`{name}` may be changed here, but was read as it is first written"))
                .with_help(RUN_IT),
            Self::SecondNest(key) => Ignored
                .error(format!("this object's `{key}` was ignored, and only its grid was read"))
                .with_help("if it changes any rooms, write that into the grid; if not, remove it"),
            Self::TooFewAnswers { grids, answers } => Ignored
                .error(format!("this input has {grids} grids, but its output answers {answers}")),
            Self::UnusedAnswer => Ignored
                .error("this output has an answer that belongs to no grid, and it was ignored")
                .with_help("put `Input:` before each grid, and one answer after its `Output:`"),
        }
    }
}

/// Refuses a grid that has warnings, if the caller is strict.
pub(crate) fn enforce(warnings: &[Warning], strict: bool) -> Result<(), Error> {
    warnings.first().filter(|_| strict).map_or(Ok(()), |first| Err(first.clone().into()))
}

/// Says that a grid could have been read in another way, or that something was left out of it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(crate) Error);

impl Warning {
    /// [`ErrorKind::Ambiguous`] or [`ErrorKind::Ignored`].
    pub fn kind(&self) -> ErrorKind {
        self.0.kind()
    }

    /// The doubt.
    pub fn message(&self) -> &str {
        self.0.message()
    }

    /// How to settle it.
    pub fn remedy(&self) -> Option<&Remedy> {
        self.0.remedy()
    }

    /// The remedy, with its settings worded as the command's flags.
    pub fn help(&self) -> Option<&str> {
        self.0.help()
    }

    /// Where in the input it is.
    pub fn place(&self) -> Option<&Place> {
        self.0.place()
    }
}

impl fmt::Display for Warning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl From<Warning> for Error {
    fn from(warning: Warning) -> Self {
        warning.0
    }
}
