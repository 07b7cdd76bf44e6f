//! The lists within a list.

use super::{Content, First, List, Slot};
use crate::Error;
use crate::ErrorKind::BadShape;
use crate::brackets::context::Opening;
use crate::brackets::names::Call;
use crate::fast::Offer;
use crate::text::Text;

impl List {
    /// Takes an opening bracket, and returns whether it starts an element.
    pub(crate) fn open(&mut self, text: &mut Text<'_>, bracket: u8, opening: &Opening) -> bool {
        let has_room = match self.slot {
            Slot::Spoiled => false,
            Slot::Words(_) => opening.takes_prefix,
            _ => true,
        };
        if !has_room || opening.is_subscript || !opening.call.is_none_or(Call::holds_rooms) {
            self.spoil(text, 1);
            return false;
        }
        if !self.has_elements() && self.fault.is_none() {
            let is_converted = bracket != b'(' || self.call == Some(Call::Converts);
            self.first = if is_converted { First::ConvertedList } else { First::List };
        }
        self.slot = Slot::Empty;
        true
    }

    /// Takes an element, with the text at its closing bracket. A grid is complete by itself, so it
    /// is given back.
    pub(crate) fn element(&mut self, text: &mut Text<'_>, content: Content) -> Option<Content> {
        match content {
            Content::Scalar(room) => self.number(text, 1, Ok(room)),
            Content::Grid(grid) if self.rows > 0 => {
                self.fault = self.fault.take().or(grid.err());
                self.blame(text, 1, |_| BadShape.error("this is a grid, where a row should be"));
            }
            Content::Grid(_) => {
                (self.slot, self.seen.grids) = (Slot::Element, true);
                return Some(content);
            }
            Content::Prose(_) if self.seen.grids || self.is_past_its_list() => {}
            Content::Prose(fault) => {
                self.fault = self.fault.take().or(fault);
                self.blame(text, 1, |_| {
                    BadShape.error("a room or a row should be in these brackets")
                });
            }
            Content::Row(row) => self.add_row(text, row),
        }
        self.slot = Slot::Element;
        None
    }

    fn add_row(&mut self, text: &mut Text<'_>, row: Result<Vec<i32>, Error>) {
        self.rows += 1;
        self.seen.good_row |= row.is_ok();
        match row {
            // A bad room says more than that its row is out of place.
            Err(fault) => self.fault = self.fault.take().or(Some(fault)),
            Ok(_) if self.seen.grids => {
                self.fault =
                    Some(text.here(BadShape.error("this is a row, where a grid should be")));
            }
            Ok(_) if self.numbers > 0 => {
                self.blame(text, 1, |_| BadShape.error("this is a list, where a room should be"));
            }
            Ok(row) => self.push_row(text, &row, 1),
        }
    }

    /// Has the scanner take the plain rows that come next.
    pub(crate) fn take_rows(&mut self, text: &mut Text<'_>, offer: Offer<'_>) -> Result<(), Error> {
        // After one row, the brackets may still prove to be a mere wrapper.
        let Some(grid) = self.grid.as_mut().filter(|_| self.rows > 1) else { return Ok(()) };
        text.take_rows(offer, grid)?;
        self.rows = grid.rows();
        Ok(())
    }
}
