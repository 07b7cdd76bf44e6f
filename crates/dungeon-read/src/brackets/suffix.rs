//! What the code just after a list, or after its name, does to it.

use super::names::{self, Call};

#[derive(PartialEq, Eq)]
pub(super) enum Effect {
    Keeps,
    /// A method of this name may or may not change the rooms.
    Unknown(String),
    Computes,
}

/// The effect of `text`, which follows a list: `.tolist()`, `.T` or `* 2`. `in_quotes` says that a
/// `'` may end a string, and is then not MATLAB's transpose.
pub(super) fn after_list(mut text: &[u8], in_quotes: bool) -> Effect {
    let mut has_converted = false;
    while let Some((name, arguments, rest)) = member(text) {
        if !keeps_rooms(name, arguments) {
            let may_convert =
                has_converted || ["to", "as", "into"].iter().any(|s| name.starts_with(s));
            let is_known = matches!(names::call(name.as_bytes()), Call::Computes | Call::Mutates);
            return if may_convert && !is_known {
                Effect::Unknown(name.into())
            } else {
                Effect::Computes
            };
        }
        (text, has_converted) = (rest, true);
    }
    let spaces = text.iter().take_while(|byte| b" \t".contains(byte)).count();
    let computes = match &text[spaces..] {
        [b'[', b'[', ..] => false,
        [b'[', ..] => spaces == 0,
        [b'\'', ..] | [b'.', b'\'', ..] => spaces == 0 && !in_quotes,
        [b'*', b'*', b'0'..=b'9', ..] | [b'*', b'*', b' ', b'0'..=b'9', ..] => spaces > 0,
        // Markdown's bold, an arrow, and a comment.
        [b'*', b'*', ..] | [b'-', b'>' | b'-', ..] | [b'/', b'/' | b'*', ..] => false,
        [b'*' | b'+' | b'-' | b'/' | b'@' | b'^', rest @ ..] => is_operand(rest),
        [b'.', b'*' | b'/' | b'^', rest @ ..] => is_operand(rest),
        _ => false,
    };
    if computes { Effect::Computes } else { Effect::Keeps }
}

/// Like `after_list`, for a call or a name. There `// 2` and `% 5` may be more than comments.
pub(super) fn after_value(text: &[u8], in_quotes: bool) -> Effect {
    match &text[text.iter().take_while(|&&byte| byte == b' ').count()..] {
        [b'/', b'/', b' ', b'0'..=b'9', ..] | [b'/', b'/', b'0'..=b'9', ..] => {
            Effect::Unknown("//".into())
        }
        [b'%', ..] | [b'<' | b'>', b' ' | b'=', ..] | [b'|', b'>', ..] => Effect::Computes,
        _ => after_list(text, in_quotes),
    }
}

/// Whether `text`, which follows the name of a grid, may change that grid: `[0][0] = 5`, ` *= 2`
/// or `.reverse()`. To give the name a new value, with a plain `=`, is no change.
pub(super) fn changes_in_place(whole: &[u8]) -> bool {
    let mut text = whole;
    loop {
        text = match (member(text), group(text)) {
            (Some((name, [_, ..], _)), _) if !names::is_read_only(name) => return true,
            (Some((.., rest)), _) => rest,
            (None, length @ 1..) => &text[length..],
            // TypeScript's `g[0]![0]`.
            (None, 0) if text.starts_with(b"![") => &text[1..],
            (None, 0) => break,
        };
    }
    match &text[text.iter().take_while(|&&byte| byte == b' ').count()..] {
        [b'=', b'=' | b'>', ..] => false,
        [b'=', ..] | [b'<', b'-', b' ', ..] => text.len() < whole.len(),
        [b'+' | b'-' | b'*' | b'/' | b'%' | b'^' | b'|' | b'&', b'=', ..] => true,
        [b'*' | b'/', b'*' | b'/', b'=', ..] | [b'<', b'<', b'=', ..] => true,
        _ => text.starts_with(b"++") || text.starts_with(b"--"),
    }
}

/// The numbers of the shape at the start of `text`, such as `[2, 3]` or `c(2, 3)`.
pub(super) fn shape(text: &[u8]) -> Vec<usize> {
    let text = text.trim_ascii_start();
    let text = text.strip_prefix(b"c").unwrap_or(text);
    let parts = text[..group(text)].split(|byte| !byte.is_ascii_alphanumeric());
    let sizes = parts.filter(|part| !part.is_empty()).map(|part| identifier(part).parse());
    sizes.map(Result::unwrap_or_default).collect()
}

fn keeps_rooms(method: &str, arguments: &[u8]) -> bool {
    let has = |word: &str| memchr::memmem::find(arguments, word.as_bytes()).is_some();
    if method != "map" {
        return names::is_conversion(method) && !has("bool") && !has("uint");
    }
    // `.map(|row| row.to_vec())` is how Rust turns arrays into vectors.
    let names = arguments.split(|byte| b".:".contains(byte)).skip(1).map(identifier);
    let methods: Vec<_> = names.filter(|name| !name.is_empty()).collect();
    let has_arithmetic = ["+", "-", "*", "/"].into_iter().any(has);
    !methods.is_empty() && methods.into_iter().all(names::is_conversion) && !has_arithmetic
}

/// The name, the arguments and the rest, if `text` starts as `.name(arguments)` or `.name` does.
/// The point may start a new line.
fn member(text: &[u8]) -> Option<(&str, &[u8], &[u8])> {
    let start = text.trim_ascii_start();
    let is_joined = start.len() == text.len() || text[..text.len() - start.len()].contains(&b'\n');
    let text = start.strip_prefix(b".").filter(|_| is_joined)?;
    let name = identifier(text.first().filter(|byte| byte.is_ascii_alphabetic()).map(|_| text)?);
    let rest = &text[name.len()..];
    // Type arguments, as in `collect::<Vec<_>>()`.
    let generics = rest.iter().take_while(|&&byte| rest.starts_with(b"::<") && byte != b'(');
    let rest = &rest[generics.count()..];
    let (arguments, rest) = rest.split_at(if rest.starts_with(b"(") { group(rest) } else { 0 });
    Some((name, arguments, rest))
}

/// The length of the `(…)` or `[…]` at the start of `text`, or 0.
fn group(text: &[u8]) -> usize {
    let mut depth = 0;
    let end = text.iter().position(|byte| {
        depth += i32::from(b"([".contains(byte)) - i32::from(b")]".contains(byte));
        depth <= 0
    });
    if matches!(text, [b'(' | b'[', ..]) { end.map_or(text.len(), |end| end + 1) } else { 0 }
}

pub(super) fn identifier(text: &[u8]) -> &str {
    let length = text.iter().take_while(|&&byte| byte.is_ascii_alphanumeric() || byte == b'_');
    str::from_utf8(&text[..length.count()]).unwrap_or_default()
}

/// Whether an operand follows an operator. Prose has more words: `[[1]] - the smallest grid`.
fn is_operand(text: &[u8]) -> bool {
    let line = text.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
    let name = line.iter().take_while(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(byte));
    match (line, &line[name.count()..]) {
        ([first, ..], [b' ', next, ..]) if first.is_ascii_alphabetic() => {
            !next.is_ascii_alphanumeric()
        }
        ([first, ..], _) => first.is_ascii_alphanumeric() || b"[(-".contains(first),
        ([], _) => false,
    }
}
