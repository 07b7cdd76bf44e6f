"""Time `dungeon judge` as a whole process. Every verdict is checked.

Prints the judging tables of docs/performance.md. Needs the compiler of each language.
"""

import argparse
import json
import os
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


# What each is, its source, its verdict and its mistake.
SOLUTIONS = [
    ("right: memo", MEMO, "accepted", None),
    ("right: binary search", SEARCH, "accepted", None),
    ("wrong on a tiny grid", MEMO.replace("max(1,", "max(0,"), "wrong-answer", "zero-is-alive"),
    ("wrong past 2000", SEARCH.replace("400_000", "2000"), "wrong-answer", "low-bound"),
    ("wrong past 300000", SEARCH.replace("400_000", "300_000"), "wrong-answer", "low-bound"),
    ("hangs at once", hanging_if("True"), "time-limit", None),
    ("hangs on 5 rows", hanging_if("len(d) == 5"), "time-limit", None),
    ("hangs on 150 rows", hanging_if("len(d) > 150"), "time-limit", None),
    ("no memo", MEMO.replace("@lru_cache(None)", ""), "time-limit", "every-route"),
    ("sleeps on every grid", hanging_if("time.sleep(2.5)"), "time-limit", None),
]


LANGUAGES = ["c", "cpp", "java", "python", "javascript", "typescript", "go", "rust"]
ROUNDS = 7

Command = list[str | Path]
COACHED: Command = [DUNGEON, "judge"]
PLAIN: Command = [*COACHED, "--no-coach"]


def seconds_to_judge(command: Command, path: Path, verdict: str, mistake: str | None) -> float:
    start = time.perf_counter()
    run = subprocess.run([*command, path, "--json"], stdout=subprocess.PIPE)
    seconds = time.perf_counter() - start
    report = json.loads(run.stdout)
    if (report["verdict"], report["mistake"]) != (verdict, mistake):
        raise SystemExit(f"{path.name}: {report['mistake']}. {report['summary']}")
    return seconds


def accepting(folder: Path, other: Path) -> None:
    """The first run has an empty cache. After it, the commands take turns."""
    print("| language | first run, s | later runs, s | the other, s | speed | with the cost, s |")
    print("|---|--:|--:|--:|--:|--:|")
    commands: list[Command] = [PLAIN, [other, "judge"], COACHED]
    for language in LANGUAGES:
        new = [str(DUNGEON), "new", language, "--solved"]
        path = folder / subprocess.check_output(new, cwd=folder, text=True).strip()
        first = seconds_to_judge(PLAIN, path, "accepted", None)
        rounds = [
            [seconds_to_judge(command, path, "accepted", None) for command in commands]
            for _ in range(ROUNDS)
        ]
        ours, theirs, coached = map(min, zip(*rounds, strict=True))
        times = f"{first:.2f} | {ours:.2f} | {theirs:.2f} | {theirs / ours:.2f}x | {coached:.2f}"
        print(f"| {language} | {times} |")


def investigating(folder: Path) -> None:
    print("\n| solution | verdict | seconds |\n|---|---|--:|")
    path = folder / "solution.py"
    for name, source, verdict, mistake in SOLUTIONS:
        path.write_text(source)
        print(f"| {name} | {verdict} | {seconds_to_judge(PLAIN, path, verdict, mistake):.1f} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the released dungeon, which has no coach")
    other = parser.parse_args().other.resolve()
    subprocess.run(["cargo", "build", "--quiet", "--release"], check=True, cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        os.environ["DUNGEON_CACHE"] = folder
        accepting(Path(folder), other)
        investigating(Path(folder))


if __name__ == "__main__":
    main()
