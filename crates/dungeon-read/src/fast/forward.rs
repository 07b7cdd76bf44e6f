//! Clean text from front to back, a large piece at a time, shared among threads.

use std::sync::Mutex;

use dungeon_game::{Grid, GridRef};

use super::backward::Backward;
use super::grammar::{self, Grids, Offer, Shape};
use super::threads;
use crate::source::Source;
use crate::{Error, Options, Rooms};

/// The most text that is scanned at once. A longer row is left to the general reader.
const PIECE: usize = 4 << 20;
/// The least text that is worth a thread. It is also what must scan cleanly before any are started,
/// so that text which is seldom clean costs little to try.
const PART: usize = 128 << 10;

/// Most grids that have fewer rooms so far end before the scanner would pay for its start.
const LEAST_ROOMS: usize = 16;

/// The scanner's state within one text.
#[derive(Default)]
pub(crate) struct Shortcuts {
    /// Whether the writer may be waiting for the answer to a line, and so will send no more yet.
    pub(crate) is_interactive: bool,
    /// The way to read from the end, until it has been tried.
    pub(crate) backward: Option<Backward>,
    /// Grids that come before anything that is still in the source.
    pub(crate) batch: Batch,
}

impl Shortcuts {
    pub(crate) fn take_rows(
        &mut self,
        source: &mut Source<'_>,
        options: &Options,
        offer: Offer<'_>,
        rooms: &mut Rooms,
    ) -> Result<(), Error> {
        let terminator = offer.terminator();
        let mut parts: Vec<Part<Vec<i32>>> = Vec::new();
        let (mut taken, mut rows) = (0, 0);
        while !options.no_scanner && rooms.rows() * offer.columns >= LEAST_ROOMS {
            let (wanted, threads) = match taken {
                ..PART => (PART.max(8 * offer.columns).min(PIECE), 1),
                _ => (PIECE, options.thread_count()),
            };
            let rest = match taken {
                0 => source.rest(),
                _ if self.is_interactive => source.line_ahead(wanted),
                _ => source.fill(wanted),
            };
            let mut piece = &rest[..rest.len().min(wanted)];
            if let Some(left) = offer.rows.map(|all| all - rooms.rows()) {
                // Looking further ahead than has proved clean could cost a piece for every row.
                let ends = memchr::memchr_iter(terminator, piece).take(left.min(4 * rows + 1));
                piece = &piece[..ends.last().map_or(0, |end| end + 1)];
            }
            let scan_part = |text: &[u8], rooms: &mut _| grammar::rows(text, offer, rooms);
            let used = scan(piece, terminator, threads, &mut parts, scan_part);
            // A row that is all there and was not taken is not clean.
            let stuck = used == 0 || memchr::memchr(terminator, &piece[used..]).is_some();
            for part in parts.iter().filter(|part| part.used > 0) {
                rooms.push_rows(&part.output)?;
                rows += part.output.len() / offer.columns;
            }
            source.consume(used);
            taken += used;
            if stuck {
                break;
            }
            // A first column that counts up may need a warning, and a sweep would not notice it.
            let may_sweep = taken >= PART && !rooms.first_column_counts();
            let rest = Offer { rows: offer.rows.map(|all| all - rooms.rows()), ..offer };
            if let Some(backward) = self.backward.take_if(|_| may_sweep && offer.closers.is_some())
                && let Some(sweep) = backward.sweep(source, options, rest, taken / rows)
            {
                rooms.end_with(sweep);
                break;
            }
        }
        Ok(())
    }
}

/// Clean JSON lines that have been scanned, and are handed out one by one.
#[derive(Default)]
pub(crate) struct Batch {
    parts: Vec<Part<Grids>>,
    /// The next grid's part, its index there, and that of its first room.
    next: (usize, usize, usize),
    /// How many bytes of clean lines came just before.
    streak: usize,
    /// How many tries in a row have found none.
    misses: usize,
}

impl Batch {
    /// Replaces the batch with the clean lines that come next, waiting for no more than one.
    pub(crate) fn refill(&mut self, source: &mut Source<'_>, threads: usize) {
        /// Less than `PIECE`, so that the rooms are still in cache when they are solved.
        const LINES: usize = 2 << 20;
        // Where no line is clean, as when each has an `id`, try only now and then.
        self.misses += 1;
        if self.misses > 4 && !self.misses.is_multiple_of(64) {
            return;
        }
        let (wanted, threads) = if self.streak < PART { (PART, 1) } else { (LINES, threads) };
        let rest = source.line_ahead(wanted);
        let piece = &rest[..rest.len().min(wanted)];
        let used = scan(piece, b'\n', threads, &mut self.parts, grammar::json_lines);
        let stuck = memchr::memchr(b'\n', &piece[used..]).is_some();
        self.streak = if stuck { 0 } else { self.streak + used };
        self.misses *= usize::from(used == 0);
        self.next = (0, 0, 0);
        source.consume(used);
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<GridRef<'_>> {
        loop {
            let (part, index, first) = self.next;
            let grids = &self.parts.get(part).filter(|part| part.used > 0)?.output;
            if let Some(&Shape { rows, columns }) = grids.shapes.get(index) {
                self.next = (part, index + 1, first + rows * columns);
                return Grid::borrowed(rows, columns, &grids.rooms[first..self.next.2]).ok();
            }
            self.next = (part + 1, 0, 0);
        }
    }
}

#[derive(Default)]
struct Part<T> {
    output: T,
    /// The bytes that `output` stands for. It is 0 if the part does not count.
    used: usize,
}

/// Cuts `text` after terminators and scans the parts. Returns the length of its clean start.
fn scan<T: Default + Send>(
    mut text: &[u8],
    terminator: u8,
    threads: usize,
    parts: &mut Vec<Part<T>>,
    scan_part: impl Fn(&[u8], &mut T) -> usize + Sync,
) -> usize {
    let count = threads.min(text.len() / PART).max(1);
    parts.resize_with(count, Part::default);
    if let [only] = &mut parts[..] {
        only.used = scan_part(text, &mut only.output);
        return only.used;
    }
    let mut texts = Vec::new();
    for left in (1..=count).rev() {
        let share = text.len() / left;
        let cut = memchr::memchr(terminator, &text[share..]).map_or(text.len(), |i| share + i + 1);
        texts.push(&text[..cut]);
        text = &text[cut..];
    }
    let jobs = Mutex::new(texts.iter().zip(parts.iter_mut()));
    threads::run(count, || {
        while let Some((text, part)) = jobs.lock().ok().and_then(|mut jobs| jobs.next()) {
            part.used = scan_part(text, &mut part.output);
        }
    });
    let last = texts.iter().zip(&*parts).position(|(text, part)| part.used < text.len());
    parts.iter_mut().skip(last.map_or(count, |last| last + 1)).for_each(|part| part.used = 0);
    parts.iter().map(|part| part.used).sum()
}
