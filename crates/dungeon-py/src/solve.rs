//! Solving one grid, without a copy of it.

use dungeon_game::{Error, Grid, Solver, Sweep};
use pyo3::marker::Ungil;
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::given::{Flat, Given};
use crate::refusal::{Refusal, resize};
use crate::stack::Stack;
use crate::table::table;

/// This many rooms stay in the processor's cache, and take some 20 µs.
pub(crate) const FEW_ROOMS: usize = 1 << 16;

#[pyfunction]
pub(crate) fn min_health(grid: &Bound<'_, PyAny>, threads: usize) -> Result<u64, Refusal> {
    let solver = Solver::new().threads(threads);
    Given::new(grid)?.with_grid(Flat::OneRow, |stack| {
        unlocked(grid.py(), stack.room_count(), || health(stack, 0, &solver, &mut Vec::new()))
    })
}

/// The health, the route, and the rooms on it as native `i32`.
#[pyfunction]
pub(crate) fn solve<'py>(
    grid: &Bound<'py, PyAny>,
    threads: usize,
) -> Result<(u64, String, Bound<'py, PyBytes>), Refusal> {
    let solver = Solver::new().threads(threads);
    let work = |stack: &dyn Stack| {
        let spare = &mut Vec::new();
        let (health, route) = if is_taken_whole(stack) {
            let solution = solver.solve(&stack.grid(0, spare)?)?;
            (solution.health, solution.route)
        } else {
            let sweep = sweep(stack, 0, solver.sweep_with_route(), spare)?;
            sweep.health().zip(sweep.route()).ok_or(Error::Empty)?
        };
        let rooms: Vec<i32> = route.rooms().map(|room| stack.room(room)).collect();
        Ok((health, route.to_string(), rooms))
    };
    let (health, route, rooms) = Given::new(grid)?
        .with_grid(Flat::OneRow, |stack| unlocked(grid.py(), stack.room_count(), || work(stack)))?;
    Ok((health, route, PyBytes::new(grid.py(), bytemuck::cast_slice(&rooms))))
}

#[pyfunction]
pub(crate) fn needs<'py>(grid: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>, Refusal> {
    let work = |stack: &dyn Stack| {
        let needs = dungeon_game::needs(&stack.grid(0, &mut Vec::new())?)?;
        // Every need fits, and NumPy would make floats of `uint64` less a signed room.
        Ok((needs.columns(), needs.into_vec().into_iter().map(u64::cast_signed).collect()))
    };
    let (columns, needs): (_, Vec<i64>) = Given::new(grid)?
        .with_grid(Flat::OneRow, |stack| unlocked(grid.py(), stack.room_count(), || work(stack)))?;
    Ok(table(grid.py(), columns, needs)?)
}

/// Does `work` without the interpreter's lock, unless it is so little that getting the lock back
/// from another thread would take far longer.
pub(crate) fn unlocked<R: Ungil>(
    py: Python<'_>,
    rooms: usize,
    work: impl FnOnce() -> R + Ungil,
) -> R {
    if rooms <= FEW_ROOMS { work() } else { py.detach(work) }
}

/// The health for grid `index`. `spare` is only room to work in.
pub(crate) fn health(
    stack: &dyn Stack,
    index: usize,
    solver: &Solver,
    spare: &mut Vec<i32>,
) -> Result<u64, Refusal> {
    let (_, rows, columns) = stack.shape();
    let flipped = (rows * columns > FEW_ROOMS).then(|| stack.flipped()).flatten();
    let stack = flipped.as_deref().unwrap_or(stack);
    if is_taken_whole(stack) {
        return Ok(solver.min_health(&stack.grid(index, spare)?)?);
    }
    Ok(sweep(stack, index, solver.sweep(), spare)?.health().ok_or(Error::Empty)?)
}

fn is_taken_whole(stack: &dyn Stack) -> bool {
    let (_, rows, columns) = stack.shape();
    rows * columns <= FEW_ROOMS || stack.as_rooms().is_some()
}

/// Converts grid `index` a block at a time, and sweeps each while it is in the cache. Faulting in
/// the memory for a whole copy would take several times as long.
fn sweep(
    stack: &dyn Stack,
    index: usize,
    mut sweep: Sweep,
    block: &mut Vec<i32>,
) -> Result<Sweep, Refusal> {
    let (_, mut top, columns) = stack.shape();
    // Whole strips of the kernel are the fastest.
    let most = (FEW_ROOMS / columns).max(1).next_multiple_of(32);
    while top > 0 {
        let rows = most.min(top);
        top -= rows;
        resize(block, rows * columns)?;
        stack.convert(index, top, block)?;
        sweep.push(&Grid::borrowed(rows, columns, block)?)?;
    }
    Ok(sweep)
}
