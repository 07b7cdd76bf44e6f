//! The entry point: the core's judging, with this machine's runners.

use std::hash::{Hash, Hasher};
use std::time::Duration;

use dungeon_game::Grid;
use dungeon_languages::Source;
use dungeon_trial::{Progress, Report, Settings, Suite, coach_source, judge_command, judge_source};
use pollster::block_on;

use crate::cancel::Cancel;
use crate::error::Error;
use crate::process::Workspace;
use crate::runner::CommandRunner;
use crate::sandbox::Sandbox;
use crate::solution::{Form, Solution};
use crate::toolchain::Machine;

/// Judges solutions. One judge can be used for many, and from several threads.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Judge {
    settings: Settings,
    cancel: Cancel,
    sandbox: Option<Sandbox>,
}

/// Two judges with the same hash give a solution the same report, if they are
/// [repeatable](Judge::repeatable).
impl Hash for Judge {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (env!("CARGO_PKG_VERSION"), &self.settings, self.sandbox.is_some()).hash(state);
    }
}

impl Judge {
    /// A judge with the tests of seed 0, and each language's own limits.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses these tests.
    pub fn suite(mut self, suite: Suite) -> Self {
        self.settings.suite = Some(suite);
        self
    }

    /// Tries this grid before the tests, such as the one that failed last time.
    pub fn first(mut self, first: Option<Grid>) -> Self {
        self.settings.first = first;
        self
    }

    /// Tries this grid in place of the tests, as [`Judge::run`] does.
    pub fn only(mut self, only: Option<Grid>) -> Self {
        self.settings.only = only;
        self
    }

    /// Calls the function of this name.
    pub fn entry(mut self, entry: Option<String>) -> Self {
        self.settings.entry = entry;
        self
    }

    /// Replaces [`Limits::time`](crate::Limits::time).
    pub fn time_limit(mut self, time: Option<Duration>) -> Self {
        self.settings.time = time;
        self
    }

    /// Sets the time for all of the tests together. By default that is 40 s, and grows with
    /// [`Judge::time_limit`] and with the grids that [`Suite::with`] adds.
    pub fn total_time_limit(mut self, time: Option<Duration>) -> Self {
        self.settings.total_time = time;
        self
    }

    /// Replaces [`Limits::memory_mib`](crate::Limits::memory_mib).
    pub fn memory_limit(mut self, memory_mib: Option<u64>) -> Self {
        self.settings.memory_mib = memory_mib;
        self
    }

    /// Replaces [`Limits::output_mib`](crate::Limits::output_mib).
    pub fn output_limit(mut self, output_mib: Option<u64>) -> Self {
        self.settings.output_mib = output_mib;
        self
    }

    /// Whether to go on after a failure until every group has a verdict, for partial credit.
    pub fn every_group(mut self, every_group: bool) -> Self {
        self.settings.every_group = every_group;
        self
    }

    /// Confines each solution, and its compiler. A [command](Solution::command) cannot be confined,
    /// and is then refused.
    pub fn sandbox(self, sandbox: Option<Sandbox>) -> Self {
        Self { sandbox, ..self }
    }

    /// Whether a solution must get the same slip on any machine and under any load. Shrinking and
    /// the search then have a budget of work and not of time, and no cost is measured.
    pub fn repeatable(mut self, is_repeatable: bool) -> Self {
        self.settings.is_repeatable = is_repeatable;
        self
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
        self.start(solution, progress, None)
    }

    /// Judges it, and shows that report to `verdict`. Then it searches a wrong solution for its
    /// [slip](Report::slip) and its [table](Report::table), or measures a right one's
    /// [cost](Report::cost). The search takes up to 10 s, or 30 s in a compiled language.
    ///
    /// # Errors
    ///
    /// As for [`Judge::judge`].
    pub fn coach(
        &self,
        solution: &Solution,
        progress: &mut dyn FnMut(Progress),
        verdict: &mut dyn FnMut(&Report),
    ) -> Result<Report, Error> {
        self.start(solution, progress, Some(verdict))
    }

    /// With `verdict`, the coach follows.
    fn start(
        &self,
        solution: &Solution,
        progress: &mut dyn FnMut(Progress),
        mut verdict: Option<&mut dyn FnMut(&Report)>,
    ) -> Result<Report, Error> {
        let (name, settings) = (solution.name(), &self.settings);
        let source = match &solution.form {
            Form::Source { language, text } => Source::read(name, language.facts, text)
                .map_err(|error| Error::BadNotebook(error.to_string()))?,
            Form::Command { .. } if self.sandbox.is_some() => {
                return Err(Error::NoSandbox("it holds only source files".to_owned()));
            }
            Form::Command { program, arguments } => {
                let runner =
                    CommandRunner { program, arguments, workspace: Workspace::new(&self.cancel)? };
                let report = block_on(judge_command(&runner, name, settings, progress))?;
                if let Some(verdict) = verdict {
                    verdict(&report);
                }
                return Ok(report);
            }
        };
        let machine = Machine::new(&self.cancel, self.sandbox.as_ref(), solution.folder.as_deref());
        let mut attempt = || {
            Ok(match &mut verdict {
                Some(verdict) => {
                    block_on(coach_source(&machine, &source, settings, progress, verdict))?
                }
                None => block_on(judge_source(&machine, &source, settings, progress))?,
            })
        };
        match attempt() {
            // A kit goes stale if the system's headers change under the same compiler.
            Err(Error::BrokenTool { .. }) if machine.discard_kit() => attempt(),
            result => result,
        }
    }

    /// Runs the solution on `grid` alone. The report has its answer and its prints, right or wrong.
    ///
    /// # Errors
    ///
    /// As for [`Judge::judge`].
    pub fn run(&self, solution: &Solution, grid: Grid) -> Result<Report, Error> {
        self.clone().only(Some(grid)).judge(solution, &mut |_| {})
    }
}
