//! How a slow solution's time grows with the side of a square grid.

use std::time::Duration;

use dungeon_generate::Style;

use crate::program::{Case, Program};
use crate::suite::Random;
use crate::{Error, Timing};

/// Close together at first, since trying every route takes four times as long for each side more.
const SIDES: [u32; 21] =
    [4, 6, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, 20, 28, 40, 56, 80, 112, 160, 200];
/// Under this, a time is mostly the judge's own.
const MEASURABLE: f64 = 0.004;
/// No polynomial solution has a power near this, and trying every route has twice as much.
const EXPONENTIAL_POWER: f64 = 7.0;

pub(crate) struct Growth {
    pub(crate) timings: Vec<Timing>,
}

impl Growth {
    pub(super) fn measure(program: &Program) -> Result<Self, Error> {
        let terms = program.terms((program.limits.time / 3).min(Duration::from_secs(1)));
        let mut random = Random { seed: 0, drawn: 0 };
        let mut timings = Vec::new();
        for side in SIDES {
            // With demons alone, no route can be ruled out early.
            let case = Case::new(random.grid((side, side), -1000..=-900, Style::Demons));
            let run = program.run(&[&case], terms, &mut |_, _| true)?;
            let finished = run.fault.is_none();
            let seconds = if finished { run.time } else { terms.time }.as_secs_f64();
            if run.fault.is_none_or(|fault| fault.verdict == crate::Verdict::TimeLimit) {
                timings.push(Timing { side, seconds, finished });
            }
            if !finished {
                break;
            }
        }
        // A command's times have its start in them.
        let start = timings.iter().map(|timing| timing.seconds).fold(f64::INFINITY, f64::min);
        if program.language.is_none() && timings.first().is_some_and(|timing| timing.finished) {
            timings.iter_mut().for_each(|timing| timing.seconds -= start);
        }
        Ok(Self { timings })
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
        let runs_out_early =
            self.timings.last().is_some_and(|last| !last.finished && last.side <= 28);
        runs_out_early && self.power().is_some_and(|power| power > EXPONENTIAL_POWER)
    }
}
