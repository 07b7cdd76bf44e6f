"""A wrong solution that many people write first. Try `dungeon judge examples/forward.py`."""


class Solution:
    def calculateMinimumHP(self, dungeon: list[list[int]]) -> int:
        # For each room: the lowest that the sum has been on the best way there, and the sum.
        best = {(0, -1): (0, 0)}
        for r, row in enumerate(dungeon):
            for c, room in enumerate(row):
                ways = [best[last] for last in [(r - 1, c), (r, c - 1)] if last in best]
                best[r, c] = max((min(low, total + room), total + room) for low, total in ways)
        return 1 - best[len(dungeon) - 1, len(dungeon[0]) - 1][0]
