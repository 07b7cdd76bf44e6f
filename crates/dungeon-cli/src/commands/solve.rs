//! `dungeon solve`

use std::ffi::OsString;
use std::io::{self, Write};

use dungeon_game::{Kernel, Method, Solver};
use dungeon_read::{Answer, Reader};

use crate::args::named;
use crate::failure::{Failure, Outcome};
use crate::input::{Input, ReadFlags};
use crate::json::Object;
use crate::out::Out;

/// Print the least starting health for each grid
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'    prints 7
  dungeon solve --route level.csv                      the moves too: 7 RRDD
  dungeon solve --json --keep-going batch.jsonl        one object a grid, bad ones included
  dungeon solve --method memo --sheet Easy book.xlsx")]
pub(crate) struct Args {
    /// A file, `-` for standard input, or the grid itself [default: standard input]
    #[arg(value_name = "GRID", allow_negative_numbers = true)]
    grids: Vec<OsString>,

    /// Print the moves after the health: R for right, D for down
    #[arg(long)]
    route: bool,

    /// Print one JSON object a grid
    #[arg(long)]
    json: bool,

    /// Print `error` in place of a bad grid's answer, and go on
    #[arg(long)]
    keep_going: bool,

    /// A textbook method instead of the tuned one
    #[arg(long, default_value = "auto", value_parser = named(Method::ALL, Method::name))]
    method: Method,

    /// The instruction set of the tuned method
    #[arg(long, default_value = "auto", value_parser = named(Kernel::ALL, Kernel::name))]
    kernel: Kernel,

    /// The most threads to use [default: one a processor]
    #[arg(long, value_name = "N")]
    threads: Option<usize>,

    #[command(flatten)]
    flags: ReadFlags,
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<Outcome, Failure> {
    let threads = args.threads.unwrap_or(0);
    let solver = Solver::new().method(args.method).kernel(args.kernel)?.threads(threads);
    let options = args.flags.options().threads(threads);
    let mut outcome = Outcome::Yes;
    for input in Input::all(&args.grids) {
        let mut refuse = |error| -> Result<(), Failure> {
            input.refuse(&error, args.keep_going, args.json, out)?;
            outcome = Outcome::BadInput;
            Ok(if args.json { Ok(()) } else { writeln!(out, "error") }?)
        };
        match input.open(&options, out) {
            Err(error) => refuse(error)?,
            Ok(reader) => {
                let answers =
                    if args.route { Reader::answers_with_routes } else { Reader::answers };
                answers(reader, &solver).try_for_each(|answer| match answer {
                    Ok(answer) => {
                        input.warn(&answer.about, out)?;
                        Ok(out.with(|out| {
                            if args.json { json(out, &input, &answer) } else { plain(out, &answer) }
                        })?)
                    }
                    Err(error) => refuse(error),
                })?;
            }
        }
        out.flush()?;
    }
    Ok(outcome)
}

fn plain(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(answer.health).as_bytes())?;
    match &answer.route {
        Some(route) if !route.moves().is_empty() => writeln!(out, " {route}"),
        _ => out.write_all(b"\n"),
    }
}

fn json(out: &mut impl Write, input: &Input, answer: &Answer) -> io::Result<()> {
    Object::new(out)
        .value("health", answer.health)
        .optional(answer.route.as_ref(), |object, route| object.text("route", &route.to_string()))
        .value("rows", answer.rows)
        .value("columns", answer.columns)
        .about(input, &answer.about)
        .end_line()
}
