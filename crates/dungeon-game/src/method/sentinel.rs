//! Bottom-up, with a border that makes every room alike.
//!
//! The table gets one more row and one more column. They hold an infinite need, so the knight never
//! chooses to leave the grid, except for a 1 on each side of the last room, where he may.
//!
//! ```text
//! . . . ∞
//! . . . ∞
//! . . . 1
//! ∞ ∞ 1
//! ```
//!
//! Time and memory: O(rows x columns).

use crate::{GridRef, Observer};

/// Nothing is ever subtracted from this: every room has a neighbour that needs less.
const INFINITE: i64 = i64::MAX;

pub(super) fn min_health(grid: GridRef<'_>, observer: &mut impl Observer) -> u64 {
    let (rows, columns) = (grid.rows(), grid.columns());
    let mut need = vec![vec![INFINITE; columns + 1]; rows + 1];
    need[rows][columns - 1] = 1;
    need[rows - 1][columns] = 1;

    for r in (0..rows).rev() {
        for c in (0..columns).rev() {
            let next = need[r][c + 1].min(need[r + 1][c]);
            need[r][c] = (next - i64::from(grid[(r, c)])).max(1);
            observer.need((r, c), need[r][c] as u64);
        }
    }

    need[0][0] as u64
}
