//! `dungeon routes`

use std::io::Write;

use dungeon_game::{path_need, route_count, routes};

use crate::failure::{Failure, Outcome};
use crate::input::OneGrid;
use crate::json::Object;
use crate::out::Out;
use crate::report::Report;

/// Without `--limit`, more routes than this are cut to a sample.
const MOST: u64 = 1_000_000;
const SAMPLE: u64 = 1000;

/// List every route with the health that it needs
#[derive(clap::Args)]
#[command(after_help = "\
Routes that go right sooner come first.

Examples:
  dungeon routes '[[-2,-3,3],[-5,-10,1],[10,30,-5]]'
  dungeon routes level.csv | sort -n | head -3        the three best")]
pub(crate) struct Args {
    /// Stop after N routes [default: all, or 1000 if there are over a million]
    #[arg(long, value_name = "N")]
    limit: Option<u64>,

    /// Print one JSON object a route
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    grid: OneGrid,
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<Outcome, Failure> {
    let (grid, input, about) = args.grid.read(out)?;
    let count = route_count(&grid);
    let limit =
        args.limit.unwrap_or(count.exact().filter(|&count| count <= MOST).unwrap_or(SAMPLE));
    for (_, route) in (0..limit).zip(routes(&grid)) {
        let (need, moves) = (path_need(route.rooms().map(|room| grid[room])), route.to_string());
        out.with(|out| match args.json {
            true => Object::new(out)
                .value("health", need)
                .text("route", &moves)
                .about(&input, &about)
                .end_line(),
            false => writeln!(out, "{}", format!("{need} {moves}").trim_end()),
        })?;
    }
    if count.exact().is_none_or(|count| count > limit) {
        out.flush()?;
        Report::new(format!("these are the first {limit} of {count} routes"))
            .help("--limit N lists more, and `dungeon solve --route` finds the best")
            .print_note();
    }
    Ok(Outcome::Yes)
}
