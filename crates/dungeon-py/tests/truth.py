"""The plain recurrence, which every result is held to."""

import math

CLASSIC = [[-2, -3, 3], [-5, -10, 1], [10, 30, -5]]


def needs(grid):
    rows, columns = len(grid), len(grid[0])
    table = [[math.inf] * (columns + 1) for _ in range(rows + 1)]
    table[rows][columns - 1] = 1
    for r in reversed(range(rows)):
        for c in reversed(range(columns)):
            table[r][c] = max(1, min(table[r][c + 1], table[r + 1][c]) - int(grid[r][c]))
    return [row[:-1] for row in table[:-1]]


def health(grid):
    return needs(grid)[0][0]


def route(table):
    moves, r, c = "", 0, 0
    while (r, c) != (len(table) - 1, len(table[0]) - 1):
        down = c == len(table[0]) - 1 or (r + 1 < len(table) and table[r + 1][c] < table[r][c + 1])
        moves, r, c = (moves + "D", r + 1, c) if down else (moves + "R", r, c + 1)
    return moves
