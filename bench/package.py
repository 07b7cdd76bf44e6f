"""Time the Python package beside Numba and plain Python, on one core. Every answer is checked.

Prints the Python tables of docs/performance.md. Needs bench/requirements.txt and `pip install .`.
"""

import math
from functools import partial

import dungeon_game
import numba
import numpy as np
from numpy.typing import NDArray
from race import Contenders, compare, rolling

one = partial(dungeon_game.min_health, threads=1)
many = partial(dungeon_game.min_health_batch, threads=1)


def plain(grid: list[list[int]]) -> float:
    need = [math.inf] * (len(grid[0]) - 1) + [1]
    for row in reversed(grid):
        right = math.inf
        for c in range(len(row) - 1, -1, -1):
            right = need[c] = max(1, min(right, need[c]) - row[c])
    return need[0]


@numba.njit
def rolling_batch(grids: NDArray[np.integer]) -> NDArray[np.int64]:
    healths = np.empty(len(grids), np.int64)
    for index in range(len(grids)):
        healths[index] = rolling(grids[index])
    return healths


def single(grid: NDArray[np.int32]) -> None:
    wide = grid.astype(np.int64)
    contenders: Contenders = {
        "Numba, `int32`": partial(rolling, grid),
        "`min_health`, `int32`": partial(one, grid),
        "`solve`, `int32`": lambda: dungeon_game.solve(grid, threads=1).health,
        "`min_health`, `int32` by columns": partial(one, np.asfortranarray(grid)),
        "Numba, `int64`": partial(rolling, wide),
        "`min_health`, `int64`": partial(one, wide),
        "`min_health`, `float64`": partial(one, grid.astype(float)),
    }
    compare(contenders, ["Numba, `int32`"], rounds=300)
    lists = grid.tolist()
    contenders = {"plain Python": partial(plain, lists), "`min_health`": partial(one, lists)}
    compare(contenders, ["plain Python"])


def batch(grids: NDArray[np.int32]) -> None:
    lists = grids.tolist()
    contenders: Contenders = {
        "Numba, with the loop over grids compiled": partial(rolling_batch, grids),
        "`min_health_batch`, `int32`": partial(many, grids),
        "`min_health_batch`, `int64`": partial(many, grids.astype(np.int64)),
        "`min_health_batch`, lists": partial(many, lists),
        "`min_health` on each list": lambda: [dungeon_game.min_health(grid) for grid in lists],
        "plain Python": lambda: [plain(grid) for grid in lists],
    }
    compare(contenders, [next(iter(contenders))])


def main() -> None:
    rng = np.random.default_rng(174)
    for highest in [1000, -1]:
        print(f"1000 x 1000, rooms from -1000 to {highest}\n")
        single(rng.integers(-1000, highest + 1, (1000, 1000), np.int32))
    for side in [3, 10]:
        print(f"100,000 grids of {side} x {side}\n")
        batch(rng.integers(-1000, 1001, (100_000, side, side), np.int32))


if __name__ == "__main__":
    main()
