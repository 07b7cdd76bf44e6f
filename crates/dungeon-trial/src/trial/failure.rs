//! How a series of tests ended.

use crate::fault::Fault;
use crate::program::Case;
use crate::runner::Terms;
use crate::verdict::Verdict;

pub(crate) enum Outcome {
    Passed,
    Failed(Box<Failure>),
    OutOfTotalTime { passed: usize },
}

impl Outcome {
    pub(crate) fn verdict(&self) -> Verdict {
        match self {
            Self::Passed => Verdict::Accepted,
            Self::Failed(failure) => failure.verdict(),
            Self::OutOfTotalTime { .. } => Verdict::TimeLimit,
        }
    }
}

pub(crate) struct Failure {
    /// How many of the tests it had passed.
    pub(crate) index: usize,
    pub(crate) case: Case,
    pub(crate) fault: Fault,
    pub(crate) trigger: Trigger,
}

impl Failure {
    /// Whatever form it takes, leaked state is a wrong answer.
    pub(crate) fn verdict(&self) -> Verdict {
        match self.trigger {
            Trigger::After(_) => Verdict::WrongAnswer,
            _ => self.fault.verdict,
        }
    }
}

/// What it takes for a failure to happen.
pub(crate) enum Trigger {
    /// The grid, in a fresh process.
    Alone,
    /// These grids before it, in the same process.
    After(Vec<Case>),
    /// It did not happen again.
    Chance,
}

/// `terms`, with no buffer where a failure with this verdict could lose a print in one.
pub(super) fn showing_prints(terms: Terms, verdict: Verdict) -> Terms {
    Terms { unbuffered: !matches!(verdict, Verdict::WrongAnswer | Verdict::OutputLimit), ..terms }
}
