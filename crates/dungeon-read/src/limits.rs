//! How much of anything the readers take. docs/input.md states these.

use crate::Error;

/// Brackets open at once.
pub(crate) const NESTING: usize = 100;
/// Bytes in one number, word, name or `id`.
pub(crate) const TOKEN: usize = 4096;
pub(crate) const COLUMNS: usize = 50_000_000;
/// Bytes in one line of a table or of contest input. Bracketed text has no such limit.
pub(crate) const LINE: usize = 1 << 30;
/// Cells in one line that are not rooms.
pub(crate) const ODD_CELLS: usize = 1 << 20;
/// Bytes of a workbook's file, and of its parts once unpacked.
pub(crate) const WORKBOOK: u64 = 128 << 20;
pub(crate) const WORKBOOK_UNPACKED: u64 = 1 << 30;
/// Bytes of text from which the format is told.
pub(crate) const HEAD: usize = 1 << 20;

pub(crate) fn check_columns(columns: usize) -> Result<(), Error> {
    if columns > COLUMNS {
        return Err(Error::new(format!("a row has more than {COLUMNS} rooms, which is the limit")));
    }
    Ok(())
}
