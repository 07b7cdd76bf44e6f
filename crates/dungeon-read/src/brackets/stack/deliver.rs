//! Where what a pair of brackets held belongs: in the list or object around it, or in the results.

use std::mem;

use super::Stack;
use crate::ErrorKind::NeedsEvaluating;
use crate::brackets::context::Closed;
use crate::brackets::flats::Flat;
use crate::brackets::frame::{Body, Frame};
use crate::brackets::list::{Content, List, Separator};
use crate::brackets::names::Call;
use crate::doubt::Doubt;
use crate::entry::Found;
use crate::fast::{Gap, Offer};
use crate::number::Marks;
use crate::text::Text;
use crate::{Entry, Format, Rooms};

impl Stack {
    /// Hands on what a frame held. If that was a row, returns how more like it would be spelled.
    pub(super) fn deliver(
        &mut self,
        text: &mut Text<'_>,
        frame: &mut Frame,
    ) -> Option<Offer<'static>> {
        let grids = match mem::replace(&mut frame.body, Body::Arguments) {
            Body::List(list) => return self.deliver_list(text, frame, list),
            Body::Object(object) => object.close(text).unwrap_or_else(|e| vec![Err(text.here(e))]),
            Body::Arguments | Body::Block => Vec::new(),
        };
        if let Some(parent) = self.parent_of(frame) {
            parent.element(text, Content::Prose(None));
            parent.seen.grids |= !grids.is_empty();
        }
        for grid in grids {
            self.add(grid, frame);
        }
        None
    }

    fn deliver_list(
        &mut self,
        text: &mut Text<'_>,
        frame: &Frame,
        list: List,
    ) -> Option<Offer<'static>> {
        let Frame { bracket, ref opening, is_element, .. } = *frame;
        let (seen, by_lines, columns) = (list.seen, list.is_split_by_lines_alone(), list.columns());
        let is_tuple = bracket == b'(' && opening.call.is_none() && !list.has_rows();
        let delimiter = (list.separator == Separator::Commas).then_some(b',');
        let content = match (list.close(text, bracket), opening.is_subscript) {
            (Content::Grid(Ok(grid)), true) if grid.rows() == 1 => Content::Prose(None),
            (Content::Row(_), true) => Content::Prose(None),
            (content, _) => content,
        };
        let is_row_of_grid = is_element && matches!(content, Content::Row(_));
        self.context.closed = match content {
            Content::Prose(_) if !seen.grids => Closed::Nothing,
            _ if is_row_of_grid && delimiter.is_none() && columns > 1 => Closed::SpacedRow,
            _ => Closed::List,
        };

        let mut left = Some(content);
        if let Some(parent) = self.parent_of(frame) {
            left = left.and_then(|content| parent.element(text, content));
            parent.seen.grids |= seen.grids;
        }
        let has_grid = match left {
            Some(Content::Grid(grid)) => {
                let grid = grid.map(|rooms| self.entry(text, rooms, by_lines));
                self.add(grid, frame);
                true
            }
            Some(Content::Row(row)) => {
                // A list that is computed has no length, and so does not pass for a likely row.
                let change = self.change_at_close(text, frame).transpose();
                let (position, first_line, last_line) = (opening.position, frame.line, self.line);
                let row = row.and_then(|row| change.map(|_| row));
                self.add_flat(text, Flat { row, is_tuple, position, first_line, last_line }, frame)
            }
            // Any grids within these brackets have been handed on already.
            _ => seen.grids || (frame.is_conversion() && self.grids > frame.grids_before),
        };
        if has_grid {
            self.note_change(text, frame);
        }

        let is_plain = opening.call.is_none() && !seen.words && (bracket != b'(' || columns > 1);
        let gap = Gap { delimiter, multiline: !text.shortcuts.is_interactive, marks: Marks::CODE };
        let offer = Offer::lines(gap, self.parent_of(frame)?.clean_columns()?);
        let brackets = Some((bracket, frame.closer()));
        (is_row_of_grid && is_plain).then_some(Offer { brackets, ..offer })
    }

    /// Warns about the last grid, or refuses it, if the code around `frame` may change it.
    fn note_change(&mut self, text: &mut Text<'_>, frame: &Frame) {
        match self.change_at_close(text, frame).zip(self.last_grid()) {
            Some((Ok(warning), Ok(entry))) => entry.warn(warning),
            Some((Err(error), found @ Ok(_))) => *found = Err(error),
            _ => {}
        }
    }

    /// The list of which a frame that has just closed is an element.
    fn parent_of(&mut self, frame: &Frame) -> Option<&mut List> {
        self.frames.last_mut().filter(|_| frame.is_element)?.list_mut()
    }

    /// Adds the doubts about a grid that has just closed.
    fn entry(&mut self, text: &mut Text<'_>, rooms: Rooms, by_lines: bool) -> Entry {
        let written @ (rows, columns) = (rooms.rows(), rooms.columns());
        let mut entry = Entry::new(rooms);
        // Problems differ on which of `m` and `n` is the rows.
        let differs = |&size: &(usize, usize)| size != written && size != (columns, rows);
        if let Some(stated) = self.context.take_stated_size().filter(differs) {
            entry.warn(text.doubt(Doubt::StatedSize { stated, written }));
        }
        if by_lines {
            entry.warn(text.doubt(Doubt::LinesAsRows));
        }
        entry
    }

    /// Takes a flat list that is not an element of another, and returns whether it is in a grid.
    fn add_flat(&mut self, text: &mut Text<'_>, mut flat: Flat, frame: &Frame) -> bool {
        let parent = self.frames.last_mut().map(|frame| (frame.opening.call, &mut frame.body));
        let is_whole_grid = match parent {
            None => text.options.format == Format::Jsonl,
            Some((_, Body::Object(object))) if object.wants_grid() || object.key == "needs" => {
                object.has_flat_grid |= object.wants_grid();
                true
            }
            Some((_, Body::List(list))) if !list.has_rows() => false,
            Some((Some(Call::Solves | Call::Computes), _) | (_, Body::Block)) => false,
            Some(_) => return false,
        };
        let length = flat.row.as_ref().map_or(0, Vec::len);
        let size = self.context.stated_size().and_then(|_| self.context.take_stated_size());
        let is_cut = |(rows, columns)| length != columns && length > rows;
        if size.map_or(frame.opening.needs_rows && length > 1, is_cut) {
            let error = NeedsEvaluating.error("this flat list would have to be cut into rows");
            flat.row = Err(text.here(error.with_help("put brackets around each row")));
        }
        if is_whole_grid {
            let mut rooms = Rooms::new(&text.options);
            let pushed = flat.row.and_then(|row| rooms.push_row(&row));
            self.add(pushed.map(|()| Entry::new(rooms)), frame);
            return true;
        }
        let is_taken = !self.results.has_grid && self.flats.add(text, flat, self.names_for(frame));
        self.grids += usize::from(is_taken);
        self.is_last_flat |= is_taken;
        is_taken
    }

    /// The names of a list: its own, or else those of the code around it.
    fn names_for(&self, frame: &Frame) -> Vec<String> {
        let mut names = [frame].into_iter().chain(self.enclosing()).map(|f| &f.opening.names);
        names.find(|names| !names.is_empty()).cloned().unwrap_or_default()
    }

    /// Hands a grid to the object that it is in, or else to the caller.
    fn add(&mut self, grid: Found, frame: &Frame) {
        (self.grids, self.is_last_flat) = (self.grids + 1, false);
        let names = self.names_for(frame);
        match self.frames.iter_mut().rev().find_map(Frame::object_mut) {
            Some(object) => object.grids.push((object.key.clone(), grid)),
            None => self.results.hold(grid, names),
        }
    }

    pub(super) fn last_grid(&mut self) -> Option<&mut Found> {
        match self.frames.iter_mut().rev().find_map(Frame::object_mut) {
            _ if self.is_last_flat => self.flats.grid.as_mut().map(|grid| &mut grid.found),
            Some(object) => object.grids.last_mut().map(|(_, grid)| grid),
            None => self.results.held(),
        }
    }
}
