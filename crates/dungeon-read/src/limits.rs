//! How much of anything the readers take. docs/input.md states these.

use crate::{Error, ErrorKind};

/// Brackets open at once.
pub(crate) const NESTING: usize = 100;
/// Bytes in one number, word, name or `id`.
pub(crate) const TOKEN: usize = 4096;
const COLUMNS: usize = 50_000_000;
/// Bytes in one line of a table or of contest input, or in a claimed route.
pub(crate) const LINE: usize = 1 << 30;
/// Cells in one line that are not rooms.
pub(crate) const ODD_CELLS: usize = 1 << 20;
/// Bytes of a workbook's file, and of its parts once unpacked.
pub(crate) const WORKBOOK: u64 = 128 << 20;
pub(crate) const WORKBOOK_UNPACKED: u64 = 1 << 30;
/// Bytes of text from which the format is told.
pub(crate) const HEAD: usize = 1 << 20;
/// Grids in source code that wait for the end of the text, in case a later line changes them.
pub(crate) const WAITING_GRIDS: usize = 256;

/// `excess` is such as "this line is longer than 1 GiB".
pub(crate) fn passed(excess: &str) -> Error {
    ErrorKind::Limit.error(format!("{excess}, which is the limit"))
}

pub(crate) fn check_columns(columns: usize) -> Result<(), Error> {
    if columns > COLUMNS { Err(passed("a row has more than 50000000 rooms")) } else { Ok(()) }
}
