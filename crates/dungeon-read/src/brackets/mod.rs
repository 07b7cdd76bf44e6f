//! Bracketed grids: nests of `[]`, `{}` or `()` in any language's dress, with any text around them.
//!
//! There is one stack of open brackets, and no recursion. When a pair closes, what it held says
//! what it is: numbers make a row, rows a grid, and anything else is prose. A grid is held back
//! until the next one or the end of its statement, in case what follows shows that it was misread.

mod context;
mod dress;
mod flats;
mod frame;
mod lexer;
mod lines;
mod list;
mod object;
mod results;
mod stack;

use context::Context;
use lexer::{Kind, Token};
pub(crate) use lines::Lines;
use lines::{Line, Tally};
use stack::Stack;

use crate::sniff::starts_json;
use crate::text::Text;
use crate::{Entry, Error};

pub(crate) struct Brackets {
    stack: Stack,
    lines: Lines,
    tally: Tally,
    /// A warning for the first grid.
    doubt: Option<Error>,
    /// Whether the rest of the line is to be skipped, once its error has been yielded.
    skipping: bool,
    ended: bool,
}

impl Brackets {
    pub(crate) fn new(text: &mut Text<'_>, lines: Lines, doubt: Option<Error>) -> Self {
        text.prompt = lines != Lines::No;
        let stack = Stack::new(lines == Lines::Strict);
        Self { stack, lines, tally: Tally::default(), doubt, skipping: false, ended: false }
    }

    pub(crate) fn next(&mut self, text: &mut Text<'_>) -> Option<Result<Entry, Error>> {
        loop {
            if let Some(mut result) = self.stack.results.pop_ready() {
                if let (Ok(entry), Some(doubt)) = (&mut result, self.doubt.take()) {
                    entry.warn(doubt);
                }
                return Some(result);
            }
            if self.ended {
                return None;
            }
            if std::mem::take(&mut self.skipping) {
                lexer::skip_until(&mut text.source, b"\n");
            }
            let between_lines = self.tally.line.is_none()
                && !self.stack.is_open()
                && self.stack.context.last == Kind::Newline;
            if between_lines
                && self.tally.answered > 0
                && self.tally.stray.is_none()
                && text.options.fast
            {
                text.batch.refill(&mut text.source, text.options.thread_count());
                if let Some(entry) = text.pop_entry() {
                    self.tally.answered += 1;
                    return Some(Ok(entry));
                }
            }
            while !self.ended && self.step(text) {}
        }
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
        if let Err(error) = self.stack.take(text, token) {
            // The brackets can no longer be trusted, but a new line is a new start.
            self.stack.results.overrule(error);
            self.stack.clear();
            (self.ended, self.skipping) = (self.lines == Lines::No, true);
        } else if self.lines != Lines::No && matches!(self.stack.results.held(), Some(Err(_))) {
            // Within a JSON line, one error is enough.
            self.stack.clear();
            self.skipping = true;
        }
        !self.stack.results.has_ready()
    }

    fn end_line(&mut self, text: &mut Text<'_>, token: Token) {
        self.ended = token.kind == Kind::End;
        let cut_short = self.ended || self.stack.is_open() && self.must_end_here(text);
        if cut_short {
            self.stack.cut_short(
                text,
                if self.ended { "input" } else { "line" },
                self.lines != Lines::No,
            );
        }
        if !self.stack.is_open() {
            let no_grid = || {
                let error = Error::new("this line has no grid").at(text.source.place(0..0));
                error.with_help(
                    "--format jsonl reads a flat list as one row, and --format brackets \
                     skips text between grids",
                )
            };
            if let Some(error) = self.tally.end_line(self.lines, self.stack.results.count, no_grid)
            {
                self.stack.results.report(Err(error));
            }
        }
        if self.lines != Lines::No && !self.stack.is_open() {
            // Each line stands alone, so it does not matter which of them the scanner takes.
            self.stack.context = Context::new();
        }
        text.source.consume(token.length);
        self.stack.newline(self.ended);
    }

    /// Whether a line of JSON Lines is broken, and is not a grid that goes on over several lines.
    fn must_end_here(&self, text: &mut Text<'_>) -> bool {
        match self.lines {
            Lines::No => false,
            Lines::Strict => true,
            Lines::Likely if self.tally.line.as_ref().is_some_and(|line| !line.is_json) => {
                starts_json(&text.source.fill(65)[1..])
            }
            Lines::Likely => {
                !matches!(
                    self.stack.context.last,
                    Kind::Comma | Kind::Open(_) | Kind::Close(_) | Kind::Newline
                ) || starts_json(&text.source.fill(65)[1..])
            }
        }
    }
}
