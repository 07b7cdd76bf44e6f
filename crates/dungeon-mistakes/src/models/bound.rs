//! A search for the starting health that stops too soon.

use crate::Observation;

/// A solution that is right only under this is not searching: it hardly works at all.
const LEAST_BOUND: i64 = 20;

/// It is right up to some health. Past that it gives one answer: its bound, or "not found". The
/// bound may be worked out from the grid's shape.
pub(crate) fn low_bound(seen: &[Observation<'_>]) -> bool {
    let shape = |seen: &Observation<'_>| (seen.grid.rows(), seen.grid.columns());
    let (right, wrong): (Vec<&Observation<'_>>, Vec<_>) = seen.iter().partition(|s| s.is_right());
    let is_past_bound = |failed: &&Observation<'_>| {
        failed.answer.is_some()
            && failed.truth > LEAST_BOUND
            && right.iter().all(|other| shape(other) != shape(failed) || other.truth < failed.truth)
    };
    let pairs = || wrong.iter().flat_map(|a| wrong.iter().map(move |b| (a, b)));
    let alike = || pairs().filter(|(a, b)| shape(a) == shape(b));
    // Or else it might be the size of those grids that it cannot handle, and not their need.
    let is_about_need = wrong.iter().all(|a| right.iter().all(|b| a.truth > b.truth))
        || wrong.iter().filter(|a| right.iter().any(|b| shape(a) == shape(b))).count() > 2;
    is_about_need
        && wrong.iter().all(is_past_bound)
        && alike().all(|(a, b)| a.answer == b.answer)
        && pairs().any(|(a, b)| a.answer == b.answer && a.truth != b.truth)
}
