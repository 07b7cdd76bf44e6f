//! What is true of all of a solution's answers, where no known mistake fits.

use std::collections::HashMap;

use crate::Observation;

/// Fewer answers than this show no pattern.
const LEAST_SEEN: usize = 20;

/// A sentence that holds for every observation, if there is one worth saying.
pub fn pattern(seen: &[Observation<'_>]) -> Option<String> {
    let is_square = |seen: &Observation<'_>| seen.grid.rows() == seen.grid.columns();
    let all = |holds: &dyn Fn(&Observation<'_>) -> bool| seen.iter().all(holds);
    let error = |seen: &Observation<'_>| seen.answer?.checked_sub(seen.truth);
    let first =
        seen.first().filter(|_| seen.len() >= LEAST_SEEN && !all(&|seen| seen.is_right()))?;

    let behaviour = match (first.answer, error(first)) {
        (Some(answer), _) if all(&|seen| seen.answer == Some(answer)) => {
            format!("it answers {answer}")
        }
        (_, Some(by)) if all(&|seen| error(seen) == Some(by)) => {
            format!(
                "its answer is too {} by {}",
                if by > 0 { "high" } else { "low" },
                by.unsigned_abs()
            )
        }
        _ if all(&|seen| seen.is_right() == (seen.truth > 1)) => {
            "it is wrong if the true answer is 1, and right otherwise".to_owned()
        }
        _ if all(&|seen| seen.is_right() || !is_square(seen)) && seen.iter().any(is_square) => {
            return Some(
                "It is right on every square grid that was tried, and fails only on others."
                    .to_owned(),
            );
        }
        _ if all(&|seen| error(seen).is_some_and(|by| by <= 0)) => {
            "its answer is the true one or lower, never higher".to_owned()
        }
        _ if all(&|seen| error(seen).is_some_and(|by| by >= 0)) => {
            "its answer is the true one or higher, never lower".to_owned()
        }
        _ => return None,
    };
    Some(format!("On every grid that was tried, {behaviour}."))
}

/// Whether 19 answers in 20 are the commonest number for their shape of grid. That leaves room for
/// a solution that has learnt the examples by heart. The grids should be the
/// [probes](crate::probes()).
pub fn ignores_rooms(seen: &[Observation<'_>]) -> bool {
    let mut counts = HashMap::<_, HashMap<i64, usize>>::new();
    for Observation { grid, answer, .. } in seen {
        let of_shape = counts.entry((grid.rows(), grid.columns())).or_default();
        if let Some(answer) = answer {
            *of_shape.entry(*answer).or_default() += 1;
        }
    }
    let commonest: usize = counts.values().filter_map(|counts| counts.values().max()).sum();
    seen.len() >= LEAST_SEEN && 20 * commonest >= 19 * seen.len()
}
