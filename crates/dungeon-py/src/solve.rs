//! The calls on one grid.

use pyo3::prelude::*;
use pyo3::types::PyBytes;

use crate::given::{Flat, Given};
use crate::refusal::Refusal;
use crate::stack::Stack;
use crate::table::table;
use crate::work::{Work, unlocked};

#[pyfunction]
pub(crate) fn min_health(grid: &Bound<'_, PyAny>, threads: usize) -> Result<u64, Refusal> {
    on(grid, |stack| Work::new(threads).health(stack, 0))
}

/// The health, the route, and what its rooms hold, as native `i32`.
#[pyfunction]
pub(crate) fn solve<'py>(
    grid: &Bound<'py, PyAny>,
    threads: usize,
) -> Result<(u64, String, Bound<'py, PyBytes>), Refusal> {
    let (health, route, path) = on(grid, |stack| {
        let (health, route) = Work::new(threads).solve(stack)?;
        let path: Vec<i32> = route.rooms().map(|room| stack.holds(room)).collect();
        Ok((health, route.to_string(), path))
    })?;
    Ok((health, route, PyBytes::new(grid.py(), bytemuck::cast_slice(&path))))
}

#[pyfunction]
pub(crate) fn needs<'py>(grid: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>, Refusal> {
    let (columns, needs): (_, Vec<i64>) = on(grid, |stack| {
        let needs = dungeon_game::needs(&stack.grid(0, &mut Vec::new())?)?;
        // Every need fits, and NumPy would make floats of `uint64` less a signed room.
        Ok((needs.columns(), needs.into_vec().into_iter().map(u64::cast_signed).collect()))
    })?;
    Ok(table(grid.py(), columns, needs)?)
}

fn on<R: Send>(
    grid: &Bound<'_, PyAny>,
    work: impl FnOnce(&dyn Stack) -> Result<R, Refusal> + Send,
) -> Result<R, Refusal> {
    let py = grid.py();
    Given::new(grid)?
        .with_grid(Flat::OneRow, |stack| unlocked(py, stack.room_count(), || work(stack)))
}
