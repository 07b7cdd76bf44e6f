//! The flags that choose the judge's tests.

use std::ffi::OsString;

use dungeon_game::{Grid, min_health};
use dungeon_judge::{Suite, is_within_limits};

use crate::failure::Failure;
use crate::input::{FormFlags, Input};
use crate::out::Out;
use crate::report::Report;

#[derive(clap::Args)]
#[command(next_help_heading = "Tests")]
pub(crate) struct SuiteFlags {
    /// Chooses the random tests
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) seed: u64,

    /// Add these grids, in any form that `solve` reads, as the group `own`
    #[arg(long, value_name = "FILE")]
    pub(crate) tests: Vec<OsString>,

    #[command(flatten)]
    form: FormFlags,
}

impl SuiteFlags {
    pub(crate) fn suite(&self, out: &Out) -> Result<Suite, Failure> {
        let suite = Suite::new(self.seed);
        let own = self.tests.iter().map(|argument| self.read(&Input::new(argument), out));
        let own = own.collect::<Result<Vec<_>, _>>()?.concat();
        Ok(if own.is_empty() { suite } else { suite.with("own", own) })
    }

    /// Every grid of `input`. One that no solution could be fairly held to is an error.
    pub(crate) fn read(&self, input: &Input, out: &Out) -> Result<Vec<Grid>, Failure> {
        let refused = |error| input.report(&error);
        let mut grids = Vec::new();
        for entry in input.open(&self.form.options(), out).map_err(refused)? {
            let entry = entry.map_err(refused)?;
            input.warn(&entry.about, out)?;
            let grid = entry.rooms.into_grid().map_err(refused)?;
            let health = min_health(&grid);
            let claim =
                entry.about.claim.map(|claim| claim.health()).transpose().map_err(refused)?;
            let fault = match claim {
                _ if health > i32::MAX as u64 => {
                    format!("needs {health}, which does not fit in an `int`")
                }
                Some(claim) if claim != health.into() => {
                    format!("needs {health}, but is given with {claim}")
                }
                _ => {
                    grids.push(grid);
                    continue;
                }
            };
            return Err(Report::new(format!("grid {} {fault}", grids.len()))
                .within(input.label())
                .into());
        }
        if let Some(index) = grids.iter().position(|grid| !is_within_limits(grid)) {
            let limits = "200 x 200 and -1000 to 1000, on which a right solution may rely";
            Report::new(format!("grid {index} is outside the limits of {limits}"))
                .within(input.label())
                .print_warning();
        }
        Ok(grids)
    }
}
