//! Contest input: `R C` and then the rooms, perhaps after a count of cases.
//!
//! A declared size is only ever compared with the rooms that come.

use std::ops::Range;

use crate::error::count;
use crate::fast::{self, Gap, RowSpelling};
use crate::number::{self, Marks};
use crate::source::Source;
use crate::table::{Dialect, Row, is_comment, without_comment};
use crate::text::Text;
use crate::{Entry, Error, Format, Rooms};

/// Whether the text starts with sizes and could not be a table: its first lines differ in length.
pub(crate) fn has_sizes(source: &mut Source<'_>) -> Result<bool, Error> {
    let mut lines: Vec<(Vec<Option<usize>>, usize)> = Vec::new();
    let mut from = 0;
    while let Some(line) =
        source.line(from)?.filter(|line| lines.len() < 3 && line.start < crate::limits::HEAD)
    {
        from = line.end + 1;
        let line = without_comment(&source.rest()[line]);
        if !is_skipped(line) {
            let mut words =
                line.split(|byte| b" \t\r,".contains(byte)).filter(|word| !word.is_empty());
            let size =
                |word| number::room(word, Marks::CODE).ok().and_then(|size| size.try_into().ok());
            let sizes: Vec<_> = if line.contains(&b',') && lines.is_empty() {
                Vec::new()
            } else {
                words.by_ref().take(2).map(size).collect()
            };
            lines.push((sizes.clone(), sizes.len() + words.count()));
        }
        if lines
            .first()
            .is_some_and(|(sizes, length)| sizes.len() != *length || sizes.contains(&None))
        {
            return Ok(false);
        }
    }
    let shapes: Vec<_> = lines.iter().map(|(sizes, length)| (&sizes[..], *length)).collect();
    Ok(match shapes[..] {
        [([Some(1..)], 1), ([Some(1..), Some(1..)], 2), ..] => true,
        [([Some(1..)], 1), ([Some(columns)], 1), (_, length), ..] => {
            length > 1 && length == *columns
        }
        [([Some(rows @ 1..), Some(columns)], 2), (_, length), ..] => {
            length != 2 && (length == *columns || Some(length) == rows.checked_mul(*columns))
        }
        _ => false,
    })
}

fn is_skipped(line: &[u8]) -> bool {
    line.trim_ascii().is_empty() || is_comment(line)
}

#[derive(Default)]
pub(crate) struct Contest {
    /// The count of cases, if the first line gave one.
    cases: Option<usize>,
    done: usize,
    ended: bool,
    row: Row,
    /// The line that is in `row`, and how many of its numbers are used.
    line: Option<Range<usize>>,
    used: usize,
    /// Whether that line is split by commas.
    commas: bool,
}

impl Contest {
    pub(crate) fn next(&mut self, text: &mut Text<'_>) -> Option<Result<Entry, Error>> {
        if self.ended {
            return None;
        }
        let case = self.case(text).transpose();
        self.ended |= !matches!(case, Some(Ok(_)));
        Some(case?.and_then(|rooms| rooms).map(Entry::new))
    }

    /// The outer error ends the input. The inner one is a bad room, which spoils only its case.
    fn case(&mut self, text: &mut Text<'_>) -> Result<Option<Result<Rooms, Error>>, Error> {
        if !self.load(text)? {
            let Some(cases) = self.cases else { return Ok(None) };
            let message = format!(
                "the first line promises {cases} cases, but the input ends after {}",
                self.done
            );
            return Err(Error::new(message).at(text.source.place(0..0)));
        }
        // Some inputs end with a size of nothing.
        if self.done > 0
            && self.cases.is_none()
            && self.row.rooms[self.used..] == [0, 0]
            && self.row.is_clean()
        {
            self.used += 2;
            return self.expect_end(text, "the closing `0 0`").map(|()| None);
        }
        let alone = self.row.rooms.len() == 1;
        let mut rows = self.size(text)?;
        if self.done == 0 && alone && self.load(text)? && self.row.rooms.len() > 1 {
            self.cases = Some(rows);
            rows = self.size(text)?;
        }
        let columns = self.size(text)?;
        let rooms = self.rooms(text, rows, columns)?;
        self.done += 1;

        match self.check_what_follows(text, rows) {
            Ok(()) => Ok(Some(rooms)),
            Err(error) => Err(rooms.err().unwrap_or(error)),
        }
    }

    /// Before an answer is given, sees that what follows is not more of its grid.
    fn check_what_follows(&mut self, text: &mut Text<'_>, rows: usize) -> Result<(), Error> {
        let declared = || format!("the {} that the size line promises", count(rows, "row"));
        if self.cases == Some(self.done) {
            self.ended = true;
            return self.expect_end(text, &format!("the last case, with {}", declared()));
        }
        let forced = text.options.format == Format::Contest;
        if self.cases.is_none()
            && self.load(text)?
            && (self.used > 0 || !forced && self.row.rooms.len() != 2)
        {
            return self.expect_end(text, &declared());
        }
        Ok(())
    }

    fn expect_end(&mut self, text: &mut Text<'_>, what: &str) -> Result<(), Error> {
        if self.load(text)? {
            Err(self.at(text, self.used, Error::new(format!("there is more after {what}"))))
        } else {
            Ok(())
        }
    }

    fn size(&mut self, text: &mut Text<'_>) -> Result<usize, Error> {
        if !self.load(text)? {
            return Err(
                Error::new("the input ends where a size should be").at(text.source.place(0..0))
            );
        }
        self.used += 1;
        match usize::try_from(self.row.rooms[self.used - 1]) {
            Ok(size @ 1..) => Ok(size),
            _ => {
                let error = Error::new(
                    "a size should be here, and this is not a number from 1 to 2147483647",
                );
                Err(self.at(
                    text,
                    self.used - 1,
                    error.with_help("if every number is a room, use --format table"),
                ))
            }
        }
    }

    fn rooms(
        &mut self,
        text: &mut Text<'_>,
        rows: usize,
        columns: usize,
    ) -> Result<Result<Rooms, Error>, Error> {
        let mut rooms = Rooms::new(&text.options);
        let (mut row, mut fault, mut by_lines) = (Vec::new(), None, None);
        // The rows of the wrong length, which are passed over so that the next case can be found.
        let mut passed = 0;
        while rooms.rows() + passed < rows {
            if !self.load(text)? {
                let message = format!(
                    "the size line promises {}, but the input ends after {}",
                    count(rows, "row"),
                    rooms.rows()
                );
                return Err(
                    fault.unwrap_or_else(|| Error::new(message).at(text.source.place(0..0)))
                );
            }
            // If the first row has a line to itself, all must. Otherwise lines mean nothing.
            let (first, left) = (self.used, self.row.rooms.len() - self.used);
            let free =
                text.options.format == Format::Contest || Some(left) == rows.checked_mul(columns);
            if *by_lines.get_or_insert(first == 0 && (left == columns || !free)) && left != columns
            {
                let message = format!(
                    "this row has {}, but the size line promises {columns}",
                    count(left, "room")
                );
                fault =
                    fault.or_else(|| Some(self.at(text, columns.min(left), Error::new(message))));
                (self.used, passed) = (left, passed + 1);
                continue;
            }
            self.used += left.min(columns - row.len());
            if fault.is_none() {
                let line = self.line.clone().unwrap_or_default();
                fault = self
                    .row
                    .check(first..self.used, text.options.blank, &mut text.source, &line)
                    .err();
            }
            row.extend_from_slice(&self.row.rooms[first..self.used]);
            if row.len() == columns {
                rooms.push_row(&row)?;
                row.clear();
            }
            if by_lines == Some(true) && fault.is_none() {
                self.finish_line(&mut text.source);
                let gap = Gap { delimiter: self.commas.then_some(b','), multiline: false };
                let spelling = RowSpelling { gap, brackets: None, columns, label: false };
                let last = self.cases.is_none_or(|cases| cases == self.done + 1);
                let extent = fast::Extent { rows: Some(rows), closers: last.then_some(b"") };
                fast::take_rows(text, spelling, extent, &mut rooms)?;
            }
        }
        Ok(fault.map_or(Ok(rooms), Err))
    }

    fn finish_line(&mut self, source: &mut Source<'_>) {
        if let Some(line) = self.line.take() {
            source.consume_line(&line);
        }
    }

    /// Makes `row` hold a number that is not used yet, and returns whether there is one.
    fn load(&mut self, text: &mut Text<'_>) -> Result<bool, Error> {
        while self.line.is_none() || self.used == self.row.rooms.len() {
            self.finish_line(&mut text.source);
            let Some(line) = text.source.line(0)? else { return Ok(false) };
            let content = &text.source.rest()[line.clone()];
            self.commas = without_comment(content).contains(&b',');
            let dialect = Dialect {
                delimiter: if self.commas { ',' } else { ' ' },
                marks: text.options.decimal.map_or(Marks::PROSE, Marks::Settled),
                padded: !self.commas || text.options.delimiter.is_some(),
                fast: text.options.fast,
            };
            let parsed = self.row.parse(if is_comment(content) { &[] } else { content }, dialect);
            parsed.map_err(|error| error.at(text.source.place(0..1)))?;
            (self.line, self.used) = (Some(line), 0);
        }
        Ok(true)
    }

    fn at(&self, text: &mut Text<'_>, cell: usize, error: Error) -> Error {
        error.at(self.row.place(cell, &mut text.source, &self.line.clone().unwrap_or_default()))
    }
}
