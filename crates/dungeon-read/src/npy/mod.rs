//! NumPy's `.npy`: a flat array is one row, and a three-dimensional one is a batch.
//!
//! The data is read as it comes and never allocated on the header's word.

mod element;
mod header;

use std::io::{self, Read};

use header::Header;

use crate::ErrorKind::{CutShort, Limit};
use crate::entry::Found;
use crate::input::Input;
use crate::options::Budget;
use crate::store::Store;
use crate::{Entry, Error, Options, Place, Rooms, Setting};

pub(crate) struct Npy<'a> {
    input: Input<'a>,
    budget: Budget,
    /// It is `None` once nothing more can be read.
    header: Option<Header>,
    /// The grids of this array that have been yielded.
    done: usize,
    /// All of a batch in Fortran order, whose grids are interleaved.
    interleaved: Vec<i32>,
}

impl Iterator for Npy<'_> {
    type Item = Found;

    fn next(&mut self) -> Option<Found> {
        let header = self.header.take()?;
        Some(self.read_grid(header).and_then(|store| {
            self.done = (self.done + 1) % header.grids;
            // Arrays saved one after another are a batch. Anything else there spoils this answer.
            self.header =
                if self.done == 0 { Header::read(&mut self.input)? } else { Some(header) };
            Ok(Entry::new(Rooms::from_store(header.rows, header.columns, store?, header.by_column)))
        }))
    }
}

impl<'a> Npy<'a> {
    pub(crate) fn new(mut input: Input<'a>, options: &Options) -> Result<Self, Error> {
        let (header, budget) = (Header::read(&mut input)?, options.budget.clone());
        Ok(Self { input, budget, header, done: 0, interleaved: Vec::new() })
    }

    /// The outer error ends the input. The inner one is a bad room, which spoils only its grid.
    fn read_grid(&mut self, header: Header) -> Result<Result<Store, Error>, Error> {
        if !header.by_column || header.grids == 1 {
            return self.read_rooms(header, 1);
        }
        if self.done == 0 {
            let help = "save numpy.ascontiguousarray(grids) instead, or raise {}";
            let error = Limit.error("a batch in Fortran order must fit in memory");
            let rooms = self.read_rooms(header, header.grids)??.into_memory();
            self.interleaved = rooms.map_err(|_| error.with_settings(help, &[Setting::Memory]))?;
        }
        let rooms = self.interleaved[self.done..].iter().step_by(header.grids).copied().collect();
        Ok(Ok(Store::new(&self.budget, rooms)))
    }

    /// Reads the rooms of `grids` grids, in the file's order.
    fn read_rooms(&mut self, header: Header, grids: usize) -> Result<Result<Store, Error>, Error> {
        const AT_ONCE: usize = 1 << 16;
        let Header { element, by_column, rows, columns, .. } = header;
        let count = grids * rows * columns;
        let mut result = Ok(Store::new(&self.budget, Vec::new()));
        let (mut bytes, mut rooms) = (Vec::new(), Vec::new());
        for first in (0..count).step_by(AT_ONCE) {
            bytes.resize(AT_ONCE.min(count - first) * element.size, 0);
            self.input.read_exact(&mut bytes).map_err(|error| match error.kind() {
                io::ErrorKind::UnexpectedEof => CutShort
                    .error(format!("the .npy file is cut short: it should be {rows} x {columns}")),
                _ => Error::unreadable(error),
            })?;
            let Ok(store) = &mut result else { continue };
            match element.convert(&mut bytes, &mut rooms) {
                Ok(()) => store.extend(&rooms)?,
                Err((offset, error)) => {
                    let i = (first + offset) / grids;
                    let (row, column) =
                        if by_column { (i % rows, i / rows) } else { (i / columns, i % columns) };
                    result = Err(error.at(Place::Room { row, column }));
                }
            }
        }
        Ok(result)
    }
}
