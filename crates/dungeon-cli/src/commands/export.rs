//! `dungeon export`

use std::path::{Path, PathBuf};
use std::{env, fs};

use dungeon_class::{Autograder, Package, kattis_package, test_pairs};
use dungeon_judge::{Judge, Language, Suite};

use crate::failure::Failure;
use crate::judging_flags::{MarkingFlags, SuiteFlags};
use crate::new_files::NewFiles;
use crate::out::Out;
use crate::report::Report;
use crate::values::language;

/// Ubuntu 22.04 has only old versions of the other languages' tools.
const USUAL_LANGUAGES: [&str; 4] = ["c", "cpp", "java", "python"];

/// Write the judge's tests for another judge, a Kattis package, or a Gradescope autograder
#[derive(clap::Args)]
#[command(after_help = "\
Without --for, it writes pairs of files. Each .in file has the number of grids, and then each grid's
rows, columns and rooms. Its .ans file has one answer a line.
The flags for marking and limits are those of `grade`, and are for Gradescope alone.
No file is ever overwritten, and a failure leaves none behind.

Examples:
  dungeon export tests --seed 8127
  dungeon export dungeongame --for kattis
  dungeon export upload --for gradescope --rubric rubric.toml")]
pub(crate) struct Args {
    /// The folder, which is made if it is not there
    #[arg(value_name = "DIR")]
    folder: PathBuf,

    /// The judge to write a whole package for
    #[arg(long = "for", value_name = "JUDGE", ignore_case = true)]
    target: Option<Target>,

    /// For Gradescope: a `dungeon` for Linux on x86-64 [default: this one]
    #[arg(long, value_name = "FILE")]
    binary: Option<PathBuf>,

    /// For Gradescope: a language to install; may be repeated [default: c, cpp, java and python]
    #[arg(long, value_parser = language(), ignore_case = true)]
    language: Vec<&'static Language>,

    #[command(flatten)]
    suite: SuiteFlags,

    #[command(flatten)]
    marking: MarkingFlags,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    Kattis,
    Gradescope,
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<(), Failure> {
    let has_files = args.binary.is_some() || args.marking.rubric.is_some();
    let has_flags = !args.language.is_empty() || !args.marking.arguments().is_empty();
    if (has_files || has_flags) && args.target != Some(Target::Gradescope) {
        let message =
            "--binary, --language and the flags for marking and limits need `--for gradescope`";
        return Err(Report::new(message).into());
    }
    let suite = args.suite.suite(out)?;
    let grids: usize = suite.groups().iter().map(|group| group.grids.len()).sum();
    let package = match args.target {
        None => {
            check_not_a_target(&args.folder);
            test_pairs(&suite)
        }
        Some(Target::Kattis) => {
            check_short_name(&args.folder);
            kattis_package(&suite)
        }
        Some(Target::Gradescope) => vec![("autograder.zip".to_owned(), autograder(args, &suite)?)],
    };
    write(&args.folder, &package)?;
    match args.target {
        None => writeln!(out, "Wrote {grids} grids in {} pairs of files.", package.len() / 2)?,
        Some(Target::Kattis) => writeln!(out, "Wrote a Kattis package with {grids} grids.")?,
        Some(Target::Gradescope) => writeln!(out, "Wrote autograder.zip, with {grids} grids.")?,
    }
    Ok(())
}

/// `dungeon export gradescope` names a folder, though it was likely meant to name the judge.
fn check_not_a_target(folder: &Path) {
    let name = folder.to_string_lossy();
    if <Target as clap::ValueEnum>::from_str(&name, true).is_ok() {
        Report::new(format!("`{name}` is taken for the folder, and gets only the tests"))
            .help(format!("for a whole package, use `dungeon export DIR --for {name}`"))
            .print_warning();
    }
}

/// Kattis names a problem after its folder.
fn check_short_name(folder: &Path) {
    let whole = std::path::absolute(folder).unwrap_or_default();
    let name = whole.file_name().unwrap_or_default().to_string_lossy();
    if !name.bytes().all(|letter| letter.is_ascii_lowercase() || letter.is_ascii_digit()) {
        let report = Report::new("Kattis takes only small letters and digits in a problem's name");
        report.within(name).help("rename the folder, such as to dungeongame").print_warning();
    }
}

fn autograder(args: &Args, suite: &Suite) -> Result<Vec<u8>, Failure> {
    // A bad rubric must show now, and not on the site.
    args.marking.assignment(Judge::new())?;
    let (mut arguments, mut files) = (args.marking.arguments(), Package::new());
    arguments.push(format!("--seed={}", args.suite.seed));
    if let Some(path) = &args.marking.rubric {
        let unread =
            |error| Report::io("cannot read the rubric", &error).within(path.to_string_lossy());
        files.push(("rubric.toml".to_owned(), fs::read(path).map_err(unread)?));
        arguments.push("--rubric=source/rubric.toml".to_owned());
    }
    if let Some(own) = suite.groups().iter().find(|group| group.name == "own") {
        let rows = |grid: &dungeon_game::Grid| {
            format!("{:?}\n", grid.rooms().chunks(grid.columns()).collect::<Vec<_>>())
        };
        files.push((
            "tests.jsonl".to_owned(),
            own.grids.iter().map(rows).collect::<String>().into_bytes(),
        ));
        arguments.push("--tests=source/tests.jsonl".to_owned());
    }
    let usual: Vec<_> = USUAL_LANGUAGES.into_iter().filter_map(Language::named).collect();
    let languages = if args.language.is_empty() { &usual } else { &args.language };
    let binary = args.binary.clone().map_or_else(env::current_exe, Ok);
    let binary = binary.map_err(|error| {
        Report::io("cannot find this program's own file", &error).help("name it with --binary")
    })?;
    Ok(Autograder { binary: &binary, languages, arguments, files }.zip()?)
}

fn write(folder: &Path, package: &Package) -> Result<(), Failure> {
    let paths: Vec<_> = package.iter().map(|(name, _)| folder.join(name)).collect();
    if let Some(path) = paths.iter().find(|path| path.symlink_metadata().is_ok()) {
        let report = Report::new("the file is there already").within(path.to_string_lossy());
        return Err(report.help("export to a new folder").into());
    }
    let new = NewFiles::new()?;
    for (path, (_, contents)) in paths.iter().zip(package) {
        let parent = path.parent().unwrap_or(folder);
        new.folder(parent).map_err(|error| Report::unmade(parent, &error))?;
        new.add(path, contents).map_err(|error| Report::unwritten(path, &error))?;
    }
    Ok(new.keep().map_err(|error| Report::unwritten(folder, &error))?)
}
