//! Reading and solving in one go, which lets the reader take its shortcuts.

use std::collections::VecDeque;

use dungeon_game::{GridRef, Route, Solver};

use crate::fast::{Grids, Shape};
use crate::reader::Found;
use crate::rooms::start_sweep;
use crate::{About, Entry, Error, Reader};

/// One grid of the input, solved.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Answer {
    /// The least starting health.
    pub health: u64,
    /// The route, if it was asked for.
    pub route: Option<Route>,
    /// The number of rows.
    pub rows: usize,
    /// The number of columns.
    pub columns: usize,
    /// What the input says about the grid.
    pub about: About,
}

/// The iterator of [`Reader::answers`].
#[derive(Debug)]
pub struct Answers<'a> {
    reader: Reader<'a>,
    solver: Solver,
    route: bool,
    /// Small grids that were solved together. Each has an entry in one of the two other queues.
    shapes: VecDeque<Shape>,
    healths: VecDeque<Result<u64, dungeon_game::Error>>,
    solutions: VecDeque<Result<dungeon_game::Solution, dungeon_game::Error>>,
}

impl<'a> Reader<'a> {
    /// Solves each grid, and finds its route too if `route` is set.
    ///
    /// With the tuned path, memory grows with a grid's width alone, and a bit a room for the route.
    /// A textbook method needs the whole grid in memory.
    ///
    /// ```
    /// use dungeon_game::Solver;
    /// use dungeon_read::{Options, Reader};
    ///
    /// let lines = "[[-4,5,2],[1,-4,0]]\n[[-5]]\n";
    /// let answers = Reader::new(lines.as_bytes(), &Options::new()).answers(&Solver::new(), false);
    /// let healths: Result<Vec<u64>, _> = answers.map(|answer| answer.map(|a| a.health)).collect();
    /// assert_eq!(healths?, [5, 6]);
    /// # Ok::<(), dungeon_read::Error>(())
    /// ```
    pub fn answers(mut self, solver: &Solver, route: bool) -> Answers<'a> {
        // The threads that scan take turns at the sweep.
        self.sweep = solver.is_tuned().then(|| start_sweep(&solver.clone().threads(1), route));
        let (shapes, healths, solutions) = Default::default();
        Answers { reader: self, solver: solver.clone(), route, shapes, healths, solutions }
    }
}

impl Entry {
    /// Solves the grid where it is, and finds its route too if `route` is set.
    ///
    /// # Errors
    ///
    /// If the solver's method refuses the grid, or its temporary file cannot be read.
    pub fn solve(&mut self, solver: &Solver, route: bool) -> Result<Answer, Error> {
        let (rows, columns, about) = (self.rooms.rows(), self.rooms.columns(), self.about.clone());
        let (health, route) =
            self.rooms.solve(solver, route).map_err(|error| error.for_grid(about.index))?;
        Ok(Answer { health, route, rows, columns, about })
    }
}

impl Answers<'_> {
    fn solve_many(&mut self, parts: &[Grids]) {
        self.shapes.extend(parts.iter().flat_map(|part| &part.shapes));
        let mut grids: Vec<GridRef<'_>> = Vec::with_capacity(self.shapes.len());
        grids.extend(parts.iter().flat_map(Grids::iter));
        if self.route {
            self.solutions = self.solver.solve_batch(&grids).into();
        } else {
            self.healths = self.solver.min_health_batch(&grids).into();
        }
    }
}

impl Iterator for Answers<'_> {
    type Item = Result<Answer, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if !self.reader.waiting.is_empty() {
            return Some(
                self.reader.next()?.and_then(|mut entry| entry.solve(&self.solver, self.route)),
            );
        }
        if self.shapes.is_empty() {
            match self.reader.find()? {
                Found::One(entry) => {
                    return Some(entry.and_then(|mut entry| entry.solve(&self.solver, self.route)));
                }
                Found::Many(parts) => self.solve_many(&parts),
            }
        }
        let Shape { rows, columns } = self.shapes.pop_front()?;
        let index = self.reader.count;
        self.reader.count += 1;
        let solved = match self.healths.pop_front() {
            Some(health) => health.map(|health| (health, None)),
            None => {
                self.solutions.pop_front()?.map(|solution| (solution.health, Some(solution.route)))
            }
        };
        Some(match solved {
            Ok((health, route)) => Ok(Answer {
                health,
                route,
                rows,
                columns,
                about: About { index, ..About::default() },
            }),
            Err(error) => Err(Error::from(error).for_grid(index)),
        })
    }
}
