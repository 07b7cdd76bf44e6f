"""The solver."""

from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from typing import overload

from dungeon_game import _native
from dungeon_game._types import Array, GridLike, Int64Array


def min_health(grid: GridLike, *, threads: int | None = None) -> int:
    """The least health with which the knight can start and survive.

    A large int32 array is shared among at most `threads` threads: by default, one a processor.

    >>> min_health([[-4, 5, 2], [1, -4, 0]])
    5
    """
    return _native.min_health(grid, 0 if threads is None else _checked(threads))


@overload
def min_health_batch(grids: Array, *, threads: int | None = None) -> Int64Array: ...
@overload
def min_health_batch(grids: Iterable[GridLike], *, threads: int | None = None) -> list[int]: ...
def min_health_batch(
    grids: Array | Iterable[GridLike], *, threads: int | None = None
) -> Int64Array | list[int]:
    """`min_health` for each grid, in order: an array for a 3-D array, and else a list.

    The grids of a list may differ in shape. An error names the first bad grid, from 0. Threads
    help where the grids are int32 arrays.

    >>> min_health_batch([[[-5]], [[1, 2], [3, 4]]])
    [6, 1]
    """
    return _native.min_health_batch(grids, 0 if threads is None else _checked(threads))


class Solution:
    """The answer for a grid. Only `solve` makes one."""

    def __init__(self, _found: tuple[int, str, bytes], /) -> None:
        # A route can have millions of rooms, so its lists are made only when they are asked for.
        self._health, self._route, self._path = _found

    def __repr__(self) -> str:
        return f"Solution(health={self.health}, route={self.route!r})"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Solution):
            return NotImplemented
        return (self.health, self.route) == (other.health, other.route)

    def __hash__(self) -> int:
        return hash((self.health, self.route))

    @property
    def health(self) -> int:
        """The least starting health."""
        return self._health

    @property
    def route(self) -> str:
        """His moves: R for right and D for down.

        Each goes to the neighbour with the smaller need, and right on a tie. Other routes may be as
        good.
        """
        return self._route

    @cached_property
    def rooms(self) -> list[tuple[int, int]]:
        """The (row, column) of each room on the route, the first and last included."""
        rows = accumulate((move == "D" for move in self.route), initial=0)
        return [(row, moves - row) for moves, row in enumerate(rows)]

    @cached_property
    def health_after(self) -> list[int]:
        """His health after each of `rooms`, when he starts with `health`."""
        return list(accumulate(memoryview(self._path).cast("i"), initial=self.health))[1:]


def solve(grid: GridLike, *, threads: int | None = None) -> Solution:
    """The least starting health, the route, and the health along it. Takes a bit a room.

    >>> solution = solve([[-4, 5, 2], [1, -4, 0]])
    >>> solution
    Solution(health=5, route='RRD')
    >>> solution.health_after
    [1, 6, 8, 8]
    """
    return Solution(_native.solve(grid, 0 if threads is None else _checked(threads)))


def needs(grid: GridLike) -> Int64Array:
    """For every room, the least health with which he can enter it and still finish.

    The table is an int64 array, or nested lists if NumPy is not installed.

    >>> needs([[-4, 5, 2], [1, -4, 0]])
    array([[5, 1, 1],
           [4, 5, 1]])
    """
    return _native.needs(grid)


def route_need(grid: GridLike, route: str | Iterable[str]) -> int:
    """The least starting health that survives `route`: R for right and D for down.

    Raises ValueError unless the route ends in the last room.

    >>> route_need([[-4, 5, 2], [1, -4, 0]], "DRR")
    8
    """
    moves = [route] if isinstance(route, str) else list(route)
    if not all(isinstance(move, str) for move in moves):
        raise TypeError('the route comes after the grid, and is moves such as "RRDD" or ["R", "D"]')
    return _native.route_need(grid, " ".join(moves))


def _checked(threads: int) -> int:
    if threads < 1:
        raise ValueError(f"threads is {threads}; give 1 or more, or None for one a processor")
    return min(threads, 2**16)
