//! Everything that there is to say about one grid, with its sentences written.
//!
//! The outputs lay this out and work out no number of their own, so they cannot disagree.

pub(crate) mod answer;
mod board;
mod chart;
pub(crate) mod costs;
mod fork;
pub(crate) mod forward;
mod map;
mod proof;
pub(crate) mod replay;
#[cfg(test)]
mod tests;

use dungeon_game::{GridRef, Method, Route, solve, walk};
use serde::Serialize;

pub(crate) use board::{Board, Kind};
pub(crate) use chart::Chart;
use costs::Cost;
use forward::Attempt;
pub(crate) use map::Map;
use replay::Replay;

use crate::words;

/// `(row, column)`.
pub(crate) type Room = (usize, usize);

pub(crate) const RULES: &str = "A knight goes from the top left room to the bottom right one, moving \
    only right or down. Each room, the first and the last too, adds its number to his health: a \
    demon takes some, and an orb gives some. He must start with at least 1, and dies if he ever \
    has less.";
pub(crate) const QUESTION: &str = "What is the least health that he can start with?";
pub(crate) const NOTATION: &str = "A room is named by its (row, column), from 0. A route is written \
    as its moves: R for right and D for down.";

/// The other methods and the forward passes take some 60 bytes a room, and a few dozen passes.
const MAX_SURVEYED_ROOMS: usize = 1_000_000;

fn is_surveyed(grid: GridRef<'_>) -> bool {
    grid.rooms().len() <= MAX_SURVEYED_ROOMS
}

/// Each room of `route`, with the sum of the rooms up to it.
fn running_sums(grid: GridRef<'_>, route: &Route) -> impl Iterator<Item = (Room, i64)> {
    route.rooms().scan(0, move |sum, room| {
        *sum += i64::from(grid[room]);
        Some((room, *sum))
    })
}

/// The explanation of one grid, from which every output is drawn.
#[derive(Clone, Debug)]
pub struct Trace {
    pub(crate) title: String,
    /// The answer, as a sentence.
    pub(crate) headline: String,
    /// The size of the grid, in words.
    pub(crate) size: String,
    pub(crate) answer: Section,
    pub(crate) chart: Chart,
    pub(crate) proof: Section,
    /// Empty if the grid is too large.
    pub(crate) forward: Vec<Attempt>,
    pub(crate) costs: Vec<Cost>,
    /// Or why there is none.
    pub(crate) replay: Result<Replay, String>,
    /// What was left out, and why.
    pub(crate) omissions: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Section {
    pub(crate) heading: String,
    pub(crate) paragraphs: Vec<String>,
    pub(crate) boards: Vec<Board>,
}

impl Trace {
    /// Explains `grid`, and replays `method` on it. [`Method::Auto`] stands for [`Method::Table`].
    ///
    /// Any grid can be explained, in O(rows x columns) time. Past 625 rooms, or 50 to a side, the
    /// replay is left out, and past a million rooms so are the forward methods. The outputs say so.
    pub fn new(grid: GridRef<'_>, method: Method) -> Self {
        let method = if method == Method::Auto { Method::Table } else { method };
        let solution = solve(&grid);
        let walk = walk(&grid, &solution.route).expect("the best route is a route");
        let chart = Chart::new(&walk, solution.route.moves().len() + 1);

        let replay = Replay::record(grid, method);
        let left_out = |reason| format!("The steps of {method} are left out: {reason}.");
        let mut omissions = Vec::from_iter(replay.as_ref().err().map(left_out));
        let forward = if is_surveyed(grid) {
            forward::attempts(grid)
        } else {
            omissions.push(format!(
                "The forward methods are left out: they are tried on up to {}.",
                words::count(MAX_SURVEYED_ROOMS, "room")
            ));
            Vec::new()
        };
        Self {
            title: "Dungeon Game".to_owned(),
            headline: format!("The knight needs {} health", solution.health),
            size: format!("{} x {}, {}", grid.rows(), grid.columns(), costs::routes(grid)),
            answer: answer::section(grid, &solution, &chart),
            chart,
            proof: proof::section(grid, solution.health),
            forward,
            costs: costs::all(grid, method),
            replay,
            omissions,
        }
    }

    /// Names the grid. Whatever `title` holds, every output shows it as text, up to its 200th
    /// character.
    #[must_use]
    pub fn titled(self, title: &str) -> Self {
        Self { title: words::title(title), ..self }
    }

    /// The board of the grid's own rooms, with the best route on it.
    pub(crate) fn rooms(&self) -> &Board {
        &self.answer.boards[0]
    }
}
