//! Binary search on the starting health, each guess checked forward.
//!
//! Once the start is fixed, going forward is easy: the best way into a room is the one that leaves
//! the knight the most health. And if he survives on some health, he survives on more.
//!
//! Time: O(rows x columns x log health). Memory: O(columns).

use crate::{GridRef, Observer, Route, path_need};

pub(super) fn min_health(grid: GridRef<'_>, observer: &mut impl Observer) -> u64 {
    // The answer is always in `low..=high`.
    let (mut low, mut high) = (1, enough(grid));
    while low < high {
        let guess = low + (high - low) / 2;
        let is_enough = survives(grid, guess);
        observer.guess(low..=high, guess, is_enough);
        if is_enough {
            high = guess;
        } else {
            low = guess + 1;
        }
    }
    low
}

/// A health that surely works: the need of any one route. A fixed bound would fail on some grid.
pub(super) fn enough(grid: GridRef<'_>) -> u64 {
    let route = Route::right_then_down(grid.rows(), grid.columns());
    path_need(route.rooms().map(|room| grid[room]))
}

fn survives(grid: GridRef<'_>, start: u64) -> bool {
    const DEAD: u64 = 0;
    // The most health with which he can leave each room of the row. He comes in from above.
    let mut health = vec![DEAD; grid.columns()];
    health[0] = start;

    for r in 0..grid.rows() {
        for c in 0..grid.columns() {
            let from_above = health[c];
            let from_left = if c > 0 { health[c - 1] } else { DEAD };
            health[c] = match from_above.max(from_left) {
                // No orb heals the dead.
                DEAD => DEAD,
                alive => alive.saturating_add_signed(i64::from(grid[(r, c)])),
            };
        }
    }

    health[grid.columns() - 1] != DEAD
}
