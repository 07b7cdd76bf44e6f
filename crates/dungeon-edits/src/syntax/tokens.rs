//! Splitting source code into tokens.

use std::ops::Range;

use dungeon_languages::Source;

/// The longest come first.
const SYMBOLS: &str = ">>>= <<= >>= ... === !== **= //= >>> ** // == != <= >= && || ++ -- += -= *= \
    /= %= &= |= ^= << >> -> => :: ?? ?. :=";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    Word,
    Number,
    Text,
    Symbol,
}

#[derive(Clone, Debug)]
pub(super) struct Token {
    pub(super) class: Class,
    pub(super) span: Range<usize>,
    /// A line that only continues another does not count.
    pub(super) starts_line: bool,
}

/// Where `is_indented`, a line also continues inside brackets.
pub(super) fn split(source: &Source, is_indented: bool) -> impl Iterator<Item = Token> {
    let (text, mut hidden) = (&source.text, source.comments_and_literals().into_iter().peekable());
    let (mut at, mut depth, mut starts_line) = (0, 0, true);
    std::iter::from_fn(move || {
        loop {
            let (start, rest) = (at, &text[at..]);
            let first = rest.chars().next()?;
            let (class, length) = match hidden.next_if(|range| range.start == start) {
                Some(range) if rest.starts_with(['#', '/']) => (None, range.len()),
                Some(range) => (Some(Class::Text), range.len()),
                None if first == '\\' => (None, line_continuation(rest).unwrap_or(1)),
                None if first.is_whitespace() => {
                    starts_line |= first == '\n' && !(is_indented && depth > 0);
                    (None, first.len_utf8())
                }
                None => {
                    let (class, length) = classify(rest, first);
                    let room = hidden.peek().map_or(length, |range| range.start - start);
                    (Some(class), length.min(room))
                }
            };
            at = start + length;
            if let Some(class) = class {
                depth += i32::from("([{".contains(first)) - i32::from(")]}".contains(first));
                let starts_line = std::mem::take(&mut starts_line);
                return Some(Token { class, span: start..at, starts_line });
            }
        }
    })
}

/// If `rest` starts with a backslash that ends its line: the bytes up to the next line.
fn line_continuation(rest: &str) -> Option<usize> {
    let after = rest.strip_prefix('\\')?.trim_start_matches([' ', '\t', '\r']);
    Some(rest.len() - after.strip_prefix('\n')?.len())
}

fn classify(rest: &str, first: char) -> (Class, usize) {
    let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_' || letter == '$';
    let length = |is_in: &dyn Fn(char) -> bool| rest.find(|c| !is_in(c)).unwrap_or(rest.len());
    if first.is_ascii_digit() {
        (Class::Number, length(&|letter| is_in_word(letter) || ".'".contains(letter)))
    } else if is_in_word(first) {
        (Class::Word, length(&is_in_word))
    } else {
        let symbol = SYMBOLS.split(' ').find(|symbol| rest.starts_with(symbol));
        (Class::Symbol, symbol.map_or(first.len_utf8(), str::len))
    }
}
