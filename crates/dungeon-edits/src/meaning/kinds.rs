//! The two things that are guessed about an expression: its axis and its type.

/// What an index or a size counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Axis {
    Row,
    Column,
}

impl Axis {
    pub(crate) fn other(self) -> Self {
        if self == Self::Row { Self::Column } else { Self::Row }
    }
}

/// An expression's type, roughly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sort {
    Number,
    Truth,
    /// It takes this many indexes.
    Table(usize),
    Other,
}
