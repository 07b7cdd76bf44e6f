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
/// A busy machine adds less than this to a time.
const NOISE: f64 = 0.05;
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

    /// The power of the side that its time grows like.
    pub(crate) fn power(&self) -> Option<f64> {
        let [first, _, ..] = self.evidence() else { return None };
        power_between(first, self.evidence().last()?)
    }

    pub(crate) fn is_exponential(&self) -> bool {
        let Some((last, earlier)) = self.evidence().split_last() else { return false };
        // Other programs' load adds to the short times, which flattens the curve. So the later ones
        // may decide alone, if the last is too long for load to have made it.
        let firsts = earlier.iter().take(if last.seconds > NOISE { earlier.len() } else { 1 });
        let mut powers = firsts.filter_map(|first| power_between(first, last));
        let runs_out_early = self.runs_out_at.is_some_and(|side| side <= 28);
        runs_out_early && powers.any(|power| power > EXPONENTIAL_POWER)
    }

    /// A run that never ended could be a hang, so it is no evidence.
    fn evidence(&self) -> &[Timing] {
        match self.significant() {
            [finished @ .., last] if !last.finished => finished,
            all => all,
        }
    }
}

/// It is `None` if the times are too close to say.
fn power_between(first: &Timing, last: &Timing) -> Option<f64> {
    let (times, sides) =
        (last.seconds / first.seconds, f64::from(last.side) / f64::from(first.side));
    (times > 2.5).then(|| times.ln() / sides.ln())
}

#[test]
fn load_neither_hides_exponential_growth_nor_feigns_it() {
    let is_exponential = |times: &[(u32, f64)]| {
        let timing = |&(side, seconds)| Timing { side, seconds, finished: seconds < 0.5 };
        let runs_out_at = times.last().map(|&(side, _)| side);
        Growth { timings: times.iter().map(timing).collect(), runs_out_at }.is_exponential()
    };
    assert!(is_exponential(&[(6, 0.001), (8, 0.009), (9, 0.035), (10, 0.13), (11, 0.5)]));
    assert!(is_exponential(&[(6, 0.01), (8, 0.029), (9, 0.055), (10, 0.15), (11, 0.5)]));
    // A hang on 11 rows, and the fourth power.
    assert!(!is_exponential(&[(6, 0.005), (8, 0.006), (9, 0.007), (10, 0.025), (11, 0.5)]));
    assert!(!is_exponential(&[(16, 0.1), (17, 0.13), (18, 0.16), (20, 0.24), (28, 0.5)]));
}
