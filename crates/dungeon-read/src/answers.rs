//! Reading and solving in one go, which lets the reader take its shortcuts.

use dungeon_game::{Route, Solver};

use crate::fast::Scanned;
use crate::rooms::{solve, start_sweep};
use crate::{About, Entry, Error, Reader, Rooms};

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
}

impl<'a> Reader<'a> {
    /// Solves each grid.
    ///
    /// With the tuned path, memory grows with a grid's width alone. A textbook method needs the
    /// whole grid in memory.
    ///
    /// ```
    /// use dungeon_game::Solver;
    /// use dungeon_read::{Options, Reader};
    ///
    /// let lines = "[[-4,5,2],[1,-4,0]]\n[[-5]]\n";
    /// let answers = Reader::new(lines.as_bytes(), &Options::new()).answers(&Solver::new());
    /// let healths: Result<Vec<u64>, _> = answers.map(|answer| answer.map(|a| a.health)).collect();
    /// assert_eq!(healths?, [5, 6]);
    /// # Ok::<(), dungeon_read::Error>(())
    /// ```
    pub fn answers(self, solver: &Solver) -> Answers<'a> {
        self.solving(solver, false)
    }

    /// Solves each grid, and finds its route, for which it keeps one bit per room.
    pub fn answers_with_routes(self, solver: &Solver) -> Answers<'a> {
        self.solving(solver, true)
    }

    fn solving(mut self, solver: &Solver, route: bool) -> Answers<'a> {
        // The threads that scan take turns at the sweep.
        let alone = solver.is_tuned().then(|| solver.clone().threads(1));
        self.sweep = alone.as_ref().map(|solver| start_sweep(solver, route));
        self.solver = alone.filter(|_| !route);
        Answers { reader: self, solver: solver.clone(), route }
    }
}

impl Entry {
    /// Solves the grid where it is, and finds its route.
    ///
    /// # Errors
    ///
    /// If the solver's method refuses the grid, or its temporary file cannot be read.
    pub fn solve(&mut self, solver: &Solver) -> Result<Answer, Error> {
        answer(&mut self.rooms, self.about.clone(), solver, true)
    }
}

fn answer(rooms: &mut Rooms, about: About, solver: &Solver, route: bool) -> Result<Answer, Error> {
    let (rows, columns) = (rooms.rows(), rooms.columns());
    let (health, route) = rooms.solve(solver, route).map_err(|e| e.for_grid(about.index))?;
    Ok(Answer { health, route, rows, columns, about })
}

impl Iterator for Answers<'_> {
    type Item = Result<Answer, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        let (solver, route) = (&self.solver, self.route);
        let Some((scanned, index)) = self.reader.pop_scanned() else {
            let solve = |Entry { mut rooms, about }| answer(&mut rooms, about, solver, route);
            return Some(self.reader.next()?.and_then(solve));
        };
        let Scanned { grid, health, .. } = scanned;
        let (rows, columns) = (grid.rows(), grid.columns());
        Some(match health.map_or_else(|| solve(grid, solver, route), |health| Ok((health, None))) {
            Ok((health, route)) => {
                Ok(Answer { health, route, rows, columns, about: scanned.about(index) })
            }
            Err(error) => Err(error.for_grid(index)),
        })
    }
}
