//! The teacher's page.

use std::collections::BTreeMap;

use maud::{Markup, html};

use super::edits::page_path;
use super::page::{answers, name, page, prose, rooms};
use super::record::number;
use crate::intake::Student;
use crate::marking::{Failure, Row, Rubric, known};

const MOST_MISTAKES: usize = 6;
const MOST_SIDE: usize = 8;

pub(super) fn overview(students: &[Student], rows: &[Row], rubric: &Rubric) -> String {
    let all: Vec<_> = students.iter().zip(rows).collect();
    let doubtful: Vec<_> = all.iter().filter(|(_, row)| !row.look.is_empty()).collect();
    let mut points: Vec<_> = rows.iter().filter_map(|row| row.points).collect();
    points.sort_by(f64::total_cmp);
    let body = html! {
        header { h1 { (name(&rubric.assignment)) } }
        dl.figures {
            div { dt { "Students" } dd { (rows.len()) } }
            div { dt { "With a mark" } dd { (points.len()) } }
            @if !points.is_empty() {
                @let median = points[points.len() / 2].midpoint(points[(points.len() - 1) / 2]);
                @let mean = points.iter().sum::<f64>() / points.len() as f64;
                div { dt { "Median" } dd { (format!("{median:.1}")) small { " of " (rubric.points) } } }
                div { dt { "Mean" } dd { (format!("{mean:.1}")) small { " of " (rubric.points) } } }
            }
            div { dt { "Need a look" } dd { (doubtful.len()) } }
        }
        h2 { "The spread of marks, in per cent" }
        (spread(rows))
        h2 { "Who needs a look" }
        @if doubtful.is_empty() { p { "Nobody does." } } @else {
            p.hint { "To set a mark, type it in the column " code { "override" } " of marks.csv, and run the command again." }
            (list(doubtful.into_iter(), "Why", |row| row.look.join(" ")))
        }
        (mistakes(rows))
        h2 { "Everyone" }
        (list(all.iter(), "Reason", |row| row.reason.clone()))
    };
    page(&format!("Marks: {}", rubric.assignment), &body)
}

/// A bar for each ten points of score. Only 100 has its own.
fn spread(rows: &[Row]) -> Markup {
    let mut counts = [0_usize; 11];
    rows.iter().filter_map(|row| row.score).for_each(|score| counts[score as usize / 10] += 1);
    let most = counts.into_iter().fold(1, usize::max);
    html! {
        ol.spread {
            @for (band, count) in counts.into_iter().enumerate() {
                li {
                    span.band { (band * 10) @if band < 10 { "–" (band * 10 + 9) } span.unseen { ": " } }
                    span.bar style={ "--share: " (count as f64 / most as f64) } {}
                    span { (count) }
                }
            }
        }
    }
}

/// It has no names, so that it can be shown in class.
fn mistakes(rows: &[Row]) -> Markup {
    let mut groups = BTreeMap::<&str, Vec<&Row>>::new();
    for row in rows {
        // A slip that is no known mistake goes by its hint.
        let hint =
            row.slip.iter().flat_map(|slip| &slip.hints).map(|hint| hint.hint.as_str()).next();
        let title = row.mistake.as_deref().and_then(known).map(|mistake| mistake.title).or(hint);
        if let Some(title) = title {
            groups.entry(title).or_default().push(row);
        }
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, rows)| (std::cmp::Reverse(rows.len()), rows[0].mistake.is_none()));
    html! {
        @if !groups.is_empty() {
            h2 { "The commonest mistakes" }
            div.mistakes {
                @for (title, rows) in groups.iter().take(MOST_MISTAKES) {
                    section {
                        h3 { @if rows[0].mistake.is_none() { "A slip: " } (prose(title)) }
                        p.hint { (rows.len()) @if rows.len() == 1 { " student" } @else { " students" } }
                        @if let Some(mistake) = rows[0].mistake.as_deref().and_then(known) { p { (mistake.hint) } }
                        @if let Some(failure) = clearest(rows) {
                            div.boards { (rooms(failure)) }
                            p { (answers(failure)) }
                            p.hint { code { "dungeon explain '" (format!("{:?}", failure.grid).replace(' ', "")) "'" } }
                        }
                    }
                }
            }
        }
    }
}

/// The smallest grid that one of them fails on, if that fits a card.
fn clearest<'a>(rows: &[&'a Row]) -> Option<&'a Failure> {
    let failures = rows.iter().filter_map(|row| row.failure.as_ref());
    let small =
        failures.filter(|failure| failure.grid.len().max(failure.grid[0].len()) <= MOST_SIDE);
    small.min_by_key(|failure| (failure.got.is_none(), failure.grid.concat().len()))
}

fn list<'a>(
    rows: impl Iterator<Item = &'a (&'a Student, &'a Row)>,
    heading: &str,
    text: fn(&Row) -> String,
) -> Markup {
    html! {
        table.students {
            thead { tr { th { "Student" } th.number { "Mark" } th { "Standing" } th { (heading) } } }
            @for (student, row) in rows {
                tr {
                    th scope="row" { a href=(page_path(student)) { (name(&row.student)) } @if row.late { " " small { "late" } } }
                    td.number { (number(row.points)) }
                    td.standing { (row.standing) @if row.overridden { br; small { "you set the mark" } } }
                    td { (prose(&text(row))) }
                }
            }
        }
    }
}
