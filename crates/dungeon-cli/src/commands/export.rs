//! `dungeon export`

use std::path::PathBuf;

use dungeon_game::{Grid, min_health};
use dungeon_judge::contest_input;

use crate::failure::Failure;
use crate::input::SuiteFlags;
use crate::new_files::NewFiles;
use crate::out::Out;
use crate::report::Report;

/// A file holds no more work than the largest grid, so one time limit suits them all.
const MAX_ROOMS: usize = 200 * 200;

/// Write the judge's tests as .in and .ans pairs, for another judge
#[derive(clap::Args)]
#[command(after_help = "\
Each .in file has the number of grids, and then each grid's rows, columns and rooms. Its .ans file
has one answer a line. No file is ever overwritten, and a failure leaves none behind.

Example:
  dungeon export tests --seed 8127")]
pub(crate) struct Args {
    /// The folder, which is made if it is not there
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    #[command(flatten)]
    suite: SuiteFlags,
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<(), Failure> {
    let suite = args.suite.suite(out)?;
    let parts =
        suite.groups().iter().flat_map(|group| parts(&group.grids).map(|part| (group.name, part)));
    let mut files = Vec::new();
    for (index, (group, grids)) in parts.enumerate() {
        let path = |extension| args.folder.join(format!("{:02}-{group}.{extension}", index + 1));
        files.push((path("in"), contest_input(grids.iter())));
        files.push((
            path("ans"),
            grids.iter().map(|grid| format!("{}\n", min_health(grid))).collect(),
        ));
    }
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        let report = Report::new("the file is there already").within(path.to_string_lossy());
        return Err(report.help("export to a new folder").into());
    }

    let new = NewFiles::new()?;
    new.folder(&args.folder).map_err(|error| Report::unmade(&args.folder, &error))?;
    for (path, contents) in &files {
        new.add(path, contents).map_err(|error| Report::unwritten(path, &error))?;
    }
    new.keep().map_err(|error| Report::unwritten(&args.folder, &error))?;
    let grids: usize = suite.groups().iter().map(|group| group.grids.len()).sum();
    writeln!(out, "Wrote {grids} grids in {} pairs of files.", files.len() / 2)?;
    Ok(())
}

fn parts(mut grids: &[Grid]) -> impl Iterator<Item = &[Grid]> {
    std::iter::from_fn(move || {
        let mut rooms = 0;
        let fitting = grids.iter().take_while(|grid| {
            rooms += grid.rooms().len();
            rooms <= MAX_ROOMS
        });
        grids.split_off(..fitting.count().max(1))
    })
}
