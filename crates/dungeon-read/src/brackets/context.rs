//! What came before an opening bracket, and so what the bracket means.

use super::dress::{self, Call};
use super::lexer::{Kind, Token};

pub(super) struct Context {
    pub(super) last: Kind,
    /// The last word.
    word: Vec<u8>,
    /// Whether the last tokens were an operator, and perhaps a name after it.
    operand: bool,
    /// What the last bracket closed, if nothing but commas has come since.
    pub(super) closed: Closed,
    /// Whether a single quote has come, so that one after a list may close it.
    pub(super) quoted: bool,
    /// Whether this statement names `std::array`, whose rows may have two pairs of braces.
    pub(super) doubled_braces: bool,
    /// The rows and columns that the text has given, as in `int rooms[3][4]` or `m = 3, n = 4`.
    stated: [Option<usize>; 2],
    /// Which of those the last word names.
    names_size: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Closed {
    Nothing,
    List,
    /// A row of a grid, with spaces between its rooms. No subscript looks like that.
    SpacedRow,
}

/// What an opening bracket means, as far as the text before it shows.
pub(super) struct Opening {
    pub(super) call: Option<Call>,
    /// Whether it touches a name, as in `rooms[i + 1]`.
    pub(super) subscript: bool,
    /// Whether words just before it can be its type.
    pub(super) takes_dress: bool,
    pub(super) computed: bool,
    pub(super) position: Position,
}

/// Where in its line a bracket opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Position {
    First,
    /// After `=` or `:`.
    Value,
    AfterList,
    InProse,
}

impl Context {
    pub(super) fn new() -> Self {
        Self {
            last: Kind::Newline,
            word: Vec::new(),
            operand: false,
            closed: Closed::Nothing,
            quoted: false,
            doubled_braces: false,
            stated: [None; 2],
            names_size: None,
        }
    }

    pub(super) fn newline(&mut self) {
        (self.last, self.operand) = (Kind::Newline, false);
    }

    /// Takes a token, at the start of `text`, that is no bracket.
    pub(super) fn note(&mut self, token: Token, text: &[u8]) {
        self.operand = match token.kind {
            Kind::Other('*') => self.last == Kind::Number && text.get(1) != Some(&b'*'),
            Kind::Other('-') => {
                text.get(1).is_some_and(|byte| !byte.is_ascii_whitespace())
                    && (token.spaced || self.last != Kind::Word)
            }
            Kind::Word => self.operand && self.last != Kind::Word,
            _ => false,
        };
        let text = &text[..token.length];
        let names_size = self.names_size.take();
        match token.kind {
            Kind::Word => {
                text.clone_into(&mut self.word);
                self.names_size = dress::names_size(text);
                self.doubled_braces |= memchr::memmem::find(text, b"array<").is_some();
                if let Some(size) = dress::declared_size(text) {
                    self.stated = size.map(Some);
                }
            }
            Kind::Other('=' | ':') => self.names_size = names_size,
            Kind::Number if self.last != Kind::Word => {
                if let Some(which) = names_size {
                    self.stated[which] =
                        crate::number::plain(text).and_then(|size| size.try_into().ok());
                }
            }
            Kind::Quote(b'\'') => self.quoted = true,
            // `int dp[9][9];` says nothing of the next list, but `int m = 3, n = 4;` does.
            Kind::Semicolon if self.last == Kind::Word => {
                (self.stated, self.doubled_braces) = ([None; 2], false);
            }
            Kind::Semicolon => self.doubled_braces = false,
            _ => {}
        }
        self.last = token.kind;
        if token.kind != Kind::Comma {
            self.closed = Closed::Nothing;
        }
    }

    pub(super) fn has_stated_size(&self) -> bool {
        self.stated.iter().all(Option::is_some)
    }

    /// The size that the text has given for the list which just closed.
    pub(super) fn take_stated_size(&mut self) -> Option<(usize, usize)> {
        let [rows, columns] = std::mem::take(&mut self.stated);
        rows.zip(columns)
    }

    /// Takes an opening bracket, after which `ahead` comes.
    pub(super) fn open(&mut self, bracket: u8, spaced: bool, ahead: &[u8]) -> Opening {
        let (last, word) = (self.last, &self.word);
        let is_macro = last == Kind::Word && word.ends_with(b"!");
        let next_list = self.closed == Closed::SpacedRow
            || self.closed == Closed::List && ahead.starts_with(b"[");
        let touches = !spaced
            && (last == Kind::Word && !is_macro
                || matches!(last, Kind::Close(b']' | b')')) && !next_list);
        let call = match (bracket, last) {
            // `new Array(3)` has three empty slots.
            (b'(', Kind::Word)
                if word == b"Array"
                    && ahead.iter().find(|byte| !byte.is_ascii_digit()) == Some(&b')') =>
            {
                Some(Call::Converts)
            }
            (b'(', Kind::Word) => Some(dress::call(word))
                .filter(|&call| !spaced || call != Call::Unknown && word.len() > 4),
            (b'(', _) if touches => Some(Call::Unknown),
            _ => None,
        };
        let opening = Opening {
            call,
            subscript: bracket == b'[' && touches,
            takes_dress: bracket == b'{' || call.is_some() || is_macro || last != Kind::Word,
            computed: self.operand || call == Some(Call::Computes),
            position: match last {
                Kind::Newline => Position::First,
                Kind::Other('=' | ':') => Position::Value,
                _ if self.closed != Closed::Nothing => Position::AfterList,
                _ => Position::InProse,
            },
        };
        (self.last, self.operand, self.closed) = (Kind::Open(bracket), false, Closed::Nothing);
        opening
    }
}
