//! Marking a whole class, several students at a time.

use std::num::NonZero;
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use crate::error::Error;
use crate::intake::Class;
use crate::marking::{Assignment, Marker, Row};
use crate::output::{self, Folder};

/// A class's marks.
#[derive(Debug)]
#[non_exhaustive]
pub struct Marks {
    /// In the order of the students' names.
    pub rows: Vec<Row>,
    /// How many solutions had been judged before, and were not run again.
    pub remembered: usize,
    /// The names of what was written in the folder.
    pub files: Vec<&'static str>,
    /// What the teacher should know, each of which follows "warning: ".
    pub warnings: Vec<String>,
}

impl Class {
    /// Gives every student a row. With `folder`, it writes the marks and the feedback there, keeps
    /// the teacher's edits of the last run, and judges only what has changed since.
    ///
    /// `progress` is told how many students are done.
    ///
    /// # Errors
    ///
    /// If the folder cannot be written, an edit would be lost, or the judge is cancelled.
    pub fn grade(
        &self,
        assignment: &Assignment,
        folder: Option<&Path>,
        jobs: NonZero<usize>,
        progress: &mut dyn FnMut(usize),
    ) -> Result<Marks, Error> {
        let folder = folder.map(|path| Folder::open(path, &self.students)).transpose()?;
        let marker = Marker::new(assignment, folder.as_ref().map(Folder::memory));
        // A student's files are in memory only for as long as this takes.
        let mark = |index: usize| {
            let student = &self.students[index];
            let mut marked = marker.mark(&self.bundle, student)?;
            if let Some(folder) = &folder {
                if let Some(edit) = folder.edits.of(index) {
                    edit.apply(&mut marked.row, &assignment.rubric);
                }
                folder.write_page(student, &marked, assignment)?;
            }
            Ok((marked.row, marked.findings.is_some() && !marked.is_new))
        };
        let (rows, were_remembered): (Vec<_>, Vec<_>) =
            in_parallel(self.size(), jobs, mark, progress)?.into_iter().unzip();

        let mut warnings: Vec<_> = rows.iter().filter_map(|row| row.obstacle.clone()).collect();
        warnings.sort();
        warnings.dedup();
        let mut files = Vec::new();
        if let Some(folder) = &folder {
            warnings.extend(output::warnings(self, &rows, &folder.edits, &assignment.rubric));
            files = folder.finish(self, &rows, assignment)?;
        }
        let remembered = were_remembered.into_iter().filter(|&was| was).count();
        Ok(Marks { rows, remembered, files, warnings })
    }
}

/// The results of `work` for each index under `count`, in order. An error ends it early.
fn in_parallel<T: Send>(
    count: usize,
    jobs: NonZero<usize>,
    work: impl Fn(usize) -> Result<T, Error> + Sync,
    progress: &mut dyn FnMut(usize),
) -> Result<Vec<T>, Error> {
    let (next, work) = (&AtomicUsize::new(0), &work);
    thread::scope(|scope| {
        let (sender, results) = mpsc::channel();
        for sender in vec![sender; jobs.get().min(count)] {
            let indexes = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let indexes = indexes.take_while(move |&index| index < count);
            scope.spawn(move || {
                indexes.map(|index| (index, work(index))).all(|done| sender.send(done).is_ok())
            });
        }
        let mut done = Vec::with_capacity(count);
        for (index, result) in results {
            done.push((index, result?));
            progress(done.len());
        }
        done.sort_by_key(|&(index, _)| index);
        Ok(done.into_iter().map(|(_, result)| result).collect())
    })
}
