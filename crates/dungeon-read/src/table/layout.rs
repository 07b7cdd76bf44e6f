//! Finding the grid within a table: past titles and a header, inside margins, beside labels.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::cells::{Dialect, Odd, Row, split};
use super::counts_up;
use crate::place::{chars, decode};
use crate::source::Source;
use crate::{Error, Options};

/// Headings under which a column holds labels.
const LABEL_HEADINGS: [&str; 16] = [
    "id",
    "index",
    "idx",
    "row",
    "rows",
    "row id",
    "row_id",
    "#",
    "no",
    "no.",
    "nr",
    "name",
    "label",
    "unnamed: 0",
    "r\\c",
    "row\\col",
];
const TOTALS: [&str; 11] = [
    "total",
    "totals",
    "grand total",
    "subtotal",
    "sum",
    "summe",
    "gesamt",
    "suma",
    "totale",
    "mean",
    "average",
];

pub(super) struct Layout {
    /// Where in the text the first row of rooms starts.
    pub(super) start: usize,
    /// The cells of each row that are rooms.
    pub(super) cells: Range<usize>,
    /// Whether the cell before them is a label.
    pub(super) labels: bool,
    pub(super) header: bool,
}

/// A parsed line of the sample.
struct Line {
    span: Range<usize>,
    row: Row,
    extent: Range<usize>,
}

impl Line {
    fn is_words(&self) -> bool {
        self.row.numeric() == 0
    }

    fn first_cell(&self, text: &[u8]) -> String {
        self.row.text(self.extent.start, text, &self.span).to_lowercase()
    }

    /// Whether it is rooms that count up, from this cell on.
    fn counts_up(&self, from: usize) -> bool {
        (from..self.extent.end).all(|cell| self.row.odd_at(cell).is_none())
            && counts_up(
                self.row.rooms.get(from..self.extent.end).unwrap_or_default().iter().copied(),
            )
    }
}

/// Whether a row must be rooms, even if some are bad. A title has letters, and few numbers.
pub(super) fn is_rooms(row: &Row, line: &[u8]) -> bool {
    2 * row.numeric() > row.filled()
        || line.iter().any(u8::is_ascii_digit) && !chars(line).any(|(_, c)| c.is_alphabetic())
}

/// Refuses a row or a header with a cell such as `Total`.
pub(super) fn refuse_totals(
    row: &Row,
    source: &mut Source<'_>,
    line: &Range<usize>,
    delimiter: char,
) -> Result<(), Error> {
    if row.count(Odd::Word) == 0 {
        return Ok(());
    }
    let text = &source.rest()[line.clone()];
    let is_total = |span: Range<usize>| {
        TOTALS.contains(&decode(&text[span]).to_lowercase().trim_end_matches(':'))
    };
    let Some(cell) = split(text, delimiter).position(is_total) else { return Ok(()) };
    let error = Error::new("the table has totals, which are not rooms")
        .with_help("remove that row or column");
    Err(error.at(row.place(cell, source, line)))
}

pub(super) fn detect(
    source: &mut Source<'_>,
    sample: &[Range<usize>],
    dialect: Dialect,
    options: &Options,
) -> Result<Layout, Error> {
    let mut lines = Vec::new();
    for span in sample {
        let mut row = Row::default();
        let parsed = row.parse(&source.rest()[span.clone()], dialect);
        parsed.map_err(|error| error.at(source.place(span.start..span.start + 1)))?;
        lines.push(Line { span: span.clone(), extent: row.extent(), row });
    }
    let text = source.rest();
    let first = first_row(&lines, text).ok_or_else(Error::no_grid)?;
    let mut rows: Vec<&Line> =
        lines[first..].iter().filter(|line| !line.extent.is_empty()).collect();
    let mut header = lines[..first].iter().rfind(|line| !line.extent.is_empty());
    let spans = |header: &Line, row: &Line| {
        header.row.filled() + 1 >= row.extent.len()
            && header.row.filled()
                >= row.extent.len().min(2) - usize::from(header.extent.start > row.extent.start)
    };
    header = header.filter(|header| spans(header, rows[0]));

    let numbered = match options.header {
        Some(asked) => asked && header.is_none(),
        None => rows.len() > 1 && has_corner(rows[0], &rows[1..], text, dialect),
    };
    if numbered {
        header = Some(rows.remove(0));
    }
    let start = rows.first().ok_or_else(Error::no_grid)?.span.start;
    rows.retain(|line| !line.is_words() || line.span.start == start);

    let mut cells = margins(&rows, options.blank.is_some());
    let words = rows.iter().all(|line| line.row.odd_at(cells.start) == Some(Odd::Word));
    let found = words && (rows.len() > 1 || header.is_some())
        || header.is_some_and(|header| has_corner(header, &rows, text, dialect));
    let labels = options.labels.unwrap_or(found) && cells.len() > 1;
    if let Some(header) = header {
        // A column with a heading is part of the grid, even if it is empty.
        if header.extent.start <= cells.start
            && header.row.filled() == header.extent.len()
            && dialect.delimiter != ' '
        {
            cells.end = cells.end.max(header.extent.end.min(rows[0].row.rooms.len()));
        }
        refuse_totals(&header.row, source, &header.span, dialect.delimiter)?;
    }
    cells.start += usize::from(labels);
    Ok(Layout { start, cells, labels, header: header.is_some() })
}

/// The first line that is rooms, or should be.
fn first_row(lines: &[Line], text: &[u8]) -> Option<usize> {
    let sure = lines.iter().position(|line| is_rooms(&line.row, &text[line.span.clone()]));
    let hardly =
        |line: &Line| line.row.filled() > 0 && line.row.count(Odd::Word) <= line.row.filled() / 2;
    let mut first = sure.or_else(|| lines.iter().position(hardly))?;
    // A line just above, as wide, and with anything like a number in it, is a row with slips in it.
    while let Some(above) = lines[..first].last()
        && above.extent.len() == lines[first].extent.len()
        && (!above.is_words()
            || above.row.count(Odd::Typo) == above.row.filled() && above.first_cell(text) != "1st")
    {
        first -= 1;
    }
    Some(first)
}

/// Whether `header` shows the first column of `rows` to be labels: by a heading such as `id`, or by
/// an empty or missing corner.
fn has_corner(header: &Line, rows: &[&Line], text: &[u8], dialect: Dialect) -> bool {
    let (Range { start, end }, top) = (rows[0].extent.clone(), header.extent.clone());
    if top == (start..end) && LABEL_HEADINGS.contains(&header.first_cell(text).as_str()) {
        return header.is_words() || header.counts_up(start + 1);
    }
    if top.len() + 1 != end - start || header.row.filled() != top.len() {
        return false;
    }
    let numbered = rows.iter().all(|line| line.row.odd_at(start).is_none())
        && counts_up(rows.iter().map(|line| line.row.rooms[start]));
    let labelled = numbered || rows.iter().all(|line| line.row.odd_at(start) == Some(Odd::Word));
    let line = &text[header.span.clone()];
    match (top.start.checked_sub(start), header.is_words()) {
        (Some(1), true) => true,
        (Some(1), false) => labelled && header.counts_up(top.start),
        // Spaces also split a title into words, but headings are indented, quoted, short or numbered.
        (Some(0), true) => {
            let heading = |span: Range<usize>| {
                span.len() == 1 || line[span].last().is_some_and(u8::is_ascii_digit)
            };
            labelled
                && (dialect.delimiter != ' '
                    || matches!(line[0], b' ' | b'\t' | b'"')
                    || split(line, ' ').all(heading))
        }
        // It could be a first row that is one short, unless it starts at 0 or is indented further.
        (Some(0), false) => {
            let indent = |line: &Line| {
                text[line.span.clone()].iter().take_while(|&&byte| byte == b' ').count()
            };
            labelled
                && header.counts_up(start)
                && (header.row.rooms[start] == 0 && top.len() > 1
                    || indent(header) > indent(rows[0]))
        }
        _ => false,
    }
}

/// The cells between the empty margins. If rows disagree, the odd ones out will be the errors.
fn margins(rows: &[&Line], holes: bool) -> Range<usize> {
    let mut votes = BTreeMap::new();
    for line in rows {
        *votes.entry((line.extent.start, line.extent.end)).or_insert(0) += 1;
    }
    let (start, end) = if holes {
        votes
            .keys()
            .fold((usize::MAX, 0), |(start, end), extent| (start.min(extent.0), end.max(extent.1)))
    } else {
        let most = votes.iter().max_by_key(|&(&(start, end), &votes)| (votes, Reverse(start), end));
        most.map_or((0, 0), |(&extent, _)| extent)
    };
    let first = rows[0];
    start.min(first.extent.start)..end.min(first.row.rooms.len()).max(first.extent.end)
}
