//! A grid that fails in a series and passes alone.

use super::failure::{Failure, Trigger, showing_prints};
use crate::fault::Fault;
use crate::program::{Case, Program, Tried};
use crate::runner::Runner;
use crate::verdict::Verdict;

/// How often a result must repeat before it is put down to state, and not to chance.
const REPEATS: usize = 4;

/// Looks for a short series that fails like `series`, whose last grid had `fault`.
pub(super) async fn find<R: Runner>(
    program: &Program<'_, R>,
    series: &[&Case],
    fault: Fault,
) -> Tried<Failure, R> {
    let last = series.len() - 1;
    let pairs = [last.saturating_sub(1), 0].map(|before| vec![series[before], series[last]]);
    let starts = [4, 32, 256, last].map(|length| last.saturating_sub(length));
    for attempt in pairs.into_iter().chain(starts.map(|start| series[start..].to_vec())) {
        if let Some(failure) = steady_failure(program, &attempt, fault.verdict).await? {
            return Ok(failure);
        }
    }
    let (case, fault) = (series[last].clone(), fault.without_prints());
    Ok(Failure { index: last, case, fault, trigger: Trigger::Chance })
}

async fn steady_failure<R: Runner>(
    program: &Program<'_, R>,
    series: &[&Case],
    verdict: Verdict,
) -> Tried<Option<Failure>, R> {
    let terms = showing_prints(program.terms_to_repeat(verdict), verdict);
    let Some((index, mut fault)) = program.first_fault(series, terms, &mut |_| {}).await? else {
        return Ok(None);
    };
    for _ in 0..REPEATS {
        match program.first_fault(&series[..=index], terms, &mut |_| {}).await? {
            Some((at, again)) if at == index && again.behaviour == fault.behaviour => fault = again,
            _ => return Ok(None),
        }
        if program.alone(series[index], terms).await?.is_some() {
            return Ok(None);
        }
    }
    let before = series[..index].iter().copied().cloned().collect();
    Ok(Some(Failure { index, case: series[index].clone(), fault, trigger: Trigger::After(before) }))
}
