"""An exact, fast solver for the Dungeon Game (LeetCode 174).

A knight crosses a grid of rooms from the top left to the bottom right, moving only right or down.
Negative rooms hurt and positive ones heal. His health must be at least 1 at the start and after
every room. What is the least starting health that works?

>>> import dungeon_game
>>> dungeon_game.min_health([[-2, -3, 3], [-5, -10, 1], [10, 30, -5]])
7

A grid is nested lists, a NumPy array or a data frame. A flat list is one row. Rooms are whole
numbers from -2**31 to 2**31 - 1, and are named (row, column) from 0. Anything else raises
ValueError or TypeError, which names the room.
"""

from dungeon_game import _native
from dungeon_game._check import Verdict, check
from dungeon_game._explain import Explanation, explain
from dungeon_game._generate import generate
from dungeon_game._read import Entry, read, read_all, read_entries
from dungeon_game._solve import Solution, min_health, min_health_batch, needs, route_need, solve
from dungeon_game._source import ReadWarning
from dungeon_game._types import GridLike

__version__: str = _native.VERSION

__all__ = [
    "Entry",
    "Explanation",
    "GridLike",
    "ReadWarning",
    "Solution",
    "Verdict",
    "check",
    "explain",
    "generate",
    "min_health",
    "min_health_batch",
    "needs",
    "read",
    "read_all",
    "read_entries",
    "route_need",
    "solve",
]
