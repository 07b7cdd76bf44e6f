//! JSON Lines: whether each line must be a grid, and what becomes of one that is not.

use crate::{Error, ErrorKind, Format, Place, Setting};

/// Whether the text has a grid a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lines {
    No,
    /// The first line is one, but so it is when a grid is followed by prose.
    Likely,
    /// The caller said so.
    Strict,
}

/// Whether `line` starts as a nest or an object does in JSON.
pub(crate) fn starts_json(line: &[u8]) -> bool {
    let mut marks = line.iter().take(64).filter(|&&byte| byte != b' ');
    matches!((marks.next(), marks.next()), (Some(b'['), Some(b'[')) | (Some(b'{'), Some(b'"')))
}

/// Whether `line` is one such value and no more.
pub(crate) fn is_json_line(line: &[u8]) -> bool {
    let line = line.trim_ascii();
    let (mut depth, mut quoted, mut escaped) = (0, false, false);
    let end = line.iter().position(|&byte| {
        match byte {
            _ if escaped => escaped = false,
            b'\\' => escaped = true,
            b'"' => quoted = !quoted,
            b'[' | b'{' if !quoted => depth += 1,
            b']' | b'}' if !quoted => depth -= 1,
            _ => {}
        }
        depth == 0
    });
    starts_json(line) && end == Some(line.len() - 1)
}

/// The lines so far, in text that has or may have a grid a line.
#[derive(Default)]
pub(super) struct Tally {
    /// How many had a grid or an error.
    pub(super) answered: usize,
    /// The first line without a grid. It is prose unless a JSON line follows.
    pub(super) stray: Option<Error>,
    /// The current line, once it has a token.
    pub(super) line: Option<Line>,
}

pub(super) struct Line {
    pub(super) is_json: bool,
    /// The number of grids and errors before it.
    pub(super) found_before: usize,
}

impl Tally {
    /// Ends a line, after which there are `found` grids and errors. Returns one more, if it is due.
    pub(super) fn end_line(
        &mut self,
        lines: Lines,
        found: usize,
        place: impl FnOnce() -> Place,
    ) -> Option<Error> {
        let line = self.line.take()?;
        if found > line.found_before {
            self.answered += 1;
            return None;
        }
        let help = "{} reads a flat list as one row, and {} skips text between grids";
        let settings = [Format::Jsonl, Format::Brackets].map(Setting::Format);
        let error = ErrorKind::NoGrid.error("this line has no grid").with_settings(help, &settings);
        if lines == Lines::Strict || line.is_json || self.answered > 1 {
            return Some(error.at(place()));
        }
        self.stray.get_or_insert_with(|| error.at(place()));
        None
    }
}
