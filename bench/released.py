"""Time this checkout beside the release, which is built from git. Every answer is checked.

Prints the tables of docs/performance.md that compare them. Needs Linux, GNU time,
bench/requirements.txt and 1 GB of temporary disk.
"""

import argparse
import importlib.machinery
import importlib.util
import json
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from types import ModuleType

import numpy as np
from numpy.typing import NDArray
from race import rolling_batch

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "8f002ce"
RELEASED = ROOT / "target/released"
BUILDS = [RELEASED / "target/release", ROOT / "target/release"]

Grids = NDArray[np.int32]
# A name, a file, whether it comes through a pipe, and its grids.
Case = tuple[str, Path, bool, Grids]


def build() -> None:
    if not RELEASED.exists():
        subprocess.run(["git", "clone", "--quiet", "--shared", ROOT, RELEASED], check=True)
        subprocess.run(["git", "checkout", "--quiet", RELEASE], check=True, cwd=RELEASED)
    for folder in [RELEASED, ROOT]:
        command = "cargo build --quiet --release -p dungeon-cli -p dungeon-py"
        subprocess.run(command.split(), check=True, cwd=folder)


def medians(contenders: Sequence[tuple[Callable[[], object], object]], turns: int) -> list[float]:
    """The median seconds of each, in turns. Each must give the answer that is beside it."""
    times: list[list[float]] = [[] for _ in contenders]
    for _ in range(turns):
        for (run, expected), seconds in zip(contenders, times, strict=True):
            start = time.perf_counter()
            answer = run()
            seconds.append(time.perf_counter() - start)
            if (answer.tolist() if isinstance(answer, np.ndarray) else answer) != expected:
                raise SystemExit(f"a wrong answer from {run}")
    return [statistics.median(seconds) for seconds in times]


def library(words: list[str]) -> None:
    """Two versions of one crate can be linked together only if one comes from git."""
    folder = ROOT / "target/beside-release"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "Cargo.toml").write_text(f"""
        package = {{ name = "library", edition = "2024" }}
        bin = [{{ name = "library", path = "{ROOT}/crates/dungeon-game/benches/released.rs" }}]
        workspace = {{}}
        [dependencies]
        dungeon-game.path = "{ROOT}/crates/dungeon-game"
        released = {{ package = "dungeon-game", git = "{ROOT.as_uri()}", rev = "{RELEASE}" }}
    """)
    subprocess.run(["cargo", "run", "--quiet", "--release", "--", *words], check=True, cwd=folder)


def random(*shape: int) -> Grids:
    return np.random.default_rng(174).integers(-1000, 1001, shape, np.int32)


def write_lines(path: Path, values: Iterator[object]) -> None:
    path.write_text("".join(json.dumps(value, separators=(",", ":")) + "\n" for value in values))


def cases(folder: Path) -> Iterator[Case]:
    path, large = folder / "input", random(1, 5000, 5000)
    for kind in ["int32", "int64"]:
        np.save(folder / "input.npy", large[0].astype(kind))
        yield f"5000² `.npy`, `{kind}`", folder / "input.npy", False, large
    path.write_text("".join(",".join(map(str, row.tolist())) + "\n" for row in large[0]))
    yield "5000² CSV from a pipe", path, True, large
    yield "5000² CSV", path, False, large
    grids = random(1, 2000, 2000)
    np.savetxt(path, grids[0])
    yield "2000² from `savetxt`", path, False, grids
    np.savetxt(path, grids[0], "%.1f", ",")
    yield "2000² CSV as `12.0`", path, False, grids
    grids = random(500, 200, 200)
    write_lines(path, (grid.tolist() for grid in grids))
    yield "500 lines of 200²", path, False, grids
    write_lines(path, iter([grids.tolist()]))
    yield "one list of 500 of 200²", path, False, grids
    grids = random(500_000, 3, 3)
    write_lines(path, iter(grids.tolist()))
    yield "500,000 lines of 3²", path, False, grids
    yield "the same from a pipe", path, True, grids
    pairs = enumerate(zip(grids.tolist(), rolling_batch(grids).tolist(), strict=True))
    write_lines(path, ({"id": i, "grid": grid, "expected": health} for i, (grid, health) in pairs))
    yield "the same with `id` and `expected`", path, False, grids


def shell(script: str, *arguments: Path) -> bytes:
    with tempfile.TemporaryFile() as output:
        subprocess.run(["sh", "-c", script, *arguments], check=True, stdout=output)
        output.seek(0)
        return output.read()


def reading(words: list[str]) -> None:
    print("| input | ms | speed | only reading, ms | MiB | the release's |\n|---|" + "--:|" * 5)
    with tempfile.TemporaryDirectory() as folder:
        for name, path, is_piped, grids in cases(Path(folder)):
            if words and not any(word in name for word in words):
                continue
            solve = 'cat "$1" | {}"$0" solve' if is_piped else '{}"$0" solve "$1"'
            read = 'cat "$0" | cat >/dev/null' if is_piped else 'cat "$0" >/dev/null'
            truth = b"".join(b"%d\n" % health for health in rolling_batch(grids))
            runs = [partial(shell, solve.format(""), built / "dungeon", path) for built in BUILDS]
            contenders = [(run, truth) for run in runs] + [(partial(shell, read, path), b"")]
            before, now, limit = medians(contenders, 9)
            timed = solve.format("env time -f %M ") + " 2>&1 >/dev/null"
            old, new = [int(shell(timed, built / "dungeon", path)) / 1024 for built in BUILDS]
            figures = f"{now * 1000:.0f} | {before / now:.1f}x | {limit * 1000:.0f}"
            print(f"| {name} | {figures} | {new:.0f} | {old:.0f} |", flush=True)


def native(built: Path) -> ModuleType:
    loader = importlib.machinery.ExtensionFileLoader("_native", str(built / "lib_native.so"))
    spec = importlib.util.spec_from_loader("_native", loader)
    assert spec
    return importlib.util.module_from_spec(spec)


def python(words: list[str]) -> None:
    print("| array | ms | speed | only reading, ms |\n|---|--:|--:|--:|")
    modules = [native(built) for built in BUILDS]
    for module in modules:
        assert module.__spec__ and module.__spec__.loader
        module.__spec__.loader.exec_module(module)
    for title, grids, kinds in [
        ("1000²", random(1, 1000, 1000), ["int32", "int16", "int64", "float64"]),
        ("200²", random(1, 200, 200), ["int64"]),
        ("100,000 of 3²", random(100_000, 3, 3), ["int32", "int64"]),
        ("100,000 of 10²", random(100_000, 10, 10), ["int32", "int64"]),
    ]:
        truth, is_batch = rolling_batch(grids).tolist(), len(grids) > 1
        for kind in (kind for kind in kinds if not words or kind in words):
            array = (grids if is_batch else grids[0]).astype(kind)
            calls = [m.min_health_batch if is_batch else m.min_health for m in modules]
            runs = [(partial(call, array, 1), truth if is_batch else truth[0]) for call in calls]
            read = partial(np.max, array.view(np.int16))
            before, now, limit = medians([*runs, (read, read())], 15 if is_batch else 501)
            figures = f"{now * 1000:.2f} | {before / now:.1f}x | {limit * 1000:.2f}"
            print(f"| {title}, `{kind}` | {figures} |", flush=True)


def main() -> None:
    tables = {"library": library, "reading": reading, "python": python}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", nargs="?", choices=tables, help="print only this table")
    parser.add_argument("words", nargs="*", help="keep only the rows that contain one of these")
    arguments = parser.parse_args()
    if arguments.table != "library":
        build()
    for name in [arguments.table] if arguments.table else tables:
        tables[name](arguments.words)
        print()


if __name__ == "__main__":
    main()
