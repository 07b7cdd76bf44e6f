"""Nothing is truncated or guessed."""

import datetime
import re
from decimal import Decimal
from fractions import Fraction
from pathlib import Path

import dungeon_game as dg
import numpy as np
import pandas as pd
import polars as pl
import pytest
from truth import CLASSIC

FRACTION, RANGE, OTHER = "not a whole number", "outside -2147483648 to 2147483647", "not a number"
FUNCTIONS = [dg.min_health, dg.solve, dg.needs, dg.explain]


def refused(grid, kind, *words):
    pattern = ".*".join(map(re.escape, words))
    for function in FUNCTIONS:
        with pytest.raises(kind, match=pattern):
            function(grid)


@pytest.mark.parametrize(
    ("room", "kind", "words"),
    [
        (1.5, ValueError, FRACTION),
        (float("nan"), ValueError, FRACTION),
        (Decimal("sNaN"), ValueError, FRACTION),
        (Decimal("1.00000000000000000000001"), ValueError, FRACTION),
        (Decimal("1e-999999999"), ValueError, FRACTION),
        (Fraction(10**30 + 1, 10**30), ValueError, FRACTION),
        (np.float32(0.5), ValueError, FRACTION),
        (2**31, ValueError, RANGE),
        (-(2**31) - 1, ValueError, RANGE),
        (2**64, ValueError, RANGE),
        pytest.param(10**5000, ValueError, RANGE, id="too long to print"),
        (float("-inf"), ValueError, RANGE),
        (np.uint64(2**64 - 1), ValueError, RANGE),
        (True, TypeError, OTHER),
        (np.True_, TypeError, OTHER),
        (None, TypeError, OTHER),
        ("3", TypeError, OTHER),
        (1j, TypeError, OTHER),
        (np.complex128(1), TypeError, OTHER),
        (np.timedelta64(1, "ns"), TypeError, OTHER),
        ([3], TypeError, OTHER),
        (np.array([3]), TypeError, OTHER),
        (np.array(1.5), TypeError, OTHER),
    ],
)
def test_a_bad_room_in_lists(room, kind, words):
    refused([[1, 2, 3], [4, 5, room]], kind, "room (1, 2) is ", words)


@pytest.mark.parametrize("order", "CF")
@pytest.mark.parametrize("side", [9, 300])
@pytest.mark.parametrize(
    ("kind", "room", "words"),
    [
        ("i8", 2**31, RANGE),
        ("i8", -(2**31) - 1, RANGE),
        ("i8", 2**63 - 1, RANGE),
        (">i8", -(2**63), RANGE),
        ("u4", 2**31, RANGE),
        ("u8", 2**32, RANGE),
        ("u8", 2**63, RANGE),
        ("u8", 2**64 - 1, RANGE),
        ("f2", 0.5, FRACTION),
        ("f4", 2**31, RANGE),
        ("f8", 2**32, RANGE),
        ("f8", 1e300, RANGE),
        ("f8", np.inf, RANGE),
        ("f8", 5e-324, FRACTION),
        ("f8", np.nan, FRACTION),
        ("g", 1 + np.finfo("g").eps, FRACTION),
    ],
)
def test_the_first_bad_room_of_an_array(kind, room, words, side, order):
    grid = np.zeros((side, side), kind, order)
    grid[2, 7] = grid[5, 1] = grid[-1, -1] = room
    refused(grid, ValueError, "room (2, 7) is ", words)


@pytest.mark.parametrize(
    ("grid", "kind", "words"),
    [
        ([[1, 2], [3]], ValueError, "room (1, 1) is missing: row 1 has 1 room, but row 0 has 2"),
        ([[1], [2, 3]], ValueError, "room (1, 1) is one too many"),
        ([[], [1]], ValueError, "room (1, 0) is one too many"),
        ([], ValueError, "room (0, 0) is missing: the grid has no rooms"),
        ([[], []], ValueError, "the grid has no rooms"),
        (np.zeros((3, 0)), ValueError, "the grid has no rooms"),
        ([[1], 2], TypeError, "row 1 is 2, not a list"),
        ([[1], {2}], TypeError, "row 1 is {2}, not a list"),
        ([[1], b"2"], TypeError, "row 1 is b'2', not a list"),
        ([1, [2]], TypeError, "room (0, 1) is [2]"),
        (["12", "34"], TypeError, "room (0, 0) is '12'"),
        ([["\x1b" + "x" * 999]], TypeError, "xxx..., which is not a number"),
        ([CLASSIC], TypeError, "use min_health_batch"),
        (np.array([CLASSIC]), ValueError, "2 dimensions, not 3; for many grids use"),
        (np.array(3), ValueError, "2 dimensions, not 0"),
        (np.array([[True]]), TypeError, "room (0, 0)"),
        (np.array([["1"]]), TypeError, "room (0, 0)"),
        (np.array([[1 + 0j]]), TypeError, "room (0, 0)"),
        (np.ma.array([[1, 2]], mask=[[0, 1]]), TypeError, "room (0, 1) is masked"),
        (pd.DataFrame([[1, None], [3, 4]]), ValueError, "room (0, 1) is NaN"),
        (pd.DataFrame({"a": [1], "b": ["x"]}), TypeError, "room (0, 1) is 'x'"),
        ([pd.DataFrame(CLASSIC)], TypeError, "row 0 is itself a grid; for many grids use"),
        ([[1, 2, 3], pd.DataFrame(CLASSIC)], TypeError, "row 1 is itself a grid"),
        ({0: [1]}, TypeError, "a list of rows or an array, not an object of type dict"),
        (None, TypeError, "not an object of type NoneType"),
        ("[[1]]", TypeError, "use read"),
        (Path("level.csv"), TypeError, "use read"),
    ],
)
def test_a_bad_grid(grid, kind, words):
    refused(grid, kind, words)


@pytest.mark.parametrize(
    ("grids", "kind", "words"),
    [
        ([[[1]], [[2.5]]], ValueError, "grid 1: room (0, 0) is 2.5"),
        (np.array([[[1, 1]], [[2, 2.5]]]), ValueError, "grid 1: room (0, 1) is 2.5"),
        ([[[1]], None], TypeError, "grid 1: a grid is"),
        (CLASSIC, ValueError, "grid 0: it has no rows. For one grid use min_health"),
        (list(np.array(CLASSIC)), ValueError, "grid 0: it has no rows"),
        (np.array(CLASSIC), ValueError, "a batch has 3 dimensions, not 2"),
        (np.zeros((2, 0, 2)), ValueError, "the grid has no rooms"),
        (7, TypeError, "a batch is a list of grids"),
    ],
)
def test_a_bad_batch(grids, kind, words):
    with pytest.raises(kind, match=re.escape(words)):
        dg.min_health_batch(grids)


def test_an_error_of_the_callers_own_passes_through():
    with pytest.raises(ZeroDivisionError):
        dg.min_health([(1 // n for n in [1, 0])])


def test_an_array_that_claims_more_than_memory_holds():
    with pytest.raises(MemoryError):
        dg.needs(np.broadcast_to(0, (10**9, 10**9)))
    with pytest.raises(MemoryError):
        dg.min_health_batch(np.broadcast_to(0, (10**17, 1, 1)))


def test_a_bad_thread_count():
    with pytest.raises(ValueError, match="threads is 0"):
        dg.min_health(CLASSIC, threads=0)


@pytest.mark.parametrize("column", [[True, False], [datetime.date(2031, 4, 5)] * 2])
def test_a_polars_column_that_is_not_numbers(column):
    assert dg.min_health(pl.DataFrame({"a": [-1, -2], "b": [3.0, 4.0]})) == 2
    with pytest.raises(TypeError, match=r"room \(0, 1\) is .*, which is not a number"):
        dg.min_health(pl.DataFrame({"a": [-1, -2], "b": column}))
