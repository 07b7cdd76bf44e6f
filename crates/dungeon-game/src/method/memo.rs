//! Depth-first, with a memo.
//!
//! The recurrence as it is written: a room asks its two neighbours what they need. Their answers do
//! not depend on how the knight got there, so each is worked out once and remembered.
//!
//! Time and memory: O(rows x columns). The calls nest `rows + columns - 1` deep.

use crate::{GridRef, Observer};

pub(super) fn min_health(grid: GridRef<'_>, observer: &mut impl Observer) -> u64 {
    let memo = vec![vec![None; grid.columns()]; grid.rows()];
    Search { grid, memo, observer }.need(0, 0)
}

struct Search<'a, O> {
    grid: GridRef<'a>,
    memo: Vec<Vec<Option<u64>>>,
    observer: &'a mut O,
}

impl<O: Observer> Search<'_, O> {
    fn need(&mut self, r: usize, c: usize) -> u64 {
        self.observer.call((r, c), self.memo[r][c]);
        if let Some(known) = self.memo[r][c] {
            return known;
        }

        let can_go_right = c + 1 < self.grid.columns();
        let can_go_down = r + 1 < self.grid.rows();
        let next = match (can_go_right, can_go_down) {
            (true, true) => self.need(r, c + 1).min(self.need(r + 1, c)),
            (true, false) => self.need(r, c + 1),
            (false, true) => self.need(r + 1, c),
            (false, false) => 1,
        };

        let need = (next as i64 - i64::from(self.grid[(r, c)])).max(1) as u64;
        self.memo[r][c] = Some(need);
        self.observer.need((r, c), need);
        need
    }
}
