//! The open brackets, and where what each pair held belongs.

use super::context::{Closed, Context, Opening, Position};
use super::dress::{self, Call};
use super::flats::Flats;
use super::frame::{Body, Frame};
use super::lexer::{self, Kind, Token};
use super::list::{Content, List, needs_evaluating};
use super::object::Object;
use super::results::Results;
use crate::fast::{Extent, Gap, RowSpelling};
use crate::number::Problem;
use crate::text::Text;
use crate::{Entry, Error, Rooms, limits};

pub(super) struct Stack {
    frames: Vec<Frame>,
    pub(super) context: Context,
    pub(super) results: Results,
    flats: Flats,
    /// Whether a flat list is a grid by itself.
    flats_are_grids: bool,
    line: u64,
}

/// Places an error at the next byte.
fn here(text: &mut Text<'_>, error: Error) -> Error {
    error.at(text.source.place(0..1))
}

impl Stack {
    pub(super) fn new(flats_are_grids: bool) -> Self {
        let (frames, results, flats) = Default::default();
        Self { frames, context: Context::new(), results, flats, flats_are_grids, line: 0 }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Forgets the open brackets.
    pub(super) fn clear(&mut self) {
        self.frames.clear();
        self.results.release();
    }

    /// Ends the open brackets at the end of the `whole`. That is an error if they matter, or
    /// `always`.
    pub(super) fn cut_short(&mut self, text: &mut Text<'_>, whole: &str, always: bool) {
        let always = always && self.frames.first().is_some_and(|frame| frame.bracket != b'(');
        if always
            || self
                .frames
                .iter()
                .any(|frame| frame.matters() || frame.inner && frame.bracket != b'(')
        {
            let closers: String =
                self.frames.iter().rev().map(|frame| char::from(frame.closer())).collect();
            let error = Error::new(format!(
                "the {whole} is cut short: it ends before the closing `{closers}`"
            ));
            let mut grids = self
                .frames
                .iter_mut()
                .rev()
                .filter_map(Frame::list_mut)
                .filter(|list| list.has_rows());
            let earlier = grids.find_map(|list| list.fault.take());
            self.results.overrule(earlier.unwrap_or_else(|| error.at(text.source.place(0..0))));
        }
        self.clear();
    }

    /// Takes the end of a line, which may be the `last`.
    pub(super) fn newline(&mut self, last: bool) {
        match self.frames.last_mut() {
            Some(Frame { body: Body::List(list), bracket: b'[', .. }) => list.newline(),
            Some(_) => {}
            None => self.results.release(),
        }
        if last
            && self.results.count == 0
            && let Some(grid) = self.flats.finish()
        {
            self.results.report(grid);
        }
        self.line += 1;
        self.context.newline();
    }

    /// Takes and consumes any other token. After an error, the open brackets mean nothing.
    pub(super) fn take(&mut self, text: &mut Text<'_>, token: Token) -> Result<(), Error> {
        let rest = text.source.rest();
        match token.kind {
            Kind::Open(bracket) => return self.open(text, bracket, token.spaced),
            Kind::Close(closer) => return self.close(text, closer),
            Kind::Number if token.length > limits::TOKEN => {
                return Err(Problem::TooLong.error(rest).at(text.source.place(0..token.length)));
            }
            Kind::Word
                if self.results.count > 0 && !self.is_open() && rest.starts_with(b"Input:") =>
            {
                let error = Error::new(
                    "this label comes after a grid that has none, and only labelled grids count",
                );
                return Err(error
                    .with_help("remove the grids before it")
                    .at(text.source.place(0..6)));
            }
            _ => self.context.note(token, rest),
        }
        let Some(frame) = self.frames.last_mut() else {
            self.flats.interrupted |= token.kind != Kind::Comma;
            text.source.consume(token.length);
            return Ok(());
        };
        frame.take(text, token)?;
        if let Some(list) = frame
            .list_mut()
            .filter(|_| text.options.fast && matches!(token.kind, Kind::Comma | Kind::Number))
        {
            list.take_cells(text);
        }
        Ok(())
    }

    fn open(&mut self, text: &mut Text<'_>, bracket: u8, spaced: bool) -> Result<(), Error> {
        if self.frames.len() == limits::NESTING {
            let message = format!(
                "brackets are nested more than {} deep, which is the limit",
                limits::NESTING
            );
            return Err(here(text, Error::new(message)));
        }
        let mut opening = self.context.open(bracket, spaced, &lexer::ahead(&mut text.source)[1..]);
        let is_list = !matches!(opening.call, Some(Call::Computes | Call::Solves | Call::Unknown));
        let parent = self.frames.last_mut();
        opening.computed |= parent.as_ref().is_some_and(|parent| parent.computed);
        let parent_bracket = parent.as_ref().map(|parent| parent.bracket);
        let inner = parent.and_then(Frame::list_mut).is_some_and(|parent| {
            parent.begin_brackets(text, bracket, is_list && !opening.subscript, opening.takes_dress)
        });
        let body = match opening.call {
            Some(call) if !is_list => Body::Code(call),
            // `{{ {{1, 2}}, {{3, 4}} }}` in C++.
            _ if inner
                && bracket == b'{'
                && self.context.doubled_braces
                && self.frames.len() > 1 =>
            {
                Body::List(List::wrapper())
            }
            // Haskell writes `[(-2), 3]`.
            call => Body::List(List::new(call, inner && parent_bracket == Some(b'['))),
        };
        let Opening { subscript, computed, position, .. } = opening;
        self.frames.push(Frame {
            bracket,
            body,
            inner,
            subscript,
            computed,
            position,
            line: self.line,
        });
        text.source.consume(1);
        Ok(())
    }

    fn close(&mut self, text: &mut Text<'_>, closer: u8) -> Result<(), Error> {
        // Prose may leave brackets open, or close what it never opened, as in "1)". A grid may not.
        let matching = self.frames.iter().rposition(|frame| frame.closer() == closer);
        let in_list = matching.is_some_and(|index| self.frames[index].bracket != b'(');
        let unclosed = self.frames[matching.map_or(0, |index| index + 1)..]
            .iter()
            .rfind(|frame| frame.matters());
        if let Some(frame) = unclosed
            .filter(|frame| frame.inner || in_list || frame.list().is_some_and(List::has_rows))
        {
            return Err(here(
                text,
                Error::new(format!("`{}` should be here", char::from(frame.closer()))),
            ));
        }
        let after_list =
            std::mem::replace(&mut self.context.closed, Closed::Nothing) != Closed::Nothing;
        let spelling = match matching.and_then(|index| self.frames.drain(index..).next()) {
            Some(frame) => self.deliver(text, frame),
            None if after_list && closer != b')' => {
                return Err(here(
                    text,
                    Error::new(format!("this `{}` closes nothing", char::from(closer))),
                ));
            }
            // A range such as `[1, 200)`.
            None => {
                self.frames.pop_if(|frame| {
                    !frame.inner
                        && frame.bracket != b'{'
                        && !frame.list().is_some_and(|list| list.batch)
                });
                None
            }
        };
        text.source.consume(1);
        self.context.last = Kind::Close(closer);
        spelling.map_or(Ok(()), |spelling| self.take_rows(text, spelling))
    }

    /// Hands on what a frame held. If that was a row, returns how more like it would be spelled.
    fn deliver(&mut self, text: &mut Text<'_>, frame: Frame) -> Option<RowSpelling> {
        let brackets = (frame.bracket, frame.closer());
        let Frame { bracket, body, inner, subscript, computed, position, line } = frame;
        let list = match body {
            Body::List(list) => list,
            Body::Code(_) => return self.deliver_other(text, inner, Vec::new()),
            Body::Object(object) => {
                let grids = object.close().unwrap_or_else(|error| vec![Err(here(text, error))]);
                return self.deliver_other(text, inner, grids);
            }
        };
        let (batch, by_lines, columns) =
            (list.batch, list.is_split_by_lines_alone(), list.columns());
        let plain = list.call.is_none() && !list.wordy && (bracket != b'(' || columns > 1);
        let bare = bracket == b'(' && list.call.is_none() && !list.has_rows();
        let gap = Gap { delimiter: list.commas.then_some(b','), multiline: !text.prompt };
        let mut content = list.close(text, bracket == b'(', inner);

        let is_row_of_grid = inner && matches!(content, Content::Row(_));
        let changed = !is_row_of_grid
            && (computed
                || dress::computes(&lexer::ahead(&mut text.source)[1..], self.context.quoted));
        match &mut content {
            Content::Grid(Ok(grid)) if subscript && grid.rows() == 1 => {
                content = Content::Prose(None);
            }
            Content::Row(_) if subscript => content = Content::Prose(None),
            Content::Grid(grid @ Ok(_)) if changed => *grid = Err(here(text, needs_evaluating())),
            Content::Row(row @ Ok(_)) if changed => *row = Err(here(text, needs_evaluating())),
            // The grid within parentheses has been handed on already.
            Content::Prose(_) if batch && changed => {
                self.spoil_last(here(text, needs_evaluating()));
            }
            _ => {}
        }
        self.context.closed = match content {
            Content::Prose(_) if !batch => Closed::Nothing,
            _ if is_row_of_grid && gap.delimiter.is_none() && columns > 1 => Closed::SpacedRow,
            _ => Closed::List,
        };

        let content = match self.frames.last_mut() {
            Some(Frame { body: Body::List(parent), inner: nested, .. }) if inner => {
                parent.element(text, content, batch, *nested)
            }
            _ => Some(content),
        };
        match content {
            Some(Content::Grid(grid)) => {
                let grid = grid.map(|rooms| self.entry(text, rooms, by_lines));
                self.add(grid, false);
            }
            Some(Content::Row(row)) => self.flat(text, row, bare, position, line),
            Some(_) => {}
            None => {
                let columns = self
                    .frames
                    .last()?
                    .list()?
                    .clean_columns()
                    .filter(|_| is_row_of_grid && plain)?;
                return Some(RowSpelling { gap, brackets: Some(brackets), columns, label: false });
            }
        }
        None
    }

    /// Hands on the `grids` within brackets that were no list.
    fn deliver_other(
        &mut self,
        text: &mut Text<'_>,
        inner: bool,
        grids: Vec<Result<Entry, Error>>,
    ) -> Option<RowSpelling> {
        if let Some(parent) = self.frames.last_mut().and_then(Frame::list_mut).filter(|_| inner) {
            parent.other_element(text, !grids.is_empty());
        }
        grids.into_iter().for_each(|grid| self.add(grid, false));
        None
    }

    /// Adds the doubts about a grid that has just closed.
    fn entry(&mut self, text: &mut Text<'_>, rooms: Rooms, by_lines: bool) -> Entry {
        let mut entry = Entry::new(rooms);
        let (rows, columns) = (entry.rooms.rows(), entry.rooms.columns());
        // Problems differ on which of `m` and `n` is the rows.
        if let Some((r, c)) = self
            .context
            .take_stated_size()
            .filter(|&size| size != (rows, columns) && size != (columns, rows))
        {
            let message = format!(
                "the size is given as {r} x {c}, but the {rows} x {columns} rooms \
                 that are written out were read"
            );
            entry.warn(here(text, Error::new(message)));
        }
        if by_lines {
            let doubt = Error::new(
                "each line within the brackets was read as a row, but they could be one long row",
            );
            entry.warn(here(
                text,
                doubt.with_help("end each row with a semicolon, or put one row on one line"),
            ));
        }
        entry
    }

    /// Takes a flat list that is not an element of another. `bare` says that it is in plain
    /// parentheses, which are more often a size or a place than a row.
    fn flat(
        &mut self,
        text: &mut Text<'_>,
        mut row: Result<Vec<i32>, Error>,
        bare: bool,
        position: Position,
        line: u64,
    ) {
        let length = row.as_ref().map_or(0, Vec::len);
        let is_grid = match self.frames.last().map(|frame| &frame.body) {
            None => self.flats_are_grids,
            Some(Body::Object(object)) if object.wants_grid() => true,
            Some(Body::Code(Call::Solves | Call::Computes)) => false,
            Some(Body::List(list)) if !list.has_rows() => false,
            Some(_) => return,
        };
        if self.context.has_stated_size()
            && let Some((rows, columns)) = self.context.take_stated_size()
            && length != columns
            && length > rows
        {
            let error = Error::new(format!(
                "this flat list would have to be cut into {rows} x {columns} rooms"
            ));
            row = Err(here(text, error.with_help("put brackets around each row")));
        }
        if is_grid {
            let mut rooms = Rooms::new(&text.options);
            return self
                .add(row.and_then(|row| rooms.push_row(&row)).map(|()| Entry::new(rooms)), true);
        }
        let counts = match position {
            Position::First => true,
            Position::AfterList => !bare || self.flats.ended_on(line),
            Position::Value => !bare || length > 2,
            Position::InProse => !bare,
        };
        if counts && self.results.count == 0 {
            self.flats.add(
                text,
                row,
                position != Position::InProse || length > 1,
                (line, self.line),
            );
        } else if length > 1 {
            self.flats.pass_over(length, self.line);
        }
    }

    fn innermost_object(frames: &mut [Frame]) -> Option<&mut Object> {
        frames.iter_mut().rev().find_map(|frame| match &mut frame.body {
            Body::Object(object) => Some(object),
            _ => None,
        })
    }

    /// Hands a grid to the object that it is in, or else to the caller.
    fn add(&mut self, grid: Result<Entry, Error>, flat: bool) {
        match Self::innermost_object(&mut self.frames) {
            Some(object) => object.add(grid, flat),
            None => self.results.hold(grid),
        }
    }

    fn spoil_last(&mut self, error: Error) {
        let last =
            Self::innermost_object(&mut self.frames).map_or(self.results.held(), Object::last_mut);
        if let Some(last @ Ok(_)) = last {
            *last = Err(error);
        }
    }

    /// Offers the rest of a grid to the scanner.
    fn take_rows(&mut self, text: &mut Text<'_>, spelling: RowSpelling) -> Result<(), Error> {
        // Reading from the end skips the text, so nothing must be left to say about a place in it.
        let simple = text.backward.is_some()
            && self.results.count == 0
            && !self.context.has_stated_size()
            && match &self.frames[..] {
                [grid] => !grid.computed,
                [Frame { body: Body::Object(object), .. }, grid] => {
                    object.wants_grid() && object.is_empty() && !grid.computed
                }
                _ => false,
            };
        let closers: Vec<u8> =
            self.frames.iter().rev().filter(|_| simple).map(Frame::closer).collect();
        let Some(list) = self.frames.last_mut().and_then(Frame::list_mut) else { return Ok(()) };
        list.take_rows(text, spelling, Extent { rows: None, closers: simple.then_some(&closers) })
    }
}
