//! A file's only grid from its end, straight into a sweep, so that no room has to be kept.

use std::io::Read;

use dungeon_game::{Grid, Sweep};

use super::element::Raw;
use super::header::Header;
use crate::Progress;
use crate::fast::Backward;
use crate::options::Budget;
use crate::turns::{in_turns, plan};

/// Sweeps the rows as they lie in the file, which in Fortran order are the grid's columns.
///
/// On any surprise it gives up, and leaves it to the reader from the front to name the first.
pub(super) fn sweep(
    Backward { file, mut sweep }: Backward,
    header: Header,
    budget: &Budget,
) -> Option<Sweep> {
    let Header { element, by_column, rows, columns, length, .. } = header;
    let (rows, columns) = if by_column { (columns, rows) } else { (rows, columns) };
    let row_bytes = (columns * element.size) as u64;
    let is_alone =
        header.grids == 1 && file.end.checked_sub(length) == Some(rows as u64 * row_bytes);
    // A row is held as it was read and as rooms, and the sweep has a need for each column.
    let held = columns.saturating_mul(element.size + size_of::<i32>());
    if !is_alone || held > budget.memory / 4 {
        return None;
    }
    let (block_rows, threads) = plan(budget.memory, held, budget.threads());
    let read = |block: usize, (raw, rooms): &mut (Raw, Vec<i32>)| {
        if budget.is_cancelled() {
            return Err(());
        }
        let end = rows - block * block_rows;
        let top = end.saturating_sub(block_rows);
        let bytes = raw.resize((end - top) * row_bytes as usize);
        file.from(length + top as u64 * row_bytes).read_exact(bytes).map_err(drop)?;
        element.convert(raw, rooms).map(|()| top).map_err(drop)
    };
    in_turns(threads, rows.div_ceil(block_rows), read, |top, (_, rooms)| {
        let bytes = file.end - top as u64 * row_bytes;
        budget.report(Progress::Reading { bytes, total: Some(file.end) });
        let block = Grid::borrowed(rooms.len() / columns, columns, rooms).map_err(drop)?;
        sweep.push(&block).map_err(drop)
    })
    .ok()?;
    Some(sweep)
}
