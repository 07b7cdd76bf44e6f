//! How a slow solution's time grows with the side of a square grid.

use std::time::Duration;

use dungeon_generate::Style;

use crate::program::{Case, Program, Tried};
use crate::report::Timing;
use crate::runner::Runner;
use crate::suite::Random;
use crate::verdict::Verdict;

/// Close together at first, since trying every route takes four times as long for each side more.
const SIDES: [u32; 21] =
    [4, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 28, 40, 56, 80, 112, 160, 200];
/// Under this, a time is mostly the judge's own.
const MEASURABLE: f64 = 0.004;
/// No polynomial solution has a power near this, and trying every route has twice as much.
const EXPONENTIAL_POWER: f64 = 7.0;

pub(crate) struct Growth {
    timings: Vec<Timing>,
    /// The side at which it ran out of time or of memory.
    runs_out_at: Option<u32>,
}

impl Growth {
    pub(super) async fn measure<R: Runner>(program: &Program<'_, R>) -> Tried<Self, R> {
        let terms = program.terms(program.subject.limits.time.min(Duration::from_secs(1)));
        let mut random = Random::new(0);
        let (mut timings, mut runs_out_at) = (Vec::new(), None);
        for side in SIDES {
            // With demons alone, no route can be ruled out early.
            let case = Case::new(random.grid((side, side), -1000..=-900, Style::Demons));
            let run = program.run(&[&case], terms, &mut |_, _| true).await?;
            let Some(fault) = program.fault_of(&run) else {
                timings.push(Timing { side, seconds: run.time.as_secs_f64(), finished: true });
                continue;
            };
            if fault.verdict == Verdict::TimeLimit {
                let seconds = terms.limits.time.as_secs_f64();
                timings.push(Timing { side, seconds, finished: false });
            }
            let has_run_out = matches!(fault.verdict, Verdict::TimeLimit | Verdict::MemoryLimit);
            runs_out_at = has_run_out.then_some(side);
            break;
        }
        // A command's times have its start in them.
        let start = timings.iter().map(|timing| timing.seconds).fold(f64::INFINITY, f64::min);
        if program.subject.is_command() && timings.first().is_some_and(|timing| timing.finished) {
            timings.iter_mut().for_each(|timing| timing.seconds -= start);
        }
        Ok(Self { timings, runs_out_at })
    }

    /// The times that say something: the last few that rise, and the one that ran out.
    pub(crate) fn significant(&self) -> &[Timing] {
        let is_rising =
            |pair: &[Timing]| pair[0].seconds >= MEASURABLE && pair[1].seconds > pair[0].seconds;
        let rises =
            self.timings.windows(2).rev().take(4).take_while(|pair| is_rising(pair)).count();
        &self.timings[self.timings.len().saturating_sub(rises + 1)..]
    }

    /// The power of the side that its time grows like. A run that never ended could be a hang, so
    /// it is no evidence.
    pub(crate) fn power(&self) -> Option<f64> {
        let finished: Vec<_> = self.significant().iter().filter(|timing| timing.finished).collect();
        let [first, .., last] = finished[..] else { return None };
        let sides = f64::from(last.side) / f64::from(first.side);
        (last.seconds > 2.5 * first.seconds)
            .then(|| (last.seconds / first.seconds).ln() / sides.ln())
    }

    pub(crate) fn is_exponential(&self) -> bool {
        let runs_out_early = self.runs_out_at.is_some_and(|side| side <= 28);
        runs_out_early && self.power().is_some_and(|power| power > EXPONENTIAL_POWER)
    }
}
