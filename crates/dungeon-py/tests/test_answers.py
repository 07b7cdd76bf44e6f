"""Right answers for every way of holding a grid."""

import array
import pickle
from decimal import Decimal
from fractions import Fraction

import dungeon_game as dg
import numpy as np
import pandas as pd
import pytest
import truth
from truth import CLASSIC

INTEGERS = ["i1", "i2", "i4", "i8", "u1", "u2", "u4", "u8", "q", "Q"]
KINDS = [*INTEGERS, "f2", "f4", "f8", "g", "O"]


def unaligned(grid):
    return np.frombuffer(b"\0" + grid.tobytes(), grid.dtype, offset=1).reshape(grid.shape)


def field(grid):
    records = np.zeros(grid.shape, [("room", grid.dtype), ("mark", "u1")])
    records["room"] = grid
    return records["room"]


LAYOUTS = {
    "rows": lambda grid: grid,
    "columns": np.asfortranarray,
    "swapped": lambda grid: grid.astype(grid.dtype.newbyteorder()),
    "backwards": lambda grid: np.ascontiguousarray(grid[::-1, ::-1])[::-1, ::-1],
    "strided": lambda grid: np.repeat(np.repeat(grid, 2, 0), 3, 1)[::2, ::3],
    "strided columns": lambda grid: np.asfortranarray(np.repeat(grid, 2, 0))[::2],
    "unaligned": unaligned,
    "field": field,
}


def check(grid, table):
    assert dg.min_health(grid) == table[0][0]
    solution = dg.solve(grid)
    assert (solution.health, solution.route) == (table[0][0], truth.route(table))
    assert min(solution.health_after) >= 1
    assert dg.needs(grid).tolist() == table
    assert dg.min_health_batch([grid, [[-5]], grid]) == [table[0][0], 6, table[0][0]]


def test_a_solution():
    solution = dg.solve(CLASSIC)
    assert (solution.health, solution.route) == (7, "RRDD")
    assert solution.rooms == [(0, 0), (0, 1), (0, 2), (1, 2), (2, 2)]
    assert solution.health_after == [5, 2, 5, 6, 1]
    assert pickle.loads(pickle.dumps(solution)) == solution
    assert (dg.solve([[-5]]).route, dg.solve([[-5]]).rooms) == ("", [(0, 0)])
    assert type(dg.min_health(np.array(CLASSIC))) is int
    assert dg.needs(CLASSIC).dtype == np.int64


# The large one is converted in several blocks.
@pytest.mark.parametrize("shape", [(1, 1), (1, 9), (9, 1), (5, 7), (270, 251)])
@pytest.mark.parametrize("kind", KINDS)
def test_every_type_in_every_layout(rng, kind, shape):
    rooms = rng.integers(0 if np.dtype(kind).kind == "u" else -100, 60, shape)
    table = truth.needs(rooms.tolist())
    is_slow = kind == "O" or (kind == "g" and rooms.size > 100)
    for layout in ["rows", "columns"] if is_slow else LAYOUTS:
        grid = LAYOUTS[layout](rooms.astype(kind))
        assert (grid == rooms).all()
        check(grid, table)
        solution = dg.solve(grid)
        gains = np.cumsum([rooms[room] for room in solution.rooms])
        assert solution.health_after == (solution.health + gains).tolist()


@pytest.mark.parametrize("shape", [(1, 70_000), (70_000, 1), (2, 40_000)])
def test_thin_grids(rng, shape):
    rooms = rng.integers(-9, 9, shape)
    check(rooms, truth.needs(rooms.tolist()))


@pytest.mark.parametrize("kind", ["i4", "i8", "f8", "g", "O"])
def test_the_extremes(kind):
    rooms = [[-(2**31), -(2**31), 2**31 - 1], [-(2**31), -(2**31), -(2**31)]]
    check(np.array(rooms, kind), truth.needs(rooms))
    assert dg.min_health(rooms) == 2**32 + 2


@pytest.mark.parametrize("kind", ["u4", "u8"])
def test_the_largest_unsigned_room(kind):
    assert dg.solve(np.array([[2**31 - 1]], kind)).health_after == [2**31]


@pytest.mark.parametrize(
    "grid",
    [
        tuple(map(tuple, CLASSIC)),
        [np.array(row) for row in CLASSIC],
        [array.array("h", row) for row in CLASSIC],
        *(
            [[kind(room) for room in row] for row in CLASSIC]
            for kind in [float, Decimal, Fraction, np.int8, np.float32]
        ),
        np.array(CLASSIC).view(np.matrix),
        np.ma.array(CLASSIC, mask=False),
        pd.DataFrame(CLASSIC),
        pd.DataFrame(CLASSIC, dtype="Int64"),
    ],
)
def test_other_holders(grid):
    check(grid, truth.needs(CLASSIC))


def test_iterators_and_flat_lists():
    assert dg.min_health(map(int, line.split()) for line in ["-4 5 2", "1 -4 0"]) == 5
    for path in [[2, -13, 3, -5], np.array([2, -13, 3, -5]), iter([2.0, -13, 3, -5])]:
        assert dg.needs(path).tolist() == [[14, 16, 3, 6]]
    assert dg.min_health(np.broadcast_to(-1000, (200, 200))) == 399_001


def test_threads_change_nothing(rng):
    grid = rng.integers(-1000, 1000, (1500, 1500), dtype=np.int32)
    solutions = [dg.solve(grid, threads=threads) for threads in [1, 2, None, 10**30]]
    assert solutions == [dg.solve(grid.astype(float))] * 4


@pytest.mark.parametrize("kind", ["i4", "i8", ">f4", "O"])
def test_a_batch_in_an_array(rng, kind):
    grids = rng.integers(-20, 10, (70_000, 2, 2))
    healths = [truth.health(grid) for grid in grids.tolist()]
    for held in [grids.astype(kind), np.asfortranarray(grids.astype(kind))]:
        answer = dg.min_health_batch(held)
        assert (answer.dtype, answer.tolist()) == (np.int64, healths)
    assert dg.min_health_batch(iter(grids.tolist())) == healths


def test_a_batch_of_large_grids(rng):
    grids = rng.integers(-20, 10, (3, 260, 270))
    healths = [truth.health(grid) for grid in grids.tolist()]
    by_column = np.ascontiguousarray(grids.transpose(0, 2, 1), np.int32).transpose(0, 2, 1)
    for held in [grids, grids.astype(np.int32), by_column]:
        assert dg.min_health_batch(held).tolist() == healths


def test_a_list_of_arrays_is_borrowed_in_rounds(rng):
    grids = rng.integers(-20, 10, (600, 40, 60), np.int32)
    mixed = [grid.tolist() if index % 7 == 0 else grid for index, grid in enumerate(grids)]
    assert dg.min_health_batch(mixed) == [dg.min_health(grid) for grid in grids]


def test_an_iterator_may_refill_one_array():
    grid = np.empty((50, 50), np.int32)
    assert dg.min_health_batch(grid.fill(-room) or grid for room in [1, 2]) == [100, 199]


def test_a_grid_of_more_rooms_than_are_solved_at_once():
    # Pages that are never written take no memory.
    grid = np.zeros((2**14 + 5, 2**13), np.int32)
    grid[0, 0], grid[-1, -1] = -3, -4
    assert dg.min_health(grid) == 8


def test_a_very_wide_grid_is_converted_a_row_at_a_time(rng):
    grid = rng.integers(-9, 9, (3, 2**21 + 1), np.int8)
    assert dg.solve(grid) == dg.solve(grid.astype(np.int32))


def test_an_empty_batch():
    assert dg.min_health_batch([]) == []
    assert dg.min_health_batch(np.zeros((0, 3, 3))).shape == (0,)
