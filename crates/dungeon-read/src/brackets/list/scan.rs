//! Offering a list's plain stretches to the scanner.

use super::{List, Slot};
use crate::Error;
use crate::fast::{self, Extent, Gap, RowSpelling};
use crate::text::Text;

impl List {
    /// Has the scanner take the plain rooms that come next on this line of a long row, but the
    /// last.
    pub(in crate::brackets) fn take_cells(&mut self, text: &mut Text<'_>) {
        const AT_ONCE: usize = 16 << 10;
        let ready = if self.commas {
            self.slot == Slot::Empty
        } else {
            self.spaces && self.slot == Slot::Filled
        };
        if self.row.len() < self.scan_from.max(8)
            || !ready
            || self.fault.is_some()
            || self.rows > 0
            || self.batch
        {
            return;
        }
        let rest = text.source.rest();
        let rest = &rest[..rest.len().min(AT_ONCE)];
        let stops = |byte: &u8| {
            !(byte.is_ascii_digit() | (*byte == b'-') | (*byte == b',') | (*byte == b' '))
        };
        let rest = &rest[..rest.iter().position(stops).unwrap_or(rest.len())];
        // The last may go on, as in `12.5`, so it is left for the lexer.
        let end = memchr::memrchr(if self.commas { b',' } else { b' ' }, rest.trim_ascii_end())
            .unwrap_or(0);
        let (before, gap) =
            (self.row.len(), Gap { delimiter: self.commas.then_some(b','), multiline: false });
        if end >= 16 && fast::cells(&rest[..end], gap, &mut self.row) {
            text.source.consume(end + usize::from(self.commas));
            self.numbers += self.row.len() - before;
        } else {
            self.scan_from = before + 8 + end / 2;
        }
    }

    /// Has the scanner take the plain rows that come next.
    pub(in crate::brackets) fn take_rows(
        &mut self,
        text: &mut Text<'_>,
        spelling: RowSpelling,
        extent: Extent<'_>,
    ) -> Result<(), Error> {
        // After one row, the brackets may still prove to be a mere wrapper.
        let Some(grid) = self.grid.as_mut().filter(|_| self.rows > 1) else { return Ok(()) };
        fast::take_rows(text, spelling, extent, grid)?;
        self.rows = grid.rows();
        Ok(())
    }
}
