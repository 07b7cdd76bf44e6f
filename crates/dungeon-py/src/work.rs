//! The solver on a [`Stack`]: in place or by blocks, without the lock, and open to Ctrl-C.

use dungeon_game::{Error, Grid, GridRef, Route, Solver, Sweep};
use pyo3::marker::Ungil;
use pyo3::prelude::*;

use crate::background::check_signals;
use crate::refusal::Refusal;
use crate::stack::Stack;

/// This many rooms stay in the processor's cache, and take some 20 µs.
pub(crate) const FEW_ROOMS: usize = 1 << 16;
/// Ctrl-C is looked for once in this many rooms, which take some 50 ms.
pub(crate) const MANY_ROOMS: usize = 1 << 27;
/// Starting on a grid can take as long as solving this many rooms.
const ROOMS_PER_START: usize = 256;
/// The most that are converted at a time, unless one row has more.
const MAX_CONVERTED_ROOMS: usize = 1 << 22;
/// A [`Sweep`] is fastest on a multiple of this many rows.
const STRIP: usize = 32;

/// Does `work` without the interpreter's lock, unless it is so little that getting the lock back
/// from another thread would take far longer.
pub(crate) fn unlocked<R: Ungil>(
    py: Python<'_>,
    rooms: usize,
    work: impl FnOnce() -> R + Ungil,
) -> R {
    if rooms <= FEW_ROOMS { work() } else { py.detach(work) }
}

pub(crate) struct Work {
    solver: Solver,
    /// Where rooms are converted.
    spare: Vec<i32>,
    /// The rooms since Ctrl-C was last looked for.
    unwatched: usize,
}

impl Work {
    pub(crate) fn new(threads: usize) -> Self {
        Self { solver: Solver::new().threads(threads), spare: Vec::new(), unwatched: 0 }
    }

    /// The health for grid `index`.
    pub(crate) fn health(&mut self, stack: &dyn Stack, index: usize) -> Result<u64, Refusal> {
        let (_, rows, columns) = stack.shape();
        let flipped = (rows * columns > FEW_ROOMS).then(|| stack.flipped()).flatten();
        let stack = flipped.as_deref().unwrap_or(stack);
        if needs_a_sweep(stack) {
            let sweep = self.sweep(stack, index, self.solver.sweep())?;
            return Ok(sweep.health().ok_or(Error::Empty)?);
        }
        self.watch(rows * columns + ROOMS_PER_START)?;
        Ok(self.solver.min_health(&stack.grid(index, &mut self.spare)?)?)
    }

    /// The health for each of `grids`, which may be shared among threads.
    pub(crate) fn healths(&mut self, grids: &[GridRef<'_>]) -> Result<Vec<u64>, Refusal> {
        self.watch(grids.iter().map(|grid| grid.rooms().len() + ROOMS_PER_START).sum())?;
        Ok(self.solver.min_health_batch(grids).into_iter().collect::<Result<_, _>>()?)
    }

    /// The health and the route for the first grid.
    pub(crate) fn solve(&mut self, stack: &dyn Stack) -> Result<(u64, Route), Refusal> {
        if needs_a_sweep(stack) {
            let sweep = self.sweep(stack, 0, self.solver.sweep_with_route())?;
            return Ok(sweep.health().zip(sweep.route()).ok_or(Error::Empty)?);
        }
        let solution = self.solver.solve(&stack.grid(0, &mut self.spare)?)?;
        Ok((solution.health, solution.route))
    }

    /// A copy of the first grid.
    pub(crate) fn load(&mut self, stack: &dyn Stack) -> Result<Grid, Refusal> {
        let (_, rows, columns) = stack.shape();
        let (mut rooms, bytes) = (Vec::new(), 4 * (rows * columns) as u64);
        rooms.try_reserve_exact(rows * columns).map_err(|_| Error::OutOfMemory { bytes })?;
        let most = (MAX_CONVERTED_ROOMS / columns).max(1);
        for top in (0..rows).step_by(most) {
            // Touching new memory is far slower than solving, so every block counts as many.
            self.watch(MANY_ROOMS)?;
            rooms.extend(stack.rows(0, top..rows.min(top + most), &mut self.spare)?.rooms());
        }
        Ok(Grid::new(rows, columns, rooms)?)
    }

    fn sweep(
        &mut self,
        stack: &dyn Stack,
        index: usize,
        mut sweep: Sweep,
    ) -> Result<Sweep, Refusal> {
        let (most, (_, mut top, columns)) = (block_rows(stack), stack.shape());
        while top > 0 {
            let rows = most.min(top);
            top -= rows;
            self.watch(rows * columns)?;
            if is_swept_as_it_is(stack) {
                sweep = stack.push(sweep, index, top..top + rows)?;
            } else {
                sweep.push(&stack.rows(index, top..top + rows, &mut self.spare)?)?;
            }
        }
        Ok(sweep)
    }

    /// Counts `rooms` as done, and looks for Ctrl-C once in every [`MANY_ROOMS`].
    fn watch(&mut self, rooms: usize) -> PyResult<()> {
        self.unwatched += rooms;
        if self.unwatched < MANY_ROOMS {
            return Ok(());
        }
        self.unwatched = 0;
        check_signals()
    }
}

/// Whether a grid is fed to a [`Sweep`] in blocks, and not given to the solver whole.
fn needs_a_sweep(stack: &dyn Stack) -> bool {
    is_swept_as_it_is(stack) || block_rows(stack) < stack.shape().1
}

/// Whether the rooms are not `i32`, and are best left to the kernel to convert. It does that well
/// only in vectors, which need many rows and columns.
fn is_swept_as_it_is(stack: &dyn Stack) -> bool {
    let (_, rows, columns) = stack.shape();
    rows.min(columns) >= 4 * STRIP && stack.is_packed() && stack.as_rooms().is_none()
}

/// How many rows to solve at a time. Converted ones are swept while they are in the cache: faulting
/// in the memory for a whole copy would take several times as long.
fn block_rows(stack: &dyn Stack) -> usize {
    let (_, rows, columns) = stack.shape();
    let strips = |rooms: usize| (rooms / columns).max(1).next_multiple_of(STRIP);
    match stack.as_rooms() {
        _ if rows * columns <= FEW_ROOMS => rows,
        _ if is_swept_as_it_is(stack) => strips(MANY_ROOMS),
        Some(_) => strips(MANY_ROOMS),
        None => strips(FEW_ROOMS).min((MAX_CONVERTED_ROOMS / columns).max(1)),
    }
}
