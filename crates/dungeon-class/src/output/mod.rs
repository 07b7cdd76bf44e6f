//! The folder of marks.

mod edits;
mod feedback;
mod import;
mod overview;
mod page;
mod record;
mod sheet;
mod warnings;

use std::collections::HashSet;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use self::edits::{Edits, page_path};
pub(crate) use self::feedback::feedback;
pub(crate) use self::warnings::warnings;
use crate::error::Error;
use crate::intake::{Class, Site, Student};
use crate::marking::{Assignment, Marked, Row};
use crate::names::MEMORY_FOLDER;
use crate::spreadsheet::Table;

const SHEET: &str = "marks.csv";
const OVERVIEW: &str = "index.html";
const PAGES: &str = "feedback";
const PAGES_ZIP: &str = "feedback.zip";

/// Only one run has it at a time.
pub(crate) struct Folder {
    path: PathBuf,
    /// `marks.csv` as this run found it.
    old_sheet: Option<Vec<u8>>,
    pub(crate) edits: Edits,
    _lock: File,
}

impl Folder {
    /// Makes it, or reads the teacher's edits from it.
    pub(crate) fn open(path: &Path, students: &[Student]) -> Result<Self, Error> {
        let (memory, sheet) = (path.join(MEMORY_FOLDER), path.join(SHEET));
        let old_sheet = read_if_there(&sheet)?;
        let table = old_sheet.as_ref().map(|bytes| Table::parse(&sheet, bytes)).transpose()?;
        let edits =
            table.map(|table| Edits::read(&table, students)).transpose()?.unwrap_or_default();
        let outputs =
            [OVERVIEW, PAGES, PAGES_ZIP].into_iter().chain(Site::ALL.map(Site::file_name));
        let foreign =
            outputs.map(|name| path.join(name)).find(|path| path.symlink_metadata().is_ok());
        if let Some(foreign) = foreign.filter(|_| old_sheet.is_none() && !memory.is_dir()) {
            let error = Error::at(&foreign, "it is there already, and is not from `dungeon grade`");
            return Err(error.help("name another folder with -o"));
        }

        for folder in [&memory, &path.join(PAGES)] {
            fs::create_dir_all(folder).map_err(Error::io("make the folder", path))?;
        }
        let lock =
            File::create(memory.join("lock")).map_err(Error::io("write in the folder", path))?;
        // A file system with no locks is no reason to refuse.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(Error::at(path, "another `dungeon grade` is writing to this folder"));
        }
        Ok(Self { path: path.to_owned(), old_sheet, edits, _lock: lock })
    }

    pub(crate) fn memory(&self) -> PathBuf {
        self.path.join(MEMORY_FOLDER)
    }

    pub(crate) fn write_page(
        &self,
        student: &Student,
        marked: &Marked,
        assignment: &Assignment,
    ) -> Result<(), Error> {
        let path = self.path.join(page_path(student));
        fs::write(&path, feedback::feedback_page(marked, assignment))
            .map_err(Error::io("write the file", &path))
    }

    /// Writes all but the students' pages, and gives the names of what is now there.
    pub(crate) fn finish(
        &self,
        class: &Class,
        rows: &[Row],
        assignment: &Assignment,
    ) -> Result<Vec<&'static str>, Error> {
        let (students, rubric) = (&class.students, &assignment.rubric);
        if read_if_there(&self.path.join(SHEET))? != self.old_sheet {
            let error = Error::at(
                &self.path.join(SHEET),
                "it was saved during this run, and so was left as it is",
            );
            return Err(error.help("run the command again. Nothing will be judged twice."));
        }
        let text = |text: String| move |mut file: &File| file.write_all(text.as_bytes());
        let mut names = vec![SHEET, OVERVIEW, "feedback/"];
        self.replace(SHEET, Some(text(sheet::sheet(students, rows, &self.edits, rubric))))?;
        self.replace(OVERVIEW, Some(text(overview::overview(students, rows, rubric))))?;
        self.remove_old_pages(students)?;
        for site in Site::ALL {
            let import = site.import(class, rows, rubric);
            names.extend(import.is_some().then_some(site.file_name()));
            self.replace(site.file_name(), import.map(text))?;
        }
        let has_zip = students.iter().any(|student| student.prefix.is_some());
        names.extend(has_zip.then_some(PAGES_ZIP));
        self.replace(PAGES_ZIP, has_zip.then_some(|file: &File| self.zip_pages(students, file)))?;
        Ok(names)
    }

    /// The file appears whole. With no `fill`, an old one is removed.
    fn replace(
        &self,
        name: &str,
        fill: Option<impl FnOnce(&File) -> io::Result<()>>,
    ) -> Result<(), Error> {
        let (path, partial) = (self.path.join(name), self.memory().join("partial"));
        let done = match fill {
            Some(fill) => File::create(&partial)
                .and_then(|file| fill(&file).and_then(|()| file.sync_all()))
                .and_then(|()| fs::rename(&partial, &path)),
            None if path.exists() => fs::remove_file(&path),
            None => Ok(()),
        };
        done.map_err(Error::io("write the file", &path))
    }

    /// The pages of the last run's other students. Whatever else lies there is the teacher's.
    fn remove_old_pages(&self, students: &[Student]) -> Result<(), Error> {
        let current: HashSet<_> = students.iter().map(page_path).collect();
        let is_page =
            |page: &&String| crate::names::pattern!(r"^feedback/[a-z0-9-]+\.html$").is_match(page);
        for page in self.edits.pages.iter().filter(is_page).filter(|page| !current.contains(*page))
        {
            let path = self.path.join(page);
            if path.exists() {
                fs::remove_file(&path).map_err(Error::io("remove the file", &path))?;
            }
        }
        Ok(())
    }

    fn zip_pages(&self, students: &[Student], file: &File) -> io::Result<()> {
        let mut zip = ZipWriter::new(io::BufWriter::new(file));
        for student in students {
            if let Some((site, prefix)) = student.site.zip(student.prefix.as_ref()) {
                zip.start_file(site.feedback_name(prefix), SimpleFileOptions::default())?;
                zip.write_all(&fs::read(self.path.join(page_path(student)))?)?;
            }
        }
        zip.finish()?.flush()
    }
}

fn read_if_there(path: &Path) -> Result<Option<Vec<u8>>, Error> {
    match fs::read(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        read => read.map(Some).map_err(Error::io("read the file", path)),
    }
}
