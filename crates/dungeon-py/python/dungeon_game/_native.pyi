from collections.abc import Iterable
from typing import TypeAlias, final

from typing_extensions import Self

from dungeon_game._types import Array, GridLike, Int32Array, Int64Array

__all__ = [
    "VERSION",
    "Options",
    "ReadError",
    "Trace",
    "min_health",
    "min_health_batch",
    "needs",
    "read",
    "read_all",
    "solve",
]

VERSION: str

def min_health(grid: GridLike, threads: int) -> int: ...
def min_health_batch(grids: Array | Iterable[GridLike], threads: int) -> Int64Array | list[int]: ...
def solve(grid: GridLike, threads: int) -> tuple[int, str, bytes]: ...
def needs(grid: GridLike) -> Int64Array: ...

# The place, the message and the help.
_Remark: TypeAlias = tuple[str | None, str, str | None]

class ReadError(Exception):
    args: tuple[type[Exception], int | None, _Remark]

@final
class Options:
    def __new__(
        cls,
        format: str,
        sheet: str | None,
        blank: int | None,
        delimiter: str | None,
        decimal: str | None,
        header: bool | None,
        labels: bool | None,
        strict: bool,
    ) -> Self: ...

def read(
    source: bytes | str, options: Options, index: int | None
) -> tuple[Int32Array, list[_Remark]]: ...
def read_all(source: bytes | str, options: Options) -> list[tuple[Int32Array, list[_Remark]]]: ...

@final
class Trace:
    def __new__(cls, grid: GridLike, method: str, title: str | None) -> Self: ...
    def text(self, steps: bool, width: int) -> str: ...
    def html(self) -> str: ...
    def svg(self, figure: str) -> str: ...
    def png(self, figure: str) -> bytes: ...
