//! A window on the text that moves forward, and knows where it is.
//!
//! A lone carriage return becomes a line feed as it comes in. A failure to read looks like the end
//! of the text, so that the readers need not handle it; `TextReader` then reports the failure instead
//! of whatever they made of that.

use std::io::{self, Read};
use std::ops::Range;

use crate::chars::{CONTEXT_BYTES, chars};
use crate::input::Input;
use crate::{Error, Excerpt, Place, limits};

/// A line and a column, from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Position {
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    fn after(mut self, mut text: &[u8]) -> Self {
        if let Some(last) = memchr::memrchr(b'\n', text) {
            self.line += memchr::memchr_iter(b'\n', text).count() as u64;
            self.column = 1;
            text = &text[last + 1..];
        }
        self.column += if text.is_ascii() { text.len() } else { chars(text).count() } as u64;
        self
    }
}

pub(crate) struct Source<'a> {
    input: Input<'a>,
    buffer: Vec<u8>,
    /// The text not yet consumed is `buffer[start..end]`. Some consumed text stays before it.
    start: usize,
    end: usize,
    /// A carriage return at `end` that waits to see whether a line feed follows.
    held: bool,
    ended: bool,
    failure: Option<io::Error>,
    /// The offset in the input of `buffer[0]`.
    base: u64,
    /// An index at or before `start`, and its position. It catches up only when it is asked.
    counted: (usize, Position),
}

impl<'a> Source<'a> {
    /// Text that begins at `position`, after `before`. Excerpts may show the end of `before`.
    pub(crate) fn new(input: Input<'a>, before: &[u8], position: Position) -> Self {
        let start = before.len();
        let buffer = before.to_vec();
        let counted = (start, position);
        Self {
            input,
            buffer,
            start,
            end: start,
            held: false,
            ended: false,
            failure: None,
            base: 0,
            counted,
        }
    }

    /// The text that has been read and not consumed.
    #[inline]
    pub(crate) fn rest(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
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
        *self = Self { base: offset, ..Self::new(input, &[], position) };
    }

    /// Whether `rest` is all that is left.
    pub(crate) fn has_ended(&self) -> bool {
        self.ended
    }

    pub(crate) fn take_failure(&mut self) -> Option<Error> {
        self.failure.take().map(|failure| Error::io("cannot read the input", &failure))
    }

    /// Reads once more, and returns whether that added to `rest`.
    pub(crate) fn read_more(&mut self) -> bool {
        self.read_up_to(0)
    }

    /// Reads until `rest` has `bytes` bytes or the text ends.
    pub(crate) fn fill(&mut self, bytes: usize) -> &[u8] {
        while self.rest().len() < bytes && self.read_up_to(bytes) {}
        self.rest()
    }

    /// Like `fill`, but waits for nothing beyond the end of the line: its writer may be waiting
    /// too.
    #[inline]
    pub(crate) fn line_ahead(&mut self, bytes: usize) -> &[u8] {
        let mut searched = 0;
        while self.rest().len() < bytes && memchr::memchr(b'\n', &self.rest()[searched..]).is_none()
        {
            searched = self.rest().len();
            if !self.read_up_to(bytes) {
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
            if let Some(length) = memchr::memchr(b'\n', unsearched) {
                return Ok(Some(from..searched + length));
            }
            searched = self.rest().len();
            if searched - from > limits::LINE {
                let error = Error::new("this line is longer than 1 GiB, which is the limit");
                return Err(error.at(self.place(from..from + 1)));
            }
            if !self.read_more() {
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
        let wanted = span.start + 2 * CONTEXT_BYTES;
        while self.rest().len() < wanted
            && !self.rest()[span.start..].contains(&b'\n')
            && self.read_more()
        {}
        let Position { line, column } = self.position().after(&self.rest()[..span.start]);
        let (before, rest) = self.buffer[..self.end].split_at(self.start + span.start);
        Place::Text { line, column, excerpt: Excerpt::new(before, rest, span.len()) }
    }

    fn read_up_to(&mut self, wanted: usize) -> bool {
        let had = self.rest().len();
        while !self.ended && self.rest().len() == had {
            self.make_room(wanted);
            let mut filled = self.end + usize::from(self.held);
            match self.input.read(&mut self.buffer[filled..]) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                Ok(read @ 1..) => filled += read,
                result => (self.ended, self.failure) = (true, result.err()),
            }
            self.held = !self.ended && self.buffer[filled - 1] == b'\r';
            let new_end = filled - usize::from(self.held);
            while let Some(found) = memchr::memchr(b'\r', &self.buffer[self.end..new_end]) {
                self.end += found + 1;
                if self.buffer[..filled].get(self.end) != Some(&b'\n') {
                    self.buffer[self.end - 1] = b'\n';
                }
            }
            self.end = new_end;
        }
        self.rest().len() > had
    }

    /// Makes the buffer hold `wanted` bytes of `rest`, and some more than it does now.
    fn make_room(&mut self, wanted: usize) {
        const LEAST: usize = 16 << 10;
        let wanted = wanted.max(self.rest().len() + LEAST);
        if self.start + wanted <= self.buffer.len() {
            return;
        }
        self.position();
        let dropped = self.start.saturating_sub(CONTEXT_BYTES);
        self.buffer.copy_within(dropped..self.end + usize::from(self.held), 0);
        self.base += dropped as u64;
        self.start -= dropped;
        self.end -= dropped;
        self.counted.0 = self.start;
        if self.start + wanted > self.buffer.len() {
            // Growing by a fraction keeps the copying linear in the length of a line.
            self.buffer.resize(CONTEXT_BYTES + wanted + wanted / 8 + LEAST, 0);
        }
    }
}
