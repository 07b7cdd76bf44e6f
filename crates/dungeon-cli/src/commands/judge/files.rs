//! Finding solutions' files, and reading them.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use dungeon_judge::{Language, Solution};

use crate::report::Report;

const MAX_MIB: u64 = 4;
/// A notebook keeps its pictures in its file.
const MAX_NOTEBOOK_MIB: u64 = 64;
const NOT_SEARCHED: [&str; 4] = ["node_modules", "target", "__pycache__", "__MACOSX"];

pub(super) fn name(path: &Path) -> String {
    path.to_string_lossy().into_owned()
}

/// `-` is standard input.
pub(super) fn contents(path: &Path) -> Result<Vec<u8>, Report> {
    let is_notebook = path.extension().is_some_and(|end| end.eq_ignore_ascii_case("ipynb"));
    let most = if is_notebook { MAX_NOTEBOOK_MIB } else { MAX_MIB };
    let (mut bytes, too_many) = (Vec::new(), (most << 20) + 1);
    let read = match path.to_str() {
        Some("-") => io::stdin().take(too_many).read_to_end(&mut bytes),
        _ => File::open(path).and_then(|file| file.take(too_many).read_to_end(&mut bytes)),
    };
    read.map_err(|error| Report::io("cannot read the file", &error).within(name(path)))?;
    if bytes.len() as u64 == too_many {
        let message = format!("the file is over {most} MiB, which no solution is");
        return Err(Report::new(message).within(name(path)));
    }
    Ok(bytes)
}

/// How a file becomes a solution.
#[derive(Clone, Copy)]
pub(super) struct Reading {
    /// In place of the one that the file's name says.
    pub(super) language: Option<&'static Language>,
    /// Whether it is kept from the files beside it, which may be other people's.
    pub(super) is_alone: bool,
}

impl Reading {
    pub(super) fn read(self, path: &Path) -> Result<Solution, Report> {
        if path.is_dir() {
            return Err(no_solution(path));
        }
        let bytes = contents(path)?;
        let language = self.language.or_else(|| Language::of_file(path));
        let language = language.ok_or_else(|| no_language(path))?;
        let solution = Solution::source(&name(path), language, bytes);
        Ok(if self.is_alone { solution } else { solution.in_folder(path.parent().unwrap_or(path)) })
    }
}

fn no_language(file: &Path) -> Report {
    let known: Vec<_> = Language::ALL.iter().map(|language| language.extensions[0]).collect();
    Report::new("the file's name does not say its language").within(name(file)).help(format!(
        "end it in .{}, give --language, or judge any program with `dungeon judge -- COMMAND`",
        known.join(", .")
    ))
}

fn no_solution(folder: &Path) -> Report {
    Report::new("the folder has no solution in it").within(name(folder))
}

/// `paths`, with the source files under each folder in its place. In a folder, `language` picks
/// which are judged. A student's folder with no solution stays, so that it gets a row.
pub(super) fn gather(
    paths: &[PathBuf],
    language: Option<&Language>,
) -> Result<Vec<PathBuf>, Report> {
    let mut files = Vec::new();
    for path in paths {
        if !path.is_dir() {
            files.push(path.clone());
            continue;
        }
        let is_wanted = |file: &PathBuf| {
            Language::of_file(file)
                .is_some_and(|own| language.is_none_or(|only| only.name == own.name))
        };
        let found = search(path);
        let idle = idle_students(path, &found);
        let (mut sources, others): (Vec<_>, Vec<_>) = found.into_iter().partition(is_wanted);
        match paths {
            _ if !sources.is_empty() => sources.extend(idle),
            [_] => return Err(no_solution(path)),
            _ => sources.push(path.clone()),
        }
        for other in others {
            Report::new(format!("{} is not judged, because of its extension", name(&other)))
                .print_note();
        }
        sources.sort();
        files.extend(sources);
    }
    Ok(files)
}

/// The folders in `class` with no source among `found`, if it keeps all its sources in folders.
fn idle_students(class: &Path, found: &[PathBuf]) -> Vec<PathBuf> {
    let sources = || found.iter().filter(|file| Language::of_file(file).is_some());
    if sources().any(|file| file.parent() == Some(class)) {
        return Vec::new();
    }
    let is_idle = |folder: &PathBuf| !sources().any(|file| file.starts_with(folder));
    let entries = entries(class).unwrap_or_default();
    entries
        .iter()
        .filter(|entry| is_folder(entry))
        .map(fs::DirEntry::path)
        .filter(is_idle)
        .collect()
}

/// Those worth searching, by name.
fn entries(folder: &Path) -> io::Result<Vec<fs::DirEntry>> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    let is_searched = |name: &str| !name.starts_with('.') && !NOT_SEARCHED.contains(&name);
    entries.retain(|entry| is_searched(&entry.file_name().to_string_lossy()));
    Ok(entries)
}

/// Links to folders are not followed, since they can lead in a circle.
fn is_folder(entry: &fs::DirEntry) -> bool {
    entry.file_type().is_ok_and(|kind| kind.is_dir())
}

fn search(folder: &Path) -> Vec<PathBuf> {
    let entries = entries(folder).unwrap_or_else(|error| {
        Report::io("cannot read the folder", &error).within(name(folder)).print_warning();
        Vec::new()
    });
    let files = entries.iter().map(|entry| match entry.path() {
        path if is_folder(entry) => search(&path),
        // A broken link is kept, to be reported. A pipe would never end.
        path if path.is_file() || !path.exists() => vec![path],
        _ => Vec::new(),
    });
    files.flatten().collect()
}
