//! What programming languages put around a list, and whether it leaves the numbers as they are.

/// What a name does to the arguments in its parentheses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Call {
    /// They are the elements of a list, as in `List.of(1, 2)`; or the first is the list itself.
    Builds,
    /// The first is a list, which it keeps as it is. Bare numbers are sizes: `vector<int>(3, 0)`.
    Converts,
    /// It is one number, as in `np.int64(5)`.
    Scalar,
    /// It makes some other grid of them.
    Computes,
    /// The function of the problem itself, so even a flat list is its grid.
    Solves,
    Unknown,
}

pub(super) fn call(word: &[u8]) -> Call {
    let word = String::from_utf8_lossy(word);
    let path = word.split(['<', '[']).next().unwrap_or_default().trim_end_matches([':', '!']);
    let name = path.rsplit(['.', ':']).next().unwrap_or_default();
    match name {
        "of" | "asList" | "c" | "rbind" | "vstack" | "List" | "Array" | "Seq" | "Vector"
        | "array" | "list" | "vec" => Call::Builds,
        _ if name.ends_with("Of") && name != "copyOf" => Call::Builds,
        "asarray" | "tensor" | "constant" | "DataFrame" | "Matrix" | "from" | "tuple"
        | "vector" | "Vec" | "arr2" => Call::Converts,
        "matrix" if path != name => Call::Converts,
        _ if name.ends_with("Array") || name.ends_with("List") => Call::Converts,
        "int" | "float" | "int8" | "int16" | "int32" | "int64" | "float32" | "float64" => {
            Call::Scalar
        }
        "t" | "transpose" | "Transpose" | "cbind" | "hstack" | "column_stack" | "concatenate"
        | "reshape" | "resize" | "matrix" | "tile" | "repeat" | "repmat" | "rot90" | "flip"
        | "fliplr" | "flipud" | "roll" | "pad" | "zip" | "map" | "reversed" | "sorted" | "sort"
        | "negative" | "abs" | "diag" | "cumsum" => Call::Computes,
        _ if ["solve", "min"].iter().any(|part| name.to_lowercase().contains(part))
            && name != "min" =>
        {
            Call::Solves
        }
        _ => Call::Unknown,
    }
}

/// The two sizes in a declaration such as `rooms[3][4]`.
pub(super) fn declared_size(word: &[u8]) -> Option<[usize; 2]> {
    let (sizes, columns) = str::from_utf8(word.strip_suffix(b"]")?).ok()?.rsplit_once("][")?;
    Some([sizes.rsplit_once('[')?.1.parse().ok()?, columns.parse().ok()?])
}

/// 0 if a word is a name for the number of rows, and 1 if for that of columns.
pub(super) fn names_size(word: &[u8]) -> Option<usize> {
    const NAMES: [&[&str]; 2] =
        [&["m", "r", "h", "rows", "height"], &["n", "c", "w", "cols", "columns", "width"]];
    NAMES
        .iter()
        .position(|names| names.iter().any(|name| word.eq_ignore_ascii_case(name.as_bytes())))
}

/// Whether `text`, which follows a list, goes on to compute something else from it. `quoted` says
/// that the list may be within single quotes.
pub(super) fn computes(text: &[u8], quoted: bool) -> bool {
    const HARMLESS: [&str; 14] = [
        "to", "into", "as", "iter", "clone", "copy", "collect", "unwrap", "expect", "stream",
        "int", "long", "numpy", "values",
    ];
    let spaces = text.iter().take_while(|byte| b" \t".contains(byte)).count();
    let operand = |rest: &[u8]| {
        let line = rest.split(|&byte| byte == b'\n').next().unwrap_or_default().trim_ascii();
        let name = line
            .iter()
            .take_while(|byte| byte.is_ascii_alphanumeric() || b"_.".contains(byte))
            .count();
        // Prose goes on with more words, as in "[[1]] - the smallest grid".
        let prose = line.first().is_some_and(u8::is_ascii_alphabetic)
            && matches!(line[name..], [b' ', b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9', ..]);
        !prose
            && line
                .first()
                .is_some_and(|&byte| byte.is_ascii_alphanumeric() || b"[(-".contains(&byte))
    };
    match &text[spaces..] {
        [b'[', b'[', ..] => false,
        [b'[', ..] => spaces == 0,
        [b'\'', ..] | [b'.', b'\'', ..] => spaces == 0 && !quoted,
        [b'.', rest @ ..] if spaces == 0 && rest.first().is_some_and(u8::is_ascii_alphabetic) => {
            // `.map(|row| row.to_vec())` is how Rust turns arrays into vectors.
            let to_vectors = rest.starts_with(b"map")
                && rest[..rest.len().min(40)].split(|&byte| byte == b'\n').next().is_some_and(
                    |call| {
                        [&b"to_vec"[..], b"Vec::from"]
                            .iter()
                            .any(|name| memchr::memmem::find(call, name).is_some())
                    },
                );
            !to_vectors && !HARMLESS.iter().any(|name| rest.starts_with(name.as_bytes()))
        }
        // Markdown's bold, an arrow, and a comment.
        [b'*', b'*', rest @ ..] => {
            spaces > 0 && matches!(rest, [b'0'..=b'9', ..] | [b' ', b'0'..=b'9', ..])
        }
        [b'-', b'>' | b'-', ..] | [b'/', b'/' | b'*', ..] => false,
        [b'*' | b'+' | b'-' | b'/' | b'@' | b'^', rest @ ..]
        | [b'.', b'*' | b'/' | b'^', rest @ ..] => operand(rest),
        _ => false,
    }
}
