//! Watching a textbook method work.

use std::ops::RangeInclusive;

use crate::Route;

/// Is told what a textbook method does, as it does it. See [`Solver::observe`].
///
/// A hook that is not overridden does nothing and costs nothing. Rooms are `(row, column)`.
///
/// [`Solver::observe`]: crate::Solver::observe
#[expect(unused_variables, reason = "the names are documentation")]
pub trait Observer {
    /// `table`, `sentinel`, `rolling` or `memo` has worked out a room's need.
    fn need(&mut self, room: (usize, usize), need: u64) {}

    /// `memo` is asked for a room's need, which it has as `known` if it was asked before.
    fn call(&mut self, room: (usize, usize), known: Option<u64>) {}

    /// `brute` has walked a route.
    fn route(&mut self, route: &Route, need: u64) {}

    /// `bisect` has tried a starting health, while the answer was known to be in `range`.
    fn guess(&mut self, range: RangeInclusive<u64>, guess: u64, survives: bool) {}
}

/// Nobody is watching.
impl Observer for () {}
