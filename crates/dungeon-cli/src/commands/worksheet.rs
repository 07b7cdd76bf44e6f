//! `dungeon worksheet`

use std::fs;
use std::path::PathBuf;

use dungeon_explain::Worksheets;

use crate::failure::Failure;
use crate::new_files::NewFiles;
use crate::out::Out;
use crate::report::Report;

/// Make a sheet to print for each student, each with its own dungeon, and a key
#[derive(clap::Args)]
#[command(after_help = "\
DIR gets sheets.html and key.html, to print from a browser, and key.jsonl, which `dungeon check`
reads. The same flags give the same sheets, and a larger --count only adds sheets after them. A
different set is never written over, since its sheets may have been handed out.

Example:
  dungeon worksheet --count 30 --title 'Week 6' -o week-6")]
pub(crate) struct Args {
    /// How many sheets, up to 5000
    #[arg(long, value_name = "N")]
    count: usize,

    /// The number of rows, up to 12
    #[arg(long, value_name = "R", default_value_t = 4)]
    rows: u32,

    /// The number of columns, up to 12
    #[arg(long, value_name = "C", default_value_t = 4)]
    columns: u32,

    /// Another seed gives other dungeons
    #[arg(long, default_value_t = 0)]
    seed: u64,

    /// The heading of each sheet
    #[arg(long, value_name = "TEXT", default_value = "Dungeon Game")]
    title: String,

    /// The folder, which is made if it is not there
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<(), Failure> {
    let folder = &args.output;
    let sheets = Worksheets::new(args.count, args.rows, args.columns, args.seed);
    let sheets = sheets.map_err(|error| Report::new(error.to_string()))?.titled(&args.title);
    let files = [
        ("sheets.html", sheets.html()),
        ("key.html", sheets.key_html()),
        ("key.jsonl", sheets.key_jsonl()),
    ];

    let new = NewFiles::new()?;
    new.folder(folder).map_err(|error| Report::unmade(folder, &error))?;
    for (name, contents) in files {
        let path = folder.join(name);
        if path.symlink_metadata().is_err() {
            new.add(&path, &contents).map_err(|error| Report::unwritten(&path, &error))?;
        } else if !path.is_file() || fs::read_to_string(&path).ok() != Some(contents) {
            let report =
                Report::new("a different file is there already").within(path.to_string_lossy());
            return Err(report
                .help("name a new folder with -o, or remove the old sheets and their key")
                .into());
        }
    }
    new.keep().map_err(|error| Report::unwritten(folder, &error))?;
    writeln!(out, "Wrote sheets.html, key.html and key.jsonl. {}", sheets.summary())?;
    Ok(())
}
