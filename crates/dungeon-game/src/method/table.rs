//! Bottom-up, with a full table.
//!
//! What the knight needs on entering a room depends only on the rooms still ahead of him. So start
//! where nothing is ahead, in the last room, and work back to the first.
//!
//! Time and memory: O(rows x columns).

use crate::{GridRef, Observer};

pub(super) fn min_health(grid: GridRef<'_>, observer: &mut impl Observer) -> u64 {
    let (last_row, last_column) = (grid.rows() - 1, grid.columns() - 1);
    let mut need = vec![vec![0; grid.columns()]; grid.rows()];

    // He must leave the last room with 1.
    need[last_row][last_column] = need_before(grid[(last_row, last_column)], 1);
    observer.need((last_row, last_column), need[last_row][last_column]);

    // In the last row he can only go right, and in the last column only down.
    for c in (0..last_column).rev() {
        need[last_row][c] = need_before(grid[(last_row, c)], need[last_row][c + 1]);
        observer.need((last_row, c), need[last_row][c]);
    }
    for r in (0..last_row).rev() {
        need[r][last_column] = need_before(grid[(r, last_column)], need[r + 1][last_column]);
        observer.need((r, last_column), need[r][last_column]);
    }

    // Everywhere else he takes the way that needs less.
    for r in (0..last_row).rev() {
        for c in (0..last_column).rev() {
            let next = need[r][c + 1].min(need[r + 1][c]);
            need[r][c] = need_before(grid[(r, c)], next);
            observer.need((r, c), need[r][c]);
        }
    }

    need[0][0]
}

/// The least health with which he can enter `room` and leave it with `next`.
fn need_before(room: i32, next: u64) -> u64 {
    // However much a room heals, he must arrive alive.
    (next as i64 - i64::from(room)).max(1) as u64
}
