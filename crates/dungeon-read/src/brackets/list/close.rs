//! What a list held, once its brackets close.

use super::{Content, List, needs_evaluating};
use crate::brackets::dress::Call;
use crate::number::Problem;
use crate::text::Text;
use crate::{Error, Rooms};

impl List {
    /// The text is at the closing bracket. `inner` says that this list is an element of another.
    pub(in crate::brackets) fn close(
        mut self,
        text: &mut Text<'_>,
        parenthesis: bool,
        inner: bool,
    ) -> Content {
        self.drop_dress();
        let bare = parenthesis && self.call.is_none();
        if self.rows > 0 {
            let wrapper = self.rows == 1
                && self.numbers == 0
                && if bare || self.doubled { !self.commas } else { parenthesis && self.wraps };
            // Parentheses are everywhere in prose and code.
            if bare && (self.batch || !self.leads_with_list || !self.good_row && !wrapper) {
                return Content::Prose(self.fault);
            }
            let grid = self.into_grid();
            return if wrapper {
                Content::Row(grid.and_then(Rooms::into_grid).map(|grid| grid.into_rooms()))
            } else {
                Content::Grid(grid)
            };
        }
        if self.batch {
            return Content::Prose(None);
        }
        if self.numbers == 0 {
            return match self.fault {
                None if !bare && !self.wordy => {
                    Content::Row(Err(Error::new("there are no rooms in these brackets")
                        .at(text.source.place(0..1))))
                }
                fault => Content::Prose(fault),
            };
        }
        if self.semicolons > 0 || self.rows_by_lines {
            // `[0; 200]` repeats in Rust, and OCaml splits a row with semicolons.
            if inner || self.semicolons == 1 && self.numbers == 2 {
                self.blame(text, 0..1, |_| needs_evaluating());
            }
            self.end_row(text, 1);
            return self
                .into_grid()
                .map_or_else(|fault| Content::Row(Err(fault)), |grid| Content::Grid(Ok(grid)));
        }
        match (self.call, &self.row[..]) {
            (Some(Call::Scalar), &[room]) if self.fault.is_none() => return Content::Scalar(room),
            (Some(Call::Converts | Call::Scalar), _) => {
                self.blame(text, 0..1, |_| needs_evaluating());
            }
            // An accountant's `(5)` has no sign of its own.
            (None, &[room @ ..0])
                if bare && !self.commas && self.in_square && self.fault.is_none() =>
            {
                return Content::Scalar(room);
            }
            (None, [room]) if bare && !self.commas => {
                let number = format!("({room})");
                self.blame(text, 0..1, |_| Problem::Accounting.error(number.as_bytes()));
                // Within a row it stands for a room, and its row must not pass for prose.
                return if inner {
                    Content::Row(self.fault.map_or(Ok(self.row), Err))
                } else {
                    Content::Prose(None)
                };
            }
            _ => {}
        }
        Content::Row(self.fault.map_or(Ok(self.row), Err))
    }

    fn into_grid(self) -> Result<Rooms, Error> {
        self.fault.map_or_else(|| self.grid.ok_or_else(Error::no_grid), Err)
    }
}
