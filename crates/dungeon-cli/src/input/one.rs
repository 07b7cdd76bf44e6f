//! The single grid that `explain`, `walk` and `routes` take.

use std::ffi::OsString;

use dungeon_game::Grid;
use dungeon_read::About;

use super::{Input, ReadFlags};
use crate::failure::Failure;
use crate::out::Out;

#[derive(clap::Args)]
pub(crate) struct OneGrid {
    /// A file, `-` for standard input, or the grid itself [default: standard input]
    #[arg(value_name = "GRID", allow_negative_numbers = true)]
    grid: Option<OsString>,

    /// Which grid of a batch, from 0
    #[arg(long, value_name = "N")]
    index: Option<usize>,

    #[command(flatten)]
    flags: ReadFlags,
}

impl OneGrid {
    pub(crate) fn input(&self) -> Input {
        self.grid.as_deref().map_or(Input::Stdin, Input::new)
    }

    /// Reads the grid into memory, and prints its warnings.
    pub(crate) fn read(&self, out: &Out) -> Result<(Grid, Input, About), Failure> {
        let input = self.input();
        let refused = |error| input.report(&error);
        let reader = input.open(&self.flags.options(), out).map_err(refused)?;
        let entry = reader.one(self.index).map_err(refused)?;
        input.warn(&entry.about, out)?;
        let grid = entry.rooms.into_grid().map_err(refused)?;
        Ok((grid, input, entry.about))
    }
}
