//! `dungeon check`

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use dungeon_check::{Verdict, WrongNeeds, check};
use dungeon_game::Death;
use dungeon_read::{Claim, Entry, Error, printable};

use crate::failure::{Failure, Outcome};
use crate::input::{Input, ReadFlags};
use crate::json::Object;
use crate::out::Out;
use crate::report::Report;

/// Compare claimed answers with the true ones, and prove the wrong ones wrong
#[derive(clap::Args)]
#[command(after_help = "\
A claim is `expected` in a JSON object, the number after `Output:`, or the next in --answers.
An object's `route` and `needs` are checked too.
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

pub(crate) fn run(args: &Args, out: &Out) -> Result<(), Failure> {
    let options = args.flags.options();
    let mut answers = args.answers.as_deref().map(read_answers).transpose()?.map(Vec::into_iter);
    let (mut tally, mut unanswered) = (Tally::default(), 0_usize);
    for input in Input::all(&args.files) {
        let entries: Box<dyn Iterator<Item = _>> = match input.open(&options, out) {
            Ok(reader) => Box::new(reader),
            Err(error) => Box::new(std::iter::once(Err(error))),
        };
        for entry in entries {
            let listed = answers.as_mut().map(Iterator::next);
            unanswered += usize::from(listed == Some(None));
            match entry.and_then(|entry| check_entry(entry, listed)) {
                Ok(verdict) => {
                    out.record(if verdict.is_right() { Outcome::Yes } else { Outcome::No });
                    input.warn(&verdict.answer.about, out)?;
                    *if verdict.is_right() { &mut tally.right } else { &mut tally.wrong } += 1;
                    out.with(|out| {
                        if args.json {
                            json(out, &input, &verdict)
                        } else {
                            explain(out, &input, &verdict)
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
        let help = "every number in the file is taken for an answer, so do not number the lines";
        return Err(Report::new(message).within(path.to_string_lossy()).help(help).into());
    }
    if unanswered > 0 {
        out.flush()?;
        Report::new("there are fewer answers than grids")
            .help("they are taken in order, so any after a gap were checked against the wrong grid")
            .print_warning();
    }
    if !args.json {
        let unchecked =
            if refused > 0 { format!(", {refused} not checked") } else { String::new() };
        writeln!(out, "{right} right, {wrong} wrong{unchecked}")?;
    }
    Ok(())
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

/// `listed` is `None` without `--answers`, and `Some(None)` once those have run out.
fn check_entry(mut entry: Entry, listed: Option<Option<Claim>>) -> Result<Verdict, Error> {
    if let Some(listed) = listed {
        entry.about.claim = listed;
        entry.about.claimed()?;
    }
    check(entry)
}

fn json(out: &mut impl Write, input: &Input, verdict: &Verdict) -> io::Result<()> {
    let death = |out: &mut _, &Death { row, column, health, .. }: &Death| {
        Object::new(out).value("row", row).value("column", column).value("health", health).end()
    };
    let or_null = |number: Option<i128>| number.map_or("null".to_owned(), |n| n.to_string());
    let Verdict { answer, deaths, death_count, .. } = verdict;
    Object::new(out)
        .value("right", verdict.is_right())
        .value("claimed", or_null(verdict.claimed))
        .value("health", answer.health)
        .text("route", &answer.route.clone().unwrap_or_default().to_string())
        .optional(deaths.first(), |object, _| {
            object.list("deaths", deaths, death).value("death_count", death_count)
        })
        .optional(verdict.route.as_ref(), |object, (route, need)| {
            let need = or_null(need.clone().ok().map(i128::from));
            object.text("claimed_route", &route.to_string()).value("claimed_route_need", need)
        })
        .optional(verdict.wrong_needs, |object, wrong| match wrong {
            WrongNeeds::Room { room: (r, c), .. } => {
                object.value("wrong_need", format!("[{r},{c}]"))
            }
            _ => object.value("wrong_need", "null"),
        })
        .about(input.name(), &answer.about)
        .end_line()
}

/// Says nothing of a right claim.
fn explain(out: &mut impl Write, input: &Input, verdict: &Verdict) -> io::Result<()> {
    if verdict.is_right() {
        return Ok(());
    }
    let about = &verdict.answer.about;
    let id = about.id.as_ref().map(|id| format!(" (id {id})"));
    let name = about.name.as_ref().map(|name| format!(" ({name})")).or(id);
    let grid = format!("{}, grid {}{}", input.label(), about.index, name.unwrap_or_default());
    writeln!(out, "{}: {verdict}\n", printable(&grid))
}
