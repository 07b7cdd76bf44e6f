//! A search for the starting health that stops too soon.

use crate::Observation;

/// A solution that is right only under this is not searching: it hardly works at all.
const LEAST_BOUND: i64 = 20;

/// It is right up to some health. Past that it gives one answer: its bound, or "not found".
pub(crate) fn low_bound(seen: &[Observation<'_>]) -> bool {
    let (right, wrong): (Vec<&Observation<'_>>, Vec<_>) = seen.iter().partition(|s| s.is_right());
    let bound = right.iter().map(|seen| seen.truth).max().unwrap_or(0);
    let Some(first) = wrong.first() else { return false };
    bound >= LEAST_BOUND
        && first.answer.is_some()
        && wrong.iter().all(|seen| seen.truth > bound && seen.answer == first.answer)
        && wrong.iter().any(|seen| seen.truth != first.truth)
}
