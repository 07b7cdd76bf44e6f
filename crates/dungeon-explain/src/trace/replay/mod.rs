//! A textbook method's real run, as steps that can be played forwards and back.
//!
//! Each method's file has its pseudocode and an observer that turns what the method does into
//! steps. A step changes one *work table*, so an output plays every method in the same way.

mod bisect;
mod brute;
mod memo;
mod need;
mod quiz;
mod rolling;
mod sentinel;
mod table;
mod working;

use std::fmt;

use dungeon_game::{GridRef, Method, Observer, Solver};
use serde::{Serialize, Serializer};

use super::{Kind, Map, Room, costs};
use quiz::Question;

const MAX_ROOMS: usize = 625;
const MAX_SIDE: usize = 50;

/// Whether anybody would follow a method through `grid` room by room.
pub(super) fn fits(grid: GridRef<'_>) -> bool {
    grid.rooms().len() <= MAX_ROOMS && grid.rows().max(grid.columns()) <= MAX_SIDE
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Replay {
    #[serde(flatten)]
    pub(crate) about: &'static About,
    /// What stands above the code.
    pub(crate) heading: String,
    /// The rows and columns of the work table, which starts empty.
    pub(crate) shape: (usize, usize),
    pub(crate) steps: Vec<Step>,
}

/// What is the same in every run of a method.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct About {
    pub(crate) method: &'static str,
    pub(crate) idea: &'static str,
    pub(crate) code: &'static [&'static str],
    pub(crate) phases: &'static [&'static str],
    /// What the work table holds.
    pub(crate) kind: Kind,
    pub(crate) caption: &'static str,
    /// The heading of the steps' entries, for the methods that make any.
    pub(crate) log: Option<&'static str>,
}

#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Step {
    /// An index into `About::phases`.
    pub(crate) phase: usize,
    /// The first and last line of `About::code` that it runs, from 0.
    pub(crate) lines: (usize, usize),
    pub(crate) sentence: String,
    pub(crate) arithmetic: Option<String>,
    /// The room of the grid that it is about.
    pub(crate) room: Option<Room>,
    /// The rooms of a route or a chain of calls, to draw on the grid.
    pub(crate) route: Vec<Room>,
    /// Whether the work table is emptied first.
    pub(crate) clears: bool,
    pub(crate) reads: Vec<Room>,
    pub(crate) writes: Vec<(Room, Slot)>,
    pub(crate) entry: Option<Entry>,
    /// What the quiz asks before it shows the step.
    pub(crate) question: Option<Question>,
}

impl Step {
    /// The slot of the work table that it is about.
    pub(crate) fn slot(&self) -> Option<Room> {
        match self.writes[..] {
            [(slot, _)] if !self.clears => Some(slot),
            _ => self.room,
        }
    }
}

/// What a slot of the work table holds, once it has been written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = r#"number | "∞""#))]
pub(crate) enum Slot {
    Number(i64),
    Infinite,
}

impl Slot {
    pub(crate) fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) => Some(number),
            Self::Infinite => None,
        }
    }
}

impl fmt::Display for Slot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Infinite => f.pad("∞"),
        }
    }
}

impl Serialize for Slot {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Self::Number(number) => serializer.serialize_i64(number),
            Self::Infinite => serializer.collect_str(self),
        }
    }
}

/// A line of the call tree, of the list of routes, or of the list of guesses.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Entry {
    pub(crate) depth: usize,
    pub(crate) text: String,
    /// What came of it, and the index of the step that finds that out.
    pub(crate) result: String,
    pub(crate) known_at: usize,
    /// A memo hit, a best route so far, a guess that survives.
    pub(crate) stands_out: bool,
    /// For a guess: the low end, the guess and the high end, as fractions of the first range.
    pub(crate) range: Option<[f64; 3]>,
}

/// The work table, as the steps so far have left it.
#[derive(Clone, Debug)]
pub(crate) struct Work {
    pub(crate) columns: usize,
    pub(crate) slots: Vec<Option<Slot>>,
}

impl Work {
    pub(crate) fn new((rows, columns): (usize, usize)) -> Self {
        Self { columns, slots: vec![None; rows * columns] }
    }

    /// A table that holds the cells of `map`, so that a board is drawn as a work table is.
    pub(crate) fn of_map(map: &Map) -> Self {
        let slots = map.values.iter().map(|value| value.map(Slot::Number)).collect();
        Self { columns: map.width(), slots }
    }

    pub(crate) fn rows(&self) -> usize {
        self.slots.len() / self.columns
    }

    pub(crate) fn apply(&mut self, step: &Step) {
        if step.clears {
            self.slots.fill(None);
        }
        for &((row, column), slot) in &step.writes {
            self.slots[row * self.columns + column] = Some(slot);
        }
    }

    /// `None` is a slot that is empty, or outside the table.
    fn get(&self, (row, column): Room) -> Option<Slot> {
        *self.slots.get(row * self.columns + column).filter(|_| column < self.columns)?
    }
}

impl Replay {
    /// Runs `method`, or says why it is not replayed, in lower case and with no full stop.
    pub(super) fn record(grid: GridRef<'_>, method: Method) -> Result<Self, String> {
        if !fits(grid) {
            return Err(format!(
                "a replay takes up to {MAX_ROOMS} rooms, and {MAX_SIDE} to a side"
            ));
        }
        match method {
            Method::Table => Ok(table::record(grid)),
            Method::Sentinel => Ok(sentinel::record(grid)),
            Method::Rolling => Ok(rolling::record(grid)),
            Method::Memo => Ok(memo::record(grid)),
            Method::Brute if costs::brute_is_quick(grid) => Ok(brute::record(grid)),
            Method::Brute => Err(format!("it would walk {}", costs::routes(grid))),
            Method::Bisect => Ok(bisect::record(grid)),
            _ => Err("it has no replay".to_owned()),
        }
    }
}

/// A replay in the making.
struct Tape<'a> {
    grid: GridRef<'a>,
    replay: Replay,
    work: Work,
}

impl<'a> Tape<'a> {
    fn new(grid: GridRef<'a>, about: &'static About, shape: (usize, usize)) -> Self {
        let uses_size = about.code.iter().any(|line| line.contains("m-1"));
        let size = if uses_size { ", for m rows and n columns" } else { "" };
        let heading = format!("{}{size}", about.method);
        Self {
            grid,
            replay: Replay { about, heading, shape, steps: Vec::new() },
            work: Work::new(shape),
        }
    }

    fn push(&mut self, step: Step) {
        self.work.apply(&step);
        self.replay.steps.push(step);
    }

    /// Ends a method that leaves its answer in the first slot, by running its last line.
    fn read_answer(mut self, health: u64, slot_name: &str) -> Replay {
        let about = self.replay.about;
        let mut sentence =
            format!("He starts in room (0, 0), so its need is the answer: {health}.");
        let mut route = Vec::new();
        if self.replay.shape.0 < self.grid.rows() {
            sentence +=
                " The needs of the other rows are overwritten, so this method gives no route.";
        } else if self.grid.rooms().len() > 1 {
            sentence += " The route goes from each room to the neighbour that needs less.";
            route.extend(dungeon_game::solve(&self.grid).route.rooms());
        }
        self.push(Step {
            phase: about.phases.len() - 1,
            lines: (about.code.len() - 1, about.code.len() - 1),
            sentence,
            arithmetic: Some(format!("{slot_name} = {health}")),
            room: Some((0, 0)),
            route,
            ..Step::default()
        });
        self.replay
    }
}

/// Runs `method` on a grid that `fits`, which no method refuses.
fn watch(grid: GridRef<'_>, method: Method, observer: &mut impl Observer) -> u64 {
    Solver::new().method(method).observe(&grid, observer).expect("the grid is small")
}
