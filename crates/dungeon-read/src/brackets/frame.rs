//! One open bracket, and the tokens other than brackets that come within it.

use super::context::Position;
use super::dress::Call;
use super::lexer::{self, Kind, Token};
use super::list::{List, Slot};
use super::object::Object;
use crate::number::{self, Marks, Problem};
use crate::text::Text;
use crate::{Error, limits};

pub(super) struct Frame {
    pub(super) bracket: u8,
    pub(super) body: Body,
    /// Whether it is an element of the list around it.
    pub(super) inner: bool,
    /// Whether it touches a name, as in `rooms[i + 1]`.
    pub(super) subscript: bool,
    /// Whether it is an operand of something that changes its numbers.
    pub(super) computed: bool,
    pub(super) position: Position,
    /// The line on which it opens, as `Stack` counts them.
    pub(super) line: u64,
}

pub(super) enum Body {
    List(List),
    Object(Object),
    /// The arguments of a call or a block of code. Only the brackets within matter.
    Code(Call),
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

    /// Whether it has something that would be lost if it never closed.
    pub(super) fn matters(&self) -> bool {
        match &self.body {
            Body::List(list) if self.bracket == b'(' => {
                list.has_rows() || self.inner && list.has_elements()
            }
            Body::List(list) => list.has_elements(),
            Body::Object(object) => !object.is_empty(),
            Body::Code(_) => false,
        }
    }

    /// Takes and consumes a token that is not a bracket or a line's end.
    pub(super) fn take(&mut self, text: &mut Text<'_>, token: Token) -> Result<(), Error> {
        let mut length = token.length;
        let ahead = lexer::ahead(&mut text.source);
        let string = if let Kind::Quote(_) = token.kind { lexer::string(ahead) } else { None };
        let in_string = matches!(&self.body, Body::Object(object) if object.in_string);
        let key = match (token.kind, self.bracket) {
            (Kind::Word, b'{') if !in_string => lexer::key(ahead, length).map(|end| (length, end)),
            (Kind::Quote(_), b'{') if !in_string => {
                string.and_then(|name| Some((name, lexer::key(ahead, name)?)))
            }
            _ => None,
        };
        if key.is_some()
            && let Body::List(list) = &self.body
            && !list.has_elements()
            && list.slot == Slot::Empty
        {
            self.body = Body::Object(Object::default());
        }

        match &mut self.body {
            Body::Code(_) => {}
            Body::Object(object) => match (token.kind, key) {
                (_, Some((name, end))) => {
                    object.begin(&ahead[..name]);
                    length = end;
                }
                (Kind::Quote(_), _) if object.in_string || object.looks_in_string() => {
                    object.in_string ^= true;
                }
                _ if object.in_string => {}
                (Kind::Comma, _) => object.end(),
                (Kind::Quote(quote), _) => match string {
                    Some(string) => {
                        length = string;
                        object.value(&ahead[..length]);
                    }
                    None if object.keeps_value()
                        && !ahead.contains(&b'\n')
                        && ahead.len() > limits::TOKEN =>
                    {
                        return Err(Problem::TooLong.error(ahead).at(text.source.place(0..1)));
                    }
                    None => {
                        lexer::skip_string(&mut text.source, quote);
                        length = 0;
                    }
                },
                (Kind::Number | Kind::Word, _) => object.value(&ahead[..length]),
                _ => {}
            },
            Body::List(list) => match (token.kind, string) {
                (Kind::Number, _) => {
                    let room = number::literal(&ahead[..length]);
                    list.number(text, length, room, self.inner);
                    limits::check_columns(list.columns())?;
                }
                (Kind::Comma, _) => list.comma(text, self.inner),
                (Kind::Semicolon, _)
                    if self.bracket != b'[' && (list.wordy || !list.has_elements()) =>
                {
                    self.body = Body::Code(Call::Solves);
                }
                // A type, as in `[i32; 4]`.
                (Kind::Semicolon, _) if list.wordy && !list.has_elements() => {
                    self.body = Body::Code(Call::Unknown);
                }
                (Kind::Semicolon, _) => list.semicolon(text),
                (Kind::Word, _) => list.word(text, length, self.inner),
                (Kind::Other('&' | '@' | '\\' | '.'), _) => list.dress(text, length),
                (Kind::Quote(_), Some(string))
                    if list.slot == Slot::Empty && !ahead[..string].contains(&b'[') =>
                {
                    length = string;
                    let cell = ahead[1..length - 1].trim_ascii();
                    match (number::room(cell, Marks::PROSE), text.options.blank) {
                        (_, Some(blank)) if cell.is_empty() => {
                            list.number(text, length, Ok(blank), self.inner);
                        }
                        (Err(Problem::NotANumber), _) => list.spoil(text, length),
                        (room, _) => list.number(text, length, room, self.inner),
                    }
                }
                _ => list.spoil(text, length),
            },
        }
        text.source.consume(length);
        Ok(())
    }
}
