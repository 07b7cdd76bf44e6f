//! Refusals and doubts: the cause, the place, and what would help.

use std::{fmt, io};

use crate::Place;

/// Why a grid was refused. Any text in it that came from the input is safe to print.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    message: String,
    help: Option<String>,
    place: Option<Place>,
    index: Option<usize>,
    io: Option<io::ErrorKind>,
}

impl Error {
    /// The cause.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// What to do about it, often a flag.
    pub fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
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

    pub(crate) fn new(message: impl Into<String>) -> Self {
        let message = message.into();
        Self(Box::new(Details { message, help: None, place: None, index: None, io: None }))
    }

    pub(crate) fn io(doing: &str, error: &io::Error) -> Self {
        let reason = crate::printable(&error.to_string());
        let reason = reason.split(" (os error").next().unwrap_or_default();
        Self::new(format!("{doing}: {reason}")).of_kind(error.kind())
    }

    pub(crate) fn of_kind(mut self, kind: io::ErrorKind) -> Self {
        self.0.io = Some(kind);
        self
    }

    pub(crate) fn no_grid() -> Self {
        Self::new(NO_GRID).with_help("a grid looks like [[-2,3],[1,-5]], or like rows of numbers")
    }

    pub(crate) fn is_no_grid(&self) -> bool {
        self.0.message == NO_GRID
    }

    pub(crate) fn ragged(rooms: usize, columns: usize) -> Self {
        Self::new(format!("this row has {}, but the first has {columns}", count(rooms, "room")))
    }

    pub(crate) fn empty_cell() -> Self {
        Self::new("this cell is empty").with_help("--blank 0 reads empty cells as 0")
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.help = Some(help.into());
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

    pub(crate) fn place_mut(&mut self) -> &mut Option<Place> {
        &mut self.0.place
    }
}

const NO_GRID: &str = "there is no grid in the input";

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(place) = self.place() {
            write!(f, "{place}: ")?;
        }
        f.write_str(self.message())?;
        self.help().map_or(Ok(()), |help| write!(f, " ({help})"))
    }
}

impl std::error::Error for Error {}

impl From<dungeon_game::Error> for Error {
    fn from(error: dungeon_game::Error) -> Self {
        Self::new(error.to_string())
    }
}

/// Says that a grid could have been read in another way too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Warning(pub(crate) Error);

impl Warning {
    /// The doubt, and which reading was taken.
    pub fn message(&self) -> &str {
        self.0.message()
    }

    /// The flag for each reading.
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

/// `1 room`, `2 rooms`.
pub(crate) fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
