//! Code that changes a grid, or may: around it, just after it, or later through its name.

use super::Stack;
use crate::brackets::context::Opening;
use crate::brackets::frame::{Change, Frame};
use crate::brackets::lexer::{self, Kind};
use crate::brackets::list::{List, needs_evaluating};
use crate::brackets::names::{self, Call};
use crate::brackets::results::Named;
use crate::brackets::suffix::{self, Effect};
use crate::chars::shorten;
use crate::doubt::Doubt;
use crate::text::Text;

impl Stack {
    /// The open brackets whose code acts on a grid within them, the innermost first.
    pub(super) fn enclosing(&self) -> impl Iterator<Item = &Frame> {
        self.frames.iter().rev().take_while(|frame| !frame.is_barrier())
    }

    /// What the operator or the function before an opening bracket does.
    pub(super) fn change_before(&self, text: &mut Text<'_>, opening: &Opening) -> Option<Change> {
        let effect = match opening.call {
            Some(Call::Computes | Call::Mutates) => Effect::Computes,
            _ if opening.is_operand => Effect::Computes,
            Some(Call::Unknown) => Effect::Unknown(shorten(&self.context.word)),
            _ if opening.is_iterated && self.enclosing().next().is_some() => {
                Effect::Unknown("for".into())
            }
            _ => Effect::Keeps,
        };
        change(text, effect)
    }

    /// The worst that is done to the list of a frame that is closing.
    pub(super) fn change_at_close(&self, text: &mut Text<'_>, frame: &Frame) -> Option<Change> {
        let effect = match &lexer::code_ahead(text)[1..] {
            rest if frame.is_conversion() => suffix::after_value(rest, self.context.in_quotes),
            rest => suffix::after_list(rest, self.context.in_quotes),
        };
        let before = [frame].into_iter().chain(self.enclosing()).filter_map(|f| f.change.clone());
        before.chain(change(text, effect)).min_by_key(Result::is_ok)
    }

    /// Looks at the word of `length` bytes that comes next.
    pub(super) fn note_word(&mut self, text: &mut Text<'_>, length: usize) {
        if self.frames.last().is_some_and(Frame::is_conversion) {
            self.note_keyword(text, length);
        }
        if self.results.may_wait && !matches!(self.context.last, Kind::Quote(_)) {
            self.note_use(text);
        }
    }

    /// Looks for a keyword argument of a conversion, as in `constant([1, 2], shape=[2, 1])`.
    fn note_keyword(&mut self, text: &mut Text<'_>, length: usize) -> Option<()> {
        let (word, rest) = lexer::code_ahead(text).split_at(length);
        let value = rest.trim_ascii_start().strip_prefix(b"=")?.trim_ascii_start();
        let (keyword, frame) = (shorten(word), self.frames.last()?);
        let written = match frame.list().and_then(List::clean_columns) {
            None if self.grids == frame.grids_before => None,
            None => self.last_grid()?.as_ref().ok().map(|e| [e.rooms.rows(), e.rooms.columns()]),
            Some(columns) => Some([1, columns]),
        };
        let is_harmless = names::is_harmless_keyword(&keyword) && !value.starts_with(b"bool");
        let effect = match (&*keyword, written) {
            ("shape" | "dim" | "size", Some([rows, columns])) => match suffix::shape(value)[..] {
                [.., r, c] if [r, c] == [rows, columns] => Effect::Keeps,
                [c] if [1, c] == [rows, columns] => Effect::Keeps,
                _ => Effect::Computes,
            },
            _ if is_harmless => Effect::Keeps,
            _ => Effect::Unknown(keyword),
        };
        let frame = self.frames.last_mut().filter(|frame| !matches!(frame.change, Some(Err(_))))?;
        frame.change = Some(change(text, effect)?);
        Some(())
    }

    /// Looks for the name of an earlier grid, in code that may change that grid.
    fn note_use(&mut self, text: &mut Text<'_>) -> Option<()> {
        let has_prefix = |prefix: &&str| text.source.before().ends_with(prefix.as_bytes());
        let is_changed_before = ["++", "--", "del "].iter().any(has_prefix);
        let ahead = lexer::code_ahead(text);
        let is_used = |name: &&String| {
            let rest = ahead.strip_prefix(name.as_bytes());
            rest.is_some_and(|rest| suffix::identifier(rest).is_empty())
        };
        let name = self.named_grids().find_map(|grid| grid.names.iter().find(is_used))?.clone();
        if is_changed_before || self.may_change(&name, &ahead[name.len()..]) {
            let doubt = Doubt::ChangedLater(shorten(name.as_bytes()));
            let grid = self.named_grids().find(|grid| grid.names.contains(&name))?;
            grid.found.as_mut().ok()?.warn(doubt.at(text.source.place(0..name.len())));
        }
        Some(())
    }

    /// The grids that have not been handed out, the latest first.
    fn named_grids(&mut self) -> impl Iterator<Item = &mut Named> {
        self.results.queue.iter_mut().rev().chain(&mut self.flats.grid)
    }

    /// Whether this use of a grid's `name`, which `rest` follows, may change the grid.
    fn may_change(&self, name: &str, rest: &[u8]) -> bool {
        let call = self.frames.last();
        let targets = self.enclosing().flat_map(|frame| &frame.opening.names);
        let is_reassigned = targets.chain(&self.context.targets).any(|target| target == name);
        // `g = np.array(g)` changes nothing, but any other way of making `g` from itself may.
        let value = match call.is_some_and(Frame::is_conversion) {
            true => Some(rest.strip_prefix(b")").unwrap_or(rest)),
            false => (self.context.last == Kind::Other('=')).then_some(rest),
        };
        let is_kept =
            || value.is_some_and(|rest| suffix::after_value(rest, false) == Effect::Keeps);
        let is_mutated = call.is_some_and(|frame| frame.opening.call == Some(Call::Mutates));
        is_mutated || (is_reassigned && !is_kept()) || suffix::changes_in_place(rest)
    }
}

/// The effect as a change at the next byte.
fn change(text: &mut Text<'_>, effect: Effect) -> Option<Change> {
    match effect {
        Effect::Keeps => None,
        Effect::Unknown(name) => Some(Ok(text.doubt(Doubt::UnknownCall(name)))),
        Effect::Computes => Some(Err(text.here(needs_evaluating()))),
    }
}
