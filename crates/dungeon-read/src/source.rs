//! A window on the text that moves forward, and knows where it is.
//!
//! A lone carriage return becomes a line feed as it comes in. A failure to read looks like the end
//! of the text, so that the readers need not handle it; `TextReader` then reports the failure instead
//! of whatever they made of that.

use std::io::{self, Read};
use std::mem;
use std::ops::Range;

use memchr::memchr;

use crate::chars::CONTEXT_BYTES;
use crate::input::Input;
use crate::place::Position;
use crate::{Error, Excerpt, Place, limits};

/// Text that a source has moved past, and all that is needed to move back.
pub(crate) struct Piece {
    /// Has the text at `span`, and some that came before it.
    buffer: Vec<u8>,
    span: Range<usize>,
    position: Position,
}

impl Default for Piece {
    fn default() -> Self {
        Self { buffer: Vec::new(), span: 0..0, position: Position::START }
    }
}

impl Piece {
    pub(crate) fn text(&self) -> &[u8] {
        &self.buffer[self.span.clone()]
    }

    /// Puts `bytes` at the start of the buffer, which keeps its length for a source to read into.
    fn copy(&mut self, bytes: &[u8]) {
        self.buffer.resize(self.buffer.len().max(bytes.len()), 0);
        self.buffer[..bytes.len()].copy_from_slice(bytes);
    }
}

pub(crate) struct Source<'a> {
    input: Input<'a>,
    buffer: Vec<u8>,
    /// The text not yet consumed is `buffer[start..end]`. Some consumed text stays before it.
    start: usize,
    end: usize,
    /// Whether a carriage return at `end` waits to see whether a line feed follows.
    holds_return: bool,
    ended: bool,
    failure: Option<io::Error>,
    /// The offset in the input of `buffer[0]`.
    base: u64,
    /// An index at or before `start`, and its position. It catches up only when it is asked.
    counted: (usize, Position),
}

impl<'a> Source<'a> {
    pub(crate) fn new(input: Input<'a>) -> Self {
        Self::at(input, &[], Position::START)
    }

    /// Text that begins at `position`, after `before`. Excerpts may show the end of `before`.
    pub(crate) fn at(input: Input<'a>, before: &[u8], position: Position) -> Self {
        let (buffer, start, end) = (before.to_vec(), before.len(), before.len());
        let (counted, holds_return, ended) = ((start, position), false, false);
        Self { input, buffer, start, end, holds_return, ended, failure: None, base: 0, counted }
    }

    /// The text that has been read and not consumed.
    #[inline]
    pub(crate) fn rest(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    /// These bytes of `rest`.
    pub(crate) fn text(&self, span: &Range<usize>) -> &[u8] {
        &self.rest()[span.clone()]
    }

    /// The text from which the format is told.
    pub(crate) fn head(&mut self) -> &[u8] {
        let text = self.fill(limits::HEAD);
        &text[..text.len().min(limits::HEAD)]
    }

    /// The text just consumed, or at least enough of it for an excerpt.
    pub(crate) fn before(&self) -> &[u8] {
        &self.buffer[self.start.saturating_sub(CONTEXT_BYTES)..self.start]
    }

    /// Some text just consumed and then `rest`, and the index at which `rest` starts.
    pub(crate) fn window(&self) -> (&[u8], usize) {
        (&self.buffer[..self.end], self.start)
    }

    #[inline]
    pub(crate) fn consume(&mut self, bytes: usize) {
        debug_assert!(bytes <= self.end - self.start);
        self.start += bytes;
    }

    /// Consumes `bytes` bytes, and puts them in `piece`. If they are most of `rest`, the two swap
    /// buffers, so that only the text after them is copied.
    pub(crate) fn take(&mut self, bytes: usize, piece: &mut Piece) {
        (piece.span, piece.position) = (self.start..self.start + bytes, self.position());
        if 2 * bytes < self.rest().len() {
            let before = self.before().len();
            piece.copy(&self.buffer[self.start - before..self.start + bytes]);
            piece.span = before..before + bytes;
            return self.consume(bytes);
        }
        self.consume(bytes);
        let kept = self.drop_consumed();
        piece.copy(&self.buffer[kept]);
        mem::swap(&mut self.buffer, &mut piece.buffer);
    }

    /// Moves back over the piece that ends where `rest` starts.
    pub(crate) fn put_back(&mut self, Piece { buffer, span, position }: &Piece) {
        self.buffer.splice(..self.start, buffer[..span.end].iter().copied());
        self.base = self.offset() - span.end as u64;
        (self.start, self.end) = (span.start, self.end - self.start + span.end);
        self.counted = (self.start, *position);
    }

    pub(crate) fn skip_byte_order_mark(&mut self) {
        if self.line_ahead(3).starts_with("\u{feff}".as_bytes()) {
            self.buffer.drain(..3);
            self.end -= 3;
            self.base += 3;
        }
    }

    /// The offset in the input of the first byte of `rest`.
    pub(crate) fn offset(&self) -> u64 {
        self.base + self.start as u64
    }

    /// Goes on with other input: the same text from a later `offset`, which is at `position`.
    pub(crate) fn jump(&mut self, input: Input<'a>, offset: u64, position: Position) {
        *self = Self { base: offset, ..Self::at(input, &[], position) };
    }

    /// Whether `rest` is all that is left.
    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    pub(crate) fn take_failure(&mut self) -> Option<Error> {
        self.failure.take().map(Error::unreadable)
    }

    /// Consumes the text before `end`, or all of it.
    pub(crate) fn skip_until(&mut self, end: &[u8]) {
        loop {
            if let Some(at) = memchr::memmem::find(self.rest(), end) {
                return self.consume(at);
            }
            self.consume(self.rest().len().saturating_sub(end.len() - 1));
            if !self.read_more(0) {
                return self.consume(self.rest().len());
            }
        }
    }

    pub(crate) fn skip_past(&mut self, end: &[u8]) {
        self.skip_until(end);
        self.consume(self.rest().len().min(end.len()));
    }

    /// Reads until `rest` has `bytes` bytes or the text ends.
    pub(crate) fn fill(&mut self, bytes: usize) -> &[u8] {
        while self.rest().len() < bytes && self.read_more(bytes) {}
        self.rest()
    }

    /// Like `fill`, but waits for nothing beyond the line's end: its writer may be waiting too.
    #[inline]
    pub(crate) fn line_ahead(&mut self, bytes: usize) -> &[u8] {
        let mut searched = 0;
        while self.rest().len() < bytes && memchr(b'\n', &self.rest()[searched..]).is_none() {
            searched = self.rest().len();
            if !self.read_more(bytes) {
                break;
            }
        }
        self.rest()
    }

    /// The line that starts at `rest()[from]`, without its line feed, or `None` past the last.
    pub(crate) fn line(&mut self, from: usize) -> Result<Option<Range<usize>>, Error> {
        let mut searched = from;
        loop {
            let Some(unsearched) = self.rest().get(searched..) else { return Ok(None) };
            if let Some(length) = memchr(b'\n', unsearched) {
                return Ok(Some(from..searched + length));
            }
            searched = self.rest().len();
            if searched - from > limits::LINE {
                let error = limits::passed("this line is longer than 1 GiB");
                return Err(error.at(self.place(from..from + 1)));
            }
            if !self.read_more(0) {
                return Ok((searched > from).then_some(from..searched));
            }
        }
    }

    /// Consumes a line from `line(0)`, with its line feed if it has one.
    pub(crate) fn consume_line(&mut self, line: &Range<usize>) {
        self.consume(self.rest().len().min(line.end + 1));
    }

    /// The position of the first byte of `rest`.
    pub(crate) fn position(&mut self) -> Position {
        let (index, position) = self.counted;
        self.counted = (self.start, position.after(&self.buffer[index..self.start]));
        self.counted.1
    }

    /// The place of these bytes of `rest`.
    pub(crate) fn place(&mut self, span: Range<usize>) -> Place {
        // An excerpt must not depend on how much happens to have been read.
        let is_enough = |after: &[u8]| after.len() >= 2 * CONTEXT_BYTES || after.contains(&b'\n');
        while !is_enough(&self.rest()[span.start..]) && self.read_more(0) {}
        let Position { line, column } = self.position().after(&self.rest()[..span.start]);
        let (before, rest) = self.buffer[..self.end].split_at(self.start + span.start);
        Place::Text { line, column, excerpt: Excerpt::new(before, rest, span.len()) }
    }

    /// Reads once more, with room for `wanted` bytes in `rest`. Returns whether that added any.
    fn read_more(&mut self, wanted: usize) -> bool {
        let had = self.rest().len();
        while !self.ended && self.rest().len() == had {
            self.make_room(wanted);
            let mut filled = self.end + usize::from(self.holds_return);
            match self.input.read(&mut self.buffer[filled..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(read @ 1..) => filled += read,
                result => (self.ended, self.failure) = (true, result.err()),
            }
            self.holds_return = !self.ended && self.buffer[filled - 1] == b'\r';
            let new_end = filled - usize::from(self.holds_return);
            while let Some(found) = memchr(b'\r', &self.buffer[self.end..new_end]) {
                self.end += found + 1;
                if self.buffer[..filled].get(self.end) != Some(&b'\n') {
                    self.buffer[self.end - 1] = b'\n';
                }
            }
            self.end = new_end;
        }
        self.rest().len() > had
    }

    /// Forgets most of the consumed text. Returns the part of the buffer that must now be its start.
    fn drop_consumed(&mut self) -> Range<usize> {
        self.position();
        let dropped = self.start.saturating_sub(CONTEXT_BYTES);
        let kept = dropped..self.end + usize::from(self.holds_return);
        self.base += dropped as u64;
        self.start -= dropped;
        self.end -= dropped;
        self.counted.0 = self.start;
        kept
    }

    /// Makes the buffer hold `wanted` bytes of `rest`, and some more than it does now.
    fn make_room(&mut self, wanted: usize) {
        const LEAST: usize = 16 << 10;
        // A short text must not pay for the buffer of a long one.
        let earned = (self.base + self.end as u64).saturating_mul(8).min(wanted as u64) as usize;
        let wanted = earned.max(self.rest().len() + LEAST);
        if self.start + wanted <= self.buffer.len() {
            return;
        }
        let kept = self.drop_consumed();
        self.buffer.copy_within(kept, 0);
        if self.start + wanted > self.buffer.len() {
            // Growing by a fraction keeps the copying linear in the length of a line.
            self.buffer.resize(CONTEXT_BYTES + wanted + wanted / 8 + LEAST, 0);
        }
    }
}
