//! What the names in source code are known to do to a list. Any other name may change it.

use crate::chars::is_listed;

/// What a function does to the arguments in its parentheses.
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
    /// It changes the first in place.
    Mutates,
    /// The function of the problem itself, so even a flat list is its grid.
    Solves,
    /// It only shows, stores or compares them.
    Uses,
    Unknown,
}

impl Call {
    /// Whether its parentheses may be a grid, a row or a room.
    pub(super) fn holds_rooms(self) -> bool {
        matches!(self, Self::Builds | Self::Converts | Self::Scalar)
    }
}

const FUNCTIONS: [(Call, &str); 8] = [
    (Call::Scalar, "int64|float64|int|float|int8|int16|int32|float32"),
    (Call::Builds, "asList|c|rbind|vstack|List|Array|Seq|Vector|array|list|vec"),
    (Call::Converts, "DataFrame|Matrix|loads|parse|eval|literal_eval|freeze"),
    (Call::Computes, "t|T|transpose|Transpose|cbind|hstack|column_stack|concatenate|reshape|zip"),
    (Call::Computes, "matrix|tile|repeat|repmat|rot90|flip|fliplr|flipud|roll|pad|map|reversed"),
    (Call::Computes, "sorted|negative|abs|diag|cumsum"),
    (Call::Mutates, "sort|resize|reverse|Reverse|shuffle|swap|rotate|fill|fill_diagonal|memset"),
    (Call::Uses, "dict|param|parametrize|dumps|stringify|WriteLine"),
];

/// A name made only of these words converts a list to another type, as `toIntArray` does.
const TYPES: &str = "to|as|into|from|of|new|convert|copy|deepcopy|typed|mutable|immutable|linked|\
    list|array|asarray|arr|vec|vector|seq|tuple|tensor|constant|grid|rows|int|long|float|double";
/// More such words, for the names of methods.
const CONVERSIONS: &str = "astype|tolist|matrix|iter|clone|cloned|copied|owned|collect|unwrap|\
    expect|stream|boxed|numpy|values|cpu|cuda|detach";
/// More again, for methods that only look at a list.
const QUERIES: &str = "size|len|length|count|is|empty|at|get|begin|end|front|back|first|last|\
    for|each|map|enumerate|join|string|min|max|sum";

/// `path` may have modules and type arguments, as in `std::vector<int>`.
pub(super) fn call(path: &[u8]) -> Call {
    let path = String::from_utf8_lossy(path);
    let path = path.split(['<', '[']).next().unwrap_or_default().trim_end_matches([':', '!']);
    let name = path.rsplit(['.', ':']).next().unwrap_or_default();
    match FUNCTIONS.iter().find(|(_, names)| is_listed(name, names)) {
        // R's `matrix` fills by columns, but `np.matrix` and `as.matrix` only convert.
        Some(_) if name == "matrix" && path != name => Call::Converts,
        Some(&(call, _)) => call,
        None if path == "console.log" => Call::Uses,
        None => call_by_words(name),
    }
}

fn call_by_words(name: &str) -> Call {
    let words = words(name);
    let has = |list| words.iter().any(|word| is_listed(word, list));
    let is_solver = has("min|minimum|least") && has("hp|health|points|initial|life");
    match words.first().map_or("", String::as_str) {
        _ if is_made_of(name, &[TYPES]) && has("of") => Call::Builds,
        _ if is_made_of(name, &[TYPES]) => Call::Converts,
        _ if is_solver => Call::Solves,
        "solve" | "solver" | "solution" | "dungeon" | "knight" | "minhp" => Call::Solves,
        "print" | "println" | "printf" | "pprint" | "dbg" => Call::Uses,
        "assert" | "expect" | "check" | "test" => Call::Uses,
        _ => Call::Unknown,
    }
}

/// Whether a method gives back the same rooms, as `to_vec` does.
pub(super) fn is_conversion(method: &str) -> bool {
    is_made_of(method, &[TYPES, CONVERSIONS])
}

/// Whether a method leaves the list that it is called on as it was, as `size` does.
pub(super) fn is_read_only(method: &str) -> bool {
    is_made_of(method, &[TYPES, CONVERSIONS, QUERIES])
}

/// Whether a keyword argument of a conversion leaves the rooms as they are, as `dtype=` does.
pub(super) fn is_harmless_keyword(keyword: &str) -> bool {
    is_listed(keyword, "data|value|dtype|device|order|copy|name|index|columns|requires_grad|ndmin")
}

/// 0 if a word is a name for the number of rows, and 1 if for that of columns.
pub(super) fn size_axis(word: &[u8]) -> Option<usize> {
    const NAMES: [&[&str]; 2] =
        [&["m", "r", "h", "rows", "height"], &["n", "c", "w", "cols", "columns", "width"]];
    let is_word = |name: &&str| word.eq_ignore_ascii_case(name.as_bytes());
    NAMES.iter().position(|names| names.iter().any(is_word))
}

fn is_made_of(name: &str, lists: &[&str]) -> bool {
    let words = words(name);
    !words.is_empty() && words.iter().all(|word| lists.iter().any(|list| is_listed(word, list)))
}

/// `toInt32Array` and `to_int_array` both have the words `to`, `int` and `array`.
fn words(name: &str) -> Vec<String> {
    let mut spaced = String::new();
    for (last, c) in " ".chars().chain(name.chars()).zip(name.chars()) {
        spaced.extend((c.is_uppercase() && !last.is_uppercase()).then_some(' '));
        spaced.push(if c.is_alphabetic() { c.to_ascii_lowercase() } else { ' ' });
    }
    spaced.split_whitespace().map(str::to_owned).collect()
}
