//! The tuned path.
//!
//! A [`Sweep`] is given blocks of rows, last first. It cuts them into strips of 32 rows, which
//! `pipeline` may share among threads, and the strips into tiles. A tile turns the needs along its
//! bottom and right edges into those along its top and left: by `diagonal`, on the vectors of one
//! backend, or by `scalar`. Small grids that come in a `batch` skip all that, and get a lane each.
//!
//! Everything here works on a room's *deficit*, its need less 1, so that the clamp is at zero:
//!
//! ```text
//! deficit = max(0, min(right, below) - room)
//! ```

mod backend;
mod batch;
mod choices;
mod numbers;
mod pipeline;
mod scalar;
mod source;
mod strip;
mod sweep;
#[cfg(test)]
mod tests;
mod tile;
#[cfg(any(target_arch = "x86_64", all(target_arch = "aarch64", target_endian = "little")))]
mod vector;

pub(crate) use backend::Backend;
pub(crate) use batch::min_healths;
pub use numbers::to_rooms;
pub(crate) use pipeline::ROOMS_PER_THREAD;
pub(crate) use scalar::fill_table;
pub use sweep::Sweep;

use crate::{GridRef, Route, Solution};

/// The rows of a strip. 64 was slower, both in the caches and from main memory.
const HEIGHT: usize = 32;

/// The most columns of a tile. Each tile spends `HEIGHT` steps partly idle, which favours wide
/// ones. At this width its rows of deficits are still in the cache when the next strip wants them.
const WIDTH: usize = 2048;

/// The deficit outside the grid.
const OUTSIDE: i64 = i64::MAX;

fn need(deficit: i64) -> u64 {
    deficit as u64 + 1
}

/// The deficits below the last row: `OUTSIDE`, and the way out under the last room.
/// They go in `below`, which is empty.
fn floor(mut below: Vec<i64>, columns: usize) -> Vec<i64> {
    below.resize(columns, OUTSIDE);
    below[columns - 1] = 0;
    below
}

/// The health for a whole grid in memory. A narrow grid or a single row allocates nothing.
#[inline]
pub(crate) fn min_health(grid: GridRef<'_>, backend: Option<Backend>, threads: usize) -> u64 {
    need(scalar::narrow(grid).unwrap_or_else(|| sweep::deficit(grid, backend, threads)))
}

pub(crate) fn solve(grid: GridRef<'_>, backend: Option<Backend>, threads: usize) -> Solution {
    if grid.rows() == 1 || grid.columns() == 1 {
        let route = Route::right_then_down(grid.rows(), grid.columns());
        return Solution { health: min_health(grid, backend, threads), route };
    }
    sweep::solve(grid, backend, threads)
}
