"""What the package asks of the process: its imports, its memory and its lock."""

import doctest
import subprocess
import sys
import threading

import dungeon_game as dg
import numpy as np
import pytest


def run(code):
    command = [sys.executable, "-c", code]
    result = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert result.returncode == 0, result.stderr
    return result.stdout.strip()


def test_lists_need_no_numpy():
    code = """
import io, sys
sys.modules["numpy"] = None
import dungeon_game as dg
grid = dg.read(io.StringIO("-4,5,2\\n1,-4,0"))
print(grid, dg.min_health(grid), dg.solve(grid).route, dg.needs(grid), dg.min_health_batch([grid]))
assert "needs 5 health" in dg.explain(grid).html()
"""
    assert run(code) == "[[-4, 5, 2], [1, -4, 0]] 5 RRD [[5, 1, 1], [4, 5, 1]] [5]"


def test_lists_do_not_import_numpy():
    code = "import sys, dungeon_game as dg; dg.solve([[1]]); print('numpy' in sys.modules)"
    assert run(code) == "False"


@pytest.mark.skipif(sys.platform != "linux", reason="reads the peak memory from /proc")
@pytest.mark.parametrize(("kind", "order"), [("i4", "C"), ("i4", "F"), ("i8", "C"), ("f4", "F")])
def test_an_array_is_not_copied(kind, order):
    code = f"""
import re, numpy as np, dungeon_game as dg
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) // 1024
grid = np.full((4096, 4096), -1, "{kind}", "{order}")
before = peak()
assert dg.min_health(grid) == dg.solve(grid).health == 8192
assert dg.min_health_batch([grid]) == dg.min_health_batch(grid[None]).tolist() == [8192]
print(peak() - before)
"""
    assert int(run(code)) < 16, "a copy takes 64 MiB"


@pytest.mark.parametrize(
    "call",
    [
        lambda grid, _: dg.min_health(grid),
        lambda grid, _: dg.solve(grid),
        lambda grid, _: dg.needs(grid),
        lambda grid, _: dg.explain(grid),
        lambda grid, _: dg.min_health_batch([grid]),
        lambda grid, _: dg.min_health_batch(list(grid.reshape(-1, 100, 100))),
        lambda grid, _: dg.min_health_batch(grid.reshape(-1, 10, 10)),
        lambda _, path: dg.read(path),
    ],
)
def test_another_thread_runs_during_a_long_call(call, tmp_path):
    grid, path = np.zeros((1100, 1100), np.int32), str(tmp_path / "grid.npy")
    np.save(path, grid)
    call(grid, path)
    go, ran = threading.Event(), threading.Event()
    other = threading.Thread(target=lambda: (go.wait(), ran.set()))
    interval = sys.getswitchinterval()
    # Now no thread takes the lock unless its holder gives it up.
    sys.setswitchinterval(1e4)
    try:
        other.start()
        go.set()
        assert any(call(grid, path) is not None and ran.is_set() for _ in range(500))
    finally:
        sys.setswitchinterval(interval)
        other.join()


@pytest.mark.skipif(sys.platform != "linux", reason="limits the address space")
@pytest.mark.parametrize(
    "call",
    [
        "min_health([[0] * 30_000] * 30_000)",
        "min_health(np.broadcast_to(np.int8(-1), (2, 5_000_000)))",
        "read(io.BytesIO((b'7,' * 999 + b'7' + bytes([10])) * 7_000))",
        "solve(np.broadcast_to(np.int8(-1), (100_000, 100_000)))",
    ],
)
def test_no_memory_is_an_exception(call):
    code = f"""
import io, resource, numpy as np, dungeon_game as dg
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 2**25, used + 2**25))
try:
    dg.{call}
except MemoryError as error:
    print(error)
"""
    assert "there is no memory" in run(code)


@pytest.mark.skipif(sys.platform == "win32", reason="needs an alarm")
@pytest.mark.parametrize(
    "call",
    [
        "min_health(zeros(10**9, 10**4))",
        "min_health_batch(zeros(10**7, 999, 999))",
        "min_health(np.broadcast_to(np.array(Fraction(1)), (10**5, 10**3)))",
        "min_health(np.broadcast_to(np.array(Decimal(1)), (10**5, 10**3)))",
        "needs(zeros(20_000, 20_000))",
        "explain(zeros(20_000, 20_000))",
        "generate(20_000, 20_000)",
        "read(silent_pipe)",
        "check(silent_pipe)",
    ],
)
def test_ctrl_c_ends_a_long_call(call):
    code = f"""
import os, signal, numpy as np, dungeon_game as dg
from decimal import Decimal
from fractions import Fraction
zeros = lambda *shape: np.broadcast_to(np.zeros(shape[-1], "i2"), shape)
silent_pipe = f"/dev/fd/{{os.pipe()[0]}}"
signal.signal(signal.SIGALRM, signal.default_int_handler)
signal.setitimer(signal.ITIMER_REAL, 0.05)
try:
    dg.{call}
except KeyboardInterrupt:
    print("stopped")
"""
    assert run(code) == "stopped"


@pytest.mark.parametrize("module", [dg, dg._solve, dg._read, dg._explain, dg._check, dg._generate])
def test_the_docstrings(module):
    failed, tried = doctest.testmod(module)
    assert tried > 0 and failed == 0
