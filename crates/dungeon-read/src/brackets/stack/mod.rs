//! The open brackets, and the tokens that open and close them.

mod deliver;

use super::context::{Closed, Context, Opening};
use super::dress::Call;
use super::flats::Flats;
use super::frame::{Body, Frame};
use super::lexer::{self, Kind, Token};
use super::list::List;
use super::results::Results;
use crate::fast::{Extent, RowSpelling};
use crate::number::Problem;
use crate::text::Text;
use crate::{Error, limits};

pub(super) struct Stack {
    frames: Vec<Frame>,
    pub(super) context: Context,
    pub(super) results: Results,
    flats: Flats,
    /// Whether a flat list is a grid by itself.
    flats_are_grids: bool,
    line: u64,
}

/// Places an error at the next byte.
fn here(text: &mut Text<'_>, error: Error) -> Error {
    error.at(text.source.place(0..1))
}

impl Stack {
    pub(super) fn new(flats_are_grids: bool) -> Self {
        let (frames, results, flats) = Default::default();
        Self { frames, context: Context::new(), results, flats, flats_are_grids, line: 0 }
    }

    pub(super) fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Forgets the open brackets.
    pub(super) fn clear(&mut self) {
        self.frames.clear();
        self.results.release();
    }

    /// Ends the open brackets at the end of the `whole`. That is an error if they matter, or
    /// `always`.
    pub(super) fn cut_short(&mut self, text: &mut Text<'_>, whole: &str, always: bool) {
        let always = always && self.frames.first().is_some_and(|frame| frame.bracket != b'(');
        if always
            || self
                .frames
                .iter()
                .any(|frame| frame.matters() || frame.inner && frame.bracket != b'(')
        {
            let closers: String =
                self.frames.iter().rev().map(|frame| char::from(frame.closer())).collect();
            let error = Error::new(format!(
                "the {whole} is cut short: it ends before the closing `{closers}`"
            ));
            let mut grids = self
                .frames
                .iter_mut()
                .rev()
                .filter_map(Frame::list_mut)
                .filter(|list| list.has_rows());
            let earlier = grids.find_map(|list| list.fault.take());
            self.results.overrule(earlier.unwrap_or_else(|| error.at(text.source.place(0..0))));
        }
        self.clear();
    }

    /// Takes the end of a line, which may be the `last`.
    pub(super) fn newline(&mut self, last: bool) {
        match self.frames.last_mut() {
            Some(Frame { body: Body::List(list), bracket: b'[', .. }) => list.newline(),
            Some(_) => {}
            None => self.results.release(),
        }
        if last
            && self.results.count == 0
            && let Some(grid) = self.flats.finish()
        {
            self.results.report(grid);
        }
        self.line += 1;
        self.context.newline();
    }

    /// Takes and consumes any other token. After an error, the open brackets mean nothing.
    pub(super) fn take(&mut self, text: &mut Text<'_>, token: Token) -> Result<(), Error> {
        let rest = text.source.rest();
        match token.kind {
            Kind::Open(bracket) => return self.open(text, bracket, token.spaced),
            Kind::Close(closer) => return self.close(text, closer),
            Kind::Number if token.length > limits::TOKEN => {
                return Err(Problem::TooLong.error(rest).at(text.source.place(0..token.length)));
            }
            Kind::Word
                if self.results.count > 0 && !self.is_open() && rest.starts_with(b"Input:") =>
            {
                let error = Error::new(
                    "this label comes after a grid that has none, and only labelled grids count",
                );
                return Err(error
                    .with_help("remove the grids before it")
                    .at(text.source.place(0..6)));
            }
            _ => self.context.note(token, rest),
        }
        let Some(frame) = self.frames.last_mut() else {
            self.flats.interrupted |= token.kind != Kind::Comma;
            text.source.consume(token.length);
            return Ok(());
        };
        frame.take(text, token)?;
        if let Some(list) = frame
            .list_mut()
            .filter(|_| text.options.fast && matches!(token.kind, Kind::Comma | Kind::Number))
        {
            list.take_cells(text);
        }
        Ok(())
    }

    fn open(&mut self, text: &mut Text<'_>, bracket: u8, spaced: bool) -> Result<(), Error> {
        if self.frames.len() == limits::NESTING {
            let message = format!(
                "brackets are nested more than {} deep, which is the limit",
                limits::NESTING
            );
            return Err(here(text, Error::new(message)));
        }
        let mut opening = self.context.open(bracket, spaced, &lexer::ahead(&mut text.source)[1..]);
        let is_list = !matches!(opening.call, Some(Call::Computes | Call::Solves | Call::Unknown));
        let parent = self.frames.last_mut();
        opening.computed |= parent.as_ref().is_some_and(|parent| parent.computed);
        let parent_bracket = parent.as_ref().map(|parent| parent.bracket);
        let inner = parent.and_then(Frame::list_mut).is_some_and(|parent| {
            parent.begin_brackets(text, bracket, is_list && !opening.subscript, opening.takes_dress)
        });
        let body = match opening.call {
            Some(call) if !is_list => Body::Code(call),
            // `{{ {{1, 2}}, {{3, 4}} }}` in C++.
            _ if inner
                && bracket == b'{'
                && self.context.doubled_braces
                && self.frames.len() > 1 =>
            {
                Body::List(List::wrapper())
            }
            // Haskell writes `[(-2), 3]`.
            call => Body::List(List::new(call, inner && parent_bracket == Some(b'['))),
        };
        let Opening { subscript, computed, position, .. } = opening;
        self.frames.push(Frame {
            bracket,
            body,
            inner,
            subscript,
            computed,
            position,
            line: self.line,
        });
        text.source.consume(1);
        Ok(())
    }

    fn close(&mut self, text: &mut Text<'_>, closer: u8) -> Result<(), Error> {
        // Prose may leave brackets open, or close what it never opened, as in "1)". A grid may not.
        let matching = self.frames.iter().rposition(|frame| frame.closer() == closer);
        let in_list = matching.is_some_and(|index| self.frames[index].bracket != b'(');
        let unclosed = self.frames[matching.map_or(0, |index| index + 1)..]
            .iter()
            .rfind(|frame| frame.matters());
        if let Some(frame) = unclosed
            .filter(|frame| frame.inner || in_list || frame.list().is_some_and(List::has_rows))
        {
            return Err(here(
                text,
                Error::new(format!("`{}` should be here", char::from(frame.closer()))),
            ));
        }
        let after_list =
            std::mem::replace(&mut self.context.closed, Closed::Nothing) != Closed::Nothing;
        let spelling = match matching.and_then(|index| self.frames.drain(index..).next()) {
            Some(frame) => self.deliver(text, frame),
            None if after_list && closer != b')' => {
                return Err(here(
                    text,
                    Error::new(format!("this `{}` closes nothing", char::from(closer))),
                ));
            }
            // A range such as `[1, 200)`.
            None => {
                self.frames.pop_if(|frame| {
                    !frame.inner
                        && frame.bracket != b'{'
                        && !frame.list().is_some_and(|list| list.batch)
                });
                None
            }
        };
        text.source.consume(1);
        self.context.last = Kind::Close(closer);
        spelling.map_or(Ok(()), |spelling| self.take_rows(text, spelling))
    }

    /// Offers the rest of a grid to the scanner.
    fn take_rows(&mut self, text: &mut Text<'_>, spelling: RowSpelling) -> Result<(), Error> {
        // Reading from the end skips the text, so nothing must be left to say about a place in it.
        let simple = text.backward.is_some()
            && self.results.count == 0
            && !self.context.has_stated_size()
            && match &self.frames[..] {
                [grid] => !grid.computed,
                [Frame { body: Body::Object(object), .. }, grid] => {
                    object.wants_grid() && object.is_empty() && !grid.computed
                }
                _ => false,
            };
        let closers: Vec<u8> =
            self.frames.iter().rev().filter(|_| simple).map(Frame::closer).collect();
        let Some(list) = self.frames.last_mut().and_then(Frame::list_mut) else { return Ok(()) };
        list.take_rows(text, spelling, Extent { rows: None, closers: simple.then_some(&closers) })
    }
}
