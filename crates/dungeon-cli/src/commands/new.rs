//! `dungeon new`

use std::io::ErrorKind;
use std::path::PathBuf;

use dungeon_judge::Language;
use dungeon_read::printable;

use crate::failure::Failure;
use crate::new_files::NewFiles;
use crate::out::Out;
use crate::report::Report;
use crate::values::language;

/// Write a file to start a solution from, and print its name
#[derive(clap::Args)]
#[command(after_help = "\
No file is ever overwritten.

Examples:
  dungeon new python                      writes solution.py
  dungeon new cpp --solved -o model.cpp")]
pub(crate) struct Args {
    /// The language
    #[arg(value_parser = language(), ignore_case = true)]
    language: &'static Language,

    /// Write the model answer
    #[arg(long)]
    solved: bool,

    /// The file, or `-` for standard output [default: solution, with the language's extension]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub(crate) fn run(args: &Args, out: &Out) -> Result<(), Failure> {
    let language = args.language;
    let text = if args.solved { language.model_answer } else { language.starter };
    let path = args.output.clone().unwrap_or_else(|| language.file_name().into());
    let name = path.to_string_lossy();
    if name == "-" {
        write!(out, "{text}")?;
        return Ok(());
    }
    let files = NewFiles::new()?;
    files.add(&path, text).and_then(|()| files.keep()).map_err(|error| match error.kind() {
        ErrorKind::AlreadyExists => Report::new("the file is there already")
            .within(&*name)
            .help("name another with -o FILE"),
        _ => Report::unwritten(&path, &error),
    })?;
    if let Some(other) = Language::of_file(&path).filter(|other| other.name != language.name) {
        Report::new(format!("by its name, the judge will take it for {}", other.title))
            .within(&*name)
            .help(format!("end the name in .{}", language.extensions[0]))
            .print_warning();
    }
    writeln!(out, "{}", printable(&name))?;
    Ok(())
}
