//! The rest of a file from its end, straight into a sweep, so that no room has to be kept.
//!
//! This works only if all of that rest is clean rows. On any surprise, a failure to read included,
//! it gives up and has changed nothing.

use std::io::Read;
use std::ops::Range;

use dungeon_game::{Grid, Sweep};

use super::grammar::{self, Offer};
use crate::input::FileRange;
use crate::place::Position;
use crate::source::Source;
use crate::turns::in_turns;
use crate::{Options, Progress};

/// The file that the text is, and a sweep that has not started.
pub(crate) struct Backward {
    pub(crate) file: FileRange,
    pub(crate) sweep: Sweep,
}

/// The rows swept so far.
struct Swept {
    sweep: Sweep,
    line_feeds: u64,
    /// The bytes after the last line feed.
    last_line: u64,
}

impl Backward {
    /// Sweeps the rows from where `source` is, each of about `row_bytes`, and moves past them.
    pub(super) fn sweep(
        self,
        source: &mut Source<'_>,
        options: &Options,
        offer: Offer<'_>,
        row_bytes: usize,
    ) -> Option<Sweep> {
        let (columns, budget) = (offer.columns, &options.budget);
        let (start, end) = (source.offset(), end_of_rows(&self.file, offer)?);
        let length = end.checked_sub(start).filter(|&length| length > budget.memory as u64 / 16)?;
        let (size, threads) = plan(budget.memory, row_bytes, columns, budget.threads());
        let chunks = length.div_ceil(size);

        let (file, terminator) = (&self.file, offer.terminator());
        let rows = Rows { file, range: start..end, terminator, row_bytes };
        let mut swept = Swept { sweep: self.sweep, line_feeds: 0, last_line: 0 };
        let scan = |chunk: usize, (buffer, rooms): &mut (Vec<u8>, Vec<i32>)| {
            if budget.is_cancelled() {
                return Err(());
            }
            let from = start + (chunks - 1 - chunk as u64) * size;
            let (text, real) = rows.read(from..end.min(from + size), buffer).ok_or(())?;
            (grammar::rows(text, offer, rooms) == text.len()).then_some(()).ok_or(())?;
            let text = &text[..real];
            let line_feeds = match offer.brackets {
                None if text.ends_with(b"\n") => rooms.len() / columns,
                _ => memchr::memchr_iter(b'\n', text).count(),
            };
            let last_line = text.len() - memchr::memrchr(b'\n', text).map_or(0, |i| i + 1);
            Ok((from, line_feeds, last_line))
        };
        in_turns(
            threads,
            chunks.try_into().ok()?,
            scan,
            |(from, line_feeds, last_line), (_, rooms)| {
                budget
                    .report(Progress::Reading { bytes: start + end - from, total: Some(file.end) });
                swept.push(line_feeds, last_line, rooms, columns).ok_or(())
            },
        )
        .ok()?;

        if offer.rows.is_some_and(|rows| rows != swept.sweep.rows()) {
            return None;
        }
        let Position { line, column } = source.position();
        let column = swept.last_line + if swept.line_feeds == 0 { column } else { 1 };
        let position = Position { line: line + swept.line_feeds, column };
        source.jump(Box::new(self.file.from(end)), end, position);
        Some(swept.sweep)
    }
}

impl Swept {
    /// Adds a chunk, which has `last_line` bytes after its last line feed.
    fn push(
        &mut self,
        line_feeds: usize,
        last_line: usize,
        rooms: &[i32],
        columns: usize,
    ) -> Option<()> {
        if self.line_feeds == 0 {
            self.last_line += last_line as u64;
        }
        self.line_feeds += line_feeds as u64;
        if !rooms.is_empty() {
            self.sweep.push(&Grid::borrowed(rooms.len() / columns, columns, rooms).ok()?).ok()?;
        }
        Some(())
    }
}

/// The bytes in a chunk, and how many of `threads` can each have one within about `memory` bytes.
fn plan(memory: usize, row_bytes: usize, columns: usize, threads: usize) -> (u64, usize) {
    // The kernel likes 64 rows at a time, and can do with 16.
    let liked = row_bytes.saturating_mul(64).max(512 << 10).min(memory / threads.max(4));
    let least = row_bytes.saturating_mul(16).max(128 << 10).min(memory / 4);
    let size = liked.max(least).max(row_bytes).max(16 << 10);
    let text_and_rooms = size + size.div_ceil(row_bytes) * columns * size_of::<i32>();
    (size as u64, threads.min(memory.saturating_add(memory / 2) / text_and_rooms).max(1))
}

/// Where the last row ends, if only the offer's `closers` and white space follow it.
fn end_of_rows(file: &FileRange, offer: Offer<'_>) -> Option<u64> {
    let closers = offer.closers?;
    let from = file.end.saturating_sub(4096);
    let mut tail = Vec::new();
    file.from(from).read_to_end(&mut tail).ok()?;
    let mut rest = tail.trim_ascii_end();
    for closer in closers.iter().rev() {
        rest = rest.strip_suffix(&[*closer])?.trim_ascii_end();
    }
    let mut end = rest.len();
    if offer.brackets.is_none() {
        // The rest of the last line is part of its row. Left over, it would be a blank row.
        end = memchr::memchr(b'\n', &tail[end..]).map_or(tail.len(), |at| end + at + 1);
    }
    (!rest.is_empty()).then_some(from + end as u64)
}

/// The part of a file that should be whole rows.
struct Rows<'a> {
    file: &'a FileRange,
    range: Range<u64>,
    terminator: u8,
    row_bytes: usize,
}

impl Rows<'_> {
    /// The rows that start within `chunk`, and how many of their bytes are really in the file: a
    /// last line is given a line feed.
    fn read<'b>(&self, chunk: Range<u64>, buffer: &'b mut Vec<u8>) -> Option<(&'b [u8], usize)> {
        // A row starts after a terminator, so one in the byte before the chunk counts.
        let from = self.range.start.max(chunk.start - 1);
        let last = (chunk.end - 1 - from) as usize;
        let mut file = FileRange { end: self.range.end, ..self.file.from(from) };
        let mut filled = 0;
        let mut end = None;
        // The last row runs on past the chunk. If it is many times the usual length, give up.
        for slack in [1, 4, 32].map(|rows| self.row_bytes * rows * 9 / 8 + 64) {
            let wanted = (last + slack).min((self.range.end - from) as usize);
            buffer.resize(buffer.len().max(wanted + 1), 0);
            file.read_exact(&mut buffer[filled..wanted]).ok()?;
            filled = wanted;
            end = memchr::memchr(self.terminator, &buffer[last..filled]).map(|i| last + i + 1);
            if end.is_none() && file.offset == file.end && self.terminator == b'\n' {
                buffer[filled] = b'\n';
                end = Some(filled + 1);
            }
            if end.is_some() {
                break;
            }
        }
        let text = &buffer[..end?];
        let first = if chunk.start == self.range.start {
            0
        } else {
            memchr::memchr(self.terminator, text)? + 1
        };
        Some((&text[first..], text.len().min(filled).saturating_sub(first)))
    }
}
