"""Time `dungeon solve` beside other ways to read and solve a file. Every answer is checked.

Prints the reading tables of docs/performance.md. Needs bench/requirements.txt, GNU time and 1 GB of
temporary disk, or 7 GB with --huge.
"""

import argparse
import subprocess
import tempfile
import time
from functools import partial
from pathlib import Path

import numpy as np
import simdjson
from race import Contenders, compare, rolling

ROOT = Path(__file__).resolve().parent.parent
DUNGEON = ROOT / "target/release/dungeon"
SERDE_LOOP = ROOT / "target/release/examples/serde_loop"


def with_loadtxt(path: Path) -> bytes:
    return b"%d\n" % rolling(np.loadtxt(path, delimiter=",", dtype=np.int32))


def with_simdjson(path: Path) -> bytes:
    rows = simdjson.Parser().load(path)
    assert isinstance(rows, simdjson.Array)
    rooms = np.frombuffer(rows.as_buffer(of_type="i"), dtype=np.int64)
    return b"%d\n" % rolling(rooms.reshape(len(rows), -1))


def run(*command: str | Path) -> bytes:
    with tempfile.TemporaryFile() as output:
        subprocess.run(command, check=True, stdout=output)
        output.seek(0)
        return output.read()


def generate(path: Path, side: int, count: int = 1) -> Path:
    run(DUNGEON, "gen", f"--rows={side}", f"--columns={side}", f"--count={count}", "-o", path)
    return path


def speed(folder: Path) -> None:
    csv, json = generate(folder / "grid.csv", 5000), generate(folder / "grid.json", 5000)
    solve = partial(run, DUNGEON, "solve")
    python: Contenders = {
        "`numpy.loadtxt` + Numba, CSV": partial(with_loadtxt, csv),
        "`simdjson` + Numba, JSON": partial(with_simdjson, json),
    }
    ours: Contenders = {
        "`dungeon`, CSV": partial(solve, csv),
        "`dungeon`, JSON": partial(solve, json),
        "`dungeon`, CSV, one thread": partial(solve, "--threads=1", csv),
        "`dungeon`, CSV from a pipe": partial(
            run, "sh", "-c", 'cat "$1" | "$0" solve', DUNGEON, csv
        ),
    }
    serde = "`serde_json` + loop"
    compare(python | {f"{serde}, JSON": partial(run, SERDE_LOOP, json)} | ours, list(python))

    lines = generate(folder / "grids.jsonl", 3, count=1_000_000)
    ours = {
        "`dungeon`": partial(solve, lines),
        "`dungeon`, one thread": partial(solve, "--threads=1", lines),
    }
    compare({serde: partial(run, SERDE_LOOP, lines)} | ours, [serde])


def memory(folder: Path, sides: list[int]) -> None:
    print("| grid | from | MiB resident | ns a room |\n|---|---|--:|--:|")
    report = folder / "resident"
    timed = 'env time -f %M -o "$2" "$0" solve $3'
    for side in sides:
        binary = generate(folder / "large.npy", side)
        truth = rolling(np.load(binary, mmap_mode="r"))
        binary.unlink()
        for extension in ["csv", "json"]:
            path = generate(folder / f"large.{extension}", side)
            for flag in ["", "--route", "--threads=16"]:
                for source, script in [("file", f'{timed} "$1"'), ("pipe", f'cat "$1" | {timed}')]:
                    start = time.perf_counter()
                    answer = run("sh", "-c", script, DUNGEON, path, report, flag)
                    each = (time.perf_counter() - start) / side**2 * 1e9
                    if int(answer.split()[0]) != truth:
                        raise SystemExit(f"a wrong answer for {path.name} from a {source}")
                    name = f"{side}² {extension.upper()} {flag}".strip()
                    print(
                        f"| {name} | {source} | {int(report.read_text()) / 1024:.0f} | {each:.1f} |"
                    )
            path.unlink()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--huge", action="store_true", help="also try a grid of 10^9 rooms")
    huge = parser.parse_args().huge
    build = ["cargo", "build", "--release", "--quiet", "--bins", "--example", "serde_loop"]
    subprocess.run(build, check=True, cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        speed(Path(folder))
        memory(Path(folder), [10_000, 31_623] if huge else [10_000])


if __name__ == "__main__":
    main()
