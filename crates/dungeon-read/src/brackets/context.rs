//! What came before an opening bracket, and so what the bracket means.

use std::mem;

use super::lexer::{Kind, Token};
use super::names::{self, Call};
use crate::chars::decode;
use crate::number;

#[derive(Default)]
pub(super) struct Context {
    pub(super) last: Kind,
    /// The last word.
    pub(super) word: Vec<u8>,
    /// Whether that word came after a type, as `g` does in `vector<vector<int>> g`.
    is_declared: bool,
    /// Whether the last tokens were an operator, and perhaps a name after it.
    is_operand: bool,
    /// What the last bracket closed, if nothing but commas has come since.
    pub(super) closed: Closed,
    /// Whether a single quote has come, so that one after a list may close it.
    pub(super) in_quotes: bool,
    /// Whether this statement names `std::array`, whose rows may have two pairs of braces.
    pub(super) doubled_braces: bool,
    /// What this statement may be assigning to. For `g: Grid =` that is both `g` and `Grid`.
    pub(super) targets: Vec<String>,
    /// The rows and columns that the text has given, as in `int rooms[3][4]` or `m = 3, n = 4`.
    stated: [Option<usize>; 2],
    /// Which of those the last word names.
    axis: Option<usize>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Closed {
    #[default]
    Nothing,
    List,
    /// A row of a grid, with spaces between its rooms. No subscript looks like that.
    SpacedRow,
}

/// What an opening bracket means, as far as the text before it shows.
pub(crate) struct Opening {
    pub(super) call: Option<Call>,
    /// Whether it touches a name, as in `rooms[i + 1]`.
    pub(super) is_subscript: bool,
    /// Whether words just before it can be its type, as in `new int[] {`.
    pub(super) takes_prefix: bool,
    /// Whether it follows an operator, as in `3 * [`.
    pub(super) is_operand: bool,
    /// Whether it follows `in`, as in a comprehension.
    pub(super) is_iterated: bool,
    /// Whether it is the value of an array with two subscripts, as in `int g[][N] = {`.
    pub(super) needs_rows: bool,
    pub(super) position: Position,
    /// The names that its value may be given.
    pub(super) names: Vec<String>,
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
    pub(super) fn newline(&mut self) {
        self.targets.retain(|_| self.last == Kind::Other('='));
        (self.last, self.is_operand) = (Kind::Newline, false);
    }

    /// Takes a token, at the start of `text`, that is no bracket.
    pub(super) fn note(&mut self, token: Token, text: &[u8]) {
        let after_word = self.last == Kind::Word;
        let (text, after) = text.split_at(token.length);
        self.is_operand = self.expects_operand(token, after.first());
        let axis = self.axis.take();
        match token.kind {
            Kind::Word => self.note_word(text, after),
            Kind::Other(mark @ ('=' | ':' | '<')) if mark != '<' || after.starts_with(b"-") => {
                self.axis = axis;
                self.targets.truncate(usize::from(self.targets.len() == 1));
                self.targets
                    .extend(after_word.then(|| self.variable()).filter(|name| !name.is_empty()));
            }
            Kind::Number if !after_word => {
                let size = || number::plain(text)?.try_into().ok();
                if let Some(axis) = axis {
                    self.stated[axis] = size();
                }
                self.targets.retain(|_| self.last != Kind::Other('='));
            }
            Kind::Quote(b'\'') => self.in_quotes = true,
            // The one in a type such as `[i32; 3]` ends no statement.
            Kind::Semicolon
                if after.iter().take(8).find(|b| !b.is_ascii_alphanumeric() && **b != b' ')
                    == Some(&b']') => {}
            Kind::Semicolon => {
                // `int dp[9][9];` says nothing of the next list, but `int m = 3, n = 4;` does.
                self.stated = if after_word { [None; 2] } else { self.stated };
                (self.doubled_braces, self.targets) = (false, Vec::new());
            }
            _ => {}
        }
        self.last = token.kind;
        if token.kind != Kind::Comma {
            self.closed = Closed::Nothing;
        }
    }

    /// Whether `token`, before the byte `next`, is an operator on whatever follows, as in `2 * [`.
    fn expects_operand(&self, token: Token, next: Option<&u8>) -> bool {
        let after_word = self.last == Kind::Word;
        match (token.kind, next) {
            (Kind::Other('*'), Some(b' ')) if after_word => token.spaced,
            (Kind::Other('*'), next) => self.last == Kind::Number && next != Some(&b'*'),
            (Kind::Other('~'), _) => self.last == Kind::Other('='),
            (Kind::Other('-'), Some(next)) => {
                !next.is_ascii_whitespace() && (token.spaced || !after_word)
            }
            (Kind::Word, _) => self.is_operand && !after_word,
            _ => false,
        }
    }

    /// Takes the word `text`, which `after` follows.
    fn note_word(&mut self, text: &[u8], after: &[u8]) {
        let after_word = self.last == Kind::Word;
        self.is_declared = after_word && self.word.ends_with(b">");
        // Go puts the type last: `var g [][]int =`.
        if after_word && text.starts_with(b"[") {
            self.targets = vec![self.variable()];
        }
        text.clone_into(&mut self.word);
        self.axis = names::size_axis(text);
        self.doubled_braces |= memchr::memmem::find(text, b"array<").is_some();
        self.stated = declared_size(text, after).map_or(self.stated, |size| size.map(Some));
    }

    /// The last word, without its subscripts.
    fn variable(&self) -> String {
        decode(self.word.split(|&byte| byte == b'[').next().unwrap_or_default())
    }

    pub(super) fn stated_size(&self) -> Option<(usize, usize)> {
        self.stated[0].zip(self.stated[1])
    }

    /// The size that the text has given for the list which just closed.
    pub(super) fn take_stated_size(&mut self) -> Option<(usize, usize)> {
        let [rows, columns] = mem::take(&mut self.stated);
        rows.zip(columns)
    }

    /// Takes an opening bracket, after which `ahead` comes.
    pub(super) fn open(&mut self, bracket: u8, spaced: bool, ahead: &[u8]) -> Opening {
        let (last, word) = (self.last, &self.word);
        let is_macro = last == Kind::Word && word.ends_with(b"!");
        let is_declared = last == Kind::Word && self.is_declared;
        let touches = match (last, self.closed) {
            _ if spaced => false,
            (Kind::Word, _) => !is_macro,
            (Kind::Close(b']' | b')'), Closed::Nothing) => true,
            (Kind::Close(b']' | b')'), Closed::List) => !ahead.starts_with(b"["),
            _ => false,
        };
        let has_lone_number = || ahead.iter().find(|byte| !byte.is_ascii_digit()) == Some(&b')');
        let call = match (bracket, last) {
            // `new Array(3)` has three empty slots.
            (b'(', Kind::Word) if is_declared || (word == b"Array" && has_lone_number()) => {
                Some(Call::Converts)
            }
            // In prose, a word before a space and a parenthesis is no function.
            (b'(', Kind::Word) => Some(names::call(word)).filter(|&call| {
                !spaced || (word.len() > 4 && !matches!(call, Call::Unknown | Call::Uses))
            }),
            (b'(', _) if touches => Some(Call::Unknown),
            _ => None,
        };
        let position = match last {
            Kind::Newline => Position::First,
            Kind::Other('=' | ':') => Position::Value,
            _ if self.closed != Closed::Nothing => Position::AfterList,
            _ => Position::InProse,
        };
        let is_subscript = bracket == b'[' && touches;
        // A type with brackets may come between a name and its value: `g: [[i32; 3]; 2] =`.
        let is_type = is_subscript || matches!(last, Kind::Other(':') | Kind::Open(_));
        let mut names = if is_type { self.targets.clone() } else { mem::take(&mut self.targets) };
        names.extend(is_declared.then(|| self.variable()));
        let takes_prefix = bracket == b'{' || call.is_some() || is_macro || last != Kind::Word;
        let is_iterated = last == Kind::Word && word == b"in";
        let needs_rows =
            (bracket, last) == (b'{', Kind::Other('=')) && word.windows(2).any(|w| w == b"][");
        let is_operand = mem::take(&mut self.is_operand);
        (self.last, self.closed) = (Kind::Open(bracket), Closed::Nothing);
        Opening {
            call,
            is_subscript,
            takes_prefix,
            is_operand,
            is_iterated,
            needs_rows,
            position,
            names,
        }
    }
}

/// The two sizes in `rooms[3][4]`, if a list comes `after` it. In `return dp[0][0]` none does.
fn declared_size(word: &[u8], after: &[u8]) -> Option<[usize; 2]> {
    let next = after.iter().take(8).find(|byte| !b" \t\r=".contains(byte))?;
    let has_list = b"{[(".contains(next) || (*next == b'\n' && after.starts_with(b" ="));
    let word = has_list.then_some(word)?;
    let (sizes, columns) = str::from_utf8(word.strip_suffix(b"]")?).ok()?.rsplit_once("][")?;
    Some([sizes.rsplit_once('[')?.1.parse().ok()?, columns.parse().ok()?])
}
