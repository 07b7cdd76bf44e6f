//! What each textbook method refuses, found without running it. `Method`'s docs state these limits.

use super::bisect;
use crate::{Error, GridRef, Method, route_count};

const MAX_TABLE_BYTES: u64 = 2 << 30;
/// An unoptimised build uses under half of a 2 MiB stack, Rust's default for a thread, at this
/// depth.
const MAX_DEPTH: usize = 4_000;
// These two keep a run to seconds, not minutes.
const MAX_BRUTE_STEPS: u64 = 500_000_000;
const MAX_BISECT_STEPS: u64 = 5_000_000_000;

pub(super) fn table(grid: GridRef<'_>) -> Result<(), Error> {
    table_size(Method::Table, grid.rows(), grid.columns())
}

pub(super) fn sentinel(grid: GridRef<'_>) -> Result<(), Error> {
    table_size(Method::Sentinel, grid.rows() + 1, grid.columns() + 1)
}

fn table_size(method: Method, rows: usize, columns: usize) -> Result<(), Error> {
    let row_bytes = size_of::<Vec<i64>>() as u64 + 8 * columns as u64;
    match rows as u64 * row_bytes {
        ..=MAX_TABLE_BYTES => Ok(()),
        bytes => Err(Error::TableTooLarge { method, bytes, limit: MAX_TABLE_BYTES }),
    }
}

pub(super) fn memo(grid: GridRef<'_>) -> Result<(), Error> {
    match grid.route_rooms() {
        ..=MAX_DEPTH => Ok(()),
        depth => Err(Error::TooDeep { depth, limit: MAX_DEPTH }),
    }
}

pub(super) fn brute(grid: GridRef<'_>) -> Result<(), Error> {
    let (routes, rooms) = (route_count(&grid), grid.route_rooms());
    match routes.exact().and_then(|routes| routes.checked_mul(rooms as u64)) {
        Some(..=MAX_BRUTE_STEPS) => Ok(()),
        _ => Err(Error::TooManyRoutes { routes, rooms }),
    }
}

pub(super) fn bisect(grid: GridRef<'_>) -> Result<(), Error> {
    let (passes, rooms) = (bisect::enough(grid).next_power_of_two().ilog2(), grid.rooms().len());
    match u64::from(passes) * rooms as u64 {
        ..=MAX_BISECT_STEPS => Ok(()),
        _ => Err(Error::TooManyPasses { passes, rooms }),
    }
}
