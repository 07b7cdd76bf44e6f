"""Grids with what is said about them, given routes, `check` and `generate`."""

import io
import json

import dungeon_game as dg
import numpy as np
import pytest
from truth import CLASSIC


def lines(*objects):
    return io.StringIO("".join(json.dumps(each) + "\n" for each in objects))


def test_entries_keep_what_the_file_says():
    source = lines({"id": 7, "name": "a", "grid": CLASSIC, "expected": 9}, [[1]])
    first, second = dg.read_entries(source)
    assert (first.index, first.id, first.name, first.expected) == (0, 7, "a", 9)
    assert first.grid.tolist() == CLASSIC
    assert (second.index, second.id, second.name, second.expected) == (1, None, None, None)
    [entry] = dg.read_entries(io.StringIO("Input:\n-1,,3\nOutput: 2"), blank=0)
    assert (entry.grid.tolist(), entry.expected) == ([[-1, 0, 3]], 2)


def test_a_bad_claim_matters_only_to_those_who_ask_for_it():
    case = {"grid": [[1]], "expected": "seven"}
    with pytest.raises(ValueError, match="`seven` is not a whole number"):
        dg.read_entries(lines(case))
    assert dg.read_all(lines(case))[0].tolist() == [[1]]


@pytest.mark.parametrize("read", [dg.read_entries, lambda file: dg.check(file, answers=[4])])
def test_warnings_point_at_the_caller(read):
    with pytest.warns(dg.ReadWarning, match='format="contest"') as caught:
        read(io.StringIO("1 1 -5"))
    assert [warning.filename for warning in caught] == [__file__]


@pytest.mark.parametrize("grid", [CLASSIC, np.array(CLASSIC), np.array(CLASSIC, "i4")])
def test_the_need_of_a_route(grid):
    assert [dg.route_need(grid, route) for route in ["RRDD", "d d r r", list("RDRD")]] == [7, 8, 20]
    for route, words in [("RRR", "move 3 goes right"), ("RD", "stop at room"), ("RX", "'X'")]:
        with pytest.raises(ValueError, match=words):
            dg.route_need(grid, route)


def test_check():
    right, low, route = dg.check(
        lines(
            {"grid": CLASSIC, "expected": 7, "id": "a"},
            {"grid": CLASSIC, "expected": 6},
            {"grid": CLASSIC, "route": "DDRR"},
        )
    )
    assert (bool(right), right.id, right.health, right.route) == (True, "a", 7, "RRDD")
    assert (bool(low), low.index, low.claimed, low.death_count) == (False, 1, 6, 3)
    assert low.deaths == [(1, 0, -1), (1, 1, -9), (2, 2, 0)]
    assert (route.right, route.claimed) == (False, None)
    assert route.proof.startswith("the route DDRR needs 8")


def test_check_with_answers(tmp_path):
    (tmp_path / "a.ans").write_text("Case #1: 2\nCase #2: 9\n")
    for answers in [[2, 9], np.array([2, 9]), tmp_path / "a.ans", io.StringIO("2 9")]:
        verdicts = dg.check(lines([[-1]], [[-2]]), answers=answers)
        assert [verdict.right for verdict in verdicts] == [True, False]
    for answers, words in [(None, "no claimed"), ([2], "no claimed"), ([2, 3, 4], "3 answers")]:
        with pytest.raises(ValueError, match=words):
            dg.check(lines([[-1]], [[-2]]), answers=answers)


@pytest.mark.parametrize("answers", [2, b"2", {2: 9}])
def test_answers_of_another_type(answers):
    with pytest.raises(TypeError, match="a list of numbers or a file"):
        dg.check(lines([[-1]]), answers=answers)


def test_generate():
    grids = dg.generate(4, 5, style="corridor", seed=3, count=3)
    assert [(grid.shape, grid.dtype) for grid in grids] == [((4, 5), np.int32)] * 3
    assert dg.min_health_batch(grids) == [1, 1, 1]
    assert (dg.generate(4, 5, style="corridor", seed=3) == grids[0]).all()
    assert (grids[0] != grids[1]).any()
    assert dg.min_health_batch(dg.generate(4, 5, health=77, count=3)) == [77, 77, 77]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"rows": 0}, "rows is 0"),
        ({"health": -1}, "it can be from 1 to 3001"),
        ({"seed": -1}, "seed is -1"),
        ({"max": 2**31}, "max is 2147483648"),
        ({"min": 5, "max": 4}, "is more than the greatest"),
        ({"style": "maze"}, "choose from uniform, demons"),
        ({"style": "forward-trap"}, "needs a grid of at least"),
    ],
)
def test_generate_refuses(arguments, words):
    with pytest.raises(ValueError, match=words):
        dg.generate(**{"rows": 2, "columns": 2} | arguments)
