//! From a download to a list of students.

mod layout;
mod roster;
mod sites;
mod student;
#[cfg(test)]
mod tests;

use std::fmt;
use std::path::{Path, PathBuf};

pub(crate) use self::roster::GradeColumn;
use self::roster::Roster;
pub(crate) use self::student::{Site, Student, Upload};
use crate::bundle::Bundle;
use crate::error::Error;
use crate::names::{listed, without_accents};

/// The students in a zip or a folder, each with their files. None of those has been read yet.
pub struct Class {
    pub(crate) bundle: Bundle,
    /// In the order of their names.
    pub(crate) students: Vec<Student>,
    /// The assignments that the roster has.
    pub(crate) columns: Vec<GradeColumn>,
    /// What belongs to no student and was left out, in sentences.
    pub warnings: Vec<String>,
}

impl Class {
    /// Reads a download from Canvas, Moodle or GitHub Classroom, or else takes each file or folder at
    /// the top for one student. The teacher's `own_files` may lie among them.
    ///
    /// # Errors
    ///
    /// If it or the roster cannot be read, is past a limit, or has no student.
    pub fn open(path: &Path, roster: Option<&Path>, own_files: &[PathBuf]) -> Result<Self, Error> {
        let own_files = [own_files, roster.map(Path::to_owned).as_slice()].concat();
        let roster = roster.map(Roster::read).transpose()?;
        let bundle = open(path, &own_files)?;
        let whole = path.canonicalize().unwrap_or_default();
        let name = if path.is_dir() { whole.file_name() } else { whole.file_stem() };
        let name = name.unwrap_or_default().to_string_lossy();
        let (mut students, strays) = layout::students(&bundle.entries, &name, !path.is_dir());
        let strays = listed(strays.iter().map(|&entry| &bundle.entries[entry].path));
        let warning = format!("these paths lead out of the zip, and were left out: {strays}");
        let warnings: Vec<_> = (!strays.is_empty()).then_some(warning).into_iter().collect();
        if students.is_empty() {
            let error = Error::at(path, "it holds no submissions");
            return Err(warnings.into_iter().fold(error, Error::help));
        }

        if let Some(roster) = &roster {
            students = roster.apply(students);
        }
        students.sort_by_cached_key(|student| {
            (without_accents(&student.name).to_lowercase(), student.key.clone())
        });
        make_keys_distinct(&mut students);
        let columns = roster.map(|roster| roster.columns).unwrap_or_default();
        Ok(Self { bundle, students, columns, warnings })
    }

    /// A class of one, whose work is all that is in `folder`.
    pub(crate) fn of_one(folder: &Path) -> Result<Self, Error> {
        let bundle = open(folder, &[])?;
        let paths = bundle.entries.iter().map(|entry| entry.path.clone());
        let uploads = paths.enumerate().map(|(entry, path)| Upload { path, entry, order: 0 });
        let student = Student { uploads: uploads.collect(), ..Student::default() };
        Ok(Self { bundle, students: vec![student], columns: Vec::new(), warnings: Vec::new() })
    }

    /// How many rows it will have.
    pub fn size(&self) -> usize {
        self.students.len()
    }
}

impl fmt::Debug for Class {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Class").field("students", &self.students).finish_non_exhaustive()
    }
}

fn open(path: &Path, own_files: &[PathBuf]) -> Result<Bundle, Error> {
    Bundle::open(path, own_files).map_err(|fault| {
        let help = "give the zip that the course site made, or a folder with a file or a folder \
                    for each student";
        let error = Error::at(path, format!("it {fault}"));
        if fault == crate::bundle::NOT_A_ZIP { error.help(help) } else { error }
    })
}

/// A roster may have two people of one name, and no ids.
fn make_keys_distinct(students: &mut [Student]) {
    let mut seen = std::collections::HashSet::new();
    // Those with work come first, since theirs must not change.
    let (with_work, without): (Vec<_>, Vec<_>) =
        students.iter_mut().partition(|student| !student.uploads.is_empty());
    for student in with_work.into_iter().chain(without) {
        while !seen.insert(student.key.clone()) {
            student.key += "-2";
        }
    }
}
