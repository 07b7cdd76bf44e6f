//! Every route, one by one.
//!
//! This is the problem's own definition, with no insight to get wrong. That makes it the method to
//! test the others against, and useless beyond small grids: 20 x 20 has 35,345,263,800 routes.
//!
//! Time: O(routes x (rows + columns)). Memory: O(rows + columns).

use crate::{GridRef, Observer, Route, routes};

pub(super) fn min_health(grid: GridRef<'_>, observer: &mut impl Observer) -> u64 {
    let mut least = u64::MAX;
    for route in routes(&grid) {
        let need = need(grid, &route);
        observer.route(&route, need);
        least = least.min(need);
    }
    least
}

/// He must start with enough to have 1 left where the route takes him lowest.
fn need(grid: GridRef<'_>, route: &Route) -> u64 {
    let (mut sum, mut lowest) = (0, 0);
    for (r, c) in route.rooms() {
        sum += i64::from(grid[(r, c)]);
        lowest = lowest.min(sum);
    }
    (1 - lowest) as u64
}
