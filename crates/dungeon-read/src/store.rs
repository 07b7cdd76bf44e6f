//! A growing list of rooms: in memory up to a budget, and past it in a temporary file.

use std::fs::File;
use std::io::{self, Read, Write};
use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use crate::input::FileRange;
use crate::options::Budget;
use crate::{Error, Setting, limits, printable};

/// Rooms are spooled in chunks of this many, each in the fewest bytes that its own rooms need.
const CHUNK: usize = 1 << 16;

#[derive(Debug)]
pub(crate) struct Store {
    pub(crate) budget: Budget,
    /// The first rooms, once there were too many.
    spool: Option<Box<Spool>>,
    /// The rooms after those of the spool.
    recent: Vec<i32>,
}

#[derive(Debug)]
struct Spool {
    /// It has no name, so it vanishes however the process ends.
    file: Arc<File>,
    /// Where each chunk starts, and then where the last ends.
    offsets: Vec<u64>,
    bytes: Vec<u8>,
}

impl Store {
    pub(crate) fn new(budget: &Budget, rooms: Vec<i32>) -> Self {
        Self { budget: budget.clone(), spool: None, recent: rooms }
    }

    /// All the rooms, unless some are on disk.
    pub(crate) fn in_memory(&self) -> Option<&[i32]> {
        self.spool.is_none().then_some(&self.recent)
    }

    pub(crate) fn into_memory(self) -> Result<Vec<i32>, Self> {
        if self.spool.is_none() { Ok(self.recent) } else { Err(self) }
    }

    pub(crate) fn extend(&mut self, mut rooms: &[i32]) -> Result<(), Error> {
        let spool = match &mut self.spool {
            None if self.recent.len() + rooms.len() <= self.budget.memory / 4 => {
                reserve(&mut self.recent, rooms.len())?;
                self.recent.extend_from_slice(rooms);
                return Ok(());
            }
            None => {
                let file = Arc::new(tempfile::tempfile().map_err(|error| spool_error(&error))?);
                self.spool = Some(Box::new(Spool { file, offsets: vec![0], bytes: Vec::new() }));
                let earlier = std::mem::take(&mut self.recent);
                self.extend(&earlier)?;
                return self.extend(rooms);
            }
            Some(spool) => spool,
        };
        while self.recent.len() + rooms.len() >= CHUNK {
            let part;
            (part, rooms) = rooms.split_at(CHUNK - self.recent.len());
            if self.recent.is_empty() {
                spool.write(part, self.budget.disk)?;
            } else {
                self.recent.extend_from_slice(part);
                spool.write(&self.recent, self.budget.disk)?;
                self.recent.clear();
            }
        }
        self.recent.extend_from_slice(rooms);
        Ok(())
    }

    /// Fills `rooms` with the rooms from index `first` on. It may use `bytes` on the way.
    pub(crate) fn read(
        &self,
        mut first: usize,
        mut rooms: &mut [i32],
        bytes: &mut Vec<u8>,
    ) -> Result<(), Error> {
        let spooled = self.spool.as_ref().map_or(0, |spool| (spool.offsets.len() - 1) * CHUNK);
        while let Some(spool) = self.spool.as_ref().filter(|_| first < spooled && !rooms.is_empty())
        {
            let part;
            (part, rooms) = rooms.split_at_mut(rooms.len().min(CHUNK - first % CHUNK));
            spool.read(first, part, bytes).map_err(|error| spool_error(&error))?;
            first += part.len();
        }
        if !rooms.is_empty() {
            rooms.copy_from_slice(&self.recent[first - spooled..][..rooms.len()]);
        }
        Ok(())
    }
}

impl Spool {
    fn write(&mut self, chunk: &[i32], limit: u64) -> Result<(), Error> {
        // `room ^ room >> 31` flips the bits of a negative room, so -128 counts as 127.
        dispatch!(Level::new(), _ => match chunk.iter().fold(0, |bits, room| bits | (room ^ room >> 31)) {
            ..=0x7f => narrow::<1>(chunk, &mut self.bytes),
            0x80..=0x7fff => narrow::<2>(chunk, &mut self.bytes),
            _ => narrow::<4>(chunk, &mut self.bytes),
        });
        let end = self.offsets[self.offsets.len() - 1] + self.bytes.len() as u64;
        if end > limit {
            let error =
                limits::passed(&format!("the grid needs over {limit} bytes of temporary disk"));
            return Err(error.with_settings("{} raises it", &[Setting::Disk]));
        }
        self.offsets.push(end);
        (&*self.file).write_all(&self.bytes).map_err(|error| spool_error(&error))
    }

    /// Reads rooms that lie in one chunk.
    fn read(&self, first: usize, rooms: &mut [i32], bytes: &mut Vec<u8>) -> io::Result<()> {
        let (start, end) = (self.offsets[first / CHUNK], self.offsets[first / CHUNK + 1]);
        let width = (end - start) as usize / CHUNK;
        let offset = start + (first % CHUNK * width) as u64;
        bytes.resize(rooms.len() * width, 0);
        FileRange { file: Arc::clone(&self.file), offset, end, version: None }.read_exact(bytes)?;
        dispatch!(Level::new(), _ => match width {
            1 => widen(bytes, rooms, |bytes| i8::from_le_bytes(bytes).into()),
            2 => widen(bytes, rooms, |bytes| i16::from_le_bytes(bytes).into()),
            _ => widen(bytes, rooms, i32::from_le_bytes),
        });
        Ok(())
    }
}

pub(crate) fn reserve(rooms: &mut Vec<i32>, more: usize) -> Result<(), Error> {
    rooms
        .try_reserve(more)
        .map_err(|error| Error::io("there is no memory for the grid", &error.into()))
}

fn spool_error(error: &io::Error) -> Error {
    let folder = printable(&std::env::temp_dir().to_string_lossy());
    Error::io(&format!("cannot keep the grid in a temporary file in {folder}"), error)
        .with_settings("set TMPDIR to a folder with space, or raise {}", &[Setting::Memory])
}

#[inline(always)]
fn narrow<const WIDTH: usize>(rooms: &[i32], bytes: &mut Vec<u8>) {
    bytes.resize(rooms.len() * WIDTH, 0);
    for (bytes, room) in bytes.as_chunks_mut::<WIDTH>().0.iter_mut().zip(rooms) {
        bytes.copy_from_slice(&room.to_le_bytes()[..WIDTH]);
    }
}

#[inline(always)]
fn widen<const WIDTH: usize>(bytes: &[u8], rooms: &mut [i32], cast: impl Fn([u8; WIDTH]) -> i32) {
    rooms.iter_mut().zip(bytes.as_chunks().0).for_each(|(room, &bytes)| *room = cast(bytes));
}
