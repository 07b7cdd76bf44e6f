//! Depth-first, with a memo.
//!
//! The recurrence as it is written: a room asks its two neighbours what they need. Their answers do
//! not depend on how the knight got there, so each is worked out once and remembered.
//!
//! Time and memory: O(rows x columns). The calls nest `rows + columns - 1` deep.

use crate::GridRef;

pub(super) fn min_health(grid: GridRef<'_>) -> u64 {
    let mut memo = vec![vec![None; grid.columns()]; grid.rows()];
    need(&grid, &mut memo, 0, 0) as u64
}

fn need(grid: &GridRef<'_>, memo: &mut [Vec<Option<i64>>], r: usize, c: usize) -> i64 {
    if let Some(known) = memo[r][c] {
        return known;
    }

    let can_go_right = c + 1 < grid.columns();
    let can_go_down = r + 1 < grid.rows();
    let next = match (can_go_right, can_go_down) {
        (true, true) => need(grid, memo, r, c + 1).min(need(grid, memo, r + 1, c)),
        (true, false) => need(grid, memo, r, c + 1),
        (false, true) => need(grid, memo, r + 1, c),
        (false, false) => 1,
    };

    let result = (next - i64::from(grid[(r, c)])).max(1);
    memo[r][c] = Some(result);
    result
}
