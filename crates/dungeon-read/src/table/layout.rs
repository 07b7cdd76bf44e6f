//! Finding the grid within a table: past titles and a header, inside margins, beside labels.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::labels;
use super::line::Line;
use super::row::Odd;
use crate::ErrorKind::{Ambiguous, BadShape};
use crate::Setting::Labels;
use crate::{Error, Options};

pub(super) struct Layout {
    /// Where in the text the first row of rooms starts.
    pub(super) start: usize,
    /// The cells of each row that are rooms.
    pub(super) cells: Range<usize>,
    /// Whether the cell before them is a label.
    pub(super) has_labels: bool,
    pub(super) has_header: bool,
    /// Whether each line could be one room's row, column and value.
    pub(super) has_coordinates: bool,
    /// What is wrong with the header: the index of its line and of the cell, and the error.
    pub(super) fault: Option<(usize, usize, Error)>,
}

/// The layout of a table that starts with `lines`, if it has any rooms.
pub(super) fn detect(lines: &[Line<'_>], options: &Options) -> Option<Layout> {
    let first = first_row(lines)?;
    let mut rows = rows_from(&lines[first..])?;

    let above = lines[..first].iter().rposition(|line| !line.extent.is_empty());
    let mut header_index = above.filter(|&above| spans(&lines[above], rows[0]));
    let is_header_numbers = match options.header {
        Some(is_asked) => is_asked && header_index.is_none(),
        None => rows.len() > 1 && labels::has_corner(rows[0], &rows[1..]),
    };
    if is_header_numbers {
        header_index = Some(first);
        rows.remove(0);
    }
    let (start, header) = (rows.first()?.row.line.start, header_index.map(|index| &lines[index]));

    let mut cells = margins(&rows, options.blank.is_some());
    let shows_labels = || {
        labels::speak_for_themselves(&rows, cells.start, header.is_some())
            || header.is_some_and(|header| labels::has_corner(header, &rows))
            || above.is_some_and(|above| labels::is_printed_frame(&lines[above], &rows))
    };
    let has_labels = cells.len() > 1 && options.labels.unwrap_or_else(shows_labels);
    if let Some(header) = header.filter(|_| !has_labels) {
        cells = with_headed_columns(cells, header, rows[0].row.rooms.len());
    }
    let fault = header.and_then(|header| header_fault(header, cells.start, options));
    let fault = header_index.zip(fault).map(|(line, (cell, error))| (line, cell, error));
    let is_three_wide = (3..=3 + usize::from(has_labels)).contains(&cells.len());
    let has_coordinates = options.labels.is_none()
        && is_three_wide
        && labels::are_coordinates(header, &rows, cells.end - 3);
    cells.start += usize::from(has_labels);
    Some(Layout { start, cells, has_labels, has_header: header.is_some(), has_coordinates, fault })
}

/// The first of `lines`, and those after it that are like rows. The others are notes or errors, and
/// say nothing about the layout.
fn rows_from<'a, 'text>(lines: &'a [Line<'text>]) -> Option<Vec<&'a Line<'text>>> {
    let (first, rest) = lines.split_first()?;
    let width = lines.iter().map(|line| line.extent.len()).max()?;
    let has_one_slip =
        |line: &Line<'_>| line.extent.len() == width && line.row.count(Odd::Word) <= 1;
    let is_like_row =
        |line: &&Line<'_>| line.is_rooms() || (!line.is_words() && has_one_slip(line));
    Some([first].into_iter().chain(rest.iter().filter(is_like_row)).collect())
}

/// `cells`, and any other columns that `header` names. Those are part of the grid even if they are
/// empty. The first row has `width` cells in all.
fn with_headed_columns(cells: Range<usize>, header: &Line<'_>, width: usize) -> Range<usize> {
    let Line { extent, row, delimiter, .. } = header;
    let covers = extent.start <= cells.start && extent.end >= cells.end;
    if *delimiter != ' ' && covers && row.filled() == extent.len() {
        extent.start..cells.end.max(extent.end.min(width))
    } else {
        cells
    }
}

/// Whether a line has enough cells to be the header of `row`, and is not just a title.
fn spans(line: &Line<'_>, row: &Line<'_>) -> bool {
    let least = row.extent.len().min(2) - usize::from(line.extent.start > row.extent.start);
    line.row.filled() >= least.max(row.extent.len() - 1)
}

/// A heading that names totals, or labels in any column after the `first`.
fn header_fault(header: &Line<'_>, first: usize, options: &Options) -> Option<(usize, Error)> {
    let stray = header.cells().skip(first + 1).position(|cell| labels::is_heading(&cell));
    let Some(stray) = stray.filter(|_| options.labels.is_none() && header.delimiter != ' ') else {
        return header.total().map(|cell| (cell, totals()));
    };
    let error = Ambiguous.error("this column seems to hold labels, and only the first may");
    let help = "remove it, or read it as rooms by giving {} or {} for the first";
    Some((first + 1 + stray, error.with_settings(help, &[true, false].map(Labels))))
}

pub(super) fn totals() -> Error {
    BadShape
        .error("the table has totals, which are not rooms")
        .with_help("remove that row or column")
}

/// The first line that is rooms, or should be.
fn first_row(lines: &[Line<'_>]) -> Option<usize> {
    let has_few_words =
        |Line { row, .. }: &Line<'_>| row.filled() > 0 && row.count(Odd::Word) <= row.filled() / 2;
    let sure =
        lines.iter().position(Line::is_rooms).or_else(|| lines.iter().position(has_few_words))?;
    // `Level 3` is a title, however many cells its spaces make.
    let is_title = |line: &Line<'_>, below: &Line<'_>| {
        let letters = line.first_cell().chars().take_while(|c| c.is_alphabetic()).count();
        let is_word = line.row.odd_at(0) == Some(Odd::Word) && letters >= 4;
        line.delimiter == ' ' && is_word && below.row.odd_at(0).is_none()
    };
    // Any other line just above, as wide and with anything like a number in it, is a row with slips.
    let is_row = |two: &&[Line<'_>]| {
        let (line, below) = (&two[0], &two[1]);
        let is_typos = line.row.count(Odd::Typo) == line.row.filled() && line.first_cell() != "1st";
        line.extent.len() == below.extent.len()
            && !is_title(line, below)
            && (!line.is_words() || is_typos)
    };
    Some(sure - lines[..=sure].windows(2).rev().take_while(is_row).count())
}

/// The cells between the empty margins. Unless rows may have empty cells, the most usual extent
/// wins, and the odd ones out will be the errors.
fn margins(rows: &[&Line<'_>], has_blanks: bool) -> Range<usize> {
    let mut votes = BTreeMap::new();
    for line in rows {
        *votes.entry((line.extent.start, line.extent.end)).or_insert(0) += 1;
    }
    let widest = votes.keys().copied().reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
    let usual =
        votes.keys().max_by_key(|&&(start, end)| (votes[&(start, end)], Reverse(start), end));
    let (start, end) = if has_blanks { widest } else { usual.copied() }.unwrap_or_default();
    let first = rows[0];
    // The first row is all rooms, but for a stray cell that stands apart on its right.
    let least = if first.row.odd_at(end) == Some(Odd::Empty) { 0 } else { first.extent.end };
    let start = start.min(first.extent.start);
    start..end.min(first.row.rooms.len()).max(least).max(start + 1)
}
