//! The calls on one grid.

use dungeon_game::{Grid, Needs, walk};
use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::background::in_background;
use crate::flat::Flat;
use crate::given::Given;
use crate::refusal::Refusal;
use crate::stack::Stack;
use crate::table::table;
use crate::work::{Work, unlocked};

#[pyfunction]
pub(crate) fn min_health(grid: &Bound<'_, PyAny>, threads: usize) -> Result<u64, Refusal> {
    lend_grid(grid, |stack| Work::new(threads).health(stack, 0))
}

/// The health, the route, and what its rooms hold, as native `i32`.
#[pyfunction]
pub(crate) fn solve<'py>(
    grid: &Bound<'py, PyAny>,
    threads: usize,
) -> Result<(u64, String, Bound<'py, PyBytes>), Refusal> {
    let (health, route, path) = lend_grid(grid, |stack| {
        let (health, route) = Work::new(threads).solve(stack)?;
        let path: Vec<i32> = route.rooms().map(|room| stack.holds(room)).collect();
        Ok((health, route.to_string(), path))
    })?;
    Ok((health, route, PyBytes::new(grid.py(), bytemuck::cast_slice(&path))))
}

#[pyfunction]
pub(crate) fn needs<'py>(grid: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>, Refusal> {
    /// A table of up to this many rooms takes a fraction of a second.
    const BRIEF: usize = 1 << 24;
    enum Job {
        Done(Needs),
        ToDo(Grid),
    }
    let job = lend_grid(grid, |stack| match stack.room_count() {
        ..=BRIEF => Ok(Job::Done(dungeon_game::needs(&stack.grid(0, &mut Vec::new())?)?)),
        _ => Work::new(1).load(stack).map(Job::ToDo),
    })?;
    let needs = match job {
        Job::Done(needs) => needs,
        Job::ToDo(copy) => in_background(grid.py(), move || dungeon_game::needs(&copy))??,
    };
    // Every need fits, and NumPy would make floats of `uint64` less a signed room.
    let (columns, needs) = (needs.columns(), needs.into_vec().into_iter().map(u64::cast_signed));
    Ok(table(grid.py(), columns, needs.collect())?)
}

#[pyfunction]
pub(crate) fn route_need(grid: &Bound<'_, PyAny>, route: &str) -> Result<u64, Refusal> {
    let route = route.parse()?;
    lend_grid(grid, |stack| match stack.as_rooms() {
        Some(_) => Ok(walk(&stack.grid(0, &mut Vec::new())?, &route)?.need()),
        None => Ok(walk(&Work::new(1).load(stack)?, &route)?.need()),
    })
}

/// Lends `work` the grid, without the lock if it is large.
pub(crate) fn lend_grid<R: Send>(
    grid: &Bound<'_, PyAny>,
    work: impl FnOnce(&dyn Stack) -> Result<R, Refusal> + Send,
) -> Result<R, Refusal> {
    let py = grid.py();
    Given::new(grid)?
        .with_grid(Flat::OneRow, |stack| unlocked(py, stack.room_count(), || work(stack)))
}
