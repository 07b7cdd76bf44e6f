//! What the teacher has changed in `marks.csv` since it was written.

use std::collections::HashMap;

use super::record::{Override, Record, overriding};
use crate::error::Error;
use crate::intake::Student;
use crate::marking::{Row, Rubric};
use crate::spreadsheet::{Line, Table};

pub(super) const COLUMNS: [&str; 17] = [
    "student",
    "id",
    "late",
    "score",
    "points",
    "out of",
    "override",
    "comment",
    "standing",
    "reason",
    "look",
    "verdict",
    "mistake",
    "file",
    "why this file",
    "feedback",
    "as written",
];

/// One row's edits.
#[derive(Clone, Debug, Default)]
pub(crate) struct Edit {
    pub(super) overriding: Option<Override>,
    comment: String,
    /// The cells of the teacher's own columns.
    pub(super) extras: Vec<String>,
}

#[derive(Debug, Default)]
pub(crate) struct Edits {
    /// The headings of the teacher's own columns.
    pub(super) extras: Vec<String>,
    /// By the student's index.
    rows: HashMap<usize, Edit>,
    /// The paths of the pages that were written with it.
    pub(super) pages: Vec<String>,
    /// The names in the rows that had no edits, and are of no student now.
    pub(super) dropped: Vec<String>,
    /// What each student's row said when it was written, by the student's index.
    pub(super) records: HashMap<usize, Record>,
}

impl Edits {
    /// It fails rather than lose any.
    pub(super) fn read(table: &Table, students: &[Student]) -> Result<Self, Error> {
        if let Some(name) =
            ["feedback", "as written"].into_iter().find(|name| table.column(&[name]).is_none())
        {
            let error = Error::at(
                &table.path,
                format!("it has no column `{name}`, so its rows cannot be carried over"),
            );
            return Err(error.help("move the file away, or name another folder with -o"));
        }
        let is_extra =
            |&column: &usize| !COLUMNS.iter().any(|name| table.column(&[name]) == Some(column));
        let widest = table.rows.iter().map(Line::width).fold(table.headings.len(), usize::max);
        let extras: Vec<_> = (0..widest).filter(is_extra).collect();
        let headings =
            extras.iter().map(|&column| table.headings.get(column).cloned().unwrap_or_default());
        let mut edits = Self { extras: headings.collect(), ..Self::default() };

        let students = Students::new(students);
        for line in &table.rows {
            let cell = |name| table.cell(line, table.column(&[name]));
            let extras = extras
                .iter()
                .map(|&column| table.cell(line, Some(column)))
                .collect::<Result<_, _>>()?;
            let edit =
                Edit { overriding: overriding(table, line)?, comment: cell("comment")?, extras };
            let page = cell("feedback")?;
            let (id, name) = (cell("id").unwrap_or_default(), cell("student").unwrap_or_default());
            let index = students.find(&page, &id, &name);
            edits.pages.push(page);
            edits.records.extend(index.zip(Record::parse(&cell("as written")?)));
            match index {
                None if edit.is_empty() => edits.dropped.push(name),
                _ if edit.is_empty() => {}
                Some(index) if edits.rows.insert(index, edit).is_none() => {}
                Some(_) => {
                    return Err(table
                        .error(line, format!("{name} has two rows with your edits"))
                        .help("delete one of them"));
                }
                None => {
                    let error = table.error(
                        line,
                        "this row has your edits, and is of no student in these submissions",
                    );
                    return Err(error.help(
                        "give the same submissions and --roster as before, or move the edits to \
                         the right row and delete this one, or name another folder with -o",
                    ));
                }
            }
        }
        Ok(edits)
    }

    pub(crate) fn of(&self, student: usize) -> Option<&Edit> {
        self.rows.get(&student)
    }
}

/// The ways in which a row can name its student.
struct Students<'a> {
    all: &'a [Student],
    by_page: HashMap<String, usize>,
    by_id: HashMap<&'a str, usize>,
    by_name: HashMap<&'a str, usize>,
}

impl<'a> Students<'a> {
    fn new(all: &'a [Student]) -> Self {
        let ids = all.iter().map(|student| student.id.as_deref()).zip(0..);
        Self {
            all,
            by_page: all.iter().map(page_path).zip(0..).collect(),
            by_id: ids.filter_map(|(id, index)| Some((id?, index))).collect(),
            by_name: all.iter().map(|student| student.name.as_str()).zip(0..).collect(),
        }
    }

    /// Someone who had handed in nothing was known only as the roster has them, so their page may
    /// have another name by now.
    fn find(&self, page: &str, id: &str, name: &str) -> Option<usize> {
        let has_no_id = |&&index: &&usize| id.is_empty() && self.all[index].id.is_none();
        let by_name = self.by_name.get(name).filter(has_no_id);
        self.by_page.get(page).or(self.by_id.get(id)).or(by_name).copied()
    }
}

impl Edit {
    fn is_empty(&self) -> bool {
        self.overriding.is_none() && self.comment.is_empty() && self.extras.concat().is_empty()
    }

    pub(crate) fn apply(&self, row: &mut Row, rubric: &Rubric) {
        row.comment = Some(self.comment.clone()).filter(|comment| !comment.is_empty());
        let Some(Override { score, checksum }) = self.overriding else { return };
        row.set_score(score, rubric);
        row.overridden = true;
        // No penalty is taken from the teacher's own mark.
        row.reason = row.reason.replace(&rubric.late_remark(), "");
        row.look.clear();
        if checksum != row.checksum {
            row.look.push("The work has changed since you set its mark. To keep the mark, empty the cell `look`.".to_owned());
        }
    }
}

pub(super) fn page_path(student: &Student) -> String {
    format!("feedback/{}.html", student.key)
}
