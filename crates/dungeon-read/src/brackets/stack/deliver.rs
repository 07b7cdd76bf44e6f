//! Where what a pair of brackets held belongs: in the list or object around it, or in the results.

use super::Stack;
use crate::brackets::context::Closed;
use crate::brackets::flats::Flat;
use crate::brackets::frame::{Body, Change, Frame};
use crate::brackets::list::{Content, Separator};
use crate::brackets::names::Call;
use crate::doubt::Doubt;
use crate::entry::Found;
use crate::fast::{Gap, RowSpelling};
use crate::text::Text;
use crate::{Entry, ErrorKind, Format, Rooms};

impl Stack {
    /// Hands on what a frame held. If that was a row, returns how more like it would be spelled.
    pub(super) fn deliver(&mut self, text: &mut Text<'_>, frame: Frame) -> Option<RowSpelling> {
        let (brackets, is_conversion) = ((frame.bracket, frame.closer()), frame.is_conversion());
        let Frame { bracket, opening, body, is_element, change, line, grids_before } = frame;
        let list = match body {
            Body::List(list) => list,
            Body::Object(object) => {
                let grids = object.close(text).unwrap_or_else(|error| vec![Err(text.here(error))]);
                self.give_to_parent(text, Content::Prose(None), is_element, !grids.is_empty());
                grids.into_iter().for_each(|grid| self.add(grid, &opening.names));
                return None;
            }
            Body::Arguments | Body::Block => {
                self.give_to_parent(text, Content::Prose(None), is_element, false);
                return None;
            }
        };
        let (seen, by_lines, columns) = (list.seen, list.is_split_by_lines_alone(), list.columns());
        let is_tuple = bracket == b'(' && opening.call.is_none() && !list.has_rows();
        let delimiter = (list.separator == Separator::Commas).then_some(b',');
        let content = match list.close(text, bracket) {
            Content::Grid(Ok(grid)) if opening.is_subscript && grid.rows() == 1 => {
                Content::Prose(None)
            }
            Content::Row(_) if opening.is_subscript => Content::Prose(None),
            content => content,
        };
        let is_row_of_grid = is_element && matches!(content, Content::Row(_));
        self.context.closed = match content {
            Content::Prose(_) if !seen.grids => Closed::Nothing,
            _ if is_row_of_grid && delimiter.is_none() && columns > 1 => Closed::SpacedRow,
            _ => Closed::List,
        };

        let has_grids = seen.grids || (is_conversion && self.grids > grids_before);
        match self.give_to_parent(text, content, is_element, seen.grids) {
            Some(Content::Grid(grid)) => {
                let grid = grid.map(|rooms| self.entry(text, rooms, by_lines));
                self.add(grid, &opening.names);
                let change = self.change_at_close(text, change);
                self.change_last_grid(change);
            }
            Some(Content::Row(row)) => {
                let change = self.change_at_close(text, change);
                let row = row.and_then(|row| change.clone().transpose().map(|_| row));
                let (position, first_line, last_line) = (opening.position, line, self.line);
                if self.add_flat(
                    text,
                    Flat { row, is_tuple, position, first_line, last_line },
                    &opening.names,
                ) {
                    self.change_last_grid(change);
                }
            }
            // The grids within these brackets have been handed on already.
            _ if has_grids => {
                let change = self.change_at_close(text, change);
                self.change_last_grid(change);
            }
            _ => {}
        }
        let is_plain = opening.call.is_none() && !seen.words && (bracket != b'(' || columns > 1);
        let columns = self.frames.last()?.list()?.clean_columns()?;
        let gap = Gap { delimiter, multiline: !text.shortcuts.is_interactive };
        let spelling = RowSpelling { gap, brackets: Some(brackets), columns, label: false };
        (is_row_of_grid && is_plain).then_some(spelling)
    }

    /// Gives an element to the list around it. Returns what that list has not taken.
    fn give_to_parent(
        &mut self,
        text: &mut Text<'_>,
        content: Content,
        is_element: bool,
        has_grids: bool,
    ) -> Option<Content> {
        let Some(parent) = self.frames.last_mut().and_then(Frame::list_mut).filter(|_| is_element)
        else {
            return Some(content);
        };
        let left = parent.element(text, content);
        parent.seen.grids |= has_grids;
        left
    }

    /// Adds the doubts about a grid that has just closed.
    fn entry(&mut self, text: &mut Text<'_>, rooms: Rooms, by_lines: bool) -> Entry {
        let written @ (rows, columns) = (rooms.rows(), rooms.columns());
        let mut entry = Entry::new(rooms);
        // Problems differ on which of `m` and `n` is the rows.
        let differs = |&size: &(usize, usize)| size != written && size != (columns, rows);
        if let Some(stated) = self.context.take_stated_size().filter(differs) {
            entry.warn(Doubt::StatedSize { stated, written }.at(text.source.place(0..1)));
        }
        if by_lines {
            entry.warn(Doubt::LinesAsRows.at(text.source.place(0..1)));
        }
        entry
    }

    /// Takes a flat list that is not an element of another, and returns whether it is in a grid.
    fn add_flat(&mut self, text: &mut Text<'_>, mut flat: Flat, names: &[String]) -> bool {
        let parent = self.frames.last_mut().map(|frame| (frame.opening.call, &mut frame.body));
        let is_whole_grid = match parent {
            None => text.options.format == Format::Jsonl,
            Some((_, Body::Object(object))) if object.wants_grid() || object.key == "needs" => {
                object.has_flat_grid |= object.wants_grid();
                true
            }
            Some((_, Body::List(list))) if !list.has_rows() => false,
            Some((Some(Call::Solves | Call::Computes), Body::Arguments) | (_, Body::Block)) => {
                false
            }
            Some(_) => return false,
        };
        let length = flat.row.as_ref().map_or(0, Vec::len);
        if let Some((rows, columns)) = self.context.stated_size() {
            self.context.take_stated_size();
            let message =
                format!("this flat list would have to be cut into {rows} x {columns} rooms");
            let error =
                ErrorKind::NeedsEvaluating.error(message).with_help("put brackets around each row");
            flat.row =
                if length != columns && length > rows { Err(text.here(error)) } else { flat.row };
        }
        if is_whole_grid {
            let mut rooms = Rooms::new(&text.options);
            self.add(
                flat.row.and_then(|row| rooms.push_row(&row)).map(|()| Entry::new(rooms)),
                names,
            );
            return true;
        }
        let is_taken = !self.results.has_grid && self.flats.add(text, flat, self.names_for(names));
        self.grids += usize::from(is_taken);
        self.is_last_flat |= is_taken;
        is_taken
    }

    /// The names of a list: its `own`, or else those of the code around it.
    fn names_for(&self, own: &[String]) -> Vec<String> {
        let around = self.enclosing().map(|frame| &frame.opening.names[..]);
        [own].into_iter().chain(around).find(|names| !names.is_empty()).unwrap_or_default().to_vec()
    }

    /// Hands a grid to the object that it is in, or else to the caller.
    fn add(&mut self, grid: Found, names: &[String]) {
        (self.grids, self.is_last_flat) = (self.grids + 1, false);
        let names = self.names_for(names);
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

    fn change_last_grid(&mut self, change: Option<Change>) {
        match change.and_then(|change| Some((change, self.last_grid()?))) {
            Some((Ok(warning), Ok(entry))) => entry.warn(warning),
            Some((Err(error), found @ Ok(_))) => *found = Err(error),
            _ => {}
        }
    }
}
