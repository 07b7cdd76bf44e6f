//! The resumable sweep, and whole grids through it.

use super::choices::Choices;
use super::numbers::Numbers;
use super::source::Source;
use super::strip::{Worker, strips};
use super::{Backend, HEIGHT, OUTSIDE, WIDTH, floor, need, pipeline};
use crate::error::reserve;
use crate::grid::{check_route_length, check_shape};
use crate::number::first_misfit;
use crate::{Error, Grid, GridRef, Number, Route, Solution, threads};

/// Solves a grid that is given in blocks of rows, **last block first**, and keeps none of them.
///
/// It holds 8 bytes per column, and one bit per room if it is to find the route. Start one with
/// [`Solver::sweep`](crate::Solver::sweep) or
/// [`Solver::sweep_with_route`](crate::Solver::sweep_with_route). Blocks of a multiple of 32 rows
/// are the fastest.
///
/// ```
/// use dungeon_game::{Grid, Solver};
///
/// let mut sweep = Solver::new().sweep_with_route();
/// sweep.push(&Grid::from_rows([[-5, -10, 1], [10, 30, -5]])?)?;
/// sweep.push(&Grid::from_rows([[-2, -3, 3]])?)?;
/// assert_eq!(sweep.health(), Some(7));
/// assert_eq!(sweep.route(), Some("RRDD".parse()?));
/// # Ok::<(), dungeon_game::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Sweep {
    worker: Worker,
    threads: usize,
    rows: usize,
    /// The deficits of the top row so far. Empty before the first block.
    top: Vec<i64>,
    choices: Option<Choices>,
}

impl Sweep {
    pub(crate) fn new(backend: Option<Backend>, threads: usize, route: bool) -> Self {
        let worker = Worker::new(backend.unwrap_or_else(Backend::best));
        Self { worker, threads, rows: 0, top: Vec::new(), choices: route.then(Choices::default) }
    }

    /// Puts `block` on top of the rows so far. Within the block, rows are in their usual order.
    ///
    /// # Errors
    ///
    /// [`Error::WrongRoomCount`] if the block is not as wide as the first, [`Error::TooLong`] if a
    /// route would have 2^32 rooms or more, and [`Error::OutOfMemory`]. The sweep is then unchanged.
    pub fn push(&mut self, block: &Grid<impl AsRef<[i32]>>) -> Result<(), Error> {
        self.prepare(block.rows(), block.columns())?;
        self.advance(Source::Rooms(block.rooms()), (block.rows(), block.columns()));
        Ok(())
    }

    /// [`Sweep::push`] for rows of another type of number, each of `columns` rooms. They are
    /// converted as they are swept, which is faster than converting them first, and needs no copy.
    ///
    /// ```
    /// use dungeon_game::{Error, Solver};
    ///
    /// let sweep = Solver::new().sweep().push_numbers(&[-4_i64, 5, 2, 1, -4, 0], 3)?;
    /// assert_eq!(sweep.health(), Some(5));
    ///
    /// let refused = sweep.push_numbers(&[1.0, 2.5, 3.0], 3);
    /// assert_eq!(refused.err(), Some(Error::NotARoom { room: (0, 1) }));
    /// # Ok::<(), Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// [`Error::NotARoom`] for the block's first number that is not a whole one within `i32`, and
    /// those of [`Grid::new`] and [`Sweep::push`]. The sweep is then lost.
    pub fn push_numbers<T: Number>(mut self, numbers: &[T], columns: usize) -> Result<Self, Error> {
        let rows = numbers.len().div_ceil(columns.max(1));
        check_shape(rows, columns, numbers.len())?;
        self.prepare(rows, columns)?;
        let source = Numbers::new(numbers, self.worker.backend);
        self.advance(Source::Numbers(&source), (rows, columns));
        match (!source.were_exact()).then(|| first_misfit(numbers)).flatten() {
            Some(index) => Err(Error::NotARoom { room: (index / columns, index % columns) }),
            None => Ok(self),
        }
    }

    /// The number of rows so far.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns, or 0 before the first block.
    pub fn columns(&self) -> usize {
        self.top.len()
    }

    /// The least starting health for the rows so far, if there are any.
    pub fn health(&self) -> Option<u64> {
        self.top.first().copied().map(need)
    }

    /// The route through the rows so far, if there are any and the sweep was started for it.
    pub fn route(&self) -> Option<Route> {
        let choices = self.choices.as_ref().filter(|_| self.rows > 0)?;
        Some(choices.route(self.rows, self.columns()))
    }

    /// Checks a block's shape, and gets the memory for it.
    fn prepare(&mut self, rows: usize, columns: usize) -> Result<(), Error> {
        if self.rows > 0 && columns != self.columns() {
            let rooms = rows * columns;
            return Err(Error::WrongRoomCount { rows, columns: self.columns(), rooms });
        }
        check_route_length(self.rows.saturating_add(rows), columns)?;
        if let Some(choices) = &mut self.choices {
            choices.reserve(self.rows + rows, columns)?;
        }
        if self.rows == 0 { reserve(&mut self.top, columns) } else { Ok(()) }
    }

    fn advance(&mut self, source: Source<'_>, shape: (usize, usize)) {
        let useful = pipeline::useful_threads(shape.0, shape.1);
        self.advance_on(source, shape, threads::count(self.threads, useful));
    }

    pub(super) fn advance_on(&mut self, source: Source<'_>, shape: (usize, usize), threads: usize) {
        let (rows, columns) = shape;
        if self.rows == 0 {
            self.top = floor(std::mem::take(&mut self.top), columns);
        }
        let choices = self.choices.as_mut().map(|choices| choices.grow(self.rows, rows, columns));
        // Only the choices need the strips to line up from one block to the next.
        let done = if choices.is_some() { self.rows } else { 0 };
        let strips = strips(source, shape, done, choices);
        if threads == 1 {
            strips.for_each(|mut strip| strip.sweep(0, &mut self.top, &mut self.worker));
        } else {
            pipeline::sweep(strips, &mut self.top, self.worker.backend, threads);
        }
        self.rows += rows;
    }

    #[cfg(test)]
    pub(super) fn state(&self) -> (&[i64], Option<&Choices>) {
        (&self.top, self.choices.as_ref())
    }
}

pub(super) fn deficit(grid: GridRef<'_>, backend: Option<Backend>, threads: usize) -> i64 {
    let mut sweep = Sweep::new(backend, threads, false);
    if grid.rows() <= HEIGHT && grid.columns() > WIDTH {
        return one_strip(grid, &mut sweep.worker);
    }
    sweep.advance(Source::Rooms(grid.rooms()), (grid.rows(), grid.columns()));
    sweep.top[0]
}

pub(super) fn solve(grid: GridRef<'_>, backend: Option<Backend>, threads: usize) -> Solution {
    let mut sweep = Sweep::new(backend, threads, true);
    sweep.advance(Source::Rooms(grid.rooms()), (grid.rows(), grid.columns()));
    Solution { health: need(sweep.top[0]), route: sweep.route().expect("started for the route") }
}

/// The first deficit of a wide grid that is one strip high. No later strip wants its top row, and
/// faulting in fresh memory for that row would take longer than the sweep.
fn one_strip(grid: GridRef<'_>, worker: &mut Worker) -> i64 {
    let mut below = floor(Vec::new(), WIDTH);
    for mut strip in strips(Source::Rooms(grid.rooms()), (grid.rows(), grid.columns()), 0, None) {
        let mut left = grid.columns() - WIDTH;
        strip.sweep(left, &mut below, worker);
        while left > 0 {
            below.truncate(left);
            below.fill(OUTSIDE);
            left -= below.len();
            strip.sweep(left, &mut below, worker);
        }
    }
    below[0]
}
