//! A grid as the input gave it: its rooms, and what was said beside them.

use std::fmt;

use dungeon_game::{Grid, Route};

use crate::{Claim, Error, ErrorKind, Rooms, Warning};

/// A grid, or the error that stands in its place.
pub(crate) type Found = Result<Entry, Error>;

/// One grid of the input.
#[derive(Debug)]
#[non_exhaustive]
pub struct Entry {
    /// Its rooms.
    pub rooms: Rooms,
    /// What the input says about it, such as its `id` and its claim.
    pub about: About,
}

impl Entry {
    pub(crate) fn new(rooms: Rooms) -> Self {
        Self { rooms, about: About::default() }
    }

    /// Adds the warning, unless the grid has it already for an earlier place.
    pub(crate) fn warn(&mut self, warning: Warning) {
        if self.about.warnings.iter().all(|earlier| earlier.message() != warning.message()) {
            self.about.warnings.push(warning);
        }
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
    /// Its object's `route` and `needs`, if it has either.
    pub more_claims: Option<Box<MoreClaims>>,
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
        let help = "give it as in 'Input: [[-4,5]] Output: 5', as `expected` in a JSON object, \
            or in a separate list of answers that has one for each grid";
        let missing = || ErrorKind::BadClaim.error("there is no claimed answer for this grid");
        let claim = self.claim.as_ref().ok_or_else(|| missing().with_help(help));
        claim.and_then(Claim::health).map_err(|error| error.for_grid(self.index))
    }
}

/// What an object claims beside the health. A claim that cannot be read does not spoil the grid.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct MoreClaims {
    /// A best route.
    pub route: Option<Result<Route, Error>>,
    /// The need of each room.
    pub needs: Option<Result<Grid, Error>>,
}

/// An `id` or `name`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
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
