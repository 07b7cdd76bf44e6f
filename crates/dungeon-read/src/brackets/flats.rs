//! Flat lists that are in no nest. They are the grid only if the text has no nest at all.

use crate::text::Text;
use crate::{Entry, Error, Rooms};

#[derive(Default)]
pub(super) struct Flats {
    grid: Option<Result<Entry, Error>>,
    /// Whether the lists so far are likely rows. One like `[0]` in a sentence gives way to those.
    likely: bool,
    /// The line on which the last list ended.
    line: u64,
    /// The length and line of the last list that was taken for prose.
    passed_over: Option<(usize, u64)>,
    /// Whether anything but commas has come since.
    pub(super) interrupted: bool,
}

impl Flats {
    /// Whether a list has been taken that ended on `line`.
    pub(super) fn ended_on(&self, line: u64) -> bool {
        self.grid.is_some() && self.line == line
    }

    /// Notes a list that is taken for prose, in case rows just like it follow.
    pub(super) fn pass_over(&mut self, length: usize, line: u64) {
        self.passed_over = Some((length, line));
    }

    /// Takes a list that began and ended on `lines`. The text is at its closing bracket.
    pub(super) fn add(
        &mut self,
        text: &mut Text<'_>,
        row: Result<Vec<i32>, Error>,
        likely: bool,
        lines: (u64, u64),
    ) {
        let after_its_like = self.passed_over.take().is_some_and(|(length, line)| {
            line + 1 >= lines.0 && row.as_ref().is_ok_and(|row| row.len() == length)
        });
        if likely && !self.likely {
            *self = Self { likely, ..Self::default() };
        } else if likely != self.likely {
            return;
        }
        let follows = lines.0 == self.line + 1 || lines.0 == self.line && !self.interrupted;
        (self.line, self.interrupted) = (lines.1, false);
        let Ok(entry) = self.grid.get_or_insert_with(|| Ok(Entry::new(Rooms::new(&text.options))))
        else {
            return;
        };

        let help = "--format jsonl reads each line as a grid of its own; for one grid, put \
             brackets around its rows";
        let mut here = |error: Error| error.at(text.source.place(0..1));
        let pushed = row.and_then(|row| match entry.rooms.rows() {
            0 if after_its_like => {
                Err(here(Error::new("the list before this one may be a row too").with_help(help)))
            }
            1.. if !follows => Err(here(
                Error::new("there are several flat lists, and not on consecutive lines")
                    .with_help(help),
            )),
            _ => entry.rooms.push_row(&row).map_err(|error| here(error.with_help(help))),
        });
        let doubt = match pushed {
            Err(error) => return self.grid = Some(Err(error)),
            Ok(()) if entry.rooms.rows() == 2 => {
                Error::new("flat lists that follow each other were read as the rows of one grid")
                    .with_help(help)
            }
            Ok(()) if entry.rooms.rows() == 1 && lines.1 > lines.0 && likely => {
                Error::new("a flat list over several lines was read as one row")
                    .with_help("if it is several rows, put brackets around each")
            }
            Ok(()) => return,
        };
        entry.warn(here(doubt));
    }

    pub(super) fn finish(&mut self) -> Option<Result<Entry, Error>> {
        self.grid.take()
    }
}
