//! A solution that is ready to be given grids, within its budget.

use std::cell::Cell;
use std::mem::take;
use std::time::Duration;

use dungeon_game::{Grid, min_health};

use crate::budget::Budget;
use crate::fault::Fault;
use crate::runner::{Run, Runner, Stage, Stop, Terms};
use crate::subject::Subject;
use crate::verdict::{Answer, Verdict};

/// How long a small grid gets, where waiting out the full limit each time would take too long.
const BRIEF: Duration = Duration::from_millis(300);
/// A runtime's start and the file's top level get this long, or the time limit if that is longer.
pub(crate) const LOAD_TIME: Duration = Duration::from_secs(5);
/// A command's limit covers a whole batch, so a batch is much less work than the largest grid.
const MAX_BATCH_ROOMS: usize = 4_000;
const MAX_BATCH_GRIDS: usize = 500;
const MAX_SMALL_ROOMS: usize = 64;

/// A test, with its answer.
#[derive(Clone, Debug)]
pub(crate) struct Case {
    pub(crate) grid: Grid,
    pub(crate) expected: u64,
}

impl Case {
    pub(crate) fn new(grid: Grid) -> Self {
        Self { expected: min_health(&grid), grid }
    }

    /// Whether it is quick even for a solution that tries every route.
    pub(crate) fn is_small(&self) -> bool {
        self.grid.rooms().len() <= MAX_SMALL_ROOMS
    }

    pub(crate) fn accepts(&self, answer: &Answer) -> bool {
        *answer == Answer::Number(self.expected as i64)
    }
}

/// Why no more can be run.
pub(crate) enum Halt<E> {
    OutOfTotalTime,
    Runner(E),
}

pub(crate) type Tried<T, R> = Result<T, Halt<<R as Runner>::Error>>;

/// What was found, or `None` if the budget ran out first.
pub(crate) fn if_in_time<T, E>(tried: Result<T, Halt<E>>) -> Result<Option<T>, E> {
    match tried {
        Ok(found) => Ok(Some(found)),
        Err(Halt::OutOfTotalTime) => Ok(None),
        Err(Halt::Runner(error)) => Err(error),
    }
}

pub(crate) struct Program<'a, R> {
    runner: &'a R,
    pub(crate) subject: Subject<'a>,
    pub(crate) budget: &'a Budget,
    /// A command's shortest run so far, which is about what its start takes.
    quickest: Cell<Option<Duration>>,
}

impl<'a, R: Runner> Program<'a, R> {
    pub(crate) fn new(runner: &'a R, subject: Subject<'a>, budget: &'a Budget) -> Self {
        Self { runner, subject, budget, quickest: Cell::new(None) }
    }

    pub(crate) fn full_terms(&self) -> Terms {
        let limits = self.subject.limits;
        let load_time = LOAD_TIME.max(limits.time);
        Terms { limits, load_time, total: Duration::MAX, unbuffered: false, is_coached: false }
    }

    /// `time` for the work itself, and more for a command's start, within the limit.
    pub(crate) fn terms(&self, time: Duration) -> Terms {
        let start =
            if self.subject.is_command() { self.quickest.get() } else { Some(Duration::ZERO) };
        let mut terms = self.full_terms();
        if let Some(start) = start {
            terms.limits.time = terms.limits.time.min(time + 2 * start);
        }
        terms
    }

    pub(crate) fn brief_terms(&self) -> Terms {
        self.terms(BRIEF)
    }

    /// How many of `cases`, from the first, should share a run. A command's very first grid goes
    /// alone, which shows how long it takes to start.
    pub(crate) fn batch_length(&self, cases: &[&Case]) -> usize {
        if !self.subject.is_command() {
            return cases.len();
        }
        let most = if self.quickest.get().is_some() { MAX_BATCH_GRIDS } else { 1 };
        let mut rooms = 0;
        let fitting = cases.iter().take(most).take_while(|case| {
            rooms += case.grid.rooms().len();
            rooms <= MAX_BATCH_ROOMS
        });
        fitting.count().max(1).min(cases.len())
    }

    /// Gives one run all of `cases`. `goes_on` sees each answer with its index, and may end it.
    pub(crate) async fn run(
        &self,
        cases: &[&Case],
        terms: Terms,
        goes_on: &mut dyn FnMut(usize, &Answer) -> bool,
    ) -> Tried<Run, R> {
        let terms = Terms { total: terms.total.min(self.budget.left_at_all()), ..terms };
        if terms.total.is_zero() {
            return Err(Halt::OutOfTotalTime);
        }
        let grids: Vec<_> = cases.iter().map(|case| &case.grid).collect();
        let run = self.runner.run(&grids, terms, goes_on).await.map_err(Halt::Runner)?;
        self.budget.spend_running(run.elapsed);
        match run.stop {
            Some(Stop::OutOfTotalTime) => return Err(Halt::OutOfTotalTime),
            Some(_) => {}
            None => self.quickest.set(Some(self.quickest.get().unwrap_or(run.time).min(run.time))),
        }
        Ok(run)
    }

    /// Why `run` gave no more answers, unless they were not waited for.
    pub(crate) fn fault_of(&self, run: &Run) -> Option<Fault> {
        let (stop, mut terms) = (run.stop.as_ref()?, self.full_terms());
        match run.stage {
            Stage::BadSyntax => return Some(Fault::does_not_compile()),
            Stage::NoEntry => return Some(self.subject.no_entry()),
            Stage::Loading => terms.limits.time = terms.load_time,
            Stage::Answering => {}
        }
        let fault = Fault::of(stop, &run.errors, terms.limits, self.subject.language());
        Some(Fault { stage: run.stage, ..fault })
    }

    /// The first wrong answer or the fault of `run`, with its prints, after the number of right
    /// answers.
    pub(crate) fn take_fault(&self, run: &mut Run, cases: &[&Case]) -> Option<(usize, Fault)> {
        let right =
            run.answers.iter().zip(cases).take_while(|(got, case)| case.accepts(got)).count();
        let wrong = run
            .answers
            .get(right)
            .map(|got| Fault::wrong_answer(got.clone(), self.subject.language()));
        let fault = wrong.or_else(|| self.fault_of(run))?;
        Some((
            right,
            Fault { prints: take(&mut run.prints), errors: take(&mut run.errors), ..fault },
        ))
    }

    /// The first of `cases` on which one run fails. Only if that is the last of them are the
    /// fault's prints sure to be its own.
    pub(crate) async fn first_fault(
        &self,
        cases: &[&Case],
        terms: Terms,
        passed: &mut dyn FnMut(usize),
    ) -> Tried<Option<(usize, Fault)>, R> {
        let mut goes_on = |index: usize, answer: &Answer| {
            let is_right = cases[index].accepts(answer);
            passed(index + usize::from(is_right));
            is_right
        };
        let mut run = self.run(cases, terms, &mut goes_on).await?;
        Ok(match self.take_fault(&mut run, cases) {
            Some((answered, fault)) if self.subject.is_command() && fault.got.is_none() => {
                Some((self.locate(cases, answered, fault.verdict).await?, fault))
            }
            found => found,
        })
    }

    /// What goes wrong with `case` in a run of its own.
    pub(crate) async fn alone(&self, case: &Case, terms: Terms) -> Tried<Option<Fault>, R> {
        Ok(self.first_fault(&[case], terms, &mut |_| {}).await?.map(|(_, fault)| fault))
    }

    /// Which of `cases` stops a command, when `answered` of them are known not to. A command may
    /// hold all of its answers back until it ends.
    async fn locate(&self, cases: &[&Case], answered: usize, verdict: Verdict) -> Tried<usize, R> {
        let terms = self.terms_to_repeat(verdict);
        let (mut passes, mut fails) = (answered, cases.len());
        while fails - passes > 1 {
            let middle = passes.midpoint(fails);
            match self.run(&cases[..middle], terms, &mut |_, _| true).await?.stop {
                Some(_) => fails = middle,
                None => passes = middle,
            }
        }
        Ok(passes)
    }

    /// For a search that meets a failure with this verdict again and again.
    pub(crate) fn terms_to_repeat(&self, verdict: Verdict) -> Terms {
        if verdict == Verdict::TimeLimit { self.brief_terms() } else { self.full_terms() }
    }
}
