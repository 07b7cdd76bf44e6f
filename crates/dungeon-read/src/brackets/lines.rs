//! JSON Lines: whether each line must be a grid, and what becomes of one that is not.

use crate::Error;

/// Whether the text has a grid a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Lines {
    No,
    /// The first line is one, but so it is when a grid is followed by prose.
    Likely,
    /// The caller said so.
    Strict,
}

/// The lines so far, in text that has or may have a grid a line.
#[derive(Default)]
pub(super) struct Tally {
    /// How many had a grid or an error.
    pub(super) answered: usize,
    /// The first line without a grid. It is prose if no JSON line follows, and an error if one
    /// does.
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
        no_grid: impl FnOnce() -> Error,
    ) -> Option<Error> {
        let line = self.line.take()?;
        if found > line.found_before {
            self.answered += 1;
            None
        } else if lines == Lines::Strict || line.is_json || self.answered > 1 {
            Some(no_grid())
        } else {
            self.stray = self.stray.take().or_else(|| Some(no_grid()));
            None
        }
    }
}
