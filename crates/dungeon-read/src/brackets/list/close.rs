//! What a list held, once its brackets close.

use super::{Content, First, List, Separator, Slot, Within, needs_evaluating};
use crate::brackets::names::Call;
use crate::number::Problem;
use crate::text::Text;
use crate::{Error, ErrorKind, Rooms};

impl List {
    /// The text is at the closing bracket.
    pub(crate) fn close(mut self, text: &mut Text<'_>, bracket: u8) -> Content {
        self.set_slot(Slot::Empty);
        let is_tuple = bracket == b'(' && self.call.is_none();
        let has_commas = self.separator == Separator::Commas;
        if self.rows > 0 {
            let may_wrap = match is_tuple || self.within == Within::DoubledBraces {
                true => !has_commas,
                false => bracket == b'(' && self.first == First::ConvertedList,
            };
            let is_wrapper = may_wrap && self.rows == 1 && self.numbers == 0;
            // Parentheses are everywhere in prose and code.
            let starts_with_rows = self.first != First::Other && (self.seen.good_row || is_wrapper);
            return match (is_tuple && (self.seen.grids || !starts_with_rows), is_wrapper) {
                (true, _) => Content::Prose(self.fault),
                (_, true) => {
                    Content::Row(self.into_grid().and_then(|row| Ok(row.into_grid()?.into_rooms())))
                }
                (_, false) => Content::Grid(self.into_grid()),
            };
        }
        if self.seen.grids {
            return Content::Prose(None);
        }
        if self.numbers == 0 && (self.fault.is_some() || is_tuple || self.seen.words) {
            return Content::Prose(self.fault);
        }
        if self.numbers == 0 {
            let error = ErrorKind::NoGrid.error("there are no rooms in these brackets");
            return Content::Row(Err(text.here(error)));
        }
        if self.semicolons > 0 || self.seen.row_by_line {
            // `[0; 200]` repeats in Rust, and OCaml splits a row with semicolons.
            if self.within != Within::Nothing || (self.semicolons == 1 && self.numbers == 2) {
                self.blame(text, 1, |_| needs_evaluating());
            }
            self.end_row(text, 1);
            return self
                .into_grid()
                .map_or_else(|e| Content::Row(Err(e)), |g| Content::Grid(Ok(g)));
        }
        let is_lone = is_tuple && !has_commas;
        match (self.call, &self.row[..], &self.fault) {
            (Some(Call::Scalar), &[room], None) => return Content::Scalar(room),
            (Some(Call::Converts | Call::Scalar), ..) => {
                self.blame(text, 1, |_| needs_evaluating());
            }
            // Haskell writes `[(-2), 3]`. An accountant's `(5)` has no sign of its own.
            (_, &[room @ ..0], None) if is_lone && self.within == Within::SquareBrackets => {
                return Content::Scalar(room);
            }
            // Within a row it stands for a room, and its row must not pass for prose.
            (_, [_], _) if is_lone && self.within == Within::Nothing => {
                return Content::Prose(None);
            }
            (_, &[room], _) if is_lone => {
                self.blame(text, 1, |_| Problem::Accounting.error(format!("({room})").as_bytes()));
            }
            _ => {}
        }
        Content::Row(self.fault.map_or(Ok(self.row), Err))
    }

    fn into_grid(self) -> Result<Rooms, Error> {
        self.fault.map_or_else(|| self.grid.ok_or_else(Error::no_grid), Err)
    }
}
