//! A grid as the input gave it: its rooms, and what was said beside them.

use std::fmt;

use crate::{Claim, Error, Rooms, Warning};

/// One grid of the input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its rooms.
    pub rooms: Rooms,
    /// All else.
    pub about: About,
}

impl Entry {
    pub(crate) fn new(rooms: Rooms) -> Self {
        Self { rooms, about: About::default() }
    }

    pub(crate) fn warn(&mut self, doubt: Error) {
        self.about.warnings.push(Warning(doubt));
    }
}

/// What the input says about a grid. Its texts are as they were: see
/// [`printable`](crate::printable).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct About {
    /// The grid's position in its input, from 0. Grids that were refused count.
    pub index: usize,
    /// The `id` of its JSON object.
    pub id: Option<Id>,
    /// The `name` of its JSON object.
    pub name: Option<Id>,
    /// Its object's `expected`, or what follows its `Output:` label.
    pub claim: Option<Claim>,
    /// Doubts about how it was read.
    pub warnings: Vec<Warning>,
}

impl About {
    /// The claimed health.
    ///
    /// # Errors
    ///
    /// If there is no claim, or it is not a whole number.
    pub fn claimed(&self) -> Result<i128, Error> {
        let missing = || {
            Error::new("there is no claimed answer for this grid").with_help(
                "give it as `expected` in a JSON object, after `Output:`, or as a \
                 line of --answers FILE",
            )
        };
        self.claim
            .as_ref()
            .ok_or_else(missing)
            .and_then(Claim::health)
            .map_err(|error| error.for_grid(self.index))
    }
}

/// An `id` or `name`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Id {
    /// A string's contents.
    Text(String),
    /// A valid JSON number, as it was spelled.
    Number(String),
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self::Text(text) | Self::Number(text)) = self;
        f.pad(text)
    }
}
