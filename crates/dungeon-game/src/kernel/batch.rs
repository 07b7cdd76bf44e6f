//! A batch on one thread: finds the small grids that have one shape, so that they can share vectors.

use super::Backend;
use super::tile::Alike;
use crate::Grid;

/// The widest grid that gets a lane. Its row of vectors stays in the L1 cache.
const MAX_COLUMNS: usize = 255;

/// The sizes that get a lane. Fewer rooms do not fill one load, and more are as fast by diagonals.
const SIZES: std::ops::RangeInclusive<usize> = 8..=MAX_COLUMNS * MAX_COLUMNS;

/// The most grids that are swept together.
const SET: usize = 16;

/// A run of fewer neighbours with one shape is put aside, and solved with all others of that shape.
const LEAST_RUN: usize = 64;

/// The grids that go to the vectors in one call.
const AT_ONCE: usize = 512;

/// Sets the health of each grid. One that gets no lane may use `threads`.
pub(crate) fn min_healths(
    grids: &[Grid<impl AsRef<[i32]>>],
    healths: &mut [u64],
    backend: Option<Backend>,
    threads: usize,
) {
    let backend = backend.unwrap_or_else(Backend::best);
    // The rooms and columns of each small grid that is unlike its neighbours, and its index.
    let mut strays = Vec::new();
    let mut run_rooms = vec![&[][..]; grids.len().min(AT_ONCE)];
    let mut done = 0;
    while let Some(first) = grids.get(done) {
        let (size, columns) = (first.rooms().len(), first.columns());
        let mut run = done..done;
        for (slot, grid) in run_rooms.iter_mut().zip(&grids[done..]) {
            *slot = grid.rooms();
            if slot.len() != size || grid.columns() != columns {
                break;
            }
            run.end += 1;
        }
        done = run.end;
        if run.len() < LEAST_RUN && gets_lane(size, columns) {
            strays.extend(run.map(|index| ((size as u16, columns as u16), index)));
        } else {
            solve(
                Alike { grids: &run_rooms[..run.len()], columns },
                &mut healths[run],
                backend,
                threads,
            );
        }
    }

    strays.sort_unstable_by_key(|&((size, columns), _)| u32::from(size) << 16 | u32::from(columns));
    let rooms: Vec<_> = strays.iter().map(|&(_, index)| grids[index].rooms()).collect();
    let (mut rest, mut found) = (&rooms[..], Vec::new());
    for alike in strays.chunk_by(|a, b| a.0 == b.0) {
        let ((_, columns), _) = alike[0];
        found.resize(alike.len(), 0);
        solve(Alike { grids: rest, columns: columns.into() }, &mut found, backend, threads);
        alike.iter().zip(&found).for_each(|(&(_, index), &health)| healths[index] = health);
        rest = &rest[alike.len()..];
    }
}

fn gets_lane(size: usize, columns: usize) -> bool {
    columns <= MAX_COLUMNS && SIZES.contains(&size)
}

/// Solves the first `healths.len()` grids: in lanes where that pays, and else one by one.
fn solve(alike: Alike<'_>, healths: &mut [u64], backend: Backend, threads: usize) {
    let (size, columns) = (alike.grids[0].len(), alike.columns);
    // Lanes take as long for a few grids as for a full set, and gain least on large grids.
    let (spare, worth) = (healths.len() % SET, if size <= 1024 { SET / 3 } else { SET - 2 });
    let count = healths.len() - if spare < worth { spare } else { 0 };
    let in_lanes =
        count > 0 && gets_lane(size, columns) && backend.sweep_alike(alike, &mut healths[..count]);
    let rows = size / columns;
    // Each grid is read backwards. Taking the last first keeps neighbours in memory to one
    // direction, which the processor can prefetch.
    for (rooms, health) in
        alike.grids.iter().zip(healths).skip(if in_lanes { count } else { 0 }).rev()
    {
        let grid = Grid::borrowed(rows, columns, rooms).expect("it was a grid before");
        *health = super::min_health(grid, Some(backend), threads);
    }
}
