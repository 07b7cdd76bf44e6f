//! The room in which a forward method keeps the wrong way, and the story of that choice.

use std::collections::HashSet;
use std::iter;

use dungeon_game::{GridRef, Move, Needs, Route, needs};
use dungeon_mistakes::forward::{Keep, Pass, Way};

use super::{Board, Room, Section, running_sums};
use crate::words;

/// A longer route does not have its healths written out.
const MAX_ROOMS_LISTED: usize = 12;

/// A forward pass beside the true needs.
pub(super) struct Run<'a> {
    grid: GridRef<'a>,
    keep: Keep,
    pass: Pass,
    needs: Needs,
}

/// One of the two ways into a room.
#[derive(Clone, Copy)]
struct WayIn {
    from: Room,
    by: Move,
    /// With the room itself.
    scores: Way,
    /// The least starting health for it and the best moves after it.
    cost: u64,
}

/// A room in which the pass keeps a way that cannot win, and drops one that can.
struct Fork {
    room: Room,
    kept: WayIn,
    dropped: WayIn,
}

impl<'a> Run<'a> {
    pub(super) fn new(grid: GridRef<'a>, keep: Keep) -> Self {
        let needs = needs(&grid).expect("the table is small");
        Self { grid, keep, pass: Pass::new(grid, keep), needs }
    }

    /// What the pass takes for the answer.
    pub(super) fn answer(&self) -> u64 {
        self.pass.answer()
    }

    pub(super) fn health(&self) -> u64 {
        self.needs[(0, 0)]
    }

    /// Where the pass goes wrong, unless it is right: the two ways, the choice, and its result.
    pub(super) fn trap(&self, name: &str) -> Option<Section> {
        let fork = self.clearest_fork()?;
        let [kept, dropped] = [fork.kept, fork.dropped].map(|way| self.finished(way, fork.room));
        let cause = self.lowest(&kept);
        let rooms = Board::rooms(self.grid);
        let board = |verb, way: WayIn, route, cause| Board {
            caption: format!("The {verb} way needs {}", way.cost),
            cause,
            note: self.healths(route, way.cost),
            ..rooms.clone().with_route(route, Some(fork.room))
        };
        Some(Section {
            heading: name.to_owned(),
            paragraphs: self.story(&fork, cause),
            boards: vec![
                board("kept", fork.kept, &kept, Some(cause)),
                board("dropped", fork.dropped, &dropped, None),
            ],
        })
    }

    /// `cause` is the room that decides what the kept way needs.
    fn story(&self, &Fork { room, kept, dropped }: &Fork, cause: Room) -> Vec<String> {
        let [keeps, drops] = [kept, dropped].map(|way| words::moves(&self.moves(way).collect()));
        let ways = format!(
            "Two ways meet in room {}. So far {keeps} needs a start of {}, and its rooms add up to \
             {}. {drops} needs {} so far, and adds up to {}.",
            words::room(room),
            kept.scores.need(),
            kept.scores.sum,
            dropped.scores.need(),
            dropped.scores.sum,
        );
        let (demon, place) = (-i64::from(self.grid[cause]), words::room(cause));
        let choice = match self.keep {
            Keep::Safest => format!(
                "The method keeps {keeps}, which has needed less. But a demon that takes {demon} is \
                 still ahead, in room {place}, and {keeps} has less health to meet it with."
            ),
            _ => format!(
                "The method keeps {keeps}, which adds up to more. But on the way that sum has \
                 dipped to {}, in room {place}, and no orb after that helps a knight who died \
                 there.",
                kept.scores.lowest
            ),
        };
        let opening = match self.best_move(room) {
            Some(_) => format!("With the best moves after {},", words::room(room)),
            None => "So".to_owned(),
        };
        let mut result = format!(
            "{opening} the kept way needs {}. The dropped one needs only {}.",
            kept.cost, dropped.cost
        );
        if kept.cost != self.answer() {
            result += &format!(" Without that one, the method ends with {}.", self.answer());
        }
        vec![ways, choice, result]
    }

    /// A fork that accounts for the pass's own answer is best, and then one on its own route.
    /// A pass that is wrong has one: the first room of the best route whose kept way cannot win.
    fn clearest_fork(&self) -> Option<Fork> {
        if self.answer() == self.health() {
            return None;
        }
        let (rows, columns) = (self.grid.rows(), self.grid.columns());
        let own: HashSet<_> = self.pass.route_to((rows - 1, columns - 1)).rooms().collect();
        let rooms = (1..rows).flat_map(|row| (1..columns).map(move |column| (row, column)));
        rooms
            .filter_map(|room| self.fork(room))
            .min_by_key(|fork| (fork.kept.cost != self.answer(), !own.contains(&fork.room)))
    }

    fn fork(&self, room: Room) -> Option<Fork> {
        let need_after = self.best_move(room).map_or(1, |(_, next)| self.needs[next]);
        let way_in = |from, by| {
            let scores = self.pass.way(from).through(self.grid[room]);
            let cost = scores.need().max(need_after.saturating_add_signed(-scores.sum));
            WayIn { from, by, scores, cost }
        };
        let left = way_in((room.0, room.1 - 1), Move::Right);
        let above = way_in((room.0 - 1, room.1), Move::Down);
        let (kept, dropped) =
            if left.scores == self.pass.way(room) { (left, above) } else { (above, left) };
        (dropped.cost == self.health() && kept.cost > dropped.cost).then_some(Fork {
            room,
            kept,
            dropped,
        })
    }

    /// The better move out of `room`, right on a tie, and the room that it leads to.
    fn best_move(&self, (row, column): Room) -> Option<(Move, Room)> {
        let right = (column + 1 < self.grid.columns()).then_some((Move::Right, (row, column + 1)));
        let down = (row + 1 < self.grid.rows()).then_some((Move::Down, (row + 1, column)));
        right.into_iter().chain(down).min_by_key(|&(_, next)| self.needs[next])
    }

    fn moves(&self, way: WayIn) -> impl Iterator<Item = Move> {
        self.pass.route_to(way.from).moves().to_vec().into_iter().chain([way.by])
    }

    /// `way` into `room`, and the best moves from there.
    fn finished(&self, way: WayIn, room: Room) -> Route {
        let onward = iter::successors(self.best_move(room), |&(_, at)| self.best_move(at));
        self.moves(way).chain(onward.map(|(by, _)| by)).collect()
    }

    /// The first room in which the running sum of `route` is lowest.
    fn lowest(&self, route: &Route) -> Room {
        running_sums(self.grid, route).min_by_key(|&(_, sum)| sum).expect("a route has a room").0
    }

    fn healths(&self, route: &Route, start: u64) -> Option<String> {
        let healths =
            running_sums(self.grid, route).map(|(_, sum)| (start as i64 + sum).to_string());
        (route.moves().len() < MAX_ROOMS_LISTED).then(|| {
            format!(
                "Starting with {start}, each room leaves him {}.",
                healths.collect::<Vec<_>>().join(", ")
            )
        })
    }
}
