//! Delimited and Markdown tables.
//!
//! The first lines settle the dialect and the layout. After that every line is held to them.

mod cells;
mod dialect;
mod labels;
mod layout;

use std::ops::Range;

use cells::is_rule;
pub(crate) use cells::{Dialect, Row, is_comment, without_comment};
use layout::Layout;

use crate::fast::{self, Extent, RowSpelling};
use crate::source::Source;
use crate::text::Text;
use crate::{Entry, Error, Format, Place, Rooms};

pub(crate) fn read(text: &mut Text<'_>) -> Result<Entry, Error> {
    let sample = sample(&mut text.source)?;
    let (dialect, doubt) = dialect::detect(&mut text.source, &sample, &text.options)?;
    let layout = layout::detect(&mut text.source, &sample, dialect, &text.options)?;
    text.source.consume(layout.start);

    let entry = Entry::new(Rooms::new(&text.options));
    let mut table =
        Table { dialect, layout, entry, row: Row::default(), first: None, gap: None, footer: None };
    doubt.into_iter().for_each(|doubt| table.entry.warn(doubt));
    while let Some(line) = next_line(&mut text.source, 0)? {
        let clean = table.take(text, &line)?;
        text.source.consume_line(&line);
        if let Some(gap) = dialect.gap().filter(|_| clean) {
            let (columns, label) = (table.entry.rooms.columns(), table.layout.labels);
            // Settling that takes the rows themselves, so they must not be swept away.
            let may_be_cases = columns == 2
                && table.first.as_ref().is_some_and(|first| matches!(first.sizes, Some((_, 2))));
            let spelling = RowSpelling { gap, brackets: None, columns, label };
            fast::take_rows(
                text,
                spelling,
                Extent { rows: None, closers: (!may_be_cases).then_some(b"") },
                &mut table.entry.rooms,
            )?;
        }
    }
    table.finish(text)
}

/// The first lines, other than comments and rules: 256 KiB or 5,000 of them, and at least four.
fn sample(source: &mut Source<'_>) -> Result<Vec<Range<usize>>, Error> {
    while let Some(line) = source.line(0)?.filter(|line| {
        is_comment(&source.rest()[line.clone()])
            || source.rest()[line.clone()].trim_ascii().is_empty()
    }) {
        source.consume_line(&line);
    }
    let (mut lines, mut from, mut seen) = (Vec::new(), 0, 0);
    while let Some(line) = next_line(source, from)? {
        (from, seen) = (line.end + 1, seen + 1);
        let content = &source.rest()[line.clone()];
        if !is_comment(content) && !is_rule(content) {
            lines.push(line);
        }
        if from > 256 << 10 && seen >= 4 || seen == 5000 {
            break;
        }
    }
    Ok(lines)
}

/// The line at `from`, and the next few too if a quoted heading runs on into them.
fn next_line(source: &mut Source<'_>, from: usize) -> Result<Option<Range<usize>>, Error> {
    let Some(line) = source.line(from)? else { return Ok(None) };
    let open = |source: &Source<'_>, end: usize| {
        memchr::memchr_iter(b'"', &source.rest()[from..end]).count() % 2 == 1
    };
    if open(source, line.end) {
        let text = &source.rest()[line.clone()];
        let quote = memchr::memrchr(b'"', text).unwrap_or(0);
        let heading = matches!(text[..quote].last(), None | Some(b',' | b';' | b'\t'))
            && text[quote..].iter().any(u8::is_ascii_alphabetic);
        let mut end = line.end;
        for _ in (0..4).filter(|_| heading) {
            let Some(next) = source.line(end + 1)? else { break };
            end = next.end;
            if !open(source, end) {
                return Ok(Some(from..end));
            }
        }
    }
    Ok(Some(line))
}

/// Whether the numbers go 0, 1, 2 or 1, 2, 3 and so on.
fn counts_up(mut numbers: impl Iterator<Item = i32>) -> bool {
    numbers.next().is_some_and(|first| {
        matches!(first, 0 | 1) && numbers.zip(first + 1..).all(|(a, b)| a == b)
    })
}

/// Whether rows of two rooms are also contest input: each `R 2` over R rows, and perhaps `0 0`
/// last.
fn is_cases(rooms: &mut Rooms) -> Result<bool, Error> {
    let (mut at, mut row) = (0, [0; 2]);
    while at < rooms.rows() {
        rooms.read_rows(at, &mut row)?;
        match row {
            [count @ 1..=i32::MAX, 2] => at += count as usize + 1,
            _ => return Ok(row == [0, 0] && at + 1 == rooms.rows()),
        }
    }
    Ok(at == rooms.rows())
}

struct Table {
    dialect: Dialect,
    layout: Layout,
    entry: Entry,
    row: Row,
    first: Option<FirstRow>,
    /// The first blank line since the last row, and how many of them are whole rows of empty cells.
    gap: Option<(Place, usize)>,
    /// Words after a blank line: a note if no row follows, and this error if one does.
    footer: Option<Error>,
}

/// What could make the first row something other than rooms.
struct FirstRow {
    place: Place,
    counts_up: bool,
    sizes: Option<(usize, usize)>,
}

impl Table {
    /// Takes one line, and returns whether it was a row of just rooms and perhaps a numbered label.
    fn take(&mut self, text: &mut Text<'_>, line: &Range<usize>) -> Result<bool, Error> {
        let (source, cells) = (&mut text.source, self.layout.cells.clone());
        let content = &source.rest()[line.clone()];
        let rule = is_rule(content);
        if is_comment(content) || rule && matches!(self.dialect.delimiter, '|' | '│') {
            return Ok(false);
        }
        let parsed = self.row.parse(if rule { &[] } else { content }, self.dialect);
        parsed.map_err(|error| error.at(source.place(0..1)))?;
        let extent = self.row.extent();
        if extent.is_empty() {
            let (_, whole) = self.gap.get_or_insert_with(|| (source.place(0..0), 0));
            *whole += usize::from(cells.end > 1 && self.row.rooms.len() >= cells.end);
            return Ok(false);
        }

        layout::refuse_totals(&self.row, source, line, self.dialect.delimiter)?;
        let checked = self.check(source, line, text.options.blank);
        let is_note = self.row.numeric() == 0 || extent.len() != cells.len();
        if checked.is_err()
            && self.gap.is_some()
            && is_note
            && !layout::is_rooms(&self.row, &source.rest()[line.clone()])
        {
            self.footer = self.footer.take().or(checked.err());
            return Ok(false);
        }
        self.footer.take().map_or(checked, Err)?;
        self.close_gap(text.options.blank)?;

        let rooms = &self.row.rooms[cells.clone()];
        if self.first.is_none() {
            let size = |cell: usize| {
                rooms
                    .get(cell)
                    .and_then(|&room| usize::try_from(room).ok())
                    .filter(|&size| size > 0)
            };
            let place = self.row.place(cells.start, source, line);
            self.first = Some(FirstRow {
                place,
                counts_up: counts_up(rooms.iter().copied()),
                sizes: size(0).zip(size(1)),
            });
        }
        self.entry.rooms.push_row(rooms)?;
        Ok(self.row.is_clean() && cells.start == usize::from(self.layout.labels))
    }

    /// Sees that the row has rooms where the layout says, and nothing elsewhere.
    fn check(
        &mut self,
        source: &mut Source<'_>,
        line: &Range<usize>,
        blank: Option<i32>,
    ) -> Result<(), Error> {
        let (cells, extent, length) =
            (self.layout.cells.clone(), self.row.extent(), self.row.rooms.len());
        if let Err(error) = self.row.check(cells.clone(), blank, source, line) {
            let maybe_header = self.first.is_none()
                && error.help().is_none()
                && self.row.odd_at(cells.start) == Some(cells::Odd::Word);
            let help =
                "if this line is a header, use --header; if it starts with a label, --labels";
            return Err(if maybe_header { error.with_help(help) } else { error });
        }
        let (cell, error) = if extent.start + usize::from(self.layout.labels) < cells.start {
            (extent.start, Error::new("this cell is left of the grid's first column"))
        } else if extent.end > cells.end {
            (cells.end, Error::ragged(extent.end - cells.start, cells.len()))
        } else if length < cells.end {
            (length, Error::ragged(length.saturating_sub(cells.start), cells.len()))
        } else {
            return Ok(());
        };
        let sized =
            self.entry.rooms.rows() == 1 && cells.len() <= 2 && self.dialect.delimiter == ' ';
        let help = "if the first line gives the size, the rows must match it; --format contest \
             reads rooms that are wrapped";
        Err(if sized { error.with_help(help) } else { error }
            .at(self.row.place(cell, source, line)))
    }

    /// Deals with the blank lines before a row.
    fn close_gap(&mut self, blank: Option<i32>) -> Result<(), Error> {
        const TWO_GRIDS: &str =
            "a blank row was skipped, and the rows around it were read as one grid";
        match (self.gap.take(), blank) {
            (Some((_, rows @ 1..)), Some(blank)) => {
                let row = vec![blank; self.layout.cells.len()];
                (0..rows).try_for_each(|_| self.entry.rooms.push_row(&row))?;
            }
            (Some((place, _)), _)
                if self
                    .entry
                    .about
                    .warnings
                    .iter()
                    .all(|warning| warning.message() != TWO_GRIDS) =>
            {
                let help = "if these are two grids, put each in its own file; if one, \
                     remove the blank row";
                self.entry.warn(Error::new(TWO_GRIDS).with_help(help).at(place));
            }
            _ => {}
        }
        Ok(())
    }

    /// Weighs the other complete readings of what was taken to be all rooms.
    fn finish(self, text: &Text<'_>) -> Result<Entry, Error> {
        let Self { mut entry, layout, dialect, first, .. } = self;
        let FirstRow { place, counts_up, sizes } = first.ok_or_else(Error::no_grid)?;
        let (rows, columns, options) = (entry.rooms.rows(), entry.rooms.columns(), &text.options);
        let doubt =
            |message: &str, help: &str| Error::new(message).with_help(help).at(place.clone());

        const SIZES_FIRST: &str =
            "the first two numbers were read as rooms, but could be the size of the rest";
        let plain = options.format == Format::Auto && !layout.header && !layout.labels;
        let help = "--format table reads every number as a room, and --format contest the first \
             two as the size";
        match sizes.filter(|_| plain && matches!(dialect.delimiter, ' ' | '\t')) {
            Some((_, 2)) if columns == 2 && rows > 2 && is_cases(&mut entry.rooms)? => {
                return Err(doubt(
                    "the first line could be two rooms, or the size of what follows",
                    help,
                ));
            }
            Some((r, c))
                if (rows == 1 || columns == 2 && rows == 2)
                    && (rows * columns - 2) as u64 == r as u64 * c as u64 =>
            {
                entry.warn(doubt(SIZES_FIRST, help));
            }
            _ => {}
        }
        if plain && columns == 1 && rows > 2 && entry.rooms.starts_with(&[(rows - 2) as i32, 1])? {
            entry.warn(doubt(SIZES_FIRST, help));
        }
        // Two numbers prove little, but pandas counts from 0 whatever the size.
        let from_0 = entry.rooms.starts_with(&[0])?;
        let is_telling = |length| length >= 3 || length == 2 && from_0;
        if counts_up
            && is_telling(columns)
            && rows > 1
            && !layout.header
            && options.header.is_none()
        {
            let help = "--no-header reads it as rooms, and --header skips it";
            entry.warn(doubt(
                "the first row was read as rooms, but it counts up as a header does",
                help,
            ));
        }
        if entry.rooms.first_column_counts()
            && is_telling(rows)
            && columns > 1
            && !layout.labels
            && options.labels.is_none()
        {
            let help = "--no-labels reads it as rooms, and --labels skips it";
            entry.warn(doubt(
                "the first column was read as rooms, but it counts up as labels do",
                help,
            ));
        }
        Ok(entry)
    }
}
