//! Whether a table's first column is labels. Dropping rooms is as bad as reading labels, so each
//! sign of them is a narrow one.

use super::cells::{Odd, split};
use super::counts_up;
use super::layout::Line;

const HEADINGS: [&str; 17] = [
    "id",
    "index",
    "idx",
    "row",
    "rows",
    "row id",
    "row #",
    "row no",
    "row number",
    "#",
    "no",
    "no.",
    "nr",
    "name",
    "label",
    "r\\c",
    "row\\col",
];

/// Whether a cell, in lower case, is a heading under which a column holds labels.
pub(super) fn is_heading(cell: &str) -> bool {
    HEADINGS.contains(&cell) || cell.ends_with("_id") || cell.starts_with("unnamed: ")
}

/// Whether cell `first` of the rows shows by itself that it is a label.
pub(super) fn speak_for_themselves(
    rows: &[&Line],
    first: usize,
    header: bool,
    text: &[u8],
) -> bool {
    let cells = || rows.iter().map(|line| line.row.text(first, text, &line.span));
    // A numbered list: `1.`, `1)` or `1:`. In NumPy's print, the rooms too end in a point.
    let item = |cell: String| {
        cell.strip_suffix(['.', ')', ':']).and_then(|number| number.parse().ok()).unwrap_or(-1)
    };
    if rows.len() > 1 && counts_up(cells().map(item)) {
        return !rows[0].row.text(first + 1, text, &rows[0].span).ends_with('.');
    }
    if !are_words(rows, first) || rows.len() == 1 {
        return header && are_words(rows, first);
    }
    // A word may have a room stuck to it, as in `A: -2` or a garbled minus sign, or be only the
    // start of a label, as `Row` is. Numbers that count the rows are neither.
    let number = |cell: String| {
        cell[cell.trim_end_matches(|c: char| c.is_ascii_digit()).len()..].parse().ok()
    };
    let stuck = |cell: String| cell.contains([':', '=', 'â']) || cell.contains(" -");
    let numbered: Vec<i32> = cells().filter_map(number).collect();
    if numbered.len() < rows.len() {
        return header || cells().zip(cells().skip(1)).any(|(a, b)| a != b);
    }
    !cells().any(stuck) && (header || counts_up(numbered.into_iter()))
}

fn are_words(rows: &[&Line], cell: usize) -> bool {
    rows.iter().all(|line| line.row.odd_at(cell) == Some(Odd::Word))
}

fn are_numbered(rows: &[&Line], cell: usize) -> bool {
    rows.iter().all(|line| line.row.odd_at(cell).is_none())
        && counts_up(rows.iter().map(|line| line.row.rooms[cell]))
}

/// Whether the line `above` rows of space-separated cells shows them to be a printed data frame: it
/// is the index's name, or headings that are indented past an index which counts the rows.
pub(super) fn printed_frame(above: &Line, rows: &[&Line], text: &[u8]) -> bool {
    let first = rows[0];
    let label_end = first.indent(text) + first.first_cell(text).len();
    above.row.filled() == 1 && is_heading(&above.first_cell(text))
        || above.indent(text) > label_end && first.row.rooms[0] == 0 && are_numbered(rows, 0)
}

/// Whether `header` shows the first column of `rows` to be labels: by a heading such as `id`, or by
/// an empty or missing corner.
pub(super) fn has_corner(header: &Line, rows: &[&Line], text: &[u8], delimiter: char) -> bool {
    let (cells, top) = (rows[0].extent.clone(), header.extent.clone());
    if top == cells && is_heading(&header.first_cell(text)) {
        return header.is_words() || header.counts_up(cells.start + 1);
    }
    if top.len() + 1 != cells.len() || header.row.filled() != top.len() {
        return false;
    }
    let labelled = are_numbered(rows, cells.start) || are_words(rows, cells.start);
    let line = &text[header.span.clone()];
    match (top.start.checked_sub(cells.start), header.is_words()) {
        (Some(1), true) => true,
        (Some(1), false) => labelled && header.counts_up(top.start),
        // Spaces also split a title into words, but headings are indented, quoted, short or
        // numbered.
        (Some(0), true) => {
            let heading =
                |cell: &[u8]| cell.len() == 1 || cell.last().is_some_and(u8::is_ascii_digit);
            labelled
                && (delimiter != ' '
                    || matches!(line[0], b' ' | b'\t' | b'"')
                    || split(line, ' ').all(|span| heading(&line[span])))
        }
        // It could be a first row that is one short, unless it starts at 0 or is indented further.
        (Some(0), false) => {
            labelled
                && header.counts_up(cells.start)
                && (header.row.rooms[cells.start] == 0 && top.len() > 1
                    || header.indent(text) > rows[0].indent(text))
        }
        _ => false,
    }
}
