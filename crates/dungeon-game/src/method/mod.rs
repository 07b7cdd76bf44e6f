//! The textbook methods: one short file each, written to be read.
//!
//! Each file holds only its algorithm. What it would cost on a grid is checked first, in `limits`.
//! Every need fits in an `i64` (see `route::MAX_ROUTE_ROOMS`), so their casts lose nothing. The
//! lines that call `observer` are no part of an algorithm: they let the explainer replay it.

mod bisect;
mod brute;
mod limits;
mod memo;
mod observer;
mod rolling;
mod sentinel;
mod table;

pub use observer::Observer;

use crate::{Error, GridRef, Method};

impl Method {
    /// Checks the method's limit, and then runs it. The tuned path gives `None`.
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
