"""Time `dungeon judge` on Python solutions, which have no compile time. Every verdict is checked.

Prints the judging table of docs/performance.md.
"""

import json
import subprocess
import tempfile
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DUNGEON = ROOT / "target/release/dungeon"

MEMO = """
def calculateMinimumHP(d):
    @lru_cache(None)
    def need(r, c):
        if r == len(d) or c == len(d[0]):
            return 1 if r + c == len(d) + len(d[0]) - 1 else inf
        return max(1, min(need(r + 1, c), need(r, c + 1)) - d[r][c])
    return need(0, 0)
"""

SEARCH = """
def calculateMinimumHP(d):
    def survives(start):
        most = [start] + [0] * (len(d[0]) - 1)
        for row in d:
            left = 0
            for c, room in enumerate(row):
                before = max(left, most[c])
                left = most[c] = max(0, before + room) if before else 0
        return left > 0
    return bisect_left(range(400_000), True, key=survives)
"""


def hanging_if(condition: str) -> str:
    return MEMO.replace("    return need(0", f"    while {condition}: pass\n    return need(0")


# What each is, its source, its verdict and mistake, and the seconds that it is meant to take.
SOLUTIONS = [
    ("right: memo", MEMO, "accepted", None, 3),
    ("right: binary search", SEARCH, "accepted", None, 3),
    ("wrong on a tiny grid", MEMO.replace("max(1,", "max(0,"), "wrong-answer", "zero-is-alive", 5),
    ("wrong past 2000", SEARCH.replace("400_000", "2000"), "wrong-answer", "low-bound", 5),
    ("wrong past 300000", SEARCH.replace("400_000", "300_000"), "wrong-answer", "low-bound", 5),
    ("hangs at once", hanging_if("True"), "time-limit", None, 10),
    ("hangs on 5 rows", hanging_if("len(d) == 5"), "time-limit", None, 10),
    ("hangs on 150 rows", hanging_if("len(d) > 150"), "time-limit", None, 10),
    ("no memo", MEMO.replace("@lru_cache(None)", ""), "time-limit", "every-route", 10),
]


def main() -> None:
    subprocess.run(["cargo", "build", "--quiet", "--release"], check=True, cwd=ROOT)
    print("| solution | verdict | seconds | target | share of target |\n|---|---|---|---|---|")
    for name, source, verdict, mistake, target in SOLUTIONS:
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "solution.py")
            path.write_text(source)
            start = time.perf_counter()
            run = subprocess.run([DUNGEON, "judge", path, "--json"], stdout=subprocess.PIPE)
            seconds = time.perf_counter() - start
        report = json.loads(run.stdout)
        if (report["verdict"], report["mistake"]) != (verdict, mistake):
            raise SystemExit(f"{name}: {report['mistake']}. {report['summary']}")
        shrunk = f", {report['shrunk']}" if report["shrunk"] else ""
        print(f"| {name} | {verdict}{shrunk} | {seconds:.1f} | {target} | {seconds / target:.0%} |")


if __name__ == "__main__":
    main()
