//! `dungeon solve`

use std::ffi::OsString;
use std::io::{self, Write};

use dungeon_game::{Kernel, Method, Needs, Solver, needs};
use dungeon_read::{Answer, Entry, Error, Reader};

use crate::failure::Failure;
use crate::input::{Input, ReadFlags};
use crate::json::Object;
use crate::out::Out;
use crate::values::named;

/// Print the least starting health for each grid
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  dungeon solve '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'    prints 7
  dungeon solve --route level.csv                      the moves too: 7 RRDD
  dungeon solve --needs level.csv                      the need of every room too
  dungeon solve --json --keep-going batch.jsonl        one object a grid, bad ones included
  dungeon solve --method memo --sheet Easy book.xlsx")]
pub(crate) struct Args {
    /// A file, `-` for standard input, or the grid itself [default: standard input]
    #[arg(value_name = "GRID", allow_negative_numbers = true)]
    grids: Vec<OsString>,

    /// Print the moves after the health: R for right, D for down
    #[arg(long)]
    route: bool,

    /// Print the need of every room too, as a table under the health
    #[arg(long)]
    needs: bool,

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

pub(crate) fn run(args: &Args, out: &Out) -> Result<(), Failure> {
    let threads = args.threads.unwrap_or(0);
    let solver = Solver::new().method(args.method).kernel(args.kernel)?.threads(threads);
    let options = args.flags.options().threads(threads);
    for input in Input::all(&args.grids) {
        let refuse = |error| -> Result<(), Failure> {
            input.refuse(&error, args.keep_going, args.json, out)?;
            if !args.json {
                writeln!(out, "error")?;
            }
            Ok(())
        };
        let answers = if args.route { Reader::answers_with_routes } else { Reader::answers };
        match input.open(&options, out) {
            Err(error) => refuse(error)?,
            Ok(mut reader) if args.needs => reader.try_for_each(|entry| {
                match entry.and_then(|entry| with_needs(entry, &solver, args.route)) {
                    Ok((answer, needs)) => Ok(print(args, &input, &answer, Some(&needs), out)?),
                    Err(error) => refuse(error),
                }
            })?,
            Ok(reader) => answers(reader, &solver).try_for_each(|answer| match answer {
                Ok(answer) => Ok(print(args, &input, &answer, None, out)?),
                Err(error) => refuse(error),
            })?,
        }
        out.flush()?;
    }
    Ok(())
}

// A call here costs a tenth of the time on a batch of small grids.
#[inline(always)]
fn print(
    args: &Args,
    input: &Input,
    answer: &Answer,
    needs: Option<&Needs>,
    out: &Out,
) -> io::Result<()> {
    input.warn(&answer.about, out)?;
    out.with(|out| {
        if args.json {
            return json(out, input, answer, needs);
        }
        plain(out, answer)?;
        needs.map_or(Ok(()), |needs| table(out, needs))
    })
}

fn with_needs(mut entry: Entry, solver: &Solver, route: bool) -> Result<(Answer, Needs), Error> {
    let mut answer = entry.solve(solver)?;
    answer.route.take_if(|_| !route);
    Ok((answer, needs(&entry.rooms.into_grid()?)?))
}

/// The needs in aligned columns, and then a blank line that parts the grids of a batch.
fn table(out: &mut impl Write, needs: &Needs) -> io::Result<()> {
    let width = needs.as_slice().iter().max().map_or(0, |most| most.to_string().len()) + 2;
    for row in needs.iter_rows() {
        row.iter().try_for_each(|need| write!(out, "{need:width$}"))?;
        writeln!(out)?;
    }
    writeln!(out)
}

fn plain(out: &mut impl Write, answer: &Answer) -> io::Result<()> {
    out.write_all(itoa::Buffer::new().format(answer.health).as_bytes())?;
    match &answer.route {
        Some(route) if !route.moves().is_empty() => writeln!(out, " {route}"),
        _ => out.write_all(b"\n"),
    }
}

fn json(
    out: &mut impl Write,
    input: &Input,
    answer: &Answer,
    needs: Option<&Needs>,
) -> io::Result<()> {
    Object::new(out)
        .value("health", answer.health)
        .optional(answer.route.as_ref(), |object, route| object.text("route", &route.to_string()))
        .optional(needs, |object, needs| object.value("needs", needs))
        .value("rows", answer.rows)
        .value("columns", answer.columns)
        .about(input.name(), &answer.about)
        .end_line()
}
