"""Measure how often `dungeon judge` finds the lines of a slip, and how long it searches.

Prints the table of slips in docs/performance.md. Each reported fix is applied and judged again, on
tests of another seed, so a false one shows. Needs the compiler of each language in the set.

In a set, `=== NAME KIND` starts a program. A line that starts with `-` is only in the wrong
program, one with `+` is only in the mended one, and one with a space is in both.
"""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent

RIGHT_LINES = "the right lines"
OTHER_LINES = "other lines that mend it"
NO_SLIP = "no slip"
FALSE_LINE = "a false line"
OUTCOMES = [RIGHT_LINES, OTHER_LINES, NO_SLIP, FALSE_LINE]


@dataclass
class Program:
    name: str
    kind: str
    lines: list[str]
    wrong_lines: set[int]


def read_set(path: Path) -> list[Program]:
    programs: list[Program] = []
    for line in path.read_text().splitlines():
        if line.startswith("=== "):
            _, name, kind = line.split()
            programs.append(Program(name, kind, [], set()))
        elif programs and not line.startswith("+"):
            programs[-1].lines.append(line[1:])
            if line.startswith("-"):
                programs[-1].wrong_lines.add(len(programs[-1].lines))
    return programs


def judge(dungeon: Path, path: Path, lines: list[str], *flags: str) -> tuple[Any, float]:
    path.write_text("\n".join(lines) + "\n")
    start = time.perf_counter()
    run = subprocess.run([dungeon, "judge", path, "--json", *flags], stdout=subprocess.PIPE)
    return json.loads(run.stdout), time.perf_counter() - start


def measure(dungeon: Path, path: Path, program: Program) -> tuple[str, float]:
    """The outcome, and how much longer the judge took than it does with no coach."""
    plain, plain_seconds = judge(dungeon, path, program.lines, "--no-coach")
    if plain["verdict"] in ("accepted", "compile-error"):
        raise SystemExit(f"{program.name} is no wrong program: {plain['summary']}")
    report, seconds = judge(dungeon, path, program.lines)
    slip, search_seconds = report["slip"], seconds - plain_seconds
    if not slip:
        return NO_SLIP, search_seconds
    fixes = {fix["line"]: fix["fix"] for fix in [slip, *slip["also"]]}
    mended = [fixes.get(number, line) for number, line in enumerate(program.lines, 1)]
    again, _ = judge(dungeon, path, mended, "--no-coach", "--seed", "174")
    if again["verdict"] != slip["mended"]:
        return FALSE_LINE, search_seconds
    return RIGHT_LINES if set(fixes) == program.wrong_lines else OTHER_LINES, search_seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("set", type=Path, nargs="?", default=ROOT / "bench/slips/blind.txt")
    parser.add_argument("--dungeon", type=Path, default=ROOT / "target/release/dungeon")
    parser.add_argument("--only", nargs="+", default=[""], help="the starts of programs' names")
    args = parser.parse_args()

    outcomes: dict[str, Counter[str]] = defaultdict(Counter)
    times: dict[str, list[float]] = defaultdict(list)
    with tempfile.TemporaryDirectory() as folder:
        for program in read_set(args.set):
            if program.name.startswith(tuple(args.only)):
                path = Path(folder, program.name)
                outcome, seconds = measure(args.dungeon, path, program)
                print(f"{program.name:14} {program.kind:9} {seconds:5.1f} s  {outcome}", flush=True)
                outcomes[program.kind][outcome] += 1
                times[path.suffix].append(seconds)

    print(f"\n| slips | programs | {' | '.join(OUTCOMES)} |\n|---|---|---|---|---|---|")
    for kind, counts in outcomes.items():
        print(f"| {kind} | {counts.total()} | {' | '.join(str(counts[o]) for o in OUTCOMES)} |")
    print("\n| files | programs | median search | longest |\n|---|---|---|---|")
    for suffix, all_seconds in times.items():
        median, longest = statistics.median(all_seconds), max(all_seconds)
        print(f"| `{suffix}` | {len(all_seconds)} | {median:.1f} s | {longest:.1f} s |")
    if any(counts[FALSE_LINE] for counts in outcomes.values()):
        raise SystemExit("A false line was reported.")


if __name__ == "__main__":
    main()
