//! The entry point: its settings, and the order of its work.

use std::time::Duration;

use dungeon_game::Grid;
use dungeon_mistakes::{EVERY_ROUTE, LEAKED_STATE};
use serde::Serialize;

use crate::program::{Case, Program, Terms};
use crate::suite::size;
use crate::trial::{Failure, Setting, Trial};
use crate::{Cancel, Error, GroupResult, Limits, Report, Solution, Suite, Verdict};

/// What the judge is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "stage", rename_all = "lowercase")]
#[non_exhaustive]
pub enum Progress {
    /// Compiling the solution.
    Building,
    /// Running the tests.
    Testing {
        /// How many it has passed.
        done: usize,
        /// How many there are.
        total: usize,
    },
    /// Making a failing grid smaller.
    Shrinking,
    /// Comparing the solution with the known mistakes.
    Diagnosing,
}

/// Judges solutions. One judge can be used for many, and from several threads.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Judge {
    suite: Option<Suite>,
    first: Option<Grid>,
    entry: Option<String>,
    time: Option<Duration>,
    memory_mib: Option<u64>,
    output_mib: Option<u64>,
    every_group: bool,
    cancel: Cancel,
}

impl Judge {
    /// A judge with the tests of seed 0, and each language's own limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses these tests.
    pub fn suite(self, suite: Suite) -> Self {
        Self { suite: Some(suite), ..self }
    }

    /// Tries this grid before the tests, such as the one that failed last time.
    pub fn first(self, first: Option<Grid>) -> Self {
        Self { first, ..self }
    }

    /// Calls the function of this name.
    pub fn entry(self, entry: Option<String>) -> Self {
        Self { entry, ..self }
    }

    /// Replaces [`Limits::time`].
    pub fn time_limit(self, time: Option<Duration>) -> Self {
        // More would overflow the clock.
        Self { time: time.map(|time| time.min(Duration::from_secs(1 << 30))), ..self }
    }

    /// Replaces [`Limits::memory_mib`].
    pub fn memory_limit(self, memory_mib: Option<u64>) -> Self {
        Self { memory_mib, ..self }
    }

    /// Replaces [`Limits::output_mib`].
    pub fn output_limit(self, output_mib: Option<u64>) -> Self {
        Self { output_mib, ..self }
    }

    /// Whether to go on after a failure until every group has a verdict, for partial credit.
    pub fn every_group(self, every_group: bool) -> Self {
        Self { every_group, ..self }
    }

    /// Lets `cancel` stop it.
    pub fn cancelled_by(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Runs the tests, smallest first, and looks into the first failure.
    ///
    /// # Errors
    ///
    /// If the solution cannot be judged at all. What is wrong with it is in the report.
    pub fn judge(
        &self,
        solution: &Solution,
        progress: &mut dyn FnMut(Progress),
    ) -> Result<Report, Error> {
        let suite = self.suite.clone().unwrap_or_else(|| Suite::new(0));
        let groups: Vec<Vec<Case>> = suite
            .groups()
            .iter()
            .map(|group| group.grids.iter().cloned().map(Case::new).collect())
            .collect();
        progress(Progress::Building);
        let (mut report, program) = self.build(solution)?;
        let unfinished = |group: &crate::Group| GroupResult {
            name: group.name,
            tests: group.grids.len(),
            verdict: None,
        };
        report.groups = suite.groups().iter().map(unfinished).collect();
        let Some(program) = program else { return Ok(report) };

        // Each test with the index of its group.
        let first = self.first.clone().map(Case::new);
        let mut order: Vec<_> = (groups.iter().enumerate())
            .flat_map(|(group, cases)| cases.iter().map(move |case| (Some(group), case)))
            .collect();
        order.sort_by_cached_key(|(_, case)| size(&case.grid));
        let tests = order.len();
        order.splice(..0, first.iter().map(|case| (None, case)));

        let (trial, total) = (Trial::new(&program), order.len());
        let cases: Vec<_> = order.iter().map(|&(_, case)| case).collect();
        let failure =
            trial.first_failure(&cases, &mut |done| progress(Progress::Testing { done, total }))?;
        let unpassed = &order[failure.as_ref().map_or(total, |failure| failure.index)..];
        let is_loaded = failure.as_ref().is_none_or(|failure| !failure.fault.is_in_loading);
        match failure {
            Some(failure) => investigate(&trial, failure, &mut report, progress)?,
            None => report.summary = format!("It passes all {tests} tests."),
        }

        for (index, result) in report.groups.iter_mut().enumerate().filter(|_| is_loaded) {
            result.verdict = match unpassed.iter().position(|&(group, _)| group == Some(index)) {
                None => Some(Verdict::Accepted),
                Some(0) => Some(report.verdict),
                Some(_) if self.every_group => {
                    let failure = trial
                        .first_failure(&groups[index].iter().collect::<Vec<_>>(), &mut |_| {})?;
                    Some(failure.map_or(Verdict::Accepted, |failure| failure.verdict()))
                }
                Some(_) => None,
            };
        }
        Ok(report)
    }

    /// Runs the solution on `grid` alone. The report has its answer and its prints, right or wrong.
    ///
    /// # Errors
    ///
    /// As for [`Judge::judge`].
    pub fn run(&self, solution: &Solution, grid: Grid) -> Result<Report, Error> {
        let (mut report, program) = self.build(solution)?;
        let Some(program) = program else { return Ok(report) };
        let case = Case::new(grid);
        let mut run = program.run(
            &[&case],
            Terms { unbuffered: true, ..program.full_terms() },
            &mut |_, _| true,
        )?;
        match run.take_fault(&[&case]) {
            Some((index, fault)) => {
                report.tell_failure(Failure { index, case, fault, setting: Setting::Alone });
            }
            None => {
                report.summary = format!("It answers {}, which is right.", case.expected);
                report.tell_case(&case, run.answers.pop());
                report.notes.push("No other test was run.".to_owned());
                (report.prints, report.errors) = (run.prints, run.errors);
            }
        }
        Ok(report)
    }

    /// The start of a report, and the program unless the report says why there is none.
    fn build(&self, solution: &Solution) -> Result<(Report, Option<Program>), Error> {
        // The name goes into source code.
        let is_name = |name: &&String| {
            name.starts_with(|letter: char| !letter.is_numeric())
                && name.chars().all(|letter| letter.is_alphanumeric() || letter == '_')
        };
        if let Some(entry) = self.entry.as_ref().filter(|entry| !is_name(entry)) {
            return Err(Error::BadEntry(entry.clone()));
        }
        let language = solution.language();
        let usual = language.map_or(Limits::COMMAND, |language| language.limits);
        let limits = Limits {
            time: self.time.unwrap_or(usual.time),
            memory_mib: self.memory_mib.unwrap_or(usual.memory_mib),
            output_mib: self.output_mib.unwrap_or(usual.output_mib),
        };
        let language = language.map(|language| language.name);
        let mut report = Report::clean(solution.name.clone(), language);
        let program = Program::build(solution, self.entry.as_deref(), limits, &self.cancel)?;
        let program = program.map_err(|fault| report.tell_fault(fault)).ok();
        report
            .notes
            .extend(program.iter().flat_map(|program| program.launch.note.map(str::to_owned)));
        if cfg!(windows) {
            report.notes.push(WINDOWS_NOTE.to_owned());
        }
        Ok((report, program))
    }
}

const WINDOWS_NOTE: &str = "Windows has no process groups, so a child process that hides its \
    origin is outside the time and memory limits, and may outlive the run.";

fn investigate(
    trial: &Trial<'_>,
    mut failure: Failure,
    report: &mut Report,
    progress: &mut dyn FnMut(Progress),
) -> Result<(), Error> {
    let mistake = match (&failure.setting, trial.growth_of(&failure)?) {
        (Setting::After(_), _) => Some(&LEAKED_STATE),
        (Setting::Chance, _) => None,
        _ if failure.fault.is_in_loading => None,
        (Setting::Alone, Some(growth)) => {
            report.tell_growth(growth);
            growth.is_exponential().then_some(&EVERY_ROUTE)
        }
        (Setting::Alone, None) => {
            let first = failure.case.clone();
            progress(Progress::Shrinking);
            report.tell_shrinking(trial.shrink(&mut failure)?);
            progress(Progress::Diagnosing);
            trial.diagnose(&first, &failure)?
        }
    };
    mistake.into_iter().for_each(|mistake| report.tell_mistake(mistake));
    if report.language.is_none() && failure.index == 0 {
        report.notes.push(COMMAND_NOTE.to_owned());
    }
    report.tell_failure(failure);
    Ok(())
}

const COMMAND_NOTE: &str = "A command reads the number of grids, and then each grid's rows, \
    columns and rooms. It prints one answer a grid, and anything else on standard error.";
