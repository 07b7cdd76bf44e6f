//! The textbook methods: one short file each, written to be read.
//!
//! Each file holds only its algorithm. What it would cost on a grid is checked first, in `limits`.
//! They compute in `i64`, which holds every need (see `grid::MAX_ROUTE_ROOMS`). The
//! lines that call `observer` are no part of an algorithm: they let the explainer replay it.

mod bisect;
mod brute;
mod limits;
mod memo;
mod observer;
mod rolling;
mod sentinel;
mod table;

use std::fmt;
use std::str::FromStr;

pub use observer::Observer;

use crate::{Error, GridRef};

/// A way to find the least starting health. All give the same answer.
///
/// With `n` rooms, of which `k = rows + columns - 1` lie on a route:
///
/// | method | time | memory | refuses |
/// |---|---|---|---|
/// | `auto` | O(n) | O(columns) | nothing |
/// | `table`, `sentinel` | O(n) | O(n) | a table over 2 GiB |
/// | `rolling` | O(n) | O(columns) | nothing |
/// | `memo` | O(n) | O(n) | `k` over 4,000 |
/// | `brute` | O(routes x k) | O(k) | over 500 million steps (14 x 14 is the largest square) |
/// | `bisect` | O(n log health) | O(columns) | over 5,000 million steps |
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The tuned path: vectors, and threads on large grids.
    #[default]
    Auto,
    /// Bottom-up: the last room, then the last row and column, then the rest.
    Table,
    /// Bottom-up inside a border of infinities with two 1s, so that no room is special.
    Sentinel,
    /// Bottom-up, keeping one row.
    Rolling,
    /// Depth-first recursion with a memo.
    Memo,
    /// Every route, one by one.
    Brute,
    /// Binary search on the starting health, each guess checked forward.
    Bisect,
}

impl Method {
    /// Every method.
    pub const ALL: &[Self] = &[
        Self::Auto,
        Self::Table,
        Self::Sentinel,
        Self::Rolling,
        Self::Memo,
        Self::Brute,
        Self::Bisect,
    ];

    /// The name that the method prints as and parses from, such as `"table"`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Auto => "auto",
            Self::Table => "table",
            Self::Sentinel => "sentinel",
            Self::Rolling => "rolling",
            Self::Memo => "memo",
            Self::Brute => "brute",
            Self::Bisect => "bisect",
        }
    }

    /// Runs the method behind its limit, unless it is the tuned path.
    #[inline]
    pub(crate) fn textbook(
        self,
        grid: GridRef<'_>,
        observer: &mut impl Observer,
    ) -> Option<Result<u64, Error>> {
        Some(match self {
            Self::Auto => return None,
            Self::Table => limits::table(grid).map(|()| table::min_health(grid, observer)),
            Self::Sentinel => limits::sentinel(grid).map(|()| sentinel::min_health(grid, observer)),
            Self::Rolling => Ok(rolling::min_health(grid, observer)),
            Self::Memo => limits::memo(grid).map(|()| memo::min_health(grid, observer)),
            Self::Brute => limits::brute(grid).map(|()| brute::min_health(grid, observer)),
            Self::Bisect => limits::bisect(grid).map(|()| bisect::min_health(grid, observer)),
        })
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        let found = Self::ALL.iter().copied().find(|method| method.name() == name);
        found.ok_or_else(|| Error::UnknownMethod { name: name.to_owned() })
    }
}
