//! Contest input: `R C` and then the rooms, perhaps after a count of cases.
//!
//! A declared size is only ever compared with the rooms that come.

use crate::ErrorKind::{BadShape, CutShort};
use crate::chars::chars;
use crate::entry::Found;
use crate::error::count;
use crate::fast::Offer;
use crate::number::{self, Marks};
use crate::source::Source;
use crate::table::{Dialect, Row, delimits, is_blank_or_comment, without_remark};
use crate::text::{Text, TextFormat};
use crate::{Entry, Error, Format, Rooms, Setting, limits};

/// Whether the text starts with sizes and could not be a table: its first lines differ in length.
pub(crate) fn has_sizes(source: &mut Source<'_>) -> Result<bool, Error> {
    // For each line, its first two numbers if those could be sizes, and its number of cells.
    let (mut lines, mut from) = (Vec::new(), 0);
    while let Some(line) = source.line(from)?.filter(|_| lines.len() < 3 && from < limits::HEAD) {
        from = line.end + 1;
        let (line, mut row) = (without_remark(source.text(&line)), Row::default());
        if is_blank_or_comment(line) {
            continue;
        }
        let size = |word| usize::try_from(number::room(word, Marks::CODE).ok()?).ok();
        let separators: &[u8] = if lines.is_empty() { b" \t\r" } else { b" \t\r," };
        let words = line.split(|byte| separators.contains(byte)).filter(|word| !word.is_empty());
        let sizes: Option<Vec<_>> = words.take(3).map(size).collect();
        if lines.is_empty() && sizes.as_ref().is_none_or(|sizes| sizes.len() > 2) {
            return Ok(false);
        }
        row.parse(line, dialect(line))?;
        lines.push((sizes.unwrap_or_default(), row.filled()));
    }
    let shapes: Vec<_> = lines.iter().map(|(sizes, length)| (&sizes[..], *length)).collect();
    Ok(match shapes[..] {
        [([(1..)], _), ([(1..), (1..)], _), ..] => true,
        [([(1..)], _), (&[columns], _), (_, length), ..] => length > 1 && length == columns,
        [(&[rows @ (1..), columns], _), (_, length), ..] => {
            length != 2 && (length == columns || Some(length) == rows.checked_mul(columns))
        }
        _ => false,
    })
}

/// A line is split by commas if it has any, and otherwise by spaces.
fn dialect(line: &[u8]) -> Dialect {
    let line = without_remark(line);
    let has_commas =
        line.contains(&b',') || (!line.is_ascii() && chars(line).any(|(_, c)| delimits(c, ',')));
    let delimiter = if has_commas { ',' } else { ' ' };
    Dialect { delimiter, marks: Marks::PROSE, padded: !has_commas, no_scanner: false }
}

#[derive(Default)]
pub(crate) struct Contest {
    /// The count of cases, if the first line gave one.
    cases: Option<usize>,
    done: usize,
    ended: bool,
    /// The current line, how it is spelled unless it has been consumed, and its numbers used.
    row: Row,
    dialect: Option<Dialect>,
    used: usize,
}

impl TextFormat for Contest {
    fn next(&mut self, text: &mut Text<'_>) -> Option<Found> {
        let case = (!self.ended).then(|| self.case(text).transpose())?;
        self.ended |= !matches!(case, Some(Ok(_)));
        Some(case?.and_then(|found| found))
    }
}

impl Contest {
    /// The outer error ends the input. The inner one is a bad room, which spoils only its case.
    fn case(&mut self, text: &mut Text<'_>) -> Result<Option<Found>, Error> {
        if !self.load(text)? {
            let Some(cases) = self.cases else { return Ok(None) };
            return Err(cut_short(text, &format!("first line promises {cases} cases"), self.done));
        }
        // Some inputs end with a size of nothing.
        let is_end = self.row.rooms[self.used..] == [0, 0] && self.row.is_clean();
        if is_end && self.done > 0 && self.cases.is_none() {
            self.used += 2;
            return self.expect_end(text, "the closing `0 0`").map(|()| None);
        }
        let is_alone = self.row.rooms.len() == 1;
        let mut rows = self.size(text)?;
        if self.done == 0 && is_alone && self.load(text)? && self.row.rooms.len() > 1 {
            self.cases = Some(rows);
            rows = self.size(text)?;
        }
        let columns = self.size(text)?;
        let found = self.rooms(text, rows, columns)?;
        self.done += 1;
        match self.check_what_follows(text, rows) {
            Ok(()) => Ok(Some(found)),
            Err(error) => Err(found.err().unwrap_or(error)),
        }
    }

    /// Before an answer is given, sees that what follows is not more of its grid.
    fn check_what_follows(&mut self, text: &mut Text<'_>, rows: usize) -> Result<(), Error> {
        let declared = || format!("the {} that the size line promises", count(rows, "row"));
        if self.cases == Some(self.done) {
            self.ended = true;
            return self.expect_end(text, &format!("the last case, with {}", declared()));
        }
        if self.cases.is_some() || !self.load(text)? {
            return Ok(());
        }
        let may_be_size = text.options.format == Format::Contest || self.row.rooms.len() == 2;
        if self.used == 0 && may_be_size { Ok(()) } else { self.expect_end(text, &declared()) }
    }

    fn expect_end(&mut self, text: &mut Text<'_>, what: &str) -> Result<(), Error> {
        let more = self.load(text)?.then(|| self.row.place(&mut text.source, self.used));
        more.map_or(Ok(()), |at| Err(BadShape.error(format!("there is more after {what}")).at(at)))
    }

    fn size(&mut self, text: &mut Text<'_>) -> Result<usize, Error> {
        if !self.load(text)? {
            return Err(CutShort
                .error("the input ends where a size should be")
                .at(text.source.place(0..0)));
        }
        self.used += 1;
        let size = usize::try_from(self.row.rooms[self.used - 1]).ok().filter(|&size| size > 0);
        size.ok_or_else(|| {
            let table = [Setting::Format(Format::Table)];
            BadShape
                .error("a size should be here, and this is not a number from 1 to 2147483647")
                .with_settings("if every number is a room, use {}", &table)
                .at(self.row.place(&mut text.source, self.used - 1))
        })
    }

    fn rooms(&mut self, text: &mut Text<'_>, rows: usize, columns: usize) -> Result<Found, Error> {
        let mut rooms = Rooms::new(&text.options);
        let (mut row, mut fault, mut by_lines) = (Vec::new(), None, None);
        // The rows of the wrong length, which are passed over so that the next case can be found.
        let mut passed = 0;
        while rooms.rows() + passed < rows {
            if !self.load(text)? {
                let promise = format!("size line promises {}", count(rows, "row"));
                return Err(fault.unwrap_or_else(|| cut_short(text, &promise, rooms.rows())));
            }
            // If the first row has a line to itself, all must. Otherwise lines mean nothing.
            let (first, left) = (self.used, self.row.rooms.len() - self.used);
            let may_wrap =
                text.options.format == Format::Contest || Some(left) == rows.checked_mul(columns);
            let by_lines = *by_lines.get_or_insert(first == 0 && (left == columns || !may_wrap));
            if by_lines && left != columns {
                let message = format!(
                    "this row has {}, but the size line promises {columns}",
                    count(left, "room")
                );
                let place = self.row.place(&mut text.source, columns.min(left));
                fault.get_or_insert(BadShape.error(message).at(place));
                (self.used, passed) = (left, passed + 1);
                continue;
            }
            self.used += left.min(columns - row.len());
            fault = fault.or_else(|| self.row.check(text, first..self.used).err());
            row.extend_from_slice(&self.row.rooms[first..self.used]);
            if row.len() == columns {
                rooms.push_row(&row)?;
                row.clear();
            }
            let gap =
                (by_lines && fault.is_none()).then(|| self.finish_line(text)?.gap()).flatten();
            if let Some(offer) = gap.map(|gap| Offer::lines(gap, columns)) {
                let is_last = self.cases.is_none_or(|cases| cases == self.done + 1);
                let closers = offer.closers.filter(|_| is_last);
                text.take_rows(Offer { rows: Some(rows), closers, ..offer }, &mut rooms)?;
            }
        }
        Ok(fault.map_or(Ok(Entry::new(rooms)), Err))
    }

    /// Consumes the current line, if there is one, and returns how it was spelled.
    fn finish_line(&mut self, text: &mut Text<'_>) -> Option<Dialect> {
        self.dialect.take().inspect(|_| text.source.consume_line(&self.row.line))
    }

    /// Makes `row` hold a number that is not used yet, and returns whether there is one.
    fn load(&mut self, text: &mut Text<'_>) -> Result<bool, Error> {
        while self.dialect.is_none() || self.used == self.row.rooms.len() {
            self.finish_line(text);
            let Some(line) = text.source.line(0)? else { return Ok(false) };
            let mut dialect = dialect(text.source.text(&line));
            dialect.marks = text.options.decimal.map_or(dialect.marks, Marks::Settled);
            dialect.padded |= text.options.delimiter.is_some();
            dialect.no_scanner = text.options.no_scanner;
            self.row.read(&mut text.source, line, dialect)?;
            (self.dialect, self.used) = (Some(dialect), 0);
        }
        Ok(true)
    }
}

fn cut_short(text: &mut Text<'_>, promise: &str, found: usize) -> Error {
    let message = format!("the {promise}, but the input ends after {found}");
    CutShort.error(message).at(text.source.place(0..0))
}
