//! Clean cells, rows and JSON lines: exactly which skeletons they may have.

use super::scanner::{NUMBER, Scanner};
use super::window::Gap;
use crate::number::Marks;

/// What a reader knows about the rest of a grid: how its rows are spelled, and where they end.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer<'a> {
    pub(crate) gap: Gap,
    /// With these, a row is a list that follows another. Without, it is a line.
    pub(crate) brackets: Option<(u8, u8)>,
    pub(crate) columns: usize,
    /// Whether one more number comes first, to be dropped.
    pub(crate) label: bool,
    /// How many rows there are in all, if the text has declared it.
    pub(crate) rows: Option<usize>,
    /// If they could run to the end of the text, all but white space that would follow them.
    pub(crate) closers: Option<&'a [u8]>,
}

impl Offer<'_> {
    /// Rows that are lines, and may be all that is left of the text.
    pub(crate) fn lines(gap: Gap, columns: usize) -> Self {
        Self { gap, brackets: None, columns, label: false, rows: None, closers: Some(b"") }
    }

    /// The byte that ends each row and is nowhere else in one.
    pub(super) fn terminator(self) -> u8 {
        self.brackets.map_or(b'\n', |(_, close)| close)
    }
}

/// If `text` is all plain numbers and the gaps between them, appends them to `rooms`.
pub(crate) fn cells(text: &[u8], gap: Gap, rooms: &mut Vec<i32>) -> bool {
    let before = rooms.len();
    let mut scanner = Scanner::new(text, gap, rooms);
    // Stop soon if it is not, as in a row of quoted cells.
    scanner.advance();
    if scanner.skeleton().iter().all(|&byte| byte == NUMBER || Some(byte) == gap.delimiter) {
        while scanner.advance() {}
    }
    let count = scanner.rooms.len() - before;
    let clean = scanner.is_complete() && strip_run(scanner.skeleton(), count, gap) == Some(&[]);
    rooms.truncate(if clean { before + count } else { before });
    clean
}

/// What follows `count` numbers and their gaps at the start of `skeleton`.
#[inline]
fn strip_run(skeleton: &[u8], count: usize, gap: Gap) -> Option<&[u8]> {
    let (clean, rest) = match gap.delimiter {
        Some(delimiter) => {
            let (run, rest) = skeleton.split_at_checked((2 * count).checked_sub(1)?)?;
            let (pairs, last) = run.as_chunks();
            let wanted = u16::from_ne_bytes([NUMBER, delimiter]);
            let differences = pairs.iter().map(|&pair| u16::from_ne_bytes(pair) ^ wanted);
            (differences.fold(0, |all, bits| all | bits) == 0 && last == [NUMBER], rest)
        }
        None => {
            let (run, rest) = skeleton.split_at_checked(count)?;
            (count > 0 && run.iter().fold(0, |wrong, byte| wrong | (byte ^ NUMBER)) == 0, rest)
        }
    };
    clean.then_some(rest)
}

/// Takes *units* from the start of the text for as long as `strip_unit` finds one at the start of
/// the skeleton. Each ends with the only `terminator` in it. Returns their number, and their
/// length.
fn units(
    text: &[u8],
    mut scanner: Scanner<'_>,
    terminator: u8,
    mut strip_unit: impl FnMut(&[u8]) -> Option<&[u8]>,
) -> (usize, usize) {
    let (mut count, mut searched) = (0, 0);
    while scanner.advance() {
        let skeleton = scanner.skeleton();
        let Some(last) = memchr::memrchr(terminator, &skeleton[searched..]) else {
            searched = skeleton.len();
            continue;
        };
        let whole = searched + last + 1;
        let mut rest = &skeleton[..whole];
        while let Some(after) = strip_unit(rest) {
            (rest, count) = (after, count + 1);
        }
        if !rest.is_empty() {
            break;
        }
        searched = skeleton.len() - whole;
        scanner.forget(whole);
        if scanner.is_complete() {
            return (count, memchr::memrchr(terminator, text).map_or(0, |last| last + 1));
        }
    }
    (count, length_of_units(text, terminator, count))
}

/// The length of the first `count` units of `text`.
pub(super) fn length_of_units(text: &[u8], terminator: u8, count: usize) -> usize {
    memchr::memchr_iter(terminator, text).take(count).last().map_or(0, |last| last + 1)
}

/// Sets `rooms` to the whole rows at the start of `text`, and returns their length.
pub(super) fn rows(text: &[u8], offer: Offer<'_>, rooms: &mut Vec<i32>) -> usize {
    let Offer { gap, brackets, columns, label, .. } = offer;
    let width = columns + usize::from(label);
    rooms.clear();
    let scanner = Scanner::new(text, gap, rooms);
    let (rows, length) = units(text, scanner, offer.terminator(), |skeleton| match brackets {
        Some((open, close)) => {
            // Lists with commas in them have commas between them too. `[1][2]` is a subscript.
            let needs_comma = gap.delimiter.is_some() || columns == 1;
            let list = skeleton.strip_prefix(b",").or((!needs_comma).then_some(skeleton))?;
            strip_run(list.strip_prefix(&[open])?, width, gap)?.strip_prefix(&[close])
        }
        None => strip_line_end(strip_run(skeleton, width, gap)?),
    });
    for row in (0..rows).filter(|_| label) {
        rooms.copy_within(row * width + 1..(row + 1) * width, row * columns);
    }
    rooms.truncate(rows * columns);
    length
}

fn strip_line_end(skeleton: &[u8]) -> Option<&[u8]> {
    skeleton.strip_prefix(b"\n").or_else(|| skeleton.strip_prefix(b"\r\n"))
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Shape {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

const JSON: Gap = Gap { delimiter: Some(b','), multiline: false, marks: Marks::CODE };

/// Sets `rooms` and `shapes` to the JSON lines at the start of `text` that hold a grid and nothing else, bare or
/// as an object's `grid` or `dungeon`. Returns their length.
pub(super) fn json_lines(text: &[u8], rooms: &mut Vec<i32>, shapes: &mut Vec<Shape>) -> usize {
    rooms.clear();
    shapes.clear();
    // Most lines have the same skeleton as the last.
    let (mut last, mut shape) = (Vec::new(), Shape::default());
    let (_, length) = units(text, Scanner::new(text, JSON, rooms), b'\n', |skeleton| {
        if last.is_empty() || !skeleton.starts_with(&last) {
            let rest;
            (shape, rest) = strip_json_line(skeleton)?;
            skeleton[..skeleton.len() - rest.len()].clone_into(&mut last);
        }
        shapes.push(shape);
        Some(&skeleton[last.len()..])
    });
    length
}

fn strip_json_line(skeleton: &[u8]) -> Option<(Shape, &[u8])> {
    let member =
        [&b"{\"grid\":"[..], b"{\"dungeon\":"].iter().find_map(|key| skeleton.strip_prefix(*key));
    let mut rest = member.unwrap_or(skeleton).strip_prefix(b"[[")?;
    let mut shape = Shape { rows: 0, columns: memchr::memchr(b']', rest)?.div_ceil(2) };
    loop {
        rest = strip_run(rest, shape.columns, JSON)?;
        shape.rows += 1;
        let Some(next) = rest.strip_prefix(b"],[") else { break };
        rest = next;
    }
    let closers: &[u8] = if member.is_some() { b"]]}" } else { b"]]" };
    Some((shape, strip_line_end(rest.strip_prefix(closers)?)?))
}
