//! A grid's rooms, wherever they are kept: collecting them, and solving them.

use dungeon_game::{Grid, GridRef, Route, Solver, Sweep};

use crate::store::{self, Store};
use crate::{Error, Options, Progress, limits, turns};

/// The health, and the route if it was asked for.
type Solved = (u64, Option<Route>);

/// The rooms of one grid. Past [`Options::memory`] they are in a temporary file.
#[derive(Debug)]
pub struct Rooms {
    /// The rows in `store`.
    rows: usize,
    columns: usize,
    store: Store,
    /// Whether `store` holds one column after another, as a `.npy` file in Fortran order does.
    by_column: bool,
    /// What the next row must start with for the first column to go on counting up.
    next_in_count: Option<i32>,
    /// The number of rows below those that were swept as they were read, and their sweep. Only
    /// `Answers` asks for that.
    swept: Option<Box<(usize, Sweep)>>,
}

impl Rooms {
    /// The number of rows.
    pub fn rows(&self) -> usize {
        self.rows + self.swept.as_ref().map_or(0, |swept| swept.0)
    }

    /// The number of columns.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// Brings the whole grid into memory, at 4 bytes a room.
    ///
    /// # Errors
    ///
    /// If the system refuses the memory, or the temporary file cannot be read.
    pub fn into_grid(mut self) -> Result<Grid, Error> {
        debug_assert!(self.swept.is_none());
        if !self.by_column {
            match self.store.into_memory() {
                Ok(rooms) => return Ok(Grid::new(self.rows, self.columns, rooms)?),
                Err(store) => self.store = store,
            }
        }
        self.load()
    }

    fn load(&mut self) -> Result<Grid, Error> {
        let (rows, columns) = (self.rows, self.columns);
        let mut rooms = Vec::new();
        store::reserve(&mut rooms, rows * columns)?;
        rooms.resize(rows * columns, 0);
        self.read_rows(0, &mut rooms, &mut Vec::new())?;
        Ok(Grid::new(rows, columns, rooms)?)
    }

    /// No rooms yet. The first row that is pushed sets the width.
    pub(crate) fn new(options: &Options) -> Self {
        Self::from_store(0, 0, Store::new(&options.budget, Vec::new()), false)
    }

    pub(crate) fn copy_of(grid: GridRef<'_>, options: &Options) -> Self {
        let store = Store::new(&options.budget, grid.rooms().to_vec());
        Self::from_store(grid.rows(), grid.columns(), store, false)
    }

    pub(crate) fn from_store(rows: usize, columns: usize, store: Store, by_column: bool) -> Self {
        Self { rows, columns, store, by_column, next_in_count: None, swept: None }
    }

    /// Adds one row, which is not empty. An error has no place yet.
    pub(crate) fn push_row(&mut self, row: &[i32]) -> Result<(), Error> {
        if self.rows == 0 {
            limits::check_columns(row.len())?;
            self.columns = row.len();
            self.next_in_count = Some(row[0].clamp(0, 1));
        } else if row.len() != self.columns {
            return Err(Error::ragged(self.rows, row.len(), self.columns));
        }
        self.push_rows(row)
    }

    /// Adds whole rows after the first.
    pub(crate) fn push_rows(&mut self, rooms: &[i32]) -> Result<(), Error> {
        self.store.extend(rooms)?;
        let mut firsts = rooms.iter().step_by(self.columns);
        self.next_in_count = self.next_in_count.and_then(|next| {
            firsts.try_fold(next, |next, &room| (room == next).then(|| next.wrapping_add(1)))
        });
        self.rows += rooms.len() / self.columns;
        Ok(())
    }

    /// Adds all the remaining `rows`, already swept.
    pub(crate) fn end_with(&mut self, rows: usize, sweep: Sweep) {
        self.swept = Some(Box::new((rows, sweep)));
    }

    /// Whether the first column goes 0, 1, 2 or 1, 2, 3 and so on, through all the rows so far.
    pub(crate) fn first_column_counts(&self) -> bool {
        self.next_in_count.is_some()
    }

    /// Solves the grid where it is. The tuned path takes it a block at a time, within the budget.
    pub(crate) fn solve(&mut self, solver: &Solver, route: bool) -> Result<Solved, Error> {
        let (rows, columns) = (self.rows, self.columns);
        if let Some(rooms) =
            self.store.in_memory().filter(|_| !self.by_column && self.swept.is_none())
        {
            return solve(Grid::borrowed(rows, columns, rooms)?, solver, route);
        }
        if !solver.is_tuned() {
            return solve(self.load()?.view(), solver, route);
        }
        let mut sweep =
            self.swept.take().map_or_else(|| start_sweep(solver, route), |swept| swept.1);
        let memory = self.store.budget.memory;
        let (block_rows, threads) =
            match turns::plan(memory, 4 * columns, self.store.budget.threads()) {
                // Each column of a block is a read of its own.
                (least, _) if self.by_column => ((memory / 4 / columns / least).max(1) * least, 1),
                plan => plan,
            };
        let read = |block: usize, (rooms, bytes): &mut (Vec<i32>, Vec<u8>)| {
            let end = rows - block * block_rows;
            let top = end.saturating_sub(block_rows);
            rooms.resize((end - top) * columns, 0);
            self.read_rows(top, rooms, bytes).map(|()| top)
        };
        turns::in_turns(threads, rows.div_ceil(block_rows), read, |top, (rooms, _)| {
            sweep.push(&Grid::borrowed(rooms.len() / columns, columns, rooms)?)?;
            let progress = Progress::Solving { rows: (rows - top) as u64, total: rows as u64 };
            self.store.budget.report(progress);
            Ok(())
        })?;
        Ok((sweep.health().ok_or(dungeon_game::Error::Empty)?, sweep.route()))
    }

    /// Whether the first rooms, which must have been kept, are `start`.
    pub(crate) fn starts_with<const N: usize>(&mut self, start: &[i32; N]) -> Result<bool, Error> {
        let mut rooms = [0; N];
        self.store.read(0, &mut rooms, &mut Vec::new()).map(|()| rooms == *start)
    }

    /// Fills `block` with whole rows, from row `top` down. It may use `bytes` on the way.
    pub(crate) fn read_rows(
        &self,
        top: usize,
        block: &mut [i32],
        bytes: &mut Vec<u8>,
    ) -> Result<(), Error> {
        /// Columns are turned into rows a few at a time, so that each write fills a cache line.
        const AT_ONCE: usize = 16;
        if !self.by_column {
            return self.store.read(top * self.columns, block, bytes);
        }
        let height = block.len() / self.columns;
        let mut buffer = vec![0; AT_ONCE.min(self.columns) * height];
        for left in (0..self.columns).step_by(AT_ONCE) {
            for (c, column) in (left..self.columns).zip(buffer.chunks_mut(height)) {
                self.store.read(c * self.rows + top, column, bytes)?;
            }
            for (r, row) in block.chunks_mut(self.columns).enumerate() {
                for (room, column) in row[left..].iter_mut().zip(buffer.chunks(height)) {
                    *room = column[r];
                }
            }
        }
        Ok(())
    }
}

pub(crate) fn start_sweep(solver: &Solver, route: bool) -> Sweep {
    if route { solver.sweep_with_route() } else { solver.sweep() }
}

#[inline]
pub(crate) fn solve(grid: GridRef<'_>, solver: &Solver, route: bool) -> Result<Solved, Error> {
    if route {
        let solution = solver.solve(&grid)?;
        Ok((solution.health, Some(solution.route)))
    } else {
        Ok((solver.min_health(&grid)?, None))
    }
}
