//! A grid that fails in a series and passes alone.

use super::{Failure, Setting, Trial};
use crate::Error;
use crate::Verdict;
use crate::program::{Case, Fault};

/// How often a result must repeat before it is put down to state, and not to chance.
const REPEATS: usize = 4;

impl Trial<'_> {
    /// Looks for a short series that fails like `series`, whose last grid had `fault`.
    pub(super) fn leak(&self, series: &[&Case], fault: Fault) -> Result<Failure, Error> {
        let last = series.len() - 1;
        let pairs = [last.saturating_sub(1), 0].map(|before| vec![series[before], series[last]]);
        let starts = [4, 32, 256, last].map(|length| last.saturating_sub(length));
        for attempt in pairs.into_iter().chain(starts.map(|start| series[start..].to_vec())) {
            if let Some(failure) = self.steady_failure(&attempt, fault.verdict)? {
                return Ok(failure);
            }
        }
        let fault = Fault { prints: String::new(), errors: String::new(), ..fault };
        Ok(Failure { index: last, case: series[last].clone(), fault, setting: Setting::Chance })
    }

    fn steady_failure(&self, series: &[&Case], verdict: Verdict) -> Result<Option<Failure>, Error> {
        let program = self.program;
        let terms = if verdict == Verdict::TimeLimit {
            program.brief_terms()
        } else {
            self.terms_to_show(verdict)
        };
        let Some((index, mut fault)) = program.first_fault(series, terms, &mut |_| {})? else {
            return Ok(None);
        };
        for _ in 0..REPEATS {
            match program.first_fault(&series[..=index], terms, &mut |_| {})? {
                Some((at, again)) if at == index && again.behaviour == fault.behaviour => {
                    fault = again;
                }
                _ => return Ok(None),
            }
            if program.alone(series[index], terms)?.is_some() {
                return Ok(None);
            }
        }
        let before = series[..index].iter().copied().cloned().collect();
        Ok(Some(Failure {
            index,
            case: series[index].clone(),
            fault,
            setting: Setting::After(before),
        }))
    }
}
