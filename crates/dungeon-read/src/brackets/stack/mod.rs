//! The open brackets, and the tokens that open and close them.

mod changes;
mod deliver;

use std::mem;

use super::context::{Closed, Context};
use super::flats::Flats;
use super::frame::{Body, Frame};
use super::lexer::{self, Kind, Token};
use super::list::{List, Within};
use super::names::Call;
use super::results::Results;
use crate::ErrorKind::{Ambiguous, CutShort, NeedsEvaluating, NotANumber, Syntax};
use crate::chars::decode;
use crate::doubt::Doubt;
use crate::fast::Offer;
use crate::number::Problem;
use crate::text::Text;
use crate::{Error, limits};

#[derive(Default)]
pub(super) struct Stack {
    frames: Vec<Frame>,
    pub(super) context: Context,
    pub(super) results: Results,
    flats: Flats,
    /// The number of lines so far, and of grids wherever they went.
    line: u64,
    grids: usize,
    /// Whether the last of those grids is the one in `flats`.
    is_last_flat: bool,
}

impl Stack {
    pub(super) fn is_open(&self) -> bool {
        !self.frames.is_empty()
    }

    /// Forgets the open brackets.
    pub(super) fn clear(&mut self) {
        self.frames.clear();
        self.results.release();
    }

    /// Ends the open brackets at the end of the "line" or the "input". Prose may leave brackets
    /// open, so that is an error only if rooms would be lost, or if the text `is_json`.
    pub(super) fn cut_short(&mut self, text: &mut Text<'_>, what: &str, is_json: bool) {
        let is_part_of_grid = |f: &Frame| f.has_rooms() || (f.is_element && f.bracket != b'(');
        let is_json = is_json && self.frames.first().is_some_and(|frame| frame.bracket != b'(');
        if is_json || self.frames.iter().any(is_part_of_grid) {
            let closers = String::from_utf8_lossy(&self.closers()).into_owned();
            let message =
                format!("the {what} is cut short: it ends before the closing `{closers}`");
            let error = CutShort.error(message).at(text.source.place(0..0));
            let lists = self.frames.iter_mut().rev().filter_map(Frame::list_mut);
            let earlier = lists.filter(|list| list.has_rows()).find_map(|list| list.fault.take());
            self.results.overrule(earlier.unwrap_or(error));
        }
        self.clear();
    }

    pub(super) fn newline(&mut self) {
        match self.frames.last_mut() {
            Some(Frame { body: Body::List(list), bracket: b'[', .. }) => list.newline(),
            Some(_) => {}
            None => self.results.release(),
        }
        self.line += 1;
        self.context.newline();
    }

    /// Takes the end of the text, where the flat lists get their turn.
    pub(super) fn finish(&mut self, text: &mut Text<'_>) {
        let list =
            self.flats.describe().filter(|_| self.results.may_wait && !self.results.has_grid);
        if self.results.count == 0 {
            let mut found = self.flats.grid.take().map(|grid| grid.found);
            if let (Some(Ok(entry)), Some(place)) = (&mut found, &text.commented_nest) {
                entry.warn(Doubt::CommentedNest.at(place.clone()));
            }
            self.results.report(found.unwrap_or_else(|| Err(text.no_grid())));
        } else if let Some((list, first)) = list.zip(self.results.queue.front_mut())
            && let Err(error) = &mut first.found
            && matches!(error.kind(), NeedsEvaluating | NotANumber)
        {
            *error = error.clone().with_help(format!("if the grid is {list}, give that alone"));
        }
    }

    /// Takes and consumes a token that is not a line's end. After an error, the open brackets mean
    /// nothing.
    pub(super) fn take(&mut self, text: &mut Text<'_>, token: Token) -> Result<(), Error> {
        let (rest, span) = (text.source.rest(), 0..token.length);
        match token.kind {
            Kind::Open(bracket) => return self.open(text, bracket, token.spaced),
            Kind::Close(closer) => return self.close(text, closer),
            Kind::Number if token.length > limits::TOKEN => {
                return Err(Problem::TooLong.error(rest).at(text.source.place(span)));
            }
            Kind::Word
                if self.results.count > 0 && !self.is_open() && rest.starts_with(b"Input:") =>
            {
                let error = Ambiguous.error("this label comes after a grid that has none");
                let help = "only labelled grids count, so remove the grids before it";
                return Err(error.with_help(help).at(text.source.place(span)));
            }
            Kind::Word => self.note_word(text, token.length),
            Kind::Quote(_) => self.note_move(text),
            _ => {}
        }
        self.context.note(token, text.source.rest());
        let Some(frame) = self.frames.last_mut() else {
            self.flats.interrupted |= token.kind != Kind::Comma;
            text.source.consume(token.length);
            return Ok(());
        };
        frame.take(text, token)
    }

    /// Collects the strings of a claim such as `"route": ["R", "D"]`.
    fn note_move(&mut self, text: &mut Text<'_>) {
        if let [.., Frame { body: Body::Object(object), .. }, Frame { bracket: b'[', .. }] =
            &mut self.frames[..]
            && object.key == "route"
            && let ahead = lexer::ahead(&mut text.source)
            && let Some(length) = lexer::string(ahead)
        {
            object.moves.get_or_insert_default().push_str(&decode(&ahead[1..length - 1]));
        }
    }

    fn open(&mut self, text: &mut Text<'_>, bracket: u8, spaced: bool) -> Result<(), Error> {
        if self.frames.len() == limits::NESTING {
            return Err(text.here(limits::passed("brackets are nested more than 100 deep")));
        }
        let opening = self.context.open(bracket, spaced, &lexer::ahead(&mut text.source)[1..]);
        let parent = self.frames.last_mut().and_then(Frame::list_mut);
        let is_element = parent.is_some_and(|parent| parent.open(text, bracket, &opening));
        let within = match &self.frames[..] {
            _ if !is_element => Within::Nothing,
            [_, _, ..] if bracket == b'{' && self.context.doubled_braces => Within::DoubledBraces,
            [.., Frame { bracket: b'[', .. }] => Within::SquareBrackets,
            _ => Within::OtherList,
        };
        let is_list = opening.call.is_none_or(Call::holds_rooms);
        let body =
            if is_list { Body::List(List::new(opening.call, within)) } else { Body::Arguments };
        let (change, line, grids_before) =
            (self.change_before(text, &opening), self.line, self.grids);
        self.frames.push(Frame { bracket, opening, body, is_element, change, line, grids_before });
        text.source.consume(1);
        Ok(())
    }

    fn close(&mut self, text: &mut Text<'_>, closer: u8) -> Result<(), Error> {
        // Prose may leave brackets open, or close what it never opened, as in "1)". A grid may not.
        let matching = self.frames.iter().rposition(|frame| frame.closer() == closer);
        let closes_list = matching.is_some() && closer != b')';
        let skipped = &self.frames[matching.map_or(0, |index| index + 1)..];
        if let Some(frame) = skipped.iter().rfind(|frame| frame.has_rooms())
            && (frame.is_element || closes_list || frame.list().is_some_and(List::has_rows))
        {
            let missing = char::from(frame.closer());
            return Err(text.here(Syntax.error(format!("`{missing}` should be here"))));
        }
        let after_list = mem::take(&mut self.context.closed) != Closed::Nothing;
        self.frames.truncate(matching.map_or(usize::MAX, |index| index + 1));
        let mut frame = self.frames.pop_if(|_| matching.is_some());
        if frame.is_none() && after_list && closer != b')' {
            let closer = char::from(closer);
            return Err(text.here(Syntax.error(format!("this `{closer}` closes nothing"))));
        } else if frame.is_none() {
            // A range such as `[1, 200)`.
            let has_grids = |frame: &Frame| frame.list().is_some_and(|list| list.seen.grids);
            self.frames
                .pop_if(|frame| !frame.is_element && frame.bracket != b'{' && !has_grids(frame));
        }
        let offer = frame.as_mut().and_then(|frame| self.deliver(text, frame));
        text.source.consume(1);
        self.context.last = Kind::Close(closer);
        offer.map_or(Ok(()), |offer| self.take_rows(text, offer))
    }

    /// What would close all the open brackets.
    fn closers(&self) -> Vec<u8> {
        self.frames.iter().rev().map(Frame::closer).collect()
    }

    /// Offers the rest of a grid to the scanner.
    fn take_rows(&mut self, text: &mut Text<'_>, offer: Offer<'_>) -> Result<(), Error> {
        // Reading from the end skips the text, so nothing must be left to say about a place in it.
        let is_alone = match &self.frames[..] {
            [grid] => grid.change.is_none(),
            [Frame { body: Body::Object(object), change: None, .. }, grid] => {
                object.wants_grid() && object.grids.is_empty() && grid.change.is_none()
            }
            _ => false,
        };
        let is_first = self.results.count == 0 && self.context.stated_size().is_none();
        let closers =
            (is_alone && is_first && text.shortcuts.backward.is_some()).then(|| self.closers());
        let Some(list) = self.frames.last_mut().and_then(Frame::list_mut) else { return Ok(()) };
        list.take_rows(text, Offer { closers: closers.as_deref(), ..offer })
    }
}
