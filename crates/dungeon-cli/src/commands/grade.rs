//! `dungeon grade`

use std::io;
use std::num::NonZero;
use std::path::{Path, PathBuf};
use std::thread::available_parallelism;

use dungeon_class::{Class, Marks, Row, gradescope_results};
use dungeon_judge::{Judge, Sandbox};
use dungeon_read::printable;
use unicode_width::UnicodeWidthStr;

use crate::failure::Failure;
use crate::interrupt;
use crate::judging_flags::{MarkingFlags, SuiteFlags};
use crate::out::Out;
use crate::progress::{self, Work};
use crate::report::Report;

/// Mark a class, with a row and a page of feedback for each student
#[derive(clap::Args)]
#[command(after_help = "\
To change a mark, type it in the column `override` of marks.csv, and run the command again.
A second run judges only what is new. The exit status is 0 if everyone got a row.

Examples:
  dungeon grade submissions.zip -o marks
  dungeon grade submissions.zip -o marks --roster gradebook.csv --rubric rubric.toml --seed 8127
  dungeon grade repositories -o marks --file Dungeon.java --entry leastHealth")]
pub(crate) struct Args {
    /// A zip or a folder from Canvas, Moodle or GitHub Classroom, or with a file or a folder a student
    submissions: PathBuf,

    /// Write marks.csv, index.html, feedback/ and the site's import file in this folder
    #[arg(short, long, value_name = "DIR")]
    output: Option<PathBuf>,

    /// The site's gradebook or roster as CSV, for full names and those who handed in nothing
    #[arg(long, value_name = "FILE")]
    roster: Option<PathBuf>,

    /// How many submissions to judge at a time [default: one a processor]
    #[arg(short, long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    jobs: Option<u16>,

    /// Run students' code with your own rights, as is safe only in a container
    #[arg(long)]
    no_sandbox: bool,

    /// Print one JSON object a student
    #[arg(long)]
    json: bool,

    /// For the autograder that `export` writes: mark one student's folder, and print the results
    #[arg(long, hide = true, conflicts_with_all = ["output", "roster", "json"])]
    gradescope: bool,

    #[command(flatten)]
    marking: MarkingFlags,

    #[command(flatten)]
    suite: SuiteFlags,
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<(), Failure> {
    // The next run would take marks.csv and the other outputs for students.
    if let Some(folder) = &args.output
        && folder.is_dir()
        && args.submissions.is_dir()
        && same_file::is_same_file(folder, &args.submissions).unwrap_or(false)
    {
        let report = Report::new("this is the folder that the submissions are read from");
        return Err(report.within(folder.to_string_lossy()).help("name another with -o").into());
    }
    let sandbox = match (!args.no_sandbox).then(Sandbox::new).transpose() {
        // The site gives each submission a container of its own.
        Err(_) if args.gradescope => None,
        sandbox => sandbox?,
    };
    let judge = Judge::new().suite(args.suite.suite(out)?).sandbox(sandbox);
    let assignment = args.marking.assignment(judge.cancelled_by(interrupt::cancel()?))?;
    if args.gradescope {
        return Ok(writeln!(out, "{}", gradescope_results(&args.submissions, &assignment)?)?);
    }

    let tests = args.suite.tests.iter().map(PathBuf::from);
    let own_files: Vec<_> =
        tests.chain(args.marking.rubric.clone()).chain(args.output.clone()).collect();
    let class = Class::open(&args.submissions, args.roster.as_deref(), &own_files)?;
    warn(&class.warnings);
    let jobs =
        args.jobs.and_then(|jobs| NonZero::new(jobs.into())).or(available_parallelism().ok());
    let mut show =
        |done: usize| progress::show(Work::Marking, done as u64, Some(class.size() as u64));
    show(0);
    let marks = class.grade(
        &assignment,
        args.output.as_deref(),
        jobs.unwrap_or(NonZero::<usize>::MIN),
        &mut show,
    );
    progress::hide();
    let marks = marks.map_err(Failure::from).inspect_err(|failure| {
        if matches!(failure, Failure::Interrupted) && args.output.is_some() {
            Report::new("the results so far are kept: run the same command to go on").print_note();
        }
    })?;

    if args.json {
        marks.rows.iter().try_for_each(|row| writeln!(out, "{}", serde_json::to_string(row)?))?;
    } else {
        table(&marks.rows, out)?;
        summary(&marks, args.output.as_deref(), out)?;
    }
    out.flush()?;
    warn(&marks.warnings);
    Ok(())
}

fn warn(warnings: &[String]) {
    for warning in warnings {
        Report::new(warning).print_warning();
    }
}

fn table(rows: &[Row], out: &Out) -> io::Result<()> {
    let width = rows.iter().map(|row| printable(&row.student).width()).fold(7, usize::max).min(40);
    writeln!(out, "{:width$}  points  standing", "student")?;
    for row in rows {
        let name = printable(&row.student);
        let padding = " ".repeat(width.saturating_sub(name.width()));
        let points = row.points.map_or("-".to_owned(), |points| points.to_string());
        let notes = [
            row.mistake.as_deref(),
            row.late.then_some("late"),
            row.overridden.then_some("overridden"),
        ];
        let notes: String = notes.into_iter().flatten().flat_map(|note| [", ", note]).collect();
        writeln!(out, "{name}{padding}  {points:>6}  {}{notes}", row.standing)?;
        row.look.iter().try_for_each(|look| writeln!(out, "    look: {}", printable(look)))?;
    }
    Ok(())
}

fn summary(marks: &Marks, folder: Option<&Path>, out: &Out) -> io::Result<()> {
    let count = |test: fn(&&Row) -> bool| marks.rows.iter().filter(test).count();
    let (marked, doubtful) = (count(|row| row.score.is_some()), count(|row| !row.look.is_empty()));
    write!(out, "\nMarked {marked} of {}, with {doubtful} for you to look at.", marks.rows.len())?;
    match marks.remembered {
        0 => writeln!(out)?,
        count => writeln!(out, " Results were reused for {count}.")?,
    }
    match folder {
        Some(folder) => writeln!(
            out,
            "Wrote in {}: {}",
            printable(&folder.to_string_lossy()),
            marks.files.join(", ")
        ),
        None => writeln!(out, "To write the marks and the feedback, add `-o marks`."),
    }
}
