//! Finding a failure that is real, and then finding out about it.

mod diagnosis;
mod growth;
mod leak;
mod shrink;

use std::cell::OnceCell;

pub(crate) use growth::Growth;

use crate::program::{Case, Fault, Program, Terms};
use crate::{Error, Verdict};

/// A grid of up to this many rooms is quick even for a solution that tries every route.
const SMALL: usize = 64;
/// A busy machine can make a solution miss the time limit in a series and meet it alone, but not
/// this often.
const MAX_SLOW_SERIES: usize = 2;

pub(crate) struct Trial<'a> {
    program: &'a Program,
    growth: OnceCell<Growth>,
}

pub(crate) struct Failure {
    /// How many of the tests it had passed.
    pub(crate) index: usize,
    pub(crate) case: Case,
    pub(crate) fault: Fault,
    pub(crate) setting: Setting,
}

impl Failure {
    /// Whatever form it takes, leaked state is a wrong answer.
    pub(crate) fn verdict(&self) -> Verdict {
        match self.setting {
            Setting::After(_) => Verdict::WrongAnswer,
            _ => self.fault.verdict,
        }
    }
}

/// What it takes for a failure to happen.
pub(crate) enum Setting {
    /// The grid, in a fresh process.
    Alone,
    /// These grids before it, in the same process.
    After(Vec<Case>),
    /// It did not happen again.
    Chance,
}

impl<'a> Trial<'a> {
    pub(crate) fn new(program: &'a Program) -> Self {
        Self { program, growth: OnceCell::new() }
    }

    /// Runs `cases` in order, many in one process, up to the first failure.
    pub(crate) fn first_failure(
        &self,
        cases: &[&Case],
        passed: &mut dyn FnMut(usize),
    ) -> Result<Option<Failure>, Error> {
        let (program, mut from, mut slow_series) = (self.program, 0, 0);
        while from < cases.len() {
            let batch = &cases[from..][..program.batch_length(&cases[from..])];
            let found =
                program.first_fault(batch, program.full_terms(), &mut |n| passed(from + n))?;
            let Some((place, fault)) = found else {
                from += batch.len();
                continue;
            };
            let (index, case) = (from + place, batch[place].clone());
            if let Some(fault) = self.confirm(&case, &fault, place == 0)? {
                return Ok(Some(Failure { index, case, fault, setting: Setting::Alone }));
            }
            slow_series += usize::from(fault.verdict == Verdict::TimeLimit);
            match fault.verdict {
                // Memory that is never freed adds up over a series, and is no fault.
                Verdict::MemoryLimit | Verdict::OutputLimit => from = index + 1,
                Verdict::TimeLimit if slow_series <= MAX_SLOW_SERIES => from = index + 1,
                _ => return Ok(Some(Failure { index, ..self.leak(&batch[..=place], fault)? })),
            }
        }
        Ok(None)
    }

    /// What `case` does in a fresh process, with the prints that are its own. A time limit is not
    /// waited out twice where something quicker shows as much.
    fn confirm(&self, case: &Case, fault: &Fault, was_first: bool) -> Result<Option<Fault>, Error> {
        if fault.is_in_loading {
            return Ok(Some(fault.clone()));
        }
        let mut terms = self.terms_to_show(fault.verdict);
        if fault.verdict == Verdict::TimeLimit {
            let is_small = case.grid.rooms().len() <= SMALL;
            if !is_small && self.growth()?.is_exponential() {
                return Ok(Some(Fault {
                    prints: String::new(),
                    errors: String::new(),
                    ..fault.clone()
                }));
            }
            if is_small || (was_first && self.program.language.is_some()) {
                terms.time = self.program.brief_terms().time;
            }
        }
        self.program.alone(case, terms)
    }

    /// The full limits, and no buffer where a print could be lost in one.
    fn terms_to_show(&self, verdict: Verdict) -> Terms {
        let unbuffered = !matches!(verdict, Verdict::WrongAnswer | Verdict::OutputLimit);
        Terms { unbuffered, ..self.program.full_terms() }
    }

    /// How its time grows, if that is what `failure` is about.
    pub(crate) fn growth_of(&self, failure: &Failure) -> Result<Option<&Growth>, Error> {
        let is_slow =
            failure.fault.verdict == Verdict::TimeLimit && failure.case.grid.rooms().len() > SMALL;
        is_slow.then(|| self.growth()).transpose()
    }

    fn growth(&self) -> Result<&Growth, Error> {
        if let Some(growth) = self.growth.get() {
            return Ok(growth);
        }
        let growth = Growth::measure(self.program)?;
        Ok(self.growth.get_or_init(|| growth))
    }
}
