//! One open bracket, and the tokens other than brackets that come within it.

use super::context::Opening;
use super::lexer::{self, Kind, Token};
use super::list::List;
use super::names::Call;
use super::object::Object;
use crate::text::Text;
use crate::{Error, Warning};

/// Code that acts on a list: an error if it changes the rooms, and a warning if it may.
pub(super) type Change = Result<Warning, Error>;

pub(super) struct Frame {
    pub(super) bracket: u8,
    pub(super) opening: Opening,
    pub(super) body: Body,
    /// Whether it is an element of the list around it.
    pub(super) is_element: bool,
    /// What its operator, its function or its keyword arguments do to the lists within it.
    pub(super) change: Option<Change>,
    /// The line on which it opens, and the number of grids before it, as `Stack` counts them.
    pub(super) line: u64,
    pub(super) grids_before: usize,
}

pub(super) enum Body {
    List(List),
    Object(Object),
    /// The arguments of a call, or a type. Only the brackets within matter.
    Arguments,
    /// Statements in braces. Only the brackets within matter, and a flat list may be the grid.
    Block,
}

impl Frame {
    pub(super) fn closer(&self) -> u8 {
        match self.bracket {
            b'[' => b']',
            b'{' => b'}',
            _ => b')',
        }
    }

    pub(super) fn list(&self) -> Option<&List> {
        if let Body::List(list) = &self.body { Some(list) } else { None }
    }

    pub(super) fn list_mut(&mut self) -> Option<&mut List> {
        if let Body::List(list) = &mut self.body { Some(list) } else { None }
    }

    pub(super) fn object_mut(&mut self) -> Option<&mut Object> {
        if let Body::Object(object) = &mut self.body { Some(object) } else { None }
    }

    /// Whether it is a call such as `np.array(…)`, whose value is the list within it.
    pub(super) fn is_conversion(&self) -> bool {
        matches!(self.opening.call, Some(Call::Builds | Call::Converts))
    }

    /// Whether the code around it cannot change a grid within it, as in `abs(solve(grid))`.
    pub(super) fn is_barrier(&self) -> bool {
        let is_code = self.bracket == b'{' && self.list().is_some_and(|list| list.seen.words);
        is_code
            || matches!(self.body, Body::Block)
            || matches!(self.opening.call, Some(Call::Solves | Call::Uses))
    }

    /// Whether it has rooms that would be lost if it never closed.
    pub(super) fn has_rooms(&self) -> bool {
        match &self.body {
            // Numbers in parentheses by themselves are prose.
            Body::List(list) if self.bracket == b'(' && !self.is_element => list.has_rows(),
            Body::List(list) => list.has_elements(),
            Body::Object(object) => !object.grids.is_empty(),
            Body::Arguments | Body::Block => false,
        }
    }

    /// Takes and consumes a token that is not a bracket or a line's end.
    pub(super) fn take(&mut self, text: &mut Text<'_>, token: Token) -> Result<(), Error> {
        if let Body::List(list) = &self.body
            && !matches!(token.kind, Kind::Number | Kind::Comma)
        {
            let is_code = list.seen.words || !list.has_elements();
            match (self.bracket, token.kind) {
                (b'{' | b'(', Kind::Semicolon) if is_code => self.body = Body::Block,
                // A type, as in `[i32; 4]`.
                (_, Kind::Semicolon) if list.seen.words && !list.has_elements() => {
                    self.body = Body::Arguments;
                }
                (b'{', _)
                    if list.is_untouched()
                        && lexer::key(lexer::ahead(&mut text.source), token).is_some() =>
                {
                    self.body = Body::Object(Object::default());
                }
                _ => {}
            }
        }
        match &mut self.body {
            Body::List(list) => return list.take(text, token),
            Body::Object(object) => return object.take(text, token),
            Body::Arguments | Body::Block => text.source.consume(token.length),
        }
        Ok(())
    }
}
