//! The single grid that `explain`, `walk` and `routes` take.

use std::ffi::OsString;

use dungeon_game::Grid;
use dungeon_read::About;

use super::{Input, ReadFlags};
use crate::failure::Failure;
use crate::out::Out;
use crate::report::Report;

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
    /// Reads the grid into memory, and prints its warnings.
    pub(crate) fn read(&self, out: &Out) -> Result<(Grid, Input, About), Failure> {
        let input = self.grid.as_deref().map_or(Input::Stdin, Input::new);
        let refused = |error| input.report(&error);
        let mut reader = input.open(&self.flags.options(), out).map_err(refused)?;
        let index = self.index.unwrap_or(0);
        // A bad grid before the one that is wanted matters only if nothing could be read after it.
        let (count, last) = reader
            .by_ref()
            .take(index.saturating_add(1))
            .fold((0, None), |(count, _), entry| (count + 1, Some(entry)));
        let entry =
            last.transpose().map_err(refused)?.filter(|_| count > index).ok_or_else(|| {
                Report::new(format!(
                    "there is no grid {index}: the last is grid {}",
                    count.saturating_sub(1)
                ))
                .within(input.label())
            })?;
        if self.index.is_none() && reader.next().transpose().map_err(refused)?.is_some() {
            let report = Report::new("this command takes one grid, and the input has several");
            return Err(report
                .within(input.label())
                .help("choose one with --index N, counting from 0")
                .into());
        }
        drop(reader);
        input.warn(&entry.about, out)?;
        let grid = entry.rooms.into_grid().map_err(refused)?;
        Ok((grid, input, entry.about))
    }
}
