//! Putting what happened into a report's fields and sentences.

use std::borrow::Cow;
use std::time::Duration;

use dungeon_game::{Grid, deaths, solve, walk};
use dungeon_mistakes::{Disguised, Mistake};

use crate::fault::{Fault, seconds};
use crate::program::Case;
use crate::report::{GroupResult, Report, Shrunk};
use crate::runner::Stage;
use crate::settings::Settings;
use crate::subject::Subject;
use crate::trial::{Diagnosis, Failure, Growth, Trigger};
use crate::verdict::{Answer, Verdict};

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

const LOADING_NOTE: &str = "Code outside the functions runs when the file is loaded, with no input \
    and no arguments. If it is only a demo or a test, remove it, or move it into a `main`.";
const SLOW_HINT: &str = "No one grid took too long, but the small ones should take no time at all. \
    Look for a sleep, or for work that is as large for every grid, such as a fixed-size table.";
const ENDLESS_HINT: &str = "A grid this small should take no time. Look for a loop that never \
    ends, a sleep, or a wait for input.";

impl Report {
    /// For a solution against which nothing is known yet.
    pub(crate) fn clean(subject: &Subject<'_>, settings: &Settings) -> Self {
        let groups = if settings.only.is_some() { &[] } else { settings.suite().groups() };
        let groups = groups.iter().map(|group| GroupResult {
            name: group.name,
            tests: group.grids.len(),
            verdict: None,
        });
        Self {
            file: subject.name.to_owned(),
            language: subject.language().map(|language| language.name),
            verdict: Verdict::Accepted,
            summary: String::new(),
            grid: None,
            expected: None,
            got: None,
            route: None,
            proof: None,
            shrunk: None,
            mistake: None,
            mistakes: Vec::new(),
            diagnosis: None,
            pattern: None,
            ignores_rooms: false,
            slip: None,
            table: None,
            cost: None,
            hint: None,
            advice: None,
            cause: None,
            line: None,
            cell: None,
            missing: None,
            prints: String::new(),
            errors: String::new(),
            growth: Vec::new(),
            notes: Vec::new(),
            passed: None,
            groups: groups.collect(),
        }
    }

    /// For a fault that comes before any grid.
    pub(crate) fn tell_fault(&mut self, subject: &Subject<'_>, fault: Fault) {
        let when =
            if fault.verdict == Verdict::CompileError { "" } else { " while the file is loaded" };
        (self.verdict, self.summary) = (fault.verdict, format!("It {}{when}.", fault.behaviour));
        let is_in_top_level = fault.stage == Stage::Loading;
        self.tell_messages(subject, fault);
        if is_in_top_level && self.missing.is_none() {
            self.notes.push(LOADING_NOTE.to_owned());
        }
    }

    pub(crate) fn tell_slowness(&mut self, passed: usize, tests: usize, limit: Duration) {
        self.verdict = Verdict::TimeLimit;
        self.summary = format!(
            "It has passed only {passed} of {tests} tests after {} s, the limit for them all.",
            seconds(limit)
        );
        self.tell_hint(SLOW_HINT.into());
    }

    /// The hint of a known mistake comes before any that these suggest.
    fn tell_messages(&mut self, subject: &Subject<'_>, fault: Fault) {
        let explanation = subject.explain(&fault);
        (self.errors, self.prints) = (subject.tidy(&fault.errors), fault.prints);
        let mut hints: Vec<_> = fault.hint.map(Cow::Borrowed).into_iter().collect();
        if let Some(explanation) = explanation {
            hints.extend(explanation.hint);
            self.errors =
                format!("{}\n{}", explanation.headline, self.errors).trim_end().to_owned();
            self.line = explanation.place.map(|place| place.line);
            self.cell = explanation.place.and_then(|place| place.cell);
            (self.cause, self.missing) = (Some(explanation.headline), explanation.missing);
        }
        if self.missing.is_some() {
            let note = "That is no fault of the solution, which may be right.";
            self.notes.push(note.to_owned());
        }
        if self.mistake.is_none() {
            for hint in hints {
                self.tell_hint(hint);
            }
        }
    }

    fn tell_hint(&mut self, hint: Cow<'static, str>) {
        if let Cow::Borrowed(fixed) = hint {
            self.hint = Some(fixed);
        }
        self.advice = Some(hint.into_owned());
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

    pub(crate) fn tell_failure(&mut self, subject: &Subject<'_>, failure: Failure) {
        self.verdict = failure.verdict();
        let Failure { case, mut fault, trigger, .. } = failure;
        if fault.verdict == Verdict::TimeLimit && case.is_small() {
            fault.hint = Some(ENDLESS_HINT);
        }
        let (grid, behaviour, expected) = (name(&case.grid), &fault.behaviour, case.expected);
        self.summary = match &trigger {
            Trigger::Alone => format!("On {grid} it {behaviour}. The answer is {expected}."),
            Trigger::After(before) => {
                let before = match &before[..] {
                    [one] => name(&one.grid),
                    many => format!("{} other grids", many.len()),
                };
                format!(
                    "Alone, it answers {grid} rightly with {expected}. After {before} \
                     in the same process, it {behaviour}."
                )
            }
            Trigger::Chance => format!(
                "On {grid}, whose answer is {expected}, it sometimes {behaviour}. It does \
                 not do the same on every run."
            ),
        };
        self.tell_case(&case, fault.got.clone());
        self.notes.extend(subject.source.and_then(|source| source.suspicion()));
        self.tell_messages(subject, fault);
    }

    pub(crate) fn tell_shrinking(&mut self, shrunk: Option<Shrunk>) {
        self.shrunk = shrunk;
        self.notes.extend(shrunk.map(|shrunk| {
            match shrunk {
                Shrunk::Smallest => "That is the smallest grid there is.".to_owned(),
                Shrunk::Minimal => {
                    "That grid was shrunk as far as it would go: with any row or column less, or \
                     any room nearer to 0, it does not fail in this way."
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

    pub(crate) fn tell_diagnosis(&mut self, diagnosis: Diagnosis) {
        match diagnosis {
            Diagnosis::Mistake(mistake) => self.tell_mistake(mistake, ""),
            Diagnosis::Unknown { pattern, ignores_rooms } => {
                (self.pattern, self.ignores_rooms) = (pattern, ignores_rooms);
            }
            Diagnosis::Disguised(Disguised { method, on_top, grid, .. }) => {
                let slips: Vec<_> = on_top.iter().map(|slip| slip.behaviour).collect();
                let (slips, grid) = (slips.join(" and "), name(&grid));
                let more =
                    format!(" It also {slips}. With that mended, it would still fail on {grid}.");
                self.tell_mistake(method, if on_top.is_empty() { "" } else { &more });
                self.mistakes.extend(on_top.iter().map(|slip| slip.name));
            }
        }
    }

    fn tell_mistake(&mut self, mistake: &'static Mistake, more: &str) {
        (self.mistake, self.mistakes) = (Some(mistake.name), vec![mistake.name]);
        self.tell_hint(mistake.hint.into());
        self.diagnosis = Some(format!("It behaves like {}.{more}", mistake.title));
    }
}
