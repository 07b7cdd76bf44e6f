//! Reading a dungeon from pasted text. Where the command would name a flag, the page has a button.

use dungeon_game::Grid;
use dungeon_read::{Entry, Error, Format, Options, Place, Reader, Remedy};
use serde::{Deserialize, Serialize};

use crate::grids::check_shape;
use crate::reading::{Choice, Reading};
use crate::refusal::Refusal;

/// A request to read text.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Paste {
    text: String,
    #[serde(default)]
    reading: Reading,
}

/// The first grid of the text.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pasted {
    grid: Vec<Vec<i32>>,
    /// Anything that was doubtful or left out.
    notes: Vec<String>,
    choices: Vec<Choice>,
}

impl Paste {
    /// Reads it.
    ///
    /// # Errors
    ///
    /// If it has no grid, a bad one, or one that is too large for the page.
    pub fn read(&self) -> Result<Pasted, Refusal> {
        let options = self.reading.options().map_err(Refusal::bad_input)?;
        let mut reader = Reader::new(self.text.as_bytes(), &options);
        let entry = reader.next().ok_or_else(|| Refusal::bad_input("the text has no grid"))?;
        let Entry { rooms, about, .. } = entry.map_err(|error| self.refuse(&error))?;
        check_shape(rooms.rows(), rooms.columns())?;
        let grid = rooms.into_grid().map_err(|error| self.refuse(&error))?;

        let doubts = about.warnings.into_iter().map(|warning| self.refuse(&warning.into()));
        let (mut notes, choices): (Vec<_>, Vec<_>) =
            doubts.map(|doubt| (doubt.error, doubt.choices)).unzip();
        if self.reading.format.is_none() && self.has_size_line(&grid, options) {
            let (rows, columns) = (grid.rows(), grid.columns());
            notes.push(format!("`{rows} {columns}` was read as the size, and not as rooms"));
        }
        if reader.next().is_some() {
            notes.push("the text has more than one grid, and this is the first".to_owned());
        }
        let grid = grid.iter_rows().map(<[_]>::to_vec).collect();
        Ok(Pasted { grid, notes, choices: choices.concat() })
    }

    /// A size line is usual in a contest's file. Typed here, it may be a row that is too short.
    fn has_size_line(&self, grid: &Grid, options: Options) -> bool {
        let first = Reader::new(self.text.as_bytes(), &options.format(Format::Contest)).next();
        first.is_some_and(|entry| {
            entry.and_then(|entry| entry.rooms.into_grid()).as_ref() == Ok(grid)
        })
    }

    fn refuse(&self, error: &Error) -> Refusal {
        let settings = error.remedy().map(Remedy::settings).unwrap_or_default();
        let help = error.help().filter(|_| settings.is_empty());
        let message = [error.message()].into_iter().chain(help).collect::<Vec<_>>().join("; ");
        let choices = settings.iter().filter_map(|&setting| self.reading.choice(setting)).collect();
        match error.place() {
            Some(&Place::Text { line, column, .. }) => Refusal {
                place: Some((line, column)),
                choices,
                ..Refusal::bad_input(format!("line {line}, column {column}: {message}"))
            },
            _ => Refusal { choices, ..Refusal::bad_input(message) },
        }
    }
}
