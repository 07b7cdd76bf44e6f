//! Naming the mistake behind a failure.

use std::time::{Duration, Instant};

use dungeon_mistakes::{Mistake, Observation, SENTINEL_OVERFLOW, diagnose, probes};

use super::{Failure, Trial};
use crate::program::Case;
use crate::{Error, Verdict, is_within_limits};

/// A solution that has not answered the probes by then is not diagnosed.
const BUDGET: Duration = Duration::from_secs(10);
const TIME_A_PROBE: Duration = Duration::from_secs(1);

/// Whether a crash's message says that the greatest or the least integer was pushed further.
fn tells_of_overflow(errors: &str) -> bool {
    let extremes = ["2147483647", "-2147483648", "9223372036854775807", "-9223372036854775808"];
    errors.lines().any(|line| match line.split_once("signed integer overflow:") {
        Some((_, sum)) => sum.split(' ').any(|word| extremes.contains(&word)),
        None => line.starts_with("OverflowError: signed integer is"),
    })
}

impl Trial<'_> {
    /// `first` is the test that failed, and `failure` what it was shrunk to.
    pub(crate) fn diagnose(
        &self,
        first: &Case,
        failure: &Failure,
    ) -> Result<Option<&'static Mistake>, Error> {
        match failure.fault.verdict {
            Verdict::RuntimeError if tells_of_overflow(&failure.fault.errors) => {
                return Ok(Some(&SENTINEL_OVERFLOW));
            }
            Verdict::WrongAnswer | Verdict::RuntimeError if is_within_limits(&first.grid) => {}
            _ => return Ok(None),
        }
        let mut cases: Vec<_> = probes().into_iter().map(Case::new).collect();
        cases.extend([failure.case.clone(), first.clone()]);
        let cases: Vec<_> = cases.iter().collect();

        let (program, deadline) = (self.program, Instant::now() + BUDGET);
        let shape = |case: &Case| (case.grid.rows(), case.grid.columns());
        let (mut rest, mut seen) = (&cases[..], Vec::new());
        while let Some(next) = rest.first() {
            // A command that crashes does not say where, so it is given one shape at a time.
            let is_alike = |case: &&&Case| program.language.is_some() || shape(case) == shape(next);
            let batch = &rest[..rest.iter().take_while(is_alike).count()];
            let run = program
                .run(batch, program.terms(TIME_A_PROBE), &mut |_, _| Instant::now() < deadline)?;
            let answers = batch.iter().zip(&run.answers);
            seen.extend(
                answers.map(|(case, answer)| Observation::new(case.grid.view(), answer.number())),
            );
            rest = &rest[run.answers.len()..];
            match run.fault {
                _ if Instant::now() > deadline => return Ok(None),
                // Each crash costs a process, so one to a shape is enough.
                Some(fault) if fault.verdict == Verdict::RuntimeError => {
                    let crashed = rest[0];
                    seen.push(Observation::new(crashed.grid.view(), None));
                    rest = &rest
                        [rest.iter().take_while(|case| shape(case) == shape(crashed)).count()..];
                }
                Some(_) => return Ok(None),
                None => {}
            }
        }
        Ok(diagnose(&seen))
    }
}
