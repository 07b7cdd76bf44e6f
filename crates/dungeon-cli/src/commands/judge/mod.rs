//! `dungeon judge`

mod class;
mod coaching;
mod files;
mod text;
mod watch;

use std::ffi::OsString;
use std::path::PathBuf;

use dungeon_game::Grid;
use dungeon_judge::{Judge, Language, Progress, Report as Findings, Sandbox, Solution, Verdict};

use self::files::Reading;
use crate::failure::{Failure, Outcome};
use crate::input::Input;
use crate::interrupt;
use crate::judging_flags::{LimitFlags, SuiteFlags};
use crate::out::Out;
use crate::progress::{self, Work};
use crate::report::Report;
use crate::values::language;

/// Test a solution, and show a small grid that it fails on and the line that is wrong
#[derive(clap::Args)]
#[command(
    override_usage = "dungeon judge [OPTIONS] <FILE>...\n       dungeon judge [OPTIONS] -- <COMMAND>...",
    after_help = "\
The solution runs with your rights, unless you give --sandbox.
To mark a class, use `dungeon grade`.

Examples:
  dungeon judge solution.py --watch
  dungeon judge solution.py --reveal                show the mended line too
  dungeon judge Solution.java --grid '[[-3,5]]'     one grid, with its prints
  dungeon judge class/ --seed 8127 --csv            one row a solution
  dungeon judge -- ./a.out                          a program that reads contest input"
)]
pub(crate) struct Args {
    /// A solution as it would be pasted into LeetCode, a notebook, or a folder of them
    #[arg(value_name = "FILE", required_unless_present = "command")]
    files: Vec<PathBuf>,

    /// A program that reads contest input, and prints one answer a grid
    #[arg(last = true, conflicts_with_all = ["files", "watch", "language", "entry", "sandbox"])]
    command: Vec<OsString>,

    /// Judge the file again each time it is saved, the last failure first
    #[arg(long, conflicts_with = "csv")]
    watch: bool,

    /// Run only this grid, and show the prints
    #[arg(long, allow_hyphen_values = true, conflicts_with_all = ["seed", "tests", "csv"])]
    grid: Option<OsString>,

    /// The language [default: by FILE's extension]
    #[arg(long, value_parser = language(), ignore_case = true)]
    language: Option<&'static Language>,

    /// The function to call [default: calculateMinimumHP]
    #[arg(long, value_name = "NAME")]
    entry: Option<String>,

    /// Show the mended line of a slip, and not only a hint
    #[arg(long, conflicts_with = "no_coach")]
    reveal: bool,

    /// Stop at the verdict: look for no slip, and measure no cost
    #[arg(long)]
    no_coach: bool,

    /// Look for slips and measure costs in a class too, which takes longer
    #[arg(long, conflicts_with = "no_coach")]
    coach: bool,

    /// Keep the solution from your files, the network and other processes (Linux only)
    #[arg(long)]
    sandbox: bool,

    /// Print one JSON object a solution
    #[arg(long)]
    json: bool,

    /// Print one CSV row a solution
    #[arg(long, conflicts_with = "json")]
    csv: bool,

    #[command(flatten)]
    limits: LimitFlags,

    #[command(flatten)]
    suite: SuiteFlags,
}

/// What is done with each solution.
#[derive(Clone)]
struct Task {
    judge: Judge,
    /// The only grid to run, in place of the tests.
    grid: Option<Grid>,
    json: bool,
    coaches: bool,
    reveals: bool,
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<(), Failure> {
    let is_class = args.csv || args.files.len() > 1 || args.files.iter().any(|path| path.is_dir());
    if args.watch && is_class {
        return Err(Report::new("--watch takes one file").into());
    }
    let grid = args
        .grid
        .as_deref()
        .map(|grid| one_grid(&Input::new(grid), &args.suite, out))
        .transpose()?;
    let suite = args.suite.suite(out)?;
    let groups = suite.groups().iter().map(|group| group.name).filter(|_| grid.is_none()).collect();
    let cancel = interrupt::cancel()?;
    let judge = args
        .limits
        .apply(Judge::new())
        .suite(suite)
        .entry(args.entry.clone())
        .sandbox(args.sandbox.then(Sandbox::new).transpose()?)
        .every_group(is_class)
        .cancelled_by(cancel.clone());
    let coaches = args.coach || args.reveal || !(args.no_coach || is_class);
    let task = Task { judge, grid, json: args.json, coaches, reveals: args.reveal };

    let reading = Reading { language: args.language, is_alone: args.sandbox };
    let command = (args.command.split_first())
        .map(|(program, arguments)| Solution::command(program.clone(), arguments.to_vec()));
    match command {
        _ if is_class => {
            let paths = files::gather(&args.files, args.language)?;
            let read = paths.iter().map(|path| (files::name(path), reading.read(path)));
            let command = command.map(|solution| (solution.name().to_owned(), Ok(solution)));
            class::run(&task, read.chain(command).collect(), groups, args.csv, out)
        }
        Some(solution) => task.show(&solution, out).map(drop),
        None if args.watch => watch::run(task, &args.files[0], reading, &cancel, out),
        None => task.show(&reading.read(&args.files[0])?, out).map(drop),
    }
}

fn one_grid(input: &Input, flags: &SuiteFlags, out: &Out) -> Result<Grid, Failure> {
    let grids = <[Grid; 1]>::try_from(flags.read(input, out)?);
    let several =
        Report::new("--grid takes one grid").within(input.label()).help("add several with --tests");
    Ok(grids.map(|[grid]| grid).map_err(|_| several)?)
}

impl Task {
    /// `verdict` sees the report as it is before the coach adds to it.
    fn judge(
        &self,
        solution: &Solution,
        verdict: &mut dyn FnMut(&Findings),
    ) -> Result<Findings, dungeon_judge::Error> {
        let mut verdict = |findings: &Findings| {
            progress::hide();
            verdict(findings);
        };
        let findings = match &self.grid {
            Some(grid) => self.judge.run(solution, grid.clone()).inspect(verdict),
            None if self.coaches => self.judge.coach(solution, &mut show_progress, &mut verdict),
            None => self.judge.judge(solution, &mut show_progress).inspect(verdict),
        };
        progress::hide();
        findings
    }

    /// Judges one solution. In text, the verdict does not wait for the coach.
    fn show(&self, solution: &Solution, out: &Out) -> Result<Findings, Failure> {
        let page = text::Page { width: out.width(), colour: out.has_colour() };
        let mut written = Ok(());
        let findings = self.judge(solution, &mut |findings| {
            out.record(outcome(findings));
            if !self.json {
                written =
                    write!(out, "{}", text::Head { findings, page }).and_then(|()| out.flush());
            }
        })?;
        written?;
        if self.json {
            write_json(&findings, out)?;
        } else {
            write!(out, "{}", text::Body { findings: &findings, page, reveals: self.reveals })?;
        }
        Ok(findings)
    }
}

fn show_progress(progress: Progress) {
    let doing = match progress {
        Progress::Testing { done, total } => {
            return progress::show(Work::Testing, done as u64, Some(total as u64));
        }
        Progress::Building => "compiling",
        Progress::Searching => "looking for the line that is wrong",
        Progress::Measuring => "measuring its cost",
        _ => "looking into a failure",
    };
    progress::show(Work::Named(doing), 0, None);
}

fn write_json(findings: &Findings, out: &Out) -> std::io::Result<()> {
    writeln!(out, "{}", serde_json::to_string(findings)?)
}

fn outcome(findings: &Findings) -> Outcome {
    if findings.verdict == Verdict::Accepted { Outcome::Yes } else { Outcome::No }
}
