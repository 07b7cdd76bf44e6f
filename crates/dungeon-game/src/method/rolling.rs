//! Bottom-up, keeping one row.
//!
//! A room looks only right and down, so one row of needs is enough. It is overwritten from the
//! right: at column `c`, `need[c + 1]` is already this row's, and `need[c]` is still the one below.
//!
//! Time: O(rows x columns). Memory: O(columns).

use crate::{GridRef, Observer};

/// The need outside the grid, where he may not go.
const INFINITE: i64 = i64::MAX;

pub(super) fn min_health(grid: GridRef<'_>, observer: &mut impl Observer) -> u64 {
    let (rows, columns) = (grid.rows(), grid.columns());
    let mut need = vec![INFINITE; columns + 1];
    // The way out is below the last room.
    need[columns - 1] = 1;

    for r in (0..rows).rev() {
        for c in (0..columns).rev() {
            let (right, below) = (need[c + 1], need[c]);
            need[c] = (right.min(below) - i64::from(grid[(r, c)])).max(1);
            observer.need((r, c), need[c] as u64);
        }
    }

    need[0] as u64
}
