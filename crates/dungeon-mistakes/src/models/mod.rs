//! Whether a solution's answers are those of a mistake.
//!
//! People write one mistake in many ways, so each is a family of variants, and a solution must
//! match one variant on every grid. Where a tie could be broken either way, both results match.

pub(crate) mod backward;
pub(crate) mod bound;
pub(crate) mod memo;
pub(crate) mod routes;
pub(crate) mod shapes;

use dungeon_game::GridRef;

use crate::Observation;

/// Whether `could_give` accepts every answer.
fn all_possible(seen: &[Observation<'_>], could_give: impl Fn(GridRef<'_>, i64) -> bool) -> bool {
    seen.iter().all(|seen| seen.answer.is_some_and(|answer| could_give(seen.grid, answer)))
}

/// Whether `model` gives every answer.
fn all_equal(seen: &[Observation<'_>], model: impl Fn(GridRef<'_>) -> i64) -> bool {
    all_possible(seen, |grid, answer| model(grid) == answer)
}
