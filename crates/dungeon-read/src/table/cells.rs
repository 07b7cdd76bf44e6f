//! One line of a table: its cells, and what each holds.

use std::ops::Range;

use crate::chars::{chars, decode, first_char, is_space};
use crate::fast::{self, Gap};
use crate::number::{self, Marks, Problem};
use crate::source::Source;
use crate::{Error, Place, limits};

/// How a table's cells are spelled.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Dialect {
    /// A space stands for any run of white space.
    pub(crate) delimiter: char,
    pub(crate) marks: Marks,
    /// Whether a cell like `000` is a room, and not the end of a number that the delimiter has cut.
    pub(crate) padded: bool,
    pub(crate) fast: bool,
}

impl Dialect {
    /// The same gaps for the scanner, if it may and can read them.
    pub(super) fn gap(self) -> Option<Gap> {
        let delimiter = match self.delimiter {
            ' ' => None,
            ',' | ';' | '|' | '\t' => Some(self.delimiter as u8),
            _ => return None,
        };
        self.fast.then_some(Gap { delimiter, multiline: false })
    }
}

/// What a cell holds, if not a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Odd {
    Empty,
    Word,
    /// It starts as a number does, and is not one.
    Typo,
    /// It stands for a number, and is not a room.
    Invalid(Problem),
}

#[derive(Default)]
pub(crate) struct Row {
    /// One for each cell, and 0 for those that are odd.
    pub(crate) rooms: Vec<i32>,
    /// The cells that are not rooms, in order.
    pub(super) odd: Vec<(usize, Odd)>,
    delimiter: char,
}

impl Row {
    /// An error has no place yet.
    pub(crate) fn parse(&mut self, line: &[u8], dialect: Dialect) -> Result<(), Error> {
        self.rooms.clear();
        self.odd.clear();
        self.delimiter = dialect.delimiter;
        let content = line.strip_suffix(b"\r").unwrap_or(line);
        if dialect
            .gap()
            .is_some_and(|gap| content.len() > 64 && fast::cells(content, gap, &mut self.rooms))
        {
            return limits::check_columns(self.rooms.len());
        }
        self.rooms.clear();
        for span in split(line, dialect.delimiter) {
            let cut = !dialect.padded
                && !self.rooms.is_empty()
                && matches!(
                    line[span.clone()],
                    [b'0', b'0'..=b'9'] | [b'0', b'0'..=b'9', b'0'..=b'9']
                )
                && line[span.start - 1] != b'"';
            let room = if cut {
                Err(Odd::Invalid(Problem::Fragment))
            } else {
                classify(&line[span], dialect.marks)
            };
            if let Err(odd) = room {
                self.odd.push((self.rooms.len(), odd));
                if self.odd.len() > limits::ODD_CELLS {
                    return Err(Error::new(
                        "this line has over a million cells that are not rooms",
                    ));
                }
            }
            self.rooms.push(room.unwrap_or(0));
        }
        limits::check_columns(self.rooms.len())
    }

    pub(crate) fn is_clean(&self) -> bool {
        self.odd.is_empty()
    }

    /// What cell `index` holds, if not a room. Past the last, cells are empty.
    pub(super) fn odd_at(&self, index: usize) -> Option<Odd> {
        match self.odd.binary_search_by_key(&index, |&(index, _)| index) {
            Ok(found) => Some(self.odd[found].1),
            Err(_) => (index >= self.rooms.len()).then_some(Odd::Empty),
        }
    }

    /// From the first cell that is not empty to the last. It is empty for a blank row.
    pub(super) fn extent(&self) -> Range<usize> {
        let filled = |&index: &usize| self.odd_at(index) != Some(Odd::Empty);
        let cells = 0..self.rooms.len();
        cells.clone().find(filled).unwrap_or(0)..cells.rev().find(filled).map_or(0, |last| last + 1)
    }

    pub(super) fn count(&self, kind: Odd) -> usize {
        self.odd.iter().filter(|&&(_, odd)| odd == kind).count()
    }

    pub(super) fn filled(&self) -> usize {
        self.rooms.len() - self.count(Odd::Empty)
    }

    /// The cells that stand for numbers, whether or not they are rooms.
    pub(super) fn numeric(&self) -> usize {
        self.filled() - self.count(Odd::Word) - self.count(Odd::Typo)
    }

    /// Sees that these cells are rooms, after putting `blank` in the empty ones.
    pub(crate) fn check(
        &mut self,
        cells: Range<usize>,
        blank: Option<i32>,
        source: &mut Source<'_>,
        line: &Range<usize>,
    ) -> Result<(), Error> {
        let first = self.odd.partition_point(|&(index, _)| index < cells.start);
        for &(index, odd) in self.odd[first..].iter().take_while(|(index, _)| *index < cells.end) {
            let text = || &source.rest()[self.span(index, source.rest(), line)];
            let error = match (odd, blank) {
                (Odd::Empty, Some(blank)) => {
                    self.rooms[index] = blank;
                    continue;
                }
                (Odd::Empty, None) => Error::empty_cell(),
                (Odd::Word | Odd::Typo, _) => Problem::NotANumber.error(text()),
                (Odd::Invalid(problem), _) => problem.error(text()),
            };
            return Err(error.at(self.place(index, source, line)));
        }
        Ok(())
    }

    /// Where cell `index` is in `text`, which has this row at `line`. Past the last, that is its
    /// end.
    fn span(&self, index: usize, text: &[u8], line: &Range<usize>) -> Range<usize> {
        let text = &text[line.clone()];
        let end = text.trim_ascii_end().len();
        let span = split(text, self.delimiter).nth(index).unwrap_or(end..end);
        line.start + span.start..line.start + span.end
    }

    pub(super) fn text(&self, index: usize, text: &[u8], line: &Range<usize>) -> String {
        decode(&text[self.span(index, text, line)])
    }

    pub(crate) fn place(
        &self,
        index: usize,
        source: &mut Source<'_>,
        line: &Range<usize>,
    ) -> Place {
        source.place(self.span(index, source.rest(), line))
    }
}

#[inline]
fn classify(cell: &[u8], marks: Marks) -> Result<i32, Odd> {
    if cell.is_empty() {
        return Err(Odd::Empty);
    }
    number::room(cell, marks).map_err(|problem| match problem {
        Problem::NotANumber if number::starts_number(first_char(cell).0) => Odd::Typo,
        Problem::NotANumber if first_char(cell).0.is_alphabetic() || cell[0] == b'[' => Odd::Word,
        Problem::NotANumber
            if chars(cell).any(|(_, c)| c.is_alphabetic())
                || !cell.iter().any(u8::is_ascii_digit) =>
        {
            Odd::Word
        }
        Problem::NotANumber => Odd::Typo,
        problem => Odd::Invalid(problem),
    })
}

/// Whether a line is a comment, or Markdown that stands around a table.
///
/// A marker must stand apart from a number, since `#N/A`, `####` and `#5` are bad cells, and `#,` a
/// heading.
pub(crate) fn is_comment(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    match line {
        [b'`', b'`', b'`', ..] | [b'/', b'/', ..] | [b'#' | b'%', b' ' | b'%' | b'!', ..] => true,
        [b'#' | b'%', rest @ ..]
            if rest.first().is_none_or(|&byte| byte == b'#' || byte.is_ascii_alphabetic()) =>
        {
            let mut words =
                line.split(|byte| b" \t,;|".contains(byte)).filter(|word| !word.is_empty());
            let first = words.next().unwrap_or_default();
            let (numbers, all) = words.fold((0, 1), |(numbers, all), word| {
                (numbers + usize::from(number::plain(word).is_some()), all + 1)
            });
            number::room(first, Marks::PROSE) != Err(Problem::Missing) && 2 * numbers <= all
        }
        _ => matches!(line, b"*" | b"**" | b">" | b"> **"),
    }
}

/// Whether a line is drawn across a table: Markdown's dashes, or the border of a box.
pub(super) fn is_rule(line: &[u8]) -> bool {
    let drawn =
        |c: char| is_space(c) || "-=+:|_".contains(c) || ('\u{2500}'..='\u{257f}').contains(&c);
    chars(line).all(|(_, c)| drawn(c))
        && (["--", "==", "─", "═", ":-", "-:", "|-"].iter())
            .any(|mark| memchr::memmem::find(line, mark.as_bytes()).is_some())
}

/// The cells of a line, without their quotes and the white space around them.
pub(super) fn split(line: &[u8], delimiter: char) -> impl Iterator<Item = Range<usize>> {
    let line = without_comment(line);
    let by_spaces = delimiter == ' ';
    let separates = move |c: char| if by_spaces { is_space(c) } else { c == delimiter };
    // The first offset from `from` whose character is `wanted`, or the end.
    fn find(line: &[u8], from: usize, wanted: impl Fn(char) -> bool) -> usize {
        chars(&line[from..]).find(|&(_, c)| wanted(c)).map_or(line.len(), |(i, _)| from + i)
    }
    let skip = move |from| find(line, from, |c| !is_space(c) || !by_spaces && c == delimiter);
    let mut next = Some(0);
    std::iter::from_fn(move || {
        let start = skip(next?);
        if by_spaces && start == line.len() {
            return None;
        }
        let quoted = closing_quote(line, start).filter(|&quote| {
            let after = if by_spaces { quote + 1 } else { skip(quote + 1) };
            after == line.len() || separates(first_char(&line[after..]).0)
        });
        let mut end = find(line, quoted.unwrap_or(start), separates);
        if by_spaces && matches!(line[skip(end)..], [b'(', b'K' | b'P', b')', ..]) {
            end = find(line, skip(end), separates);
        }
        next = (end < line.len()).then(|| end + first_char(&line[end..]).1);
        Some(trim(line, quoted.map_or(start..end, |quote| start + 1..quote), delimiter))
    })
}

/// The quote that ends a cell which opens with one at `start`. Doubled quotes do not.
fn closing_quote(line: &[u8], start: usize) -> Option<usize> {
    line.get(start).filter(|&&byte| byte == b'"')?;
    let mut at = start + 1;
    loop {
        at += memchr::memchr(b'"', &line[at..])?;
        if line.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

#[inline]
fn trim(line: &[u8], span: Range<usize>, delimiter: char) -> Range<usize> {
    let cell = &line[span.clone()];
    if let [b'-' | b'0'..=b'9', .., b'0'..=b'9'] | [b'0'..=b'9'] = cell {
        return span;
    }
    let mut kept = chars(cell).filter(|&(_, c)| !is_space(c)).map(|(i, _)| i);
    let Some(first) = kept.next() else { return span.start..span.start };
    let last = kept.last().unwrap_or(first);
    let (start, end) = (span.start + first, span.start + last + first_char(&cell[last..]).1);
    // Markdown's bold and code.
    let emphasis = match line[start..end] {
        [b'*', b'*', _, .., b'*', b'*'] if delimiter == '|' => 2,
        [b'`', _, .., b'`'] | [b'*', _, .., b'*'] if delimiter == '|' => 1,
        _ => 0,
    };
    start + emphasis..end - emphasis
}

/// Cuts a remark such as ` # the first row` from the end of a row of numbers.
pub(crate) fn without_comment(line: &[u8]) -> &[u8] {
    let is_remark = |&at: &usize| {
        let text = line[at..].strip_prefix(b"# ").or_else(|| line[at..].strip_prefix(b"// "));
        text.is_some_and(|text| text.first().is_some_and(u8::is_ascii_alphabetic))
            && line[..at].ends_with(b" ")
            && line[..at].trim_ascii_end().last().is_some_and(u8::is_ascii_digit)
    };
    &line[..memchr::memchr2_iter(b'#', b'/', line).find(is_remark).unwrap_or(line.len())]
}
