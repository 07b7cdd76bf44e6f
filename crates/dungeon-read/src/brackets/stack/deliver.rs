//! Where what a pair of brackets held belongs: in the list or object around it, or in the results.

use super::{Stack, here};
use crate::brackets::context::{Closed, Position};
use crate::brackets::dress::{self, Call};
use crate::brackets::frame::{Body, Frame};
use crate::brackets::lexer;
use crate::brackets::list::{Content, needs_evaluating};
use crate::brackets::object::Object;
use crate::fast::{Gap, RowSpelling};
use crate::text::Text;
use crate::{Entry, Error, Rooms};

impl Stack {
    /// Hands on what a frame held. If that was a row, returns how more like it would be spelled.
    pub(super) fn deliver(&mut self, text: &mut Text<'_>, frame: Frame) -> Option<RowSpelling> {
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
}
