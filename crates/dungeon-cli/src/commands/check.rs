//! `dungeon check`

use std::cmp::Ordering;
use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use dungeon_game::{Death, Solver, deaths};
use dungeon_read::{Answer, Claim, Entry, Error, printable};

use crate::failure::{Failure, Outcome};
use crate::input::{Input, ReadFlags};
use crate::json::Object;
use crate::out::Out;
use crate::report::Report;

/// The most rooms that a proof lists.
const LISTED: usize = 10;

/// Compare claimed answers with the true ones, and prove the wrong ones wrong
#[derive(clap::Args)]
#[command(after_help = "\
A claim is `expected` in a JSON object, the number after `Output:`, or a line of --answers.
The exit status is 0 if all are right, 1 if any is wrong, and 2 if a grid is bad or has no claim.

Examples:
  dungeon check 'Input: [[-4,5,2],[1,-4,0]] Output: 7'
  dungeon check cases.jsonl
  dungeon check tests.in --answers tests.ans")]
pub(crate) struct Args {
    /// A file, `-` for standard input, or the text itself [default: standard input]
    #[arg(value_name = "FILE", allow_negative_numbers = true)]
    files: Vec<OsString>,

    /// A file of claims, one for each grid in order; `-` is standard input
    #[arg(long, value_name = "FILE")]
    answers: Option<PathBuf>,

    /// Print one JSON object a claim
    #[arg(long)]
    json: bool,

    /// Report a bad grid or a missing claim, and go on
    #[arg(long)]
    keep_going: bool,

    #[command(flatten)]
    flags: ReadFlags,
}

#[derive(Default)]
struct Tally {
    right: usize,
    wrong: usize,
    refused: usize,
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<Outcome, Failure> {
    let options = args.flags.options();
    let mut answers = args.answers.as_deref().map(read_answers).transpose()?.map(Vec::into_iter);
    let mut tally = Tally::default();
    for input in Input::all(&args.files) {
        let entries: Box<dyn Iterator<Item = _>> = match input.open(&options, out) {
            Ok(reader) => Box::new(reader),
            Err(error) => Box::new(std::iter::once(Err(error))),
        };
        for entry in entries {
            let listed = answers.as_mut().map(Iterator::next);
            match entry.and_then(|entry| judge(entry, listed)) {
                Ok(verdict) => {
                    input.warn(&verdict.answer.about, out)?;
                    *if verdict.is_right() { &mut tally.right } else { &mut tally.wrong } += 1;
                    out.with(|out| {
                        if args.json {
                            verdict.json(out, &input)
                        } else {
                            verdict.explain(out, &input)
                        }
                    })?;
                }
                Err(error) => {
                    input.refuse(&error, args.keep_going, args.json, out)?;
                    tally.refused += 1;
                }
            }
        }
    }

    let Tally { right, wrong, refused } = tally;
    if let Some((path, spare @ 1..)) =
        args.answers.as_ref().zip(answers.map(|answers| answers.len()))
    {
        let grids = right + wrong + refused;
        let message =
            format!("there are {} answers, but the grids end after {grids}", grids + spare);
        return Err(Report::new(message).within(path.to_string_lossy()).into());
    }
    if !args.json {
        let unchecked =
            if refused > 0 { format!(", {refused} not checked") } else { String::new() };
        writeln!(out, "{right} right, {wrong} wrong{unchecked}")?;
    }
    Ok(match (refused, wrong) {
        (0, 0) => Outcome::Yes,
        (0, _) => Outcome::No,
        _ => Outcome::BadInput,
    })
}

fn read_answers(path: &Path) -> Result<Vec<Claim>, Report> {
    let claims = if path == Path::new("-") {
        Claim::read_all(io::stdin())
    } else {
        let file = std::fs::File::open(path);
        Claim::read_all(file.map_err(|error| {
            Report::io("cannot open the file", &error).within(path.to_string_lossy())
        })?)
    };
    claims.map_err(|error| {
        Report::about(&path.to_string_lossy(), error.message(), error.place(), error.help())
    })
}

struct Verdict {
    claimed: i128,
    answer: Answer,
    /// If the claim is too low: the first rooms that stop him, and how many there are.
    deaths: Option<(Vec<Death>, usize)>,
}

/// `listed` is the grid's claim in `--answers`, if that was given.
fn judge(mut entry: Entry, listed: Option<Option<Claim>>) -> Result<Verdict, Error> {
    if let Some(listed) = listed {
        entry.about.claim = listed;
    }
    let claimed = entry.about.claimed()?;
    let answer = entry.solve(&Solver::new())?;
    let deaths = match u64::try_from(claimed) {
        Ok(start @ 1..) if start < answer.health => {
            let grid = entry.rooms.into_grid()?;
            let mut all = deaths(&grid, start);
            let first: Vec<Death> = all.by_ref().take(LISTED).collect();
            let count = first.len() + all.count();
            Some((first, count))
        }
        _ => None,
    };
    Ok(Verdict { claimed, answer, deaths })
}

impl Verdict {
    fn is_right(&self) -> bool {
        self.claimed == i128::from(self.answer.health)
    }

    fn route(&self) -> String {
        self.answer.route.as_ref().map(ToString::to_string).unwrap_or_default()
    }

    fn json(&self, out: &mut impl Write, input: &Input) -> io::Result<()> {
        let death = |out: &mut _, death: &Death| {
            Object::new(out)
                .value("row", death.row)
                .value("column", death.column)
                .value("health", death.health)
                .end()
        };
        Object::new(out)
            .value("right", self.is_right())
            .value("claimed", self.claimed)
            .value("health", self.answer.health)
            .text("route", &self.route())
            .optional(self.deaths.as_ref(), |object, (first, count)| {
                object.list("deaths", first, death).value("death_count", count)
            })
            .about(input, &self.answer.about)
            .end_line()
    }

    /// Says nothing of a right claim.
    fn explain(&self, out: &mut impl Write, input: &Input) -> io::Result<()> {
        let Self { claimed, answer: Answer { health, about, .. }, deaths } = self;
        let verdict = match claimed.cmp(&i128::from(*health)) {
            Ordering::Equal => return Ok(()),
            Ordering::Less => "too little",
            Ordering::Greater => "more than he needs",
        };
        let name = about
            .name
            .as_ref()
            .or(about.id.as_ref())
            .map(|name| format!(" ({name})"))
            .unwrap_or_default();
        let grid = printable(&format!("{}, grid {}{name}", input.label(), about.index));
        writeln!(out, "{grid}: {claimed} is {verdict}. The answer is {health}.")?;
        if *claimed < 1 {
            writeln!(out, "  His health must be at least 1, even at the start.")?;
        }
        if let Some((first, count)) = deaths {
            writeln!(
                out,
                "  Starting with {claimed}, every route is stopped by one of these rooms:"
            )?;
            for Death { row, column, health, .. } in first {
                writeln!(out, "    ({row}, {column}) leaves him {health} at best")?;
            }
            if *count > first.len() {
                writeln!(out, "    and {} more", count - first.len())?;
            }
        }
        match &*self.route() {
            "" => writeln!(out, "  Starting with {health}, he survives the only room.\n"),
            route => writeln!(out, "  Starting with {health}, he survives the route {route}.\n"),
        }
    }
}
