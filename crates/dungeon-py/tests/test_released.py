"""The promise of compatibility. If one of these fails, the code is wrong, and not the test."""

import inspect
from operator import attrgetter

import dungeon_game
import pytest

READ_OPTIONS = {
    "format": "auto",
    "sheet": None,
    "blank": None,
    "delimiter": None,
    "decimal": None,
    "header": None,
    "labels": None,
    "strict": False,
}

# The parameters that may be given by position or by name, and the defaults of all that have one.
FUNCTIONS = {
    "min_health": (["grid"], {"threads": None}),
    "min_health_batch": (["grids"], {"threads": None}),
    "solve": (["grid"], {"threads": None}),
    "needs": (["grid"], {}),
    "read": (["source"], {"index": None, **READ_OPTIONS}),
    "read_all": (["source"], READ_OPTIONS),
    "explain": (["grid"], {"method": "table", "title": None}),
    "Explanation.text": (["self"], {"steps": False, "width": 80}),
    "Explanation.html": (["self"], {}),
    "Explanation.svg": (["self", "figure"], {"figure": "answer"}),
    "Explanation.png": (["self", "figure"], {"figure": "answer"}),
    "Explanation.save": (["self", "path", "figure"], {"figure": "answer"}),
}


@pytest.mark.parametrize("name", FUNCTIONS)
def test_a_released_call_still_fits(name):
    positional, defaults = FUNCTIONS[name]
    signature = inspect.signature(attrgetter(name)(dungeon_game))
    assert list(signature.bind(*positional).arguments) == positional
    by_name = signature.bind(**{key: None for key in positional if key not in defaults})
    by_name.apply_defaults()
    assert {key: by_name.arguments[key] for key in defaults} == defaults


def test_released_names_are_exported():
    classes = {"Explanation", "GridLike", "ReadWarning", "Solution"}
    functions = {name for name in FUNCTIONS if "." not in name}
    assert classes | functions <= set(dungeon_game.__all__) <= set(dir(dungeon_game))
    assert isinstance(dungeon_game.__version__, str)
    assert issubclass(dungeon_game.ReadWarning, UserWarning)


def test_a_solution_has_its_released_attributes():
    solution = dungeon_game.solve([[-1, 3]])
    assert isinstance(solution, dungeon_game.Solution)
    assert (solution.health, solution.route) == (2, "R")
    assert (solution.rooms, solution.health_after) == ([(0, 0), (0, 1)], [1, 4])
