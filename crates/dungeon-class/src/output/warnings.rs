//! What a teacher should know before uploading: mostly, what a forgotten flag has changed.

use super::edits::Edits;
use super::record::Record;
use crate::intake::Class;
use crate::marking::{Row, Rubric};
use crate::names::listed;

/// Each follows "warning: ".
pub(crate) fn warnings(class: &Class, rows: &[Row], edits: &Edits, rubric: &Rubric) -> Vec<String> {
    let all = || class.students.iter().zip(rows).enumerate();
    let changed = |test: &dyn Fn(&Row, &Record) -> bool| {
        let has_changed = |(index, _): &(usize, _)| {
            edits.records.get(index).is_some_and(|record| test(&rows[*index], record))
        };
        listed(all().filter(has_changed).map(|(_, (_, row))| &row.student))
    };
    let lost = changed(&|row, old| old.score.is_some() && row.score.is_none());
    let moved = changed(&|row, old| {
        let is_by_teacher = row.overridden || old.overridden_work.is_some();
        let differs = old.score.zip(row.score).is_some_and(|(old, new)| old != new);
        differs && old.checksum == row.checksum && !is_by_teacher
    });
    let has_zip = class.students.iter().any(|student| student.prefix.is_some());
    let unsent = all()
        .filter(|(_, (student, row))| has_zip && student.prefix.is_none() && row.score.is_some());
    let unsent = listed(unsent.map(|(_, (_, row))| &row.student));
    let out_of =
        edits.records.values().map(|record| record.out_of).find(|&old| old != rubric.points);

    let about = |names: String, before, after| {
        (!names.is_empty()).then(|| format!("{before} {names}{after}"))
    };
    [
        class.mismatch(rubric),
        out_of.map(|old| {
            format!(
                "the last run's marks were out of {old}, and these are out of {}",
                rubric.points
            )
        }),
        about(
            moved,
            "the same work has a new mark for",
            ": if that was not meant, give the same flags as before",
        ),
        about(
            lost,
            "there is no longer a mark for",
            ": give all the work each time, and not only what is late",
        ),
        about(
            listed(&edits.dropped),
            "the last run had rows for",
            ", who are not in these submissions",
        ),
        about(
            unsent,
            "feedback.zip has no page for",
            ", whose work is not from the site: send it from feedback/",
        ),
    ]
    .into_iter()
    .flatten()
    .collect()
}
