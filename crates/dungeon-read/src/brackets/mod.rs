//! Bracketed grids: nests of `[]`, `{}` or `()` in any language, with any text around them.
//!
//! There is one stack of open brackets, and no recursion. When a pair closes, what it held says
//! what it is: numbers make a row, rows a grid, and anything else is prose.

mod context;
mod flats;
mod frame;
mod lexer;
mod lines;
mod list;
mod names;
mod object;
mod results;
mod stack;
mod suffix;

use lexer::{Kind, Token};
use lines::{Line, Tally};
pub(crate) use lines::{Lines, is_json_line, starts_json};
use stack::Stack;

use crate::Warning;
use crate::entry::Found;
use crate::text::{Text, TextFormat};

pub(crate) struct Brackets {
    stack: Stack,
    lines: Lines,
    tally: Tally,
    /// A warning for the first grid.
    warning: Option<Warning>,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Reading,
    /// The rest of the line is to be skipped, once its error has been yielded.
    BadLine,
    Ended,
}

impl TextFormat for Brackets {
    fn next(&mut self, text: &mut Text<'_>) -> Option<Found> {
        loop {
            self.stack.results.may_wait = self.lines == Lines::No && self.state != State::Ended;
            if let Some(mut found) = self.stack.results.pop_ready() {
                found.iter_mut().zip(self.warning.take()).for_each(|(entry, w)| entry.warn(w));
                return Some(found);
            }
            match self.state {
                State::Reading => {}
                State::BadLine => text.source.skip_until(b"\n"),
                State::Ended => return None,
            }
            self.state = State::Reading;
            if self.is_between_json_lines() && !text.options.no_scanner {
                text.shortcuts.batch.refill(&mut text.source, text.options.budget.threads());
                if let Some(entry) = text.pop_scanned() {
                    self.tally.answered += 1;
                    return Some(Ok(entry));
                }
            }
            while self.step(text) {}
        }
    }
}

impl Brackets {
    pub(crate) fn start(text: &mut Text<'_>, lines: Lines, warning: Option<Warning>) -> Box<Self> {
        text.shortcuts.is_interactive = lines != Lines::No;
        let (stack, tally) = Default::default();
        Box::new(Self { stack, lines, tally, warning, state: State::Reading })
    }

    fn is_between_json_lines(&self) -> bool {
        let Tally { answered, stray: None, line: None } = self.tally else { return false };
        answered > 0 && !self.stack.is_open() && self.stack.context.last == Kind::Newline
    }

    /// Takes one token, and returns whether there is still nothing else to do.
    fn step(&mut self, text: &mut Text<'_>) -> bool {
        let token = lexer::peek(&mut text.source, self.stack.context.last);
        if matches!(token.kind, Kind::Newline | Kind::End) {
            self.end_line(text, token);
            return false;
        }
        if self.lines != Lines::No && self.tally.line.is_none() {
            let is_json = starts_json(lexer::ahead(&mut text.source));
            if let Some(stray) = self.tally.stray.take_if(|_| is_json) {
                self.stack.results.report(Err(stray));
            }
            self.tally.line = Some(Line { is_json, found_before: self.stack.results.count });
        }
        let fault = self.stack.take(text, token).err();
        // Within a JSON line, one error is enough.
        let is_bad_line =
            self.lines != Lines::No && matches!(self.stack.results.held(), Some(Err(_)));
        if fault.is_some() || is_bad_line {
            // The brackets can no longer be trusted, but a new JSON line is a new start.
            if let Some(error) = fault {
                self.stack.results.overrule(error);
            }
            self.stack.clear();
            self.state = if self.lines == Lines::No { State::Ended } else { State::BadLine };
        }
        self.state == State::Reading && !self.stack.results.has_ready()
    }

    fn end_line(&mut self, text: &mut Text<'_>, token: Token) {
        let (is_last, is_json) = (token.kind == Kind::End, self.lines != Lines::No);
        if is_last || (self.stack.is_open() && self.is_broken_line(text)) {
            self.stack.cut_short(text, if is_last { "input" } else { "line" }, is_json);
        }
        if is_json && !self.stack.is_open() {
            let place = || text.source.place(0..0);
            if let Some(error) = self.tally.end_line(self.lines, self.stack.results.count, place) {
                self.stack.results.report(Err(error));
            }
            // Each line stands alone, so it does not matter which of them the scanner takes.
            self.stack.context = context::Context::default();
        }
        text.source.consume(token.length);
        self.stack.newline();
        if is_last {
            self.stack.finish(text);
            self.state = State::Ended;
        }
    }

    /// Whether a line of JSON Lines is broken, and is not a grid that goes on over several lines.
    fn is_broken_line(&self, text: &mut Text<'_>) -> bool {
        let may_go_on = self.tally.line.as_ref().is_some_and(|line| !line.is_json)
            || matches!(
                self.stack.context.last,
                Kind::Comma | Kind::Open(_) | Kind::Close(_) | Kind::Newline
            );
        match self.lines {
            Lines::No => false,
            Lines::Likely => !may_go_on || starts_json(&text.source.fill(65)[1..]),
            Lines::Strict => true,
        }
    }
}
