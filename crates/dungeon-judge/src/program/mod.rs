//! A solution that is ready to be given grids.

mod command;
mod fault;
mod harness;
mod messages;

use std::cell::Cell;
use std::mem::take;
use std::process::Command;
use std::time::Duration;

use dungeon_game::{Grid, min_health};

pub(crate) use fault::Fault;

use crate::languages::{Build, Launch, Unbuilt};
use crate::process::{Bounds, Workspace};
use crate::solution::Form;
use crate::{Answer, Cancel, Error, Language, Limits, Solution, Verdict};

/// How long a small grid gets, where waiting out the full limit each time would take too long.
const BRIEF: Duration = Duration::from_millis(300);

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

    pub(crate) fn accepts(&self, answer: &Answer) -> bool {
        *answer == Answer::Number(self.expected as i64)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Terms {
    pub(crate) time: Duration,
    /// Slower, but no print is lost to a crash or a hang.
    pub(crate) unbuffered: bool,
}

/// What one process did.
pub(crate) struct Run {
    pub(crate) answers: Vec<Answer>,
    /// Why the next answer never came, unless it was not waited for.
    pub(crate) fault: Option<Fault>,
    /// What it printed for its last grid, on standard output and on standard error.
    pub(crate) prints: String,
    pub(crate) errors: String,
    /// How long its last answer took. For a command, its whole life.
    pub(crate) time: Duration,
}

impl Run {
    /// Its first wrong answer or its fault, with its prints, after the number of right answers.
    pub(crate) fn take_fault(&mut self, cases: &[&Case]) -> Option<(usize, Fault)> {
        let right =
            self.answers.iter().zip(cases).take_while(|(got, case)| case.accepts(got)).count();
        let fault =
            self.answers.get(right).cloned().map(Fault::wrong_answer).or(self.fault.take())?;
        Some((
            right,
            Fault { prints: take(&mut self.prints), errors: take(&mut self.errors), ..fault },
        ))
    }
}

pub(crate) struct Program {
    name: String,
    entry: String,
    pub(crate) language: Option<&'static Language>,
    pub(crate) limits: Limits,
    pub(crate) launch: Launch,
    workspace: Workspace,
    /// A command's shortest run so far, which is about what its start takes.
    quickest: Cell<Option<Duration>>,
}

impl Program {
    /// Gives the fault of a solution that does not compile.
    pub(crate) fn build(
        solution: &Solution,
        entry: Option<&str>,
        limits: Limits,
        cancel: &Cancel,
    ) -> Result<Result<Self, Fault>, Error> {
        let workspace = Workspace::new(cancel)?;
        let language = solution.language();
        let usual = language.map_or(&[][..], |language| language.entries);
        let entries = if entry.is_some() { entry.as_slice() } else { usual };
        let launch = match &solution.form {
            Form::Command { program, arguments } => Launch::new(program, arguments),
            Form::Source { language, text } => {
                language.check_tools()?;
                let build = Build { workspace: &workspace, source: text, entries, limits };
                match (language.build)(&build) {
                    Ok(launch) => launch,
                    Err(Unbuilt::Failed(error)) => return Err(error),
                    Err(Unbuilt::NoEntry) => return Ok(Err(Fault::no_entry(entries[0]))),
                    Err(Unbuilt::Rejected(output)) => {
                        if !messages::is_about_source(&output) {
                            check_tools_work(language, build)?;
                        }
                        let errors = messages::tidy(&output, workspace.path(), &solution.name);
                        return Ok(Err(Fault { errors, ..Fault::does_not_compile() }));
                    }
                }
            }
        };
        let (name, entry) = (solution.name.clone(), entries.join(" "));
        Ok(Ok(Self { name, entry, language, limits, launch, workspace, quickest: Cell::new(None) }))
    }

    pub(crate) fn full_terms(&self) -> Terms {
        Terms { time: self.limits.time, unbuffered: false }
    }

    /// `time` for the work itself, and more for a command's start, within the limit.
    pub(crate) fn terms(&self, time: Duration) -> Terms {
        let start =
            if self.language.is_some() { Some(Duration::ZERO) } else { self.quickest.get() };
        let time = start.map_or(self.limits.time, |start| time + 2 * start);
        Terms { time: time.min(self.limits.time), unbuffered: false }
    }

    pub(crate) fn brief_terms(&self) -> Terms {
        self.terms(BRIEF)
    }

    /// How many of `cases`, from the first, should share a process.
    pub(crate) fn batch_length(&self, cases: &[&Case]) -> usize {
        match self.language {
            Some(_) => cases.len(),
            None => self.command_batch_length(cases),
        }
    }

    /// Gives one process all of `cases`. `goes_on` sees each answer with its index, and may end it.
    pub(crate) fn run(
        &self,
        cases: &[&Case],
        terms: Terms,
        goes_on: &mut dyn FnMut(usize, &Answer) -> bool,
    ) -> Result<Run, Error> {
        let input = crate::contest_input(cases.iter().map(|case| &case.grid));
        let input = self.workspace.write("dungeon_cases.txt", input)?;
        let mut run = match self.language {
            Some(_) => self.run_harness(&input, cases.len(), terms, goes_on)?,
            None => self.run_command(&input, cases.len(), terms, goes_on)?,
        };
        run.errors = messages::tidy(&run.errors, self.workspace.path(), &self.name);
        Ok(run)
    }

    /// The first of `cases` on which one process fails. Only if that is the last of them are the
    /// fault's prints sure to be its own.
    pub(crate) fn first_fault(
        &self,
        cases: &[&Case],
        terms: Terms,
        passed: &mut dyn FnMut(usize),
    ) -> Result<Option<(usize, Fault)>, Error> {
        let mut goes_on = |index: usize, answer: &Answer| {
            let is_right = cases[index].accepts(answer);
            passed(index + usize::from(is_right));
            is_right
        };
        let found = self.run(cases, terms, &mut goes_on)?.take_fault(cases);
        Ok(match found {
            Some((answered, fault)) if self.language.is_none() && fault.got.is_none() => {
                Some((self.locate(cases, answered, fault.verdict == Verdict::TimeLimit)?, fault))
            }
            found => found,
        })
    }

    /// What goes wrong with `case` in a process of its own.
    pub(crate) fn alone(&self, case: &Case, terms: Terms) -> Result<Option<Fault>, Error> {
        Ok(self.first_fault(&[case], terms, &mut |_| {})?.map(|(_, fault)| fault))
    }

    fn command(&self) -> (Command, Bounds) {
        let Launch { program, arguments, variables, overhead_mib, .. } = &self.launch;
        let mut command = self.workspace.command(program);
        command.args(arguments).envs(variables.iter().copied());
        let bounds = Bounds {
            memory_bytes: self
                .limits
                .memory_mib
                .saturating_add(*overhead_mib)
                .saturating_mul(1 << 20),
            output_bytes: self.limits.output_mib.saturating_mul(1 << 20),
            keeps_stdout: self.language.is_none(),
        };
        (command, bounds)
    }
}

/// A compiler that is too old, or only a stub, must not be blamed on the solution.
fn check_tools_work(language: &'static Language, build: Build<'_>) -> Result<(), Error> {
    match (language.build)(&Build {
        source: language.model_answer,
        entries: language.entries,
        ..build
    }) {
        Err(Unbuilt::Failed(error)) => Err(error),
        Err(Unbuilt::Rejected(output)) => {
            let output = output.lines().take(3).collect::<Vec<_>>().join(" ");
            Err(Error::BrokenTool { language: language.title, output })
        }
        _ => Ok(()),
    }
}
