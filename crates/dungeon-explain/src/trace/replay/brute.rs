//! `brute`, route by route.

use dungeon_game::{GridRef, Method, Observer, Route, route_count};

use super::quiz::Question;
use super::{About, Entry, Replay, Slot, Step, Tape, watch};
use crate::trace::{Kind, Room, costs};
use crate::words;

/// Of more routes than this, only those that beat all before them are shown.
const MAX_SHOWN: u64 = 256;

static ABOUT: About = About {
    method: "brute",
    idea: "Walk every route. He must start one with enough to have 1 left where the sum of its \
           rooms is lowest.",
    code: &[
        "best = ∞",
        "for each route:",
        "  lowest = the least of 0 and its running sums",
        "  need = 1 - lowest",
        "  best = min(best, need)",
        "return best",
    ],
    phases: &["Every route", "The answer"],
    kind: Kind::Rooms,
    caption: "Running sums",
    log: Some("The routes"),
};

pub(super) fn record(grid: GridRef<'_>) -> Replay {
    let mut tape = Tape::new(grid, &ABOUT, (grid.rows(), grid.columns()));
    let shows_all = route_count(&grid).exact().is_some_and(|routes| routes <= MAX_SHOWN);
    let which = if shows_all { "" } else { " Only those that beat all before them are shown." };
    let sentence = format!("The grid has {}.{which}", costs::routes(grid));
    tape.push(Step { sentence, ..Step::default() });

    let mut watcher = Watcher { tape, shows_all, walked: 0, best: None };
    let health = watch(grid, Method::Brute, &mut watcher);
    let (best, _) = watcher.best.expect("a grid has a route");
    watcher.tape.push(Step {
        phase: 1,
        lines: (5, 5),
        sentence: format!(
            "No route needs less than the route {}, so the answer is {health}.",
            words::moves(&best)
        ),
        arithmetic: Some(format!("best = {health}")),
        ..drawn(&sums(grid, &best))
    });
    watcher.tape.replay
}

fn sums(grid: GridRef<'_>, route: &Route) -> Vec<(Room, i64)> {
    let running = route.rooms().scan(0, |sum, room| {
        *sum += i64::from(grid[room]);
        Some((room, *sum))
    });
    running.collect()
}

fn drawn(sums: &[(Room, i64)]) -> Step {
    Step {
        route: sums.iter().map(|&(room, _)| room).collect(),
        clears: true,
        writes: sums.iter().map(|&(room, sum)| (room, Slot::Number(sum))).collect(),
        ..Step::default()
    }
}

struct Watcher<'a> {
    tape: Tape<'a>,
    shows_all: bool,
    walked: u64,
    best: Option<(Route, u64)>,
}

impl Observer for Watcher<'_> {
    fn route(&mut self, route: &Route, need: u64) {
        self.walked += 1;
        let to_beat = self.best.as_ref().map(|&(_, best)| best).filter(|&best| best <= need);
        match to_beat {
            None => self.best = Some((route.clone(), need)),
            Some(_) if !self.shows_all => return,
            Some(_) => {}
        }

        let sums = sums(self.tape.grid, route);
        let (room, least) = sums.iter().copied().min_by_key(|&(_, sum)| sum).unwrap_or_default();
        let (number, moves, lowest) =
            (words::amount(self.walked), words::moves(route), least.min(0));
        let dip = match lowest {
            0 => "never sums to less than 0".to_owned(),
            _ => format!("sums to {lowest} by room {}, its lowest", words::room(room)),
        };
        let ranking = match to_beat {
            None => "the best so far".to_owned(),
            Some(best) => format!("no better than {best}"),
        };
        let total = sums.last().map_or(0, |&(_, sum)| sum);
        let hint = "Add up its rooms one by one, and find where the sum is lowest.";
        let question = Question::new(
            format!("What does the route {moves} need?"),
            need as i64,
            format!("With that he dies on the way. {hint}"),
            format!("He would survive, but less will do. {hint}"),
        )
        .slip(-lowest, "That leaves him 0 where he is lowest, and 0 is dead.")
        .slip(
            (1 - total).max(1),
            "That looks only at the whole sum. He must live through its dips.",
        );
        self.tape.push(Step {
            lines: (2, 4),
            sentence: format!("Route {number}, {moves}, {dip}. It needs {need}: {ranking}."),
            arithmetic: Some(format!("need = 1 - {} = {need}", words::operand(lowest))),
            room: (lowest < 0).then_some(room),
            entry: Some(Entry {
                text: moves,
                result: format!("needs {need}{}", to_beat.map_or(", best so far", |_| "")),
                known_at: self.tape.replay.steps.len(),
                stands_out: to_beat.is_none(),
                ..Entry::default()
            }),
            question: Some(question),
            ..drawn(&sums)
        });
    }
}
