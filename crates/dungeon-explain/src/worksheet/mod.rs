//! An exercise for a class: a different small dungeon for each student, and a key.

mod choose;
mod pages;

use dungeon_game::{Grid, solve};
use serde::Serialize;

use crate::{Error, words};
use choose::Traps;

const MAX_COUNT: usize = 5_000;
/// Two boards of this size fill a page.
const MAX_SIDE: u32 = 12;

/// A set of sheets, whose dungeons differ and are about as hard as each other.
///
/// Each has rooms from -9 to 9, an answer from 4 to 12, and one best route. Where the size allows,
/// the greedy walk and the forward methods give wrong answers.
///
/// ```
/// let sheets = dungeon_explain::Worksheets::new(30, 4, 4, 0)?.titled("Week 6");
/// assert!(sheets.grids().iter().all(|grid| dungeon_game::min_health(grid) > 1));
/// assert!(sheets.html().contains("Sheet 30"));
/// # Ok::<(), dungeon_explain::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Worksheets {
    title: String,
    seed: u64,
    grids: Vec<Grid>,
    traps: Traps,
}

impl Worksheets {
    /// Chooses `count` dungeons. A larger count only adds dungeons after the same first ones.
    ///
    /// # Errors
    ///
    /// If the count is not from 1 to 5,000, a side is not from 1 to 12, or so small a size does not
    /// have that many dungeons.
    pub fn new(count: usize, rows: u32, columns: u32, seed: u64) -> Result<Self, Error> {
        if !(1..=MAX_COUNT).contains(&count) {
            return Err(Error(format!("a set has 1 to {MAX_COUNT} sheets, not {count}")));
        }
        if rows.min(columns) == 0 || rows.max(columns) > MAX_SIDE {
            let size = format!("{rows} x {columns}");
            return Err(Error(format!(
                "a sheet takes 1 to {MAX_SIDE} rows and columns, not {size}"
            )));
        }
        let traps = Traps::possible(rows, columns);
        let grids: Vec<_> = choose::dungeons(rows, columns, seed, traps).take(count).collect();
        if grids.len() < count {
            return Err(Error(format!(
                "only {} of {rows} x {columns} rooms suit a sheet; choose a larger size",
                words::count(grids.len(), "dungeon")
            )));
        }
        Ok(Self { title: "Dungeon Game".to_owned(), seed, grids, traps })
    }

    /// Gives each sheet a heading, which is shown as text, up to its 200th character.
    #[must_use]
    pub fn titled(self, title: &str) -> Self {
        Self { title: words::title(title), ..self }
    }

    /// The dungeons, from that of sheet 1.
    pub fn grids(&self) -> &[Grid] {
        &self.grids
    }

    /// What the sheets have in common, as two lines of text.
    pub fn summary(&self) -> String {
        let (rows, columns) = (self.grids[0].rows(), self.grids[0].columns());
        let traps = match self.traps {
            Traps::None => "That is too small to fool the greedy walk or a forward method.",
            Traps::Greedy => "The greedy walk is wrong on each; fooling more takes a larger size.",
            Traps::Safest => "The greedy walk and the safest way are wrong on each.",
            Traps::Richest => "The greedy walk and the forward methods are wrong on each.",
        };
        format!(
            "The set has {} of {rows} x {columns} rooms.\n{traps}",
            words::count(self.grids.len(), "sheet")
        )
    }

    /// The sheets, a page each, as one file to print from a browser.
    pub fn html(&self) -> String {
        pages::sheets(self)
    }

    /// Each sheet's filled table, route and answers, as one file to print.
    pub fn key_html(&self) -> String {
        pages::key(self)
    }

    /// A line of JSON for each sheet, with its `id`, `grid`, `expected` answer and `route`.
    pub fn key_jsonl(&self) -> String {
        #[derive(Serialize)]
        struct Line<'a> {
            id: usize,
            grid: Vec<&'a [i32]>,
            expected: u64,
            route: String,
        }
        let lines = (1..).zip(&self.grids).map(|(id, grid)| {
            let (solution, rows) = (solve(grid), grid.rooms().chunks(grid.columns()).collect());
            let line = Line {
                id,
                grid: rows,
                expected: solution.health,
                route: solution.route.to_string(),
            };
            serde_json::to_string(&line).expect("a line has only strings for keys") + "\n"
        });
        lines.collect()
    }
}
