//! `marks.csv`

use dungeon_read::printable;

use super::edits::{COLUMNS, Edits, page_path};
use super::record::{Record, number};
use crate::intake::Student;
use crate::marking::{Row, Rubric};
use crate::spreadsheet::{BYTE_ORDER_MARK, csv_line};

pub(super) fn sheet(students: &[Student], rows: &[Row], edits: &Edits, rubric: &Rubric) -> String {
    let headings = COLUMNS.into_iter().chain(edits.extras.iter().map(String::as_str));
    let mut text = format!("{BYTE_ORDER_MARK}{}\r\n", csv_line(headings));
    for (index, (student, row)) in students.iter().zip(rows).enumerate() {
        let edit = edits.of(index).cloned().unwrap_or_default();
        let record = Record {
            score: row.score,
            points: row.points,
            out_of: rubric.points,
            checksum: row.checksum,
            overridden_work: edit.overriding.map(|overriding| overriding.checksum),
        };
        let plain = |text: &Option<String>| printable(text.as_deref().unwrap_or_default());
        let cells: [_; COLUMNS.len()] = [
            printable(&row.student),
            plain(&row.id),
            if row.late { "late" } else { "" }.to_owned(),
            number(row.score),
            number(row.points),
            rubric.points.to_string(),
            number(row.points.filter(|_| row.overridden)),
            row.comment.clone().unwrap_or_default(),
            row.standing.to_owned(),
            printable(&row.reason),
            printable(&row.look.join(" ")),
            row.verdict.map_or("", |verdict| verdict.name()).to_owned(),
            plain(&row.mistake),
            plain(&row.file),
            plain(&row.why_this_file),
            page_path(student),
            record.to_string(),
        ];
        let extras = (0..edits.extras.len())
            .map(|column| edit.extras.get(column).cloned().unwrap_or_default());
        text += &(csv_line(cells.into_iter().chain(extras)) + "\r\n");
    }
    text
}
