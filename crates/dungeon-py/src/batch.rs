//! Solving many grids in one call.

use dungeon_game::{Grid, Solver};
use numpy::prelude::*;
use numpy::{PyArray1, PyUntypedArray};
use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;

use crate::given::{Flat, Given, with_stack};
use crate::lists;
use crate::refusal::{Refusal, resize};
use crate::solve::{FEW_ROOMS, health, unlocked};
use crate::stack::Stack;

/// Grids are shared among threads in rounds of about this many rooms, which bounds the memory.
const ROUND: usize = 1 << 24;
/// And of at most this many grids.
const GRIDS_IN_A_ROUND: usize = 1 << 16;

#[pyfunction]
pub(crate) fn min_health_batch<'py>(
    grids: &Bound<'py, PyAny>,
    threads: usize,
) -> Result<Bound<'py, PyAny>, Refusal> {
    let (py, solver) = (grids.py(), Solver::new().threads(threads));
    Ok(match Given::new(grids)? {
        Given::Array(array) => PyArray1::from_vec(py, of_array(&array, &solver)?).into_any(),
        Given::Items(items) if items.hasattr("__array__")? => {
            PyArray1::from_vec(py, of_items(&items, &solver)?).into_any()
        }
        Given::Items(items) => of_items(&items, &solver)?.into_bound_py_any(py)?,
    })
}

fn of_array(array: &Bound<'_, PyUntypedArray>, solver: &Solver) -> Result<Vec<i64>, Refusal> {
    let py = array.py();
    match array.shape() {
        [0, _, _] => Ok(Vec::new()),
        [_, _, _] => {
            with_stack(array, |stack| unlocked(py, stack.room_count(), || of_stack(stack, solver)))
        }
        shape => {
            let help = if shape.len() < 3 { "; for one grid use min_health" } else { "" };
            Err(Refusal::Value(format!("a batch has 3 dimensions, not {}{help}", shape.len())))
        }
    }
}

fn of_stack(stack: &dyn Stack, solver: &Solver) -> Result<Vec<i64>, Refusal> {
    let (count, rows, columns) = stack.shape();
    let mut healths = Vec::new();
    resize(&mut healths, count)?;
    let Some(rooms) = stack.as_rooms() else {
        let spare = &mut Vec::new();
        for (index, slot) in healths.iter_mut().enumerate() {
            let health = health(stack, index, solver, spare);
            *slot = health.map_err(|refusal| refusal.in_grid(index))?.cast_signed();
        }
        return Ok(healths);
    };
    let mut grids = rooms.chunks(rows * columns).map(|rooms| Grid::borrowed(rows, columns, rooms));
    for slots in healths.chunks_mut(GRIDS_IN_A_ROUND) {
        let round = grids.by_ref().take(slots.len()).collect::<Result<Vec<_>, _>>()?;
        for (slot, health) in slots.iter_mut().zip(solver.min_health_batch(&round)) {
            *slot = health?.cast_signed();
        }
    }
    Ok(healths)
}

/// Large grids are solved where they lie, as they come. Small ones are copied, and wait for a
/// round.
fn of_items(grids: &Bound<'_, PyAny>, solver: &Solver) -> Result<Vec<i64>, Refusal> {
    let py = grids.py();
    let items = lists::items(grids)?.ok_or_else(|| {
        Refusal::Type(format!("a batch is a list of grids or an array, not {}", lists::kind(grids)))
    })?;
    let mut round = Round { solver, healths: Vec::new(), waiting: Vec::new(), rooms: Vec::new() };
    let spare = &mut Vec::new();
    for (index, item) in items.enumerate() {
        let result = Given::new(&item?)?.with_grid(Flat::Refused, |stack| {
            if stack.room_count() <= FEW_ROOMS {
                let grid = stack.grid(0, spare)?;
                round.waiting.push((grid.rows(), grid.columns()));
                round.rooms.extend(grid.rooms());
            } else {
                round.finish(py)?;
                round.healths.push(py.detach(|| health(stack, 0, solver, spare))?.cast_signed());
            }
            Ok(())
        });
        result.map_err(|refusal| refusal.in_grid(index))?;
        if round.rooms.len() >= ROUND || round.waiting.len() >= GRIDS_IN_A_ROUND {
            round.finish(py)?;
        }
    }
    round.finish(py)?;
    Ok(round.healths)
}

struct Round<'a> {
    solver: &'a Solver,
    /// For the grids before this round.
    healths: Vec<i64>,
    /// The rows and columns of each grid in `rooms`.
    waiting: Vec<(usize, usize)>,
    rooms: Vec<i32>,
}

impl Round<'_> {
    fn finish(&mut self, py: Python<'_>) -> Result<(), Refusal> {
        py.check_signals()?;
        let mut rest = &self.rooms[..];
        let grids = self.waiting.drain(..).map(|(rows, columns)| {
            Grid::borrowed(rows, columns, rest.split_off(..rows * columns).unwrap_or_default())
        });
        let grids = grids.collect::<Result<Vec<_>, _>>()?;
        for health in unlocked(py, self.rooms.len(), || self.solver.min_health_batch(&grids)) {
            self.healths.push(health?.cast_signed());
        }
        self.rooms.clear();
        Ok(())
    }
}
