"""Time `dungeon grade` on generated classes. Every mark is checked.

Prints the grading table of docs/performance.md. Needs Linux.
"""

import json
import re
import subprocess
import tempfile
import time
import zipfile
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
DUNGEON = ROOT / "target/release/dungeon"
MODEL = (ROOT / "crates/dungeon-languages/src/python/model.py").read_text()

# The code and the score of each student in a group of ten.
SUBMISSIONS = [
    *[(MODEL, 100)] * 6,
    *[(MODEL.replace("max(1,", "max(0,"), 85)] * 2,
    ((ROOT / "examples/slip.py").read_text(), 85),
    ((ROOT / "examples/forward.py").read_text(), 40),
]


def write_class(path: Path, students: int) -> list[int]:
    """Write a download with Canvas's file names, and return the score that each student should get.

    A comment makes each file different, so that each is judged. In a class of over 300, files
    repeat and are judged once, but each student still gets a row and a page.
    """
    scores = []
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as download:
        for number in range(students):
            code, score = SUBMISSIONS[number % len(SUBMISSIONS)]
            name = f"student{number:04}_{number + 1000}_{number + 9000}_solution.py"
            download.writestr(name, f"{code}\n# {number if students <= 300 else 0}\n")
            scores.append(score)
    return scores


def grade(download: Path, marks: Path, jobs: int, scores: list[int]) -> tuple[float, float]:
    """The seconds, and the most MiB that `dungeon` itself had, without its children."""
    command = [str(DUNGEON), "grade", str(download), "-o", str(marks), f"--jobs={jobs}", "--json"]
    with tempfile.TemporaryFile() as rows:
        start, peak = time.perf_counter(), 0
        process = subprocess.Popen(command, stdout=rows)
        while process.poll() is None:
            found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{process.pid}/status").read_text())
            peak = int(found[1]) if found else peak
            time.sleep(0.02)
        seconds = time.perf_counter() - start
        rows.seek(0)
        if [json.loads(row)["score"] for row in rows] != scores:
            raise SystemExit(f"{download.name} has wrong marks")
    return seconds, peak / 1024


def main() -> None:
    subprocess.run(["cargo", "build", "--quiet", "--release"], check=True, cwd=ROOT)
    print("| students | jobs | seconds | a second run, s | MiB |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for students, each_jobs in [(20, [1, 2]), (300, [2]), (3000, [2])]:
            download = folder / f"{students}.zip"
            scores = write_class(download, students)
            for jobs in each_jobs:
                marks = folder / f"{download.stem} {jobs}"
                seconds, mib = grade(download, marks, jobs, scores)
                again, _ = grade(download, marks, jobs, scores)
                figures = f"{jobs} | {seconds:.1f} | {again:.2f} | {mib:.0f}"
                print(f"| {download.stem} | {figures} |", flush=True)


if __name__ == "__main__":
    main()
