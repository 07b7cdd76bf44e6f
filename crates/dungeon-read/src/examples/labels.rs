//! The labels of a problem page, such as `Input:`, `**Sample Output 2**` and `输入：`.

use crate::chars::{first_char, line_break_tag};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Role {
    Input,
    Output,
    /// Like an output, but it may only repeat the one before it.
    Expected,
    /// An output after it does not belong to an input before it.
    Example,
    /// It only ends the section before it.
    Other,
    /// The text of a button, which comes along when a page is copied. It ends nothing.
    Button,
}

const INPUT: &[&str] = &["input", "输入", "輸入", "入力", "입력", "entrada", "eingabe"];
const KEYWORDS: [(Role, &[&str]); 6] = [
    (
        Role::Other,
        &[
            "explanation",
            "constraints",
            "note",
            "解释",
            "解釋",
            "说明",
            "提示",
            "备注",
            "输入描述",
            "输出描述",
        ],
    ),
    (Role::Input, INPUT),
    (Role::Output, &["output", "输出", "輸出", "返回值", "出力", "출력", "salida", "ausgabe"]),
    (Role::Expected, &["expected", "answer", "预期结果"]),
    (Role::Example, &["example", "示例"]),
    (Role::Button, &["copy", "复制"]),
];

/// What may stand just before a keyword, and just after it.
const PREFIXES: [&str; 5] = ["sample ", "example ", "expected ", "样例", "示例"];
const SUFFIXES: [&str; 7] = ["</strong>", "</b>", "copy", "复制", "样例", "例子", "例"];

/// The most bytes in a label.
pub(super) const LONGEST: usize = 64;

#[derive(Clone, Copy)]
pub(super) struct Label {
    pub(super) role: Role,
    /// The 2 of `Output 2:`.
    pub(super) number: Option<u32>,
    pub(super) length: usize,
}

pub(super) fn has_input(text: &[u8]) -> bool {
    // Looking for letters, and then for the end of each keyword, is much quicker on a large grid.
    let has = |word: &str| memchr::memmem::find(text, &word.as_bytes()[1..]).is_some();
    text.iter().copied().max() >= Some(b'A')
        && INPUT.iter().any(|word| has(word) || has(&word.to_uppercase()))
        && (0..text.len()).any(|at| label_at(text, at).is_some_and(|l| l.role == Role::Input))
}

/// The label that starts at `text[at]`.
#[inline]
pub(super) fn label_at(text: &[u8], at: usize) -> Option<Label> {
    text.get(at).filter(|&&byte| byte.is_ascii_alphabetic() || byte >= 0xe0)?;
    let (before, rest) = text.split_at(at);
    let joins = |&byte: &u8| byte.is_ascii_alphanumeric() || b"_\"'".contains(&byte);
    if rest[0].is_ascii() && before.last().is_some_and(joins) {
        return None;
    }
    label(before, &rest[..rest.len().min(LONGEST)])
}

/// A label has a colon, or is alone on its line. In lower case it must start its line, since
/// source code has `let input: Grid`.
fn label(before: &[u8], text: &[u8]) -> Option<Label> {
    let keyword = |text| {
        let after = |words: &[&str]| words.iter().find_map(|word| strip(text, word));
        KEYWORDS.iter().find_map(|&(role, words)| Some((role, after(words)?)))
    };
    let prefixed = PREFIXES.iter().find_map(|prefix| keyword(strip(text, prefix)?));
    let (role, after_keyword) = prefixed.or_else(|| keyword(text))?;
    let rest = skip(after_keyword, b"0123456789 \t\r#*_");
    let digits = after_keyword[..after_keyword.len() - rest.len()].iter().map(|&b| char::from(b));
    let number = digits.filter(char::is_ascii_digit).collect::<String>().parse().ok();

    let margin = before.iter().rev().take(16).find(|byte| !b" \t#*>-_/".contains(byte));
    let starts_line = matches!(margin, None | Some(b'\n'));
    let rest = match strip(rest, ":").or_else(|| strip(rest, "：")) {
        Some(_) if role == Role::Button => return None,
        Some(rest) if starts_line || !first_char(text).0.is_lowercase() => skip(rest, b"*_"),
        None if rest.starts_with(b"\n") && (starts_line || role == Role::Button) => rest,
        _ => return None,
    };
    let length = text.len() - rest.len() + line_break_tag(rest).unwrap_or(0);
    Some(Label { role, number, length })
}

/// What follows `word` at the start of `text`, in either case.
fn strip<'t>(text: &'t [u8], word: &str) -> Option<&'t [u8]> {
    let (start, rest) = text.split_at_checked(word.len())?;
    start.eq_ignore_ascii_case(word.as_bytes()).then_some(rest)
}

/// What follows any suffixes and any of `bytes` at the start of `text`.
fn skip<'t>(text: &'t [u8], bytes: &[u8]) -> &'t [u8] {
    let after_byte = text.split_first().filter(|(first, _)| bytes.contains(first));
    let after_suffix = SUFFIXES.iter().find_map(|suffix| strip(text, suffix));
    after_suffix.or(after_byte.map(|(_, rest)| rest)).map_or(text, |rest| skip(rest, bytes))
}
