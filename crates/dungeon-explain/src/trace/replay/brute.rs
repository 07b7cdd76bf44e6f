//! `brute`, route by route.

use dungeon_game::{GridRef, Method, Observer, Route, route_count};

use super::{About, Entry, Replay, Slot, Step, Tape, quiz, watch};
use crate::trace::{Kind, costs, running_sums};
use crate::words;

/// The most routes that are shown. In a grid with more, each must also beat all before it.
const MAX_SHOWN: u64 = 256;

static ABOUT: About = About {
    method: "brute",
    idea: "Walk every route, and add up its rooms as you go. He must start with enough to have 1 \
           left where that running sum is lowest.",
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

    let mut watcher = Watcher { tape, shows_all, walked: 0, best: None, is_cut: false };
    let health = watch(grid, Method::Brute, &mut watcher);
    if watcher.is_cut {
        let opening = &mut watcher.tape.replay.steps[0].sentence;
        opening.push_str(&format!(" The replay skips all but the first {MAX_SHOWN} of those."));
    }
    let (best, _) = watcher.best.expect("a grid has a route");
    watcher.tape.push(Step {
        phase: 1,
        lines: (5, 5),
        sentence: format!(
            "No route needs less than {} does, so the answer is {health}.",
            words::moves(&best)
        ),
        arithmetic: Some(format!("best = {health}")),
        ..drawn(grid, &best)
    });
    watcher.tape.replay
}

fn drawn(grid: GridRef<'_>, route: &Route) -> Step {
    Step {
        route: route.rooms().collect(),
        clears: true,
        writes: running_sums(grid, route).map(|(room, sum)| (room, Slot::Number(sum))).collect(),
        ..Step::default()
    }
}

struct Watcher<'a> {
    tape: Tape<'a>,
    shows_all: bool,
    walked: u64,
    best: Option<(Route, u64)>,
    /// Whether a route that beats all before it was left out, because there were too many.
    is_cut: bool,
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
        // The first step shows no route.
        if self.tape.replay.steps.len() as u64 > MAX_SHOWN {
            self.is_cut = true;
            return;
        }

        let grid = self.tape.grid;
        let (room, least) =
            running_sums(grid, route).min_by_key(|&(_, sum)| sum).unwrap_or_default();
        let (number, moves, lowest) =
            (words::amount(self.walked), words::moves(route), least.min(0));
        let dip = match lowest {
            0 => "never falls below 0".to_owned(),
            _ => format!("is lowest in room {}, at {lowest}", words::room(room)),
        };
        let ranking = match to_beat {
            None => "the best so far".to_owned(),
            Some(best) => format!("no better than {best}"),
        };
        self.tape.push(Step {
            lines: (2, 4),
            sentence: format!(
                "Route {number} is {moves}. Its running sum {dip}. So it needs {need}, {ranking}."
            ),
            arithmetic: Some(format!("need = 1 - {} = {need}", words::operand(lowest))),
            room: (lowest < 0).then_some(room),
            entry: Some(Entry {
                text: moves,
                result: format!("needs {need}{}", to_beat.map_or(", best so far", |_| "")),
                known_at: self.tape.replay.steps.len(),
                stands_out: to_beat.is_none(),
                ..Entry::default()
            }),
            question: Some(quiz::about_route(grid, route)),
            ..drawn(grid, route)
        });
    }
}
