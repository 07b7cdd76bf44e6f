//! The clean rows of one grid.

use super::backward::Backward;
use super::forward::{FIRST_REACH, Forward, PIECE, whole_units};
use super::grammar::{self, Offer};
use super::lines::Batch;
use super::team::Scan;
use crate::source::Source;
use crate::{Error, Options, Rooms};

/// A longer row is left to the general reader.
const LONGEST_ROW: usize = 4 << 20;

/// Most grids that have fewer rooms so far end before the scanner would pay for its start.
const LEAST_ROOMS: usize = 16;

/// What must scan cleanly before a file is read from its end.
const STREAK: usize = 128 << 10;

/// The scanner's state within one text.
#[derive(Default)]
pub(crate) struct Shortcuts {
    /// Whether each line may be a grid whose writer waits for the answer, and sends no more yet.
    pub(crate) is_interactive: bool,
    /// The way to read from the end, until it has been tried.
    pub(crate) backward: Option<Backward>,
    /// Grids that come before anything that is still in the source.
    pub(crate) batch: Batch,
}

impl Scan for Offer<'static> {
    type Output = Vec<i32>;

    fn scan(&self, text: &[u8], rooms: &mut Vec<i32>) -> usize {
        grammar::rows(text, *self, rooms)
    }
}

impl Shortcuts {
    /// Moves the clean rows that come next into `rooms`, or sweeps them from the file's end.
    pub(crate) fn take_rows(
        &mut self,
        source: &mut Source<'_>,
        options: &Options,
        offer: Offer<'_>,
        rooms: &mut Rooms,
    ) -> Result<(), Error> {
        if options.no_scanner || rooms.rows() * offer.columns < LEAST_ROOMS {
            return Ok(());
        }
        let mut forward =
            Forward::new(Offer { closers: None, ..offer }, options.budget.threads(), true);
        let (mut taken, mut rows) = (0, 0);
        let mut cutter = Cutter::new(offer, rooms.rows(), self.is_interactive);
        loop {
            let step = forward.advance(source, |source, _| cutter.cut(source));
            // An error ends the grid, so what was read ahead is not put back, which takes memory.
            rooms.push_rows(&forward.output)?;
            if step.is_stuck {
                return Ok(());
            }
            (taken, rows) = (taken + step.used, rows + forward.output.len() / offer.columns);
            // A first column that counts up may need a warning, and a sweep would not notice it.
            let may_sweep = taken >= STREAK && !rooms.first_column_counts();
            if let Some(backward) = self.backward.take_if(|_| may_sweep && offer.closers.is_some())
            {
                forward.put_back(source);
                cutter = Cutter::new(offer, rooms.rows(), self.is_interactive);
                let rest = Offer { rows: cutter.rows_left, ..offer };
                if let Some(sweep) = backward.sweep(source, options, rest, taken / rows) {
                    rooms.end_with(sweep.rows(), sweep);
                    return Ok(());
                }
            }
        }
    }
}

/// Cuts a grid's text into pieces of whole rows.
struct Cutter {
    terminator: u8,
    /// Whether the grid ends with its line, after which nothing may be waited for.
    ends_with_line: bool,
    /// The rows that have not been cut, if the text has declared how many there are.
    rows_left: Option<usize>,
    /// The most that the next piece should have. It grows, so that no more is looked at than a few
    /// times what has proved clean.
    reach: usize,
}

impl Cutter {
    fn new(offer: Offer<'_>, rows_done: usize, ends_with_line: bool) -> Self {
        let rows_left = offer.rows.map(|all| all - rows_done);
        Self { terminator: offer.terminator(), ends_with_line, rows_left, reach: FIRST_REACH }
    }

    /// The length of the next piece, which is then in `source`. It is 0 if there is no whole row.
    fn cut(&mut self, source: &mut Source<'_>) -> usize {
        let (terminator, mut wanted) = (self.terminator, self.reach);
        let mut length = 0;
        while length == 0 && self.rows_left != Some(0) && wanted <= LONGEST_ROW {
            let rest = match source.rest().len() {
                // Filling up would move all of that to the front of the buffer.
                some if wanted == self.reach && some >= wanted / 3 => source.rest(),
                _ if self.ends_with_line => source.line_ahead(wanted),
                _ => source.fill(wanted),
            };
            let mut text = &rest[..rest.len().min(wanted)];
            if self.ends_with_line {
                text = &text[..memchr::memchr(b'\n', text).unwrap_or(text.len())];
            }
            length = whole_units(text, terminator, wanted);
            if text.len() < wanted && wanted > self.reach {
                break;
            }
            wanted *= 4;
        }
        self.reach = PIECE.min(8 * self.reach);
        if let Some(left) = &mut self.rows_left {
            let ends = memchr::memchr_iter(terminator, &source.rest()[..length]).take(*left);
            let (count, last) = ends.fold((0, None), |(count, _), end| (count + 1, Some(end)));
            (*left, length) = (*left - count, last.map_or(0, |end| end + 1));
        }
        length
    }
}
