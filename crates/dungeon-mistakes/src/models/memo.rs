//! A search from the first room that remembers each room by its place alone.

use std::collections::{HashMap, HashSet};

use dungeon_game::GridRef;

use super::{all_equal, all_possible};
use crate::Observation;
use crate::forward::Way;

type Room = (usize, usize);

#[derive(Clone, Copy)]
struct Search<'a> {
    grid: GridRef<'a>,
    down_first: bool,
    /// Whether a call that returns early, in the last room or at his death, is remembered too.
    remembers_all: bool,
}

pub(crate) fn ignores_path(seen: &[Observation<'_>]) -> bool {
    let variants = [(false, false), (false, true), (true, false), (true, true)];
    variants.into_iter().any(|(down_first, remembers_all)| {
        let needs = |grid: GridRef<'_>, carries_lowest| {
            let search = Search { grid, down_first, remembers_all };
            search.need((0, 0), Way::default(), carries_lowest, &mut HashMap::new())
        };
        let survives = |grid: GridRef<'_>, health| {
            let search = Search { grid, down_first, remembers_all };
            health > 0 && search.survives((0, 0), health, &mut HashSet::new())
        };
        // Whatever its bounds, a binary search ends where a failure is next to a success.
        let is_an_edge =
            |grid: GridRef<'_>, answer| survives(grid, answer) && !survives(grid, answer - 1);
        all_equal(seen, |grid| needs(grid, true))
            || all_equal(seen, |grid| needs(grid, false))
            || all_possible(seen, is_an_edge)
    })
}

impl Search<'_> {
    fn onward(self, (row, column): Room) -> impl Iterator<Item = Room> {
        let (right, down) = ((row, column + 1), (row + 1, column));
        let order = if self.down_first { [down, right] } else { [right, down] };
        order.into_iter().filter(move |&(r, c)| r < self.grid.rows() && c < self.grid.columns())
    }

    /// The starting health for the best route on from `room`. The lowest point so far is passed
    /// down with the sum, or else taken into account on the way back up.
    fn need(
        self,
        room: Room,
        way: Way,
        carries_lowest: bool,
        memo: &mut HashMap<Room, i64>,
    ) -> i64 {
        if let Some(&known) = memo.get(&room) {
            return known;
        }
        let way = if carries_lowest { way } else { Way { lowest: 0, ..way } };
        let way = way.through(self.grid[room]);
        let onward = self.onward(room).map(|next| self.need(next, way, carries_lowest, memo)).min();
        let need = match onward {
            Some(onward) if carries_lowest => onward,
            _ => onward.unwrap_or(1).max(way.need() as i64),
        };
        if onward.is_some() || self.remembers_all {
            memo.insert(room, need);
        }
        need
    }

    fn survives(self, room: Room, health: i64, failed: &mut HashSet<Room>) -> bool {
        let health = health.saturating_add(self.grid[room].into());
        if failed.contains(&room) || (health < 1 && !self.remembers_all) {
            return false;
        }
        let is_last = self.onward(room).next().is_none();
        let survives = health > 0
            && (is_last || self.onward(room).any(|next| self.survives(next, health, failed)));
        if !survives {
            failed.insert(room);
        }
        survives
    }
}
