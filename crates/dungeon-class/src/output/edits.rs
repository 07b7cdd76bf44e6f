//! What the teacher has changed in `marks.csv` since it was written.
//!
//! The column `as written` records what each row had then, so an edit shows with no other file.

use std::collections::HashMap;
use std::fmt;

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

#[derive(Clone, Copy, Debug)]
pub(super) struct Override {
    score: f64,
    /// Of the work that the teacher saw.
    pub(super) checksum: u32,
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

/// The cell "as written".
#[derive(Debug, Default)]
pub(super) struct Record {
    pub(super) score: Option<f64>,
    pub(super) points: Option<f64>,
    pub(super) out_of: f64,
    pub(super) checksum: u32,
    /// The checksum of the work whose mark the teacher set, if it is set.
    pub(super) overridden_work: Option<u32>,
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

        let by_page: HashMap<_, _> = students.iter().map(page_path).zip(0..).collect();
        let by_id: HashMap<_, _> = students
            .iter()
            .zip(0..)
            .filter_map(|(student, index)| Some((student.id.clone()?, index)))
            .collect();
        let by_name: HashMap<_, _> =
            students.iter().map(|student| student.name.clone()).zip(0..).collect();
        for line in &table.rows {
            let cell = |name| table.cell(line, table.column(&[name]));
            let extras = extras
                .iter()
                .map(|&column| table.cell(line, Some(column)))
                .collect::<Result<_, _>>()?;
            let edit =
                Edit { overriding: overriding(table, line)?, comment: cell("comment")?, extras };
            let page = cell("feedback")?;
            // Someone who had handed in nothing was known only as the roster has them.
            let (id, name) = (cell("id").unwrap_or_default(), cell("student").unwrap_or_default());
            let by_name = by_name
                .get(&name)
                .filter(|&&index: &&usize| id.is_empty() && students[index].id.is_none());
            let index = by_page.get(&page).or(by_id.get(&id)).or(by_name);
            edits.pages.push(page);
            edits.records.extend(index.copied().zip(Record::parse(&cell("as written")?)));
            match index {
                None if edit.is_empty() => edits.dropped.push(name),
                _ if edit.is_empty() => {}
                Some(&index) if edits.rows.insert(index, edit).is_none() => {}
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

impl Edit {
    fn is_empty(&self) -> bool {
        self.overriding.is_none() && self.comment.is_empty() && self.extras.concat().is_empty()
    }

    pub(crate) fn apply(&self, row: &mut Row, rubric: &Rubric) {
        row.comment = Some(self.comment.clone()).filter(|comment| !comment.is_empty());
        let Some(Override { score, checksum }) = self.overriding else { return };
        row.set_score(score, rubric);
        row.overridden = true;
        row.look.clear();
        if checksum != row.checksum {
            row.look.push("The work has changed since you set its mark. To keep the mark, empty the cell `look`.".to_owned());
        }
    }
}

/// A new `override` counts first. Typing over `points` or `score` counts as one too.
fn overriding(table: &Table, line: &Line) -> Result<Option<Override>, Error> {
    let cell = |name| table.cell(line, table.column(&[name]));
    let Some(old) = Record::parse(&cell("as written")?) else {
        let error = table.error(
            line,
            "this row was not written by `dungeon grade`, or its cell `as written` was changed",
        );
        return Err(
            error.help("delete the row. To add a student, add their work or give --roster.")
        );
    };
    let figure = |name, out_of: f64| {
        let text = cell(name)?;
        let (digits, out_of) =
            text.strip_suffix('%').map_or((&*text, out_of), |digits| (digits, 100.0));
        match digits.trim().replace(',', ".").parse::<f64>() {
            _ if text.is_empty() => Ok(None),
            _ if text.starts_with(['+', '-']) => Err(table
                .error(line, format!("the {name}, `{text}`, has a sign"))
                .help("type the whole mark, and not a change to it")),
            Ok(number) if (0.0..=out_of).contains(&number) => {
                Ok(Some(number.abs() * 100.0 / out_of))
            }
            _ => Err(table
                .error(line, format!("the {name}, `{text}`, is not a number from 0 to {out_of}"))),
        }
    };
    let differs = |new: Option<f64>, old: Option<f64>| {
        new.zip(old).map_or(new != old, |(new, old)| (new - old).abs() > 1e-6)
    };
    let (given, points, score) =
        (figure("override", old.out_of)?, figure("points", old.out_of)?, figure("score", 100.0)?);
    let old_points = old.points.map(|points| points * 100.0 / old.out_of);
    let (score, is_new) = if differs(given, old_points.filter(|_| old.overridden_work.is_some())) {
        (given, true)
    } else if points.is_some() && differs(points, old_points) {
        (points, true)
    } else if score.is_some() && differs(score, old.score) {
        (score, true)
    } else {
        (given.and(old.score), false)
    };
    let has_looked = is_new || (table.column(&["look"]).is_some() && cell("look")?.is_empty());
    let seen = old.overridden_work.filter(|_| !has_looked).unwrap_or(old.checksum);
    Ok(score.map(|score| Override { score, checksum: seen }))
}

pub(super) fn page_path(student: &Student) -> String {
    format!("feedback/{}.html", student.key)
}

impl Record {
    fn parse(text: &str) -> Option<Self> {
        let [score, points, out_of, checksum, overridden] =
            text.strip_prefix('v')?.split('_').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let sum = |text| u32::from_str_radix(text, 16).ok();
        Some(Self {
            score: score.parse().ok(),
            points: points.parse().ok(),
            out_of: out_of.parse().ok().filter(|out_of| (1.0..=1e6).contains(out_of))?,
            checksum: sum(checksum)?,
            overridden_work: sum(overridden),
        })
    }
}

/// `v85_17_20_9a3c01f2_`, which no spreadsheet takes for a number or a date.
impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [score, points] = [self.score, self.points].map(number);
        let overridden = self.overridden_work.map(|sum| format!("{sum:x}")).unwrap_or_default();
        write!(f, "v{score}_{points}_{}_{:x}_{overridden}", self.out_of, self.checksum)
    }
}

/// As a cell has it.
pub(super) fn number(number: Option<f64>) -> String {
    number.map(|number| number.to_string()).unwrap_or_default()
}
