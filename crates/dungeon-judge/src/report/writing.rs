//! Putting what happened into a report's fields and sentences.

use dungeon_game::{Grid, deaths, solve, walk};
use dungeon_mistakes::Mistake;

use super::{Answer, Report, Shrunk, Verdict};
use crate::program::{Case, Fault};
use crate::trial::{Failure, Growth, Setting};

/// A longer route is not written out in a sentence.
const MAX_MOVES: usize = 24;
const MAX_ROOMS_WRITTEN: usize = 36;

fn rows(grid: &Grid) -> Vec<Vec<i32>> {
    grid.rooms().chunks(grid.columns()).map(<[i32]>::to_vec).collect()
}

fn name(grid: &Grid) -> String {
    match grid.rooms().len() {
        ..=MAX_ROOMS_WRITTEN => format!("{:?}", rows(grid)).replace(' ', ""),
        _ => format!("a {} x {} grid", grid.rows(), grid.columns()),
    }
}

impl Report {
    /// For a fault that comes before any grid.
    pub(crate) fn tell_fault(&mut self, fault: Fault) {
        let when =
            if fault.verdict == Verdict::CompileError { "" } else { " while the file is loaded" };
        (self.summary, self.hint) = (format!("It {}{when}.", fault.behaviour), fault.hint);
        (self.verdict, self.prints, self.errors) = (fault.verdict, fault.prints, fault.errors);
    }

    pub(crate) fn tell_case(&mut self, case: &Case, got: Option<Answer>) {
        let route = solve(&case.grid).route;
        let health = case.expected;
        let mut proof = format!("Starting with {health}, he survives");
        match walk(&case.grid, &route) {
            Ok(walk) if route.moves().is_empty() => {
                proof.extend(
                    walk.steps(health)
                        .map(|step| format!(" the only room, and leaves with {}.", step.health)),
                );
            }
            Ok(walk) if route.moves().len() <= MAX_MOVES => {
                let healths: Vec<_> =
                    walk.steps(health).map(|step| step.health.to_string()).collect();
                proof +=
                    &format!(" the route {route}, where his health goes {}.", healths.join(", "));
            }
            _ => proof += " the best route.",
        }
        match got.as_ref().and_then(Answer::number) {
            Some(..=0) => proof += " With less than 1 he is dead before he starts.",
            Some(less) if less.unsigned_abs() < health => {
                let furthest =
                    deaths(&case.grid, less.unsigned_abs()).max_by_key(|at| at.row + at.column);
                proof.extend(furthest.map(|at| {
                    format!(
                        " Starting with {less}, every route dies, in room ({}, {}) at the latest.",
                        at.row, at.column
                    )
                }));
            }
            _ => {}
        }
        (self.grid, self.expected, self.got) = (Some(rows(&case.grid)), Some(health), got);
        (self.route, self.proof) = (Some(route.to_string()), Some(proof));
    }

    pub(crate) fn tell_failure(&mut self, failure: Failure) {
        self.verdict = failure.verdict();
        let Failure { case, fault, setting, .. } = failure;
        if fault.is_in_loading {
            return self.tell_fault(fault);
        }
        let (grid, behaviour, expected) = (name(&case.grid), &fault.behaviour, case.expected);
        self.summary = match &setting {
            Setting::Alone => format!("On {grid} it {behaviour}. The answer is {expected}."),
            Setting::After(before) => {
                let before = match &before[..] {
                    [one] => name(&one.grid),
                    many => format!("{} other grids", many.len()),
                };
                format!(
                    "Alone, it answers {grid} rightly with {expected}. After {before} \
                     in the same process, it {behaviour}."
                )
            }
            Setting::Chance => format!(
                "On {grid}, whose answer is {expected}, it sometimes {behaviour}. It does \
                 not do the same on every run."
            ),
        };
        (self.prints, self.errors) = (fault.prints, fault.errors);
        self.hint = self.hint.or(fault.hint);
        self.tell_case(&case, fault.got);
    }

    pub(crate) fn tell_shrinking(&mut self, shrunk: Option<Shrunk>) {
        self.shrunk = shrunk;
        self.notes.extend(shrunk.map(|shrunk| {
            match shrunk {
                Shrunk::Smallest => "That is the smallest grid there is.".to_owned(),
                Shrunk::Minimal => {
                    "That grid was shrunk as far as it would go: with any row or column less, or any \
 room nearer to 0, it does not fail in this way."
                        .to_owned()
                }
                Shrunk::OutOfTime => {
                    "Shrinking ran out of time, so a smaller grid may fail too.".to_owned()
                }
            }
        }));
    }

    pub(crate) fn tell_growth(&mut self, growth: &Growth) {
        self.growth = growth.significant().to_vec();
        self.notes.extend(match growth.power() {
            _ if growth.is_exponential() => {
                Some("Its time looks exponential in the side of the grid.".to_owned())
            }
            Some(power) => Some(format!(
                "Its time grows about like the side to the power {power:.1}. Visiting \
                 each room once is the power 2."
            )),
            None => None,
        });
    }

    pub(crate) fn tell_mistake(&mut self, mistake: &'static Mistake) {
        (self.mistake, self.hint) = (Some(mistake.name), Some(mistake.hint));
        self.diagnosis = Some(format!("It behaves like {}.", mistake.title));
    }
}
