//! Sorting a download's files by student.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::sites::{Label, canvas, moodle};
use super::student::{Site, Student, Upload};
use crate::bundle::{Entry, Kind};
use crate::names::{as_meant, pattern, stem_and_extension};

/// A name at the top of the download, with the entries that are in it, or that it is.
struct Top<'a> {
    is_folder: bool,
    /// Each with its path from there on.
    entries: Vec<(usize, &'a str)>,
}

type Tops<'a> = BTreeMap<&'a str, Top<'a>>;

/// The students, and the entries that belong to none of them. `name` is the download's own.
pub(super) fn students<'a>(
    entries: &'a [Entry],
    mut name: &'a str,
    is_zip: bool,
) -> (Vec<Student>, Vec<usize>) {
    let paths = entries.iter().map(|entry| entry.path.as_str()).enumerate();
    let (strays, placed): (Vec<_>, Vec<_>) =
        paths.partition(|(_, path)| path.starts_with('/') || path.split('/').next() == Some(".."));
    let mut tops = tops(entries, &placed);
    // A folder in Classroom's `hw5-submissions` is a student's, even if it is the only one.
    while let Some((wrapper, inner)) =
        unwrapped(entries, &tops, is_zip && !name.ends_with("-submissions"))
    {
        (name, tops) = (wrapper, inner);
    }
    let (is_canvas, assignment) = (is_canvas(&tops), assignment(name, &tops));

    let mut stems = BTreeMap::<String, usize>::new();
    for (name, top) in &tops {
        *stems.entry(plain_name(name, top)).or_default() += 1;
    }
    let mut students = BTreeMap::<(Option<Site>, &str), Student>::new();
    for (&name, top) in &tops {
        let label = moodle(name).or_else(|| canvas(name).filter(|_| is_canvas));
        let own_name =
            label.as_ref().map_or(if top.is_folder { "" } else { name }, |label| label.file);
        let uploads = top.entries.iter().map(|&(entry, rest)| {
            let path = [own_name, rest].join("/").trim_matches('/').to_owned();
            Upload { path, entry, order: label.as_ref().map_or(0, |label| label.order) }
        });
        let student = match &label {
            Some(label) => {
                let student =
                    students.entry((Some(label.site), label.id)).or_insert_with(|| labelled(label));
                student.is_late |= label.is_late;
                student.prefix = label.prefix.map(str::to_owned).or(student.prefix.take());
                student
            }
            None => {
                let plain = Some(plain_name(name, top)).filter(|plain| stems[plain] == 1);
                let shown = plain.as_deref().unwrap_or(name);
                let shown = shown
                    .strip_prefix(&assignment)
                    .filter(|rest| !rest.is_empty())
                    .unwrap_or(shown);
                // The key keeps the assignment's name, which may be found only in a larger class.
                let student = Student {
                    name: shown.to_owned(),
                    ..Student::new(plain.as_deref().unwrap_or(name), None, None)
                };
                students.entry((None, name)).or_insert(student)
            }
        };
        student.uploads.extend(uploads);
    }
    (students.into_values().collect(), strays.into_iter().map(|(entry, _)| entry).collect())
}

fn tops<'a>(entries: &[Entry], paths: &[(usize, &'a str)]) -> Tops<'a> {
    let mut tops = Tops::new();
    for &(index, path) in paths.iter().filter(|(_, path)| !path.is_empty()) {
        let (name, rest) = path.split_once('/').unwrap_or((path, ""));
        let top = tops.entry(name).or_insert(Top { is_folder: false, entries: Vec::new() });
        top.is_folder |= !rest.is_empty() || entries[index].kind == Kind::Folder;
        top.entries.push((index, rest));
    }
    tops
}

/// The name and the contents of the only folder, if that holds the class and is not one student's.
fn unwrapped<'a>(entries: &[Entry], outer: &Tops<'a>, is_zip: bool) -> Option<(&'a str, Tops<'a>)> {
    let (&name, top) =
        outer.first_key_value().filter(|(name, _)| outer.len() == 1 && moodle(name).is_none())?;
    let inner = tops(entries, &top.entries);
    let is_from_site = name.ends_with("submissions")
        || is_canvas(&inner)
        || inner.keys().any(|name| moodle(name).is_some());
    let is_project =
        inner.keys().any(|name| pattern!(r"(?i)^(?:src$|readme|solution\.)").is_match(name));
    // Zipping a folder puts it inside the zip.
    let is_wrapper = is_from_site || (is_zip && !is_project);
    (is_wrapper && !inner.is_empty()).then_some((name, inner))
}

/// A few files may look like Canvas's by chance, as `hw_5_1_a.py` does. In a real download most
/// do, and no two have the same number.
fn is_canvas(tops: &Tops<'_>) -> bool {
    let labels: Vec<_> = tops.keys().filter_map(|name| canvas(name)).collect();
    let mut seen = HashSet::new();
    2 * labels.len() > tops.len()
        && labels.iter().all(|label| label.order == 0 || seen.insert(label.order))
}

/// The `hw5-` that GitHub Classroom puts before each username, or nothing.
fn assignment(download: &str, tops: &Tops<'_>) -> String {
    let named = download.strip_suffix("submissions").filter(|start| start.ends_with('-'));
    // Without that name, only a number shows where the assignment ends and the username begins.
    let numbered = |name| pattern!(r"^\D*\d+-").find(name).map(|found| found.as_str());
    let starts: BTreeSet<_> =
        tops.iter().filter(|(_, top)| top.is_folder).map(|(name, _)| numbered(name)).collect();
    let shared = starts.first().copied().flatten().filter(|_| starts.len() == 1);
    named
        .or(shared.filter(|start| start.starts_with(char::is_alphabetic)))
        .unwrap_or_default()
        .to_owned()
}

fn plain_name(name: &str, top: &Top<'_>) -> String {
    if top.is_folder {
        return name.to_owned();
    }
    let (stem, extension) = stem_and_extension(name);
    // Only `student-1.py.txt` has two extensions. Its `-1` is a part of the name.
    let has_two = extension.eq_ignore_ascii_case("txt") && !as_meant(name).ends_with(extension);
    if has_two { stem_and_extension(stem).0 } else { stem }.to_owned()
}

fn labelled(label: &Label<'_>) -> Student {
    let name = if label.student.is_empty() { label.id } else { label.student };
    Student::new(name, Some(label.id), Some(label.site))
}
