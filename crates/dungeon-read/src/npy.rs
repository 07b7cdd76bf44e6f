//! NumPy's `.npy`: a flat array is one row, and a three-dimensional one is a batch.
//!
//! The data is read as it comes and never allocated on the header's word.

use std::io::{self, Read};

use crate::input::Input;
use crate::number::Problem;
use crate::place::{decode, shorten};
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

type Convert = fn(&[u8], &mut Vec<i32>) -> Result<(), (usize, Error)>;

/// The type of an array's elements.
#[derive(Clone, Copy)]
struct Element {
    size: usize,
    big_endian: bool,
    from_little_endian: Convert,
}

impl Element {
    fn new(descr: &str) -> Result<Self, Error> {
        macro_rules! element {
            ($type:ty) => {
                (size_of::<$type>(), |bytes, rooms| {
                    convert(bytes, rooms, <$type>::from_le_bytes, |x| x as f64)
                })
            };
        }
        let (size, from_little_endian): (usize, Convert) =
            match descr.trim_start_matches(['<', '>', '|']) {
                "i1" => element!(i8),
                "i2" => element!(i16),
                "i4" => element!(i32),
                "i8" => element!(i64),
                "u1" => element!(u8),
                "u2" => element!(u16),
                "u4" => element!(u32),
                "u8" => element!(u64),
                "f2" => (2, |bytes, rooms| convert(bytes, rooms, half_from_le_bytes, |x| x)),
                "f4" => element!(f32),
                "f8" => element!(f64),
                _ => {
                    let message = format!(
                        "the array's type, `{}`, is no integer or float of up to 64 bits",
                        shorten(descr.as_bytes())
                    );
                    return Err(Error::new(message).with_help("save array.astype('int32') instead"));
                }
            };
        Ok(Self { size, big_endian: descr.starts_with('>'), from_little_endian })
    }

    /// Sets `rooms` to the elements, or gives the index of the first that is no room.
    fn convert(self, bytes: &mut [u8], rooms: &mut Vec<i32>) -> Result<(), (usize, Error)> {
        if self.big_endian {
            bytes.chunks_exact_mut(self.size).for_each(<[u8]>::reverse);
        }
        (self.from_little_endian)(bytes, rooms)
    }
}

/// Every `i32` is exact as an `f64`, and no other integer rounds to one, so one test serves all
/// types.
fn convert<const SIZE: usize, T: Copy + std::fmt::Debug>(
    bytes: &[u8],
    rooms: &mut Vec<i32>,
    element: impl Fn([u8; SIZE]) -> T,
    float: impl Fn(T) -> f64,
) -> Result<(), (usize, Error)> {
    let elements = || bytes.as_chunks().0.iter().map(|&bytes| element(bytes));
    rooms.clear();
    rooms.extend(elements().map(|element| float(element) as i32));
    let mut pairs = elements().zip(&*rooms).enumerate();
    let Some((index, (element, _))) =
        pairs.find(|&(_, (element, &room))| float(element) != f64::from(room))
    else {
        return Ok(());
    };
    let problem = match float(element) {
        value if !value.is_finite() => Problem::Missing,
        value if value.fract() != 0.0 => Problem::Fraction,
        _ => Problem::TooLarge,
    };
    Err((index, problem.error(format!("{element:?}").as_bytes())))
}

fn half_from_le_bytes(bytes: [u8; 2]) -> f64 {
    let bits = u16::from_le_bytes(bytes);
    let fraction = f64::from(bits & 0x3ff);
    let size = match i32::from(bits >> 10 & 0x1f) {
        0 => fraction * 2_f64.powi(-24),
        31 if fraction == 0.0 => f64::INFINITY,
        31 => f64::NAN,
        exponent => (1024.0 + fraction) * 2_f64.powi(exponent - 25),
    };
    if bits >> 15 == 1 { -size } else { size }
}
