//! Whether a table's first columns are labels or coordinates. Dropping rooms is as bad as reading
//! labels, so each sign of them is a narrow one.

use super::line::{Line, counts_up};
use super::row::Odd;
use crate::chars::is_listed;

/// Whether a cell, in lower case, is a heading under which a column holds labels.
pub(super) fn is_heading(cell: &str) -> bool {
    const HEADINGS: &str = "id|index|idx|row|rows|row id|row #|row no|row number|#|no|no.|nr|name|\
        label|r\\c|row\\col";
    is_listed(cell, HEADINGS) || cell.ends_with("_id") || cell.starts_with("unnamed: ")
}

/// Whether cell `first` of the rows shows by itself that it is a label.
pub(super) fn speak_for_themselves(rows: &[&Line<'_>], first: usize, has_header: bool) -> bool {
    let cells = || rows.iter().map(|line| line.cell(first));
    // A numbered list: `1.`, `1)` or `1:`. In NumPy's print, the rooms too end in a point.
    let item = |cell: String| cell.strip_suffix(['.', ')', ':'])?.parse().ok();
    if rows.len() > 1 && counts_up(cells().map(|cell| item(cell).unwrap_or(-1))) {
        return !rows[0].cell(first + 1).ends_with('.');
    }
    if !are_words(rows, first) || rows.len() == 1 {
        return has_header && are_words(rows, first);
    }
    // A word may have a room stuck to it, as in `A: -2` or a garbled minus sign, or be only the
    // start of a label, as `Row` is. Numbers that count the rows are neither.
    let number = |cell: String| cell.rsplit(|c: char| !c.is_ascii_digit()).next()?.parse().ok();
    let is_stuck = |cell: String| cell.contains([':', '=', 'â']) || cell.contains(" -");
    match cells().map(number).collect::<Option<Vec<i32>>>() {
        Some(numbers) => !cells().any(is_stuck) && (has_header || counts_up(numbers)),
        None => has_header || cells().zip(cells().skip(1)).any(|(a, b)| a != b),
    }
}

fn are_words(rows: &[&Line<'_>], cell: usize) -> bool {
    rows.iter().all(|line| line.row.odd_at(cell) == Some(Odd::Word))
}

fn are_numbered(rows: &[&Line<'_>], cell: usize) -> bool {
    rows.iter().all(|line| line.row.odd_at(cell).is_none())
        && counts_up(rows.iter().map(|line| line.row.rooms[cell]))
}

/// Whether the line `above` rows of space-separated cells shows them to be a printed data frame: it
/// is the index's name, or headings that are indented past an index which counts the rows.
pub(super) fn is_printed_frame(above: &Line<'_>, rows: &[&Line<'_>]) -> bool {
    let is_indented = above.indent() > rows[0].indent() + rows[0].first_cell().len();
    let is_name = above.row.filled() == 1 && is_heading(&above.first_cell());
    above.delimiter == ' '
        && (is_name || (is_indented && rows[0].row.rooms[0] == 0 && are_numbered(rows, 0)))
}

/// Whether `header` shows the first column of `rows` to be labels: by a heading such as `id`, or by
/// an empty or missing corner.
pub(super) fn has_corner(header: &Line<'_>, rows: &[&Line<'_>]) -> bool {
    let (cells, top) = (&rows[0].extent, &header.extent);
    if top == cells && is_heading(&header.first_cell()) {
        return header.is_words() || header.counts_up(cells.start + 1);
    }
    if top.len() + 1 != cells.len() || header.row.filled() != top.len() {
        return false;
    }
    let is_labelled = are_numbered(rows, cells.start) || are_words(rows, cells.start);
    // Spaces also split a title into words, but headings are indented, quoted, short or numbered.
    let is_short = |cell: String| cell.len() == 1 || cell.ends_with(|c: char| c.is_ascii_digit());
    let is_title = header.delimiter == ' '
        && !b" \t\"".contains(&header.text[0])
        && !header.cells().all(is_short);
    // Numbers could be a first row that is one short, unless they start at 0 or are indented.
    let is_from_0 = header.row.rooms[top.start] == 0 && top.len() > 1;
    let is_no_row = is_from_0 || header.indent() > rows[0].indent();
    match (top.start.checked_sub(cells.start), header.is_words()) {
        (Some(1), true) => true,
        (Some(1), false) => is_labelled && header.counts_up(top.start),
        (Some(0), true) => is_labelled && !is_title,
        (Some(0), false) => is_labelled && header.counts_up(top.start) && is_no_row,
        _ => false,
    }
}

/// Whether the three cells from `first` on are a room's row, column and value: by their headings,
/// or because the first two go through a whole grid.
pub(super) fn are_coordinates(header: Option<&Line<'_>>, rows: &[&Line<'_>], first: usize) -> bool {
    let is_axis = |cell: &String| is_listed(cell, "row|col|column|r|c|i|j|x|y");
    let headings = |header: &Line<'_>| header.cells().take(header.extent.end).collect::<Vec<_>>();
    let is_named = header.map(headings).is_some_and(|headings| match &headings[..] {
        [.., a, b, value] => is_axis(a) && is_axis(b) && !is_listed(value, "k|z"),
        _ => false,
    });
    let pair = |line: &&Line<'_>| line.row.rooms.get(first..)?.first_chunk().copied();
    // A first line may give the size.
    let fills_grid = |skipped: usize| {
        let mut pairs: Vec<[i32; 2]> = rows.iter().skip(skipped).filter_map(pair).collect();
        pairs.sort_unstable();
        let [[base @ (0 | 1), column], _, _, _, ..] = pairs[..] else { return false };
        let follows = |&[r, c]: &[i32; 2], next| {
            next == [r, c.saturating_add(1)] || next == [r.saturating_add(1), base]
        };
        column == base && pairs.windows(2).all(|two| follows(&two[0], two[1]))
    };
    is_named || fills_grid(0) || fills_grid(1)
}
