//! The marks in the form that a course site imports.

use dungeon_read::printable;
use maud::html;

use super::record::number;
use crate::intake::{Class, GradeColumn, Site, Student};
use crate::marking::{Row, Rubric};
use crate::names::listed;
use crate::spreadsheet::{BYTE_ORDER_MARK, csv_line};

impl Site {
    pub(super) const ALL: [Self; 2] = [Self::Canvas, Self::Moodle];

    pub(super) fn file_name(self) -> &'static str {
        match self {
            Self::Canvas => "canvas.csv",
            Self::Moodle => "moodle.csv",
        }
    }

    /// `None` if the site knows none of the class. Those with no mark are left out, since a blank
    /// would erase one that was given on the site.
    pub(super) fn import(self, class: &Class, rows: &[Row], rubric: &Rubric) -> Option<String> {
        // Canvas's ids for anonymous marking are not those of its gradebook.
        let is_known = |student: &Student| {
            student.site == Some(self) && !student.id.iter().any(|id| id.starts_with("anon_"))
        };
        let known: Vec<_> =
            class.students.iter().zip(rows).filter(|(student, _)| is_known(student)).collect();
        let marked = known.iter().filter(|(_, row)| row.points.is_some());
        let lines: Vec<_> = match self {
            Self::Canvas => {
                let heading = class.column(rubric).and_then(|column| column.heading.as_deref());
                let column = heading.unwrap_or(&rubric.assignment);
                let headings = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", column];
                let possible = ["Points Possible", "", "", "", "", &rubric.points.to_string()]
                    .map(String::from);
                let rows = marked.map(|(student, row)| canvas_line(student, row));
                [csv_line(headings), csv_line(possible)].into_iter().chain(rows).collect()
            }
            Self::Moodle => {
                let headings = [
                    "Identifier",
                    "Full name",
                    "Grade",
                    "Last modified (grade)",
                    "Feedback comments",
                ];
                [csv_line(headings)]
                    .into_iter()
                    .chain(marked.map(|(_, row)| moodle_line(row)))
                    .collect()
            }
        };
        (!known.is_empty()).then(|| format!("{BYTE_ORDER_MARK}{}\r\n", lines.join("\r\n")))
    }

    /// The name under which the site gives a file back to the student.
    pub(super) fn feedback_name(self, prefix: &str) -> String {
        match self {
            Self::Canvas => format!("{prefix}feedback.html"),
            Self::Moodle => format!("{prefix}file_feedback.html"),
        }
    }
}

impl Class {
    /// The rubric's assignment in the roster. Its own heading leaves Canvas no doubt.
    fn column(&self, rubric: &Rubric) -> Option<&GradeColumn> {
        self.columns
            .iter()
            .find(|column| name_of(column).is_none_or(|name| name == rubric.assignment))
    }

    /// A warning, if the site would not take the marks as they are meant.
    pub(crate) fn mismatch(&self, rubric: &Rubric) -> Option<String> {
        let Rubric { assignment, points, .. } = rubric;
        let Some(column) = self.column(rubric) else {
            let names =
                listed(self.columns.iter().filter_map(name_of).map(|name| format!("`{name}`")));
            return (!names.is_empty()).then(|| {
                format!("the roster has no assignment `{assignment}`, only {names}: set `assignment` in a --rubric")
            });
        };
        let theirs = column.points.filter(|theirs| theirs != points)?;
        Some(format!(
            "these marks are out of {points}, and the roster's out of {theirs}: set `points = {theirs}` in a --rubric"
        ))
    }
}

fn name_of(column: &GradeColumn) -> Option<&str> {
    Some(column.heading.as_ref()?.rsplit_once(" (")?.0)
}

fn canvas_line(student: &Student, row: &Row) -> String {
    let first = [printable(&row.student), row.id.clone().unwrap_or_default()];
    csv_line(first.into_iter().chain(student.canvas_cells.clone()).chain([number(row.points)]))
}

fn moodle_line(row: &Row) -> String {
    let identifier = format!("Participant {}", row.id.as_deref().unwrap_or_default());
    let reason = (!row.overridden).then_some(&row.reason);
    // Moodle shows a comment as HTML.
    let comment =
        html! { @for text in reason.into_iter().chain(&row.comment) { p { (printable(text)) } } };
    csv_line([
        identifier,
        printable(&row.student),
        number(row.points),
        String::new(),
        comment.into_string(),
    ])
}
