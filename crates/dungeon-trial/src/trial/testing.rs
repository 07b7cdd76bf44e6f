//! Running tests up to the first failure that happens again.

use std::cell::OnceCell;

use super::failure::{Failure, Outcome, Trigger, showing_prints};
use super::growth::Growth;
use super::leak;
use crate::fault::Fault;
use crate::program::{Case, Program, Tried, if_in_time};
use crate::runner::{Runner, Terms};
use crate::verdict::Verdict;

/// A pause to collect garbage can make a solution miss the time limit in a series and meet it
/// alone, but not this often.
const MAX_SLOW_SERIES: usize = 2;

pub(crate) struct Trial<'a, R> {
    pub(crate) program: &'a Program<'a, R>,
    growth: OnceCell<Growth>,
}

impl<'a, R: Runner> Trial<'a, R> {
    pub(crate) fn new(program: &'a Program<'a, R>) -> Self {
        Self { program, growth: OnceCell::new() }
    }

    /// Runs `cases` in order, many in one process, up to the first failure.
    pub(crate) async fn test(
        &self,
        cases: &[&Case],
        progress: &mut dyn FnMut(usize),
    ) -> Result<Outcome, R::Error> {
        let (program, mut from, mut slow_series) = (self.program, 0, 0);
        while from < cases.len() {
            let batch = &cases[from..][..program.batch_length(&cases[from..])];
            let terms = Terms { total: program.budget.left_to_test(), ..program.full_terms() };
            let mut passed = from;
            let mut count = |right| {
                passed = from + right;
                progress(passed);
            };
            let (place, fault) =
                match if_in_time(program.first_fault(batch, terms, &mut count).await)? {
                    None => return Ok(Outcome::OutOfTotalTime { passed }),
                    Some(Some(found)) => found,
                    Some(None) => {
                        from += batch.len();
                        continue;
                    }
                };
            slow_series += usize::from(fault.verdict == Verdict::TimeLimit);
            let is_excusable = match fault.verdict {
                // Memory that is never freed adds up over a series, and is no fault.
                Verdict::MemoryLimit | Verdict::OutputLimit => true,
                Verdict::TimeLimit => slow_series <= MAX_SLOW_SERIES,
                _ => false,
            };
            let (index, case) = (from + place, batch[place].clone());
            let failure =
                match if_in_time(self.settle(&batch[..=place], &fault, is_excusable).await)? {
                    Some(Some(failure)) => Failure { index, ..failure },
                    Some(None) => {
                        from = index + 1;
                        continue;
                    }
                    // There was no time to see it again.
                    None => Failure {
                        index,
                        case,
                        fault: fault.without_prints(),
                        trigger: Trigger::Alone,
                    },
                };
            return Ok(Outcome::Failed(Box::new(failure)));
        }
        Ok(Outcome::Passed)
    }

    /// What it takes for the last of `series` to fail, unless it passes alone and `is_excusable`.
    async fn settle(
        &self,
        series: &[&Case],
        fault: &Fault,
        is_excusable: bool,
    ) -> Tried<Option<Failure>, R> {
        let index = series.len() - 1;
        Ok(match self.confirm(series[index], fault, index == 0).await? {
            Some(fault) => {
                Some(Failure { index, case: series[index].clone(), fault, trigger: Trigger::Alone })
            }
            None if is_excusable => None,
            None => Some(leak::find(self.program, series, fault.clone()).await?),
        })
    }

    /// What `case` does in a fresh process, with the prints that are its own. A time limit is not
    /// waited out twice where something quicker shows as much.
    async fn confirm(
        &self,
        case: &Case,
        fault: &Fault,
        was_first: bool,
    ) -> Tried<Option<Fault>, R> {
        if fault.is_before_any_grid() {
            return Ok(Some(fault.clone()));
        }
        let program = self.program;
        let mut terms = program.full_terms();
        if fault.verdict == Verdict::TimeLimit {
            if !case.is_small() && self.growth().await?.is_exponential() {
                return Ok(Some(fault.clone().without_prints()));
            }
            if case.is_small() || (was_first && !program.subject.is_command()) {
                terms = program.brief_terms();
            }
        }
        program.alone(case, showing_prints(terms, fault.verdict)).await
    }

    /// How its time grows, if that is what `failure` is about. A search that keeps every route may
    /// run out of memory before it runs out of time.
    pub(crate) async fn growth_of(&self, failure: &Failure) -> Tried<Option<&Growth>, R> {
        Ok(match failure.fault.verdict {
            _ if failure.case.is_small() => None,
            Verdict::TimeLimit => Some(self.growth().await?),
            Verdict::MemoryLimit => {
                Some(self.growth().await?).filter(|growth| growth.is_exponential())
            }
            _ => None,
        })
    }

    async fn growth(&self) -> Tried<&Growth, R> {
        if let Some(growth) = self.growth.get() {
            return Ok(growth);
        }
        let growth = Growth::measure(self.program).await?;
        Ok(self.growth.get_or_init(|| growth))
    }
}
