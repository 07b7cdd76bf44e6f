//! Finding the grid within a table: past titles and a header, inside margins, beside labels.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::Range;

use super::cells::{Dialect, Odd, Row, split};
use super::{counts_up, labels};
use crate::chars::{chars, decode};
use crate::source::Source;
use crate::{Error, Options};

const TOTALS: [&str; 12] = [
    "total",
    "totals",
    "all",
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
pub(super) struct Line {
    pub(super) span: Range<usize>,
    pub(super) row: Row,
    pub(super) extent: Range<usize>,
}

impl Line {
    pub(super) fn is_words(&self) -> bool {
        self.row.numeric() == 0
    }

    pub(super) fn first_cell(&self, text: &[u8]) -> String {
        self.row.text(self.extent.start, text, &self.span).to_lowercase()
    }

    pub(super) fn indent(&self, text: &[u8]) -> usize {
        text[self.span.clone()].iter().take_while(|&&byte| byte == b' ').count()
    }

    /// Whether it is rooms that count up, from this cell on.
    pub(super) fn counts_up(&self, from: usize) -> bool {
        (from..self.extent.end).all(|cell| self.row.odd_at(cell).is_none())
            && counts_up(
                self.row.rooms.get(from..self.extent.end).unwrap_or_default().iter().copied(),
            )
    }
}

/// Whether a row must be rooms, even if some are bad. A title has letters, and few numbers.
pub(super) fn is_rooms(row: &Row, line: &[u8]) -> bool {
    2 * row.numeric() > row.filled()
        || line.iter().any(u8::is_ascii_digit)
            && !chars(line).any(|(_, c)| c.is_alphabetic())
            && !is_date(line)
}

/// Whether a line is just a date such as `2031-04-05`, with any empty cells.
fn is_date(line: &[u8]) -> bool {
    let mut cells = line
        .split(|byte| b" \t\r,;|\"".contains(byte))
        .filter(|cell| !cell.is_empty() && !cell.contains(&b':'));
    let lengths =
        |cell: &[u8]| cell.split(|byte| b"-/.".contains(byte)).map(<[u8]>::len).collect::<Vec<_>>();
    cells.next().is_some_and(|cell| matches!(lengths(cell)[..], [4, 2, 2] | [1 | 2, 1 | 2, 4]))
        && cells.next().is_none()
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
    let first = first_row(&lines, text, dialect.delimiter).ok_or_else(Error::no_grid)?;
    // Lines that are not like rows are notes or errors, and say nothing about the layout.
    let width = lines[first..].iter().map(|line| line.extent.len()).max();
    let like_row = |line: &&Line| {
        is_rooms(&line.row, &text[line.span.clone()])
            || !line.is_words()
                && Some(line.extent.len()) == width
                && line.row.count(Odd::Word) <= 1
    };
    let mut rows: Vec<&Line> =
        lines[first..=first].iter().chain(lines[first + 1..].iter().filter(like_row)).collect();
    let above = lines[..first].iter().rfind(|line| !line.extent.is_empty());
    let mut header = above;
    let spans = |header: &Line, row: &Line| {
        header.row.filled() + 1 >= row.extent.len()
            && header.row.filled()
                >= row.extent.len().min(2) - usize::from(header.extent.start > row.extent.start)
    };
    header = header.filter(|header| spans(header, rows[0]));

    let numbered = match options.header {
        Some(asked) => asked && header.is_none(),
        None => rows.len() > 1 && labels::has_corner(rows[0], &rows[1..], text, dialect.delimiter),
    };
    if numbered {
        header = Some(rows.remove(0));
    }
    let start = rows.first().ok_or_else(Error::no_grid)?.span.start;

    let mut cells = margins(&rows, options.blank.is_some());
    let labels = cells.len() > 1
        && options.labels.unwrap_or_else(|| {
            labels::speak_for_themselves(&rows, cells.start, header.is_some(), text)
                || header.is_some_and(|header| {
                    labels::has_corner(header, &rows, text, dialect.delimiter)
                })
                || dialect.delimiter == ' '
                    && above.is_some_and(|above| labels::printed_frame(above, &rows, text))
        });
    if let Some(header) = header {
        // A column with a heading is part of the grid, even if it is empty.
        let Range { start, end } = header.extent;
        if dialect.delimiter != ' '
            && start <= cells.start
            && end >= cells.end
            && header.row.filled() == end - start
            && !labels
        {
            cells = start..cells.end.max(end.min(rows[0].row.rooms.len()));
        }
        check_header(source, header, cells.start, dialect.delimiter, options)?;
    }
    cells.start += usize::from(labels);
    Ok(Layout { start, cells, labels, header: header.is_some() })
}

/// Refuses a header that names totals, or labels in any column after the `first`.
fn check_header(
    source: &mut Source<'_>,
    header: &Line,
    first: usize,
    delimiter: char,
    options: &Options,
) -> Result<(), Error> {
    let line = &source.rest()[header.span.clone()];
    let names_labels = |span: Range<usize>| labels::is_heading(&decode(&line[span]).to_lowercase());
    let stray = split(line, delimiter).skip(first + 1).position(names_labels);
    if let Some(stray) = stray.filter(|_| options.labels.is_none() && delimiter != ' ') {
        let help = "remove it, or read it as rooms by giving --labels or --no-labels for the first";
        let error = Error::new("this column seems to hold labels, and only the first may");
        return Err(error.with_help(help).at(header.row.place(
            first + 1 + stray,
            source,
            &header.span,
        )));
    }
    refuse_totals(&header.row, source, &header.span, delimiter)
}

/// The first line that is rooms, or should be.
fn first_row(lines: &[Line], text: &[u8], delimiter: char) -> Option<usize> {
    let sure = lines.iter().position(|line| is_rooms(&line.row, &text[line.span.clone()]));
    let hardly =
        |line: &Line| line.row.filled() > 0 && line.row.count(Odd::Word) <= line.row.filled() / 2;
    let mut first = sure.or_else(|| lines.iter().position(hardly))?;
    // `Level 3` is a title, however many cells its spaces make.
    let is_title = |line: &Line, below: &Line| {
        let word = line.first_cell(text);
        delimiter == ' '
            && word.chars().take_while(|c| c.is_alphabetic()).count() >= 4
            && line.row.odd_at(0) == Some(Odd::Word)
            && below.row.odd_at(0).is_none()
    };
    // Any other line just above, as wide, and with anything like a number in it, is a row with
    // slips.
    while let Some(above) = lines[..first].last()
        && above.extent.len() == lines[first].extent.len()
        && !is_title(above, &lines[first])
        && (!above.is_words()
            || above.row.count(Odd::Typo) == above.row.filled() && above.first_cell(text) != "1st")
    {
        first -= 1;
    }
    Some(first)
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
