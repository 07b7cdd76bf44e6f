//! NumPy's `.npy`: a flat array is one row, and a three-dimensional one is a batch.
//!
//! The data is read as it comes and never allocated on the header's word.

mod element;

use std::io::{self, Read};

use element::Element;

use crate::chars::decode;
use crate::input::Input;
use crate::store::Store;
use crate::{Entry, Error, Options, Place, Rooms, limits};

pub(crate) struct Npy<'a> {
    /// `None` once nothing more can be read.
    input: Option<Input<'a>>,
    header: Option<Header>,
    /// The grids of this array that have been yielded.
    done: usize,
    /// All of a batch in Fortran order, whose grids are interleaved.
    interleaved: Vec<i32>,
}

#[derive(Clone, Copy)]
struct Header {
    element: Element,
    fortran: bool,
    grids: usize,
    rows: usize,
    columns: usize,
}

impl<'a> Npy<'a> {
    pub(crate) fn new(input: Input<'a>) -> Self {
        Self { input: Some(input), header: None, done: 0, interleaved: Vec::new() }
    }

    pub(crate) fn next(&mut self, options: &Options) -> Option<Result<Entry, Error>> {
        let mut input = self.input.take()?;
        let read = self.read(&mut input, options).transpose()?;
        self.input = (read.is_ok() && self.header.is_some()).then_some(input);
        Some(read.and_then(|grid| grid).map(Entry::new))
    }

    /// The outer error ends the input. The inner one is a bad room, which spoils only its grid.
    fn read(
        &mut self,
        input: &mut Input<'_>,
        options: &Options,
    ) -> Result<Option<Result<Rooms, Error>>, Error> {
        if self.header.is_none() {
            self.header = Header::read(input)?;
        }
        let Some(header) = self.header else { return Ok(None) };
        let rooms = self.read_grid(header, input, options)?;
        // Arrays saved one after another are a batch too. Anything else there spoils this answer.
        if self.done == header.grids {
            (self.header, self.done) = (Header::read(input)?, 0);
        }
        Ok(Some(rooms))
    }

    fn read_grid(
        &mut self,
        header: Header,
        input: &mut Input<'_>,
        options: &Options,
    ) -> Result<Result<Rooms, Error>, Error> {
        let Header { fortran, grids, rows, columns, .. } = header;
        self.done += 1;
        if !fortran || grids == 1 {
            let store = header.read_rooms(input, 1, options)?;
            return Ok(store.map(|store| Rooms::from_store(rows, columns, store, fortran)));
        }
        if self.done == 1 {
            self.interleaved =
                header.read_rooms(input, grids, options)??.into_memory().map_err(|_| {
                    Error::new("a batch in Fortran order must fit in memory")
                        .with_help("save numpy.ascontiguousarray(grids) instead, or raise --memory")
                })?;
        }
        let rooms = self.interleaved[self.done - 1..].iter().step_by(grids).copied().collect();
        Ok(Ok(Rooms::from_store(rows, columns, Store::new(&options.budget, rooms), true)))
    }
}

impl Header {
    fn read(input: &mut Input<'_>) -> Result<Option<Self>, Error> {
        const MAX_LENGTH: u64 = 1 << 16;
        let mut take = |length: u64| {
            let mut bytes = Vec::new();
            input
                .take(length)
                .read_to_end(&mut bytes)
                .map(|_| bytes)
                .map_err(|error| failed(&error))
        };
        let length = match take(8)?[..] {
            [] => return Ok(None),
            [0x93, b'N', b'U', b'M', b'P', b'Y', 1, 0] => take(2)?,
            [0x93, b'N', b'U', b'M', b'P', b'Y', 2 | 3, 0] => take(4)?,
            [0x93, b'N', ..] => {
                return Err(Error::new("the .npy file is cut short, or of an unknown version"));
            }
            _ => return Err(Error::new("the .npy file holds more data than its header says")),
        };
        let length = length.iter().rev().fold(0, |length, &byte| length << 8 | u64::from(byte));
        let text = take(length.min(MAX_LENGTH))?;
        let damaged = || Error::new("the .npy file's header is damaged or cut short");
        let text =
            Some(decode(&text)).filter(|_| text.len() as u64 == length).ok_or_else(damaged)?;

        let field = |name: &str| {
            let (_, rest) = text.split_once(name).ok_or_else(damaged)?;
            Ok::<_, Error>(rest.trim_start_matches(['\'', '"', ':', ' ']))
        };
        let element = Element::new(field("descr")?.split(['\'', '"']).next().unwrap_or_default())?;
        let fortran = field("fortran_order")?.starts_with("True");
        let shape = field("shape")?.strip_prefix('(').and_then(|rest| rest.split_once(')'));
        let sizes =
            shape.ok_or_else(damaged)?.0.split([',', ' ', 'L']).filter(|size| !size.is_empty());
        let sizes: Vec<usize> =
            sizes.map(str::parse).collect::<Result<_, _>>().map_err(|_| damaged())?;
        let (grids, rows, columns) = match sizes[..] {
            [columns] => (1, 1, columns),
            [rows, columns] => (1, rows, columns),
            [grids, rows, columns] => (grids, rows, columns),
            _ => {
                let message = format!("the array has {} dimensions", sizes.len());
                return Err(
                    Error::new(message).with_help("a row has 1, a grid 2, and a batch of grids 3")
                );
            }
        };
        limits::check_columns(columns)?;
        match sizes.iter().try_fold(element.size, |bytes, &size| bytes.checked_mul(size)) {
            Some(0) => Err(dungeon_game::Error::Empty.into()),
            Some(_) => Ok(Some(Self { element, fortran, grids, rows, columns })),
            None => Err(damaged()),
        }
    }

    /// Reads the rooms of `grids` grids, in the file's order.
    fn read_rooms(
        self,
        input: &mut Input<'_>,
        grids: usize,
        options: &Options,
    ) -> Result<Result<Store, Error>, Error> {
        const AT_ONCE: usize = 1 << 16;
        let count = grids * self.rows * self.columns;
        let mut result = Ok(Store::new(&options.budget, Vec::new()));
        let (mut bytes, mut rooms) = (Vec::new(), Vec::new());
        for first in (0..count).step_by(AT_ONCE) {
            bytes.resize(AT_ONCE.min(count - first) * self.element.size, 0);
            input.read_exact(&mut bytes).map_err(|error| match error.kind() {
                io::ErrorKind::UnexpectedEof => Error::new(format!(
                    "the .npy file is cut short: its header promises {} x {} rooms",
                    self.rows, self.columns
                )),
                _ => failed(&error),
            })?;
            let Ok(store) = &mut result else { continue };
            match self.element.convert(&mut bytes, &mut rooms) {
                Ok(()) => store.extend(&rooms)?,
                Err((offset, error)) => {
                    let index = (first + offset) / grids;
                    let (row, column) = match self.fortran {
                        true => (index % self.rows, index / self.rows),
                        false => (index / self.columns, index % self.columns),
                    };
                    result = Err(error.at(Place::Room { row, column }));
                }
            }
        }
        Ok(result)
    }
}

fn failed(error: &io::Error) -> Error {
    Error::io("cannot read the input", error)
}
