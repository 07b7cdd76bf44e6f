//! The right recurrence, with one thing changed.

use dungeon_game::{Grid, GridRef};

use super::{all_equal, all_possible};
use crate::Observation;

/// Larger than any need, and far from overflow.
const INFINITE: i64 = 1 << 50;

#[derive(Clone, Copy)]
struct Recurrence {
    /// The need past the last room, to its right and below it.
    exits: [i64; 2],
    /// The need everywhere else outside the grid.
    outside: i64,
    /// The least need of the last room, the last row, the last column and the other rooms.
    floors: [i64; 4],
    /// A need before its floor, from the two neighbours' needs and the room.
    step: fn([i64; 2], i64) -> i64,
}

const RIGHT: Recurrence = Recurrence {
    exits: [1, 1],
    outside: INFINITE,
    floors: [1; 4],
    step: |[right, below], room| right.min(below) - room,
};

impl Recurrence {
    fn answer(self, grid: GridRef<'_>) -> i64 {
        let (last_row, last_column) = (grid.rows() - 1, grid.columns() - 1);
        let mut needs = vec![self.outside; grid.columns()];
        needs[last_column] = self.exits[1];
        for row in (0..=last_row).rev() {
            let mut right = if row == last_row { self.exits[0] } else { self.outside };
            for (column, need) in needs.iter_mut().enumerate().rev() {
                let floor = self.floors
                    [2 * usize::from(row < last_row) + usize::from(column < last_column)];
                *need = (self.step)([right, *need], grid[(row, column)].into()).max(floor);
                right = *need;
            }
        }
        needs[0]
    }

    /// The same, with a way out on both sides of the last room or on only one.
    fn with_each_exit(self) -> [Self; 3] {
        [[1, 1], [1, self.outside], [self.outside, 1]].map(|exits| Self { exits, ..self })
    }

    /// Whether it gives every answer, as it is or raised to 1 at the very end.
    fn fits(self, seen: &[Observation<'_>]) -> bool {
        all_equal(seen, |grid| self.answer(grid))
            || all_equal(seen, |grid| self.answer(grid).max(1))
    }
}

/// Every way to put `wrong` in place of one or more of the four right floors.
fn floors_with(wrong: i64) -> impl Iterator<Item = [i64; 4]> {
    (1..16).map(move |places| [0, 1, 2, 3].map(|i| if places >> i & 1 == 1 { wrong } else { 1 }))
}

const NO_FLOORS: Recurrence = Recurrence { floors: [-INFINITE; 4], ..RIGHT };

pub(crate) fn best_sum(seen: &[Observation<'_>]) -> bool {
    let sum = |grid: GridRef<'_>| 1 - NO_FLOORS.answer(grid);
    all_equal(seen, |grid| (1 - sum(grid)).max(1)) || all_equal(seen, |grid| sum(grid).abs() + 1)
}

/// With no floor at all it is one minus the best sum, which gets the name once it is raised to 1.
pub(crate) fn no_clamp(seen: &[Observation<'_>]) -> bool {
    !best_sum(seen)
        && floors_with(-INFINITE).any(|floors| Recurrence { floors, ..RIGHT }.fits(seen))
}

pub(crate) fn zero_is_alive(seen: &[Observation<'_>]) -> bool {
    let may_end_on_zero = Recurrence { exits: [0, 0], ..RIGHT };
    let fits = |base| floors_with(0).any(|floors| Recurrence { floors, ..base }.fits(seen));
    let step = |needs, room| Some((RIGHT.step)(needs, room)).filter(|&need| need >= 0).unwrap_or(1);
    let raises_only_negatives = Recurrence { step, ..RIGHT };
    let starts_with_zero = |seen: &Observation<'_>| seen.truth == 1 && seen.answer == Some(0);
    seen.iter().all(|seen| seen.is_right() || starts_with_zero(seen))
        || may_end_on_zero.fits(seen)
        || [RIGHT, may_end_on_zero, raises_only_negatives].into_iter().any(fits)
}

/// A grid of one room is often a special case, so either answer to it fits.
fn room_skipped(seen: &[Observation<'_>], index: fn(usize) -> usize) -> bool {
    all_possible(seen, |grid, answer| {
        let mut rooms = grid.rooms().to_vec();
        rooms[index(grid.rooms().len())] = 0;
        answer_with(grid, &rooms) == answer || (rooms.len() == 1 && RIGHT.answer(grid) == answer)
    })
}

/// The right answer for `rooms`, laid out in the shape of `grid`.
fn answer_with(grid: GridRef<'_>, rooms: &[i32]) -> i64 {
    RIGHT.answer(Grid::borrowed(grid.rows(), grid.columns(), rooms).expect("as many rooms"))
}

pub(crate) fn first_room_skipped(seen: &[Observation<'_>]) -> bool {
    room_skipped(seen, |_| 0)
}

pub(crate) fn last_room_skipped(seen: &[Observation<'_>]) -> bool {
    room_skipped(seen, |count| count - 1)
}

pub(crate) fn wrong_direction(seen: &[Observation<'_>]) -> bool {
    all_equal(seen, |grid| {
        answer_with(grid, &grid.rooms().iter().rev().copied().collect::<Vec<_>>())
    })
}

pub(crate) fn worse_neighbour(seen: &[Observation<'_>]) -> bool {
    let step = |[right, below]: [i64; 2], room| right.max(below) - room;
    Recurrence { outside: -INFINITE, step, ..RIGHT }.fits(seen)
}

/// The room is subtracted from each neighbour before the smaller is taken. Wider integers wrap in
/// the same rooms.
pub(crate) fn sentinel_overflow(seen: &[Observation<'_>]) -> bool {
    let step = |needs: [i64; 2], room| {
        let [right, below] = needs.map(|need| (need - room) as i32);
        right.min(below).into()
    };
    let wrapping = Recurrence { outside: i32::MAX.into(), step, ..RIGHT };
    wrapping.with_each_exit().iter().any(|variant| variant.fits(seen))
}

pub(crate) fn sentinel_too_small(seen: &[Observation<'_>]) -> bool {
    // An answer never falls as the sentinel grows, so only the least sentinel that reaches every
    // answer can give them all.
    let variant = |outside, exit: usize| Recurrence { outside, ..RIGHT }.with_each_exit()[exit];
    (0..3).any(|exit| {
        let (mut low, mut high) = (-1, 1 << 20);
        while low < high {
            let middle = low + (high - low) / 2;
            if all_possible(seen, |grid, answer| variant(middle, exit).answer(grid) >= answer) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        variant(low, exit).fits(seen)
    })
}
