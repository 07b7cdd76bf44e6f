"""The readers, and their errors in Python's words."""

import errno
import os
import re
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, Protocol, TypeAlias

from dungeon_game import _native
from dungeon_game._types import Int32Array


class File(Protocol):
    def read(self) -> str | bytes: ...


Source: TypeAlias = str | os.PathLike[str] | File
Format: TypeAlias = Literal["auto", "brackets", "jsonl", "table", "contest", "npy", "xlsx"]
Mark: TypeAlias = Literal["point", "comma"]


class ReadWarning(UserWarning):
    """The input could have been read in another way too. It names the option for each."""


def read(
    source: Source,
    *,
    index: int | None = None,
    format: Format = "auto",
    sheet: str | None = None,
    blank: int | None = None,
    delimiter: str | None = None,
    decimal: Mark | None = None,
    header: bool | None = None,
    labels: bool | None = None,
    strict: bool = False,
) -> Int32Array:
    """The grid in a file: an int32 array, or nested lists if NumPy is not installed.

    `source` is a path or an open file. Its content decides the format: lists from source code, a
    problem example, a CSV or Markdown table, contest input, JSON Lines, .npy or .xlsx, gzipped or
    not. If it has several grids, `index` picks one, from 0. The options settle doubts:

    format     "brackets", "jsonl", "table", "contest", "npy" or "xlsx"
    sheet      a workbook's sheet, by name
    blank      the room that an empty cell stands for
    delimiter  the character between a table's cells; " " is any white space
    decimal    a table's decimal mark, "point" or "comma"
    header     whether a table's first row of numbers is a header
    labels     whether its first column holds labels
    strict     True makes every ReadWarning a ValueError

    Raises ValueError, with the line and column, for a bad grid, and OSError for a bad file.

    >>> import io
    >>> read(io.StringIO("a;b\\n-1;\\n3;4"), blank=0).tolist()
    [[-1, 0], [3, 4]]
    """
    if index is not None and not 0 <= index <= sys.maxsize:
        raise ValueError(f"there is no grid {index}: grids count from 0")
    options = _options(format, sheet, blank, delimiter, decimal, header, labels, strict)
    with _opened(source) as (name, opened):
        grid, doubts = _native.read(opened, options, index)
    for doubt in doubts:
        warnings.warn(_worded(name, None, doubt), ReadWarning, stacklevel=2)
    return grid


def read_all(
    source: Source,
    *,
    format: Format = "auto",
    sheet: str | None = None,
    blank: int | None = None,
    delimiter: str | None = None,
    decimal: Mark | None = None,
    header: bool | None = None,
    labels: bool | None = None,
    strict: bool = False,
) -> list[Int32Array]:
    """Every grid in a file, in order. The first bad one raises an error. See `read`.

    >>> import io
    >>> [grid.shape for grid in read_all(io.StringIO("[[1, 2]]\\n[[3], [4]]"))]
    [(1, 2), (2, 1)]
    """
    options = _options(format, sheet, blank, delimiter, decimal, header, labels, strict)
    with _opened(source) as (name, opened):
        entries = _native.read_all(opened, options)
    for index, (_, doubts) in enumerate(entries):
        for doubt in doubts:
            warnings.warn(_worded(name, index, doubt), ReadWarning, stacklevel=2)
    return [grid for grid, _ in entries]


def _options(
    format: str,
    sheet: str | None,
    blank: int | None,
    delimiter: str | None,
    decimal: str | None,
    header: bool | None,
    labels: bool | None,
    strict: bool,
) -> _native.Options:
    # pandas takes numbers for these, and counts from 0.
    if not isinstance(sheet, str | None):
        raise TypeError(f"sheet is {sheet!r}; give its name")
    for name, value in [("header", header), ("labels", labels)]:
        if not isinstance(value, bool | None):
            raise TypeError(f"{name} is {value!r}; give True if the table has one, or False")
    if delimiter is not None and len(delimiter) != 1:
        raise ValueError(f"delimiter is {delimiter!r}; give one character")
    return _native.Options(format, sheet, _room(blank), delimiter, decimal, header, labels, strict)


def _room(blank: int | None) -> int | None:
    if blank is None:
        return None
    try:
        _native.min_health([[blank]], 1)
    except (TypeError, ValueError) as error:
        raise type(error)(str(error).replace("room (0, 0)", "blank")) from None
    return int(blank)


_ERRNOS: dict[type[Exception], int] = {
    FileNotFoundError: errno.ENOENT,
    IsADirectoryError: errno.EISDIR,
    NotADirectoryError: errno.ENOTDIR,
    PermissionError: errno.EACCES,
}


@contextmanager
def _opened(source: Source) -> Iterator[tuple[str, str | bytes]]:
    """Yield a name, and a path or the contents. Word any refusal."""
    opened: str | bytes
    if isinstance(source, str | os.PathLike):
        name = opened = os.fsdecode(source)
    elif hasattr(source, "read"):
        name, contents = str(getattr(source, "name", "<input>")), source.read()
        opened = (
            contents.encode(errors="surrogateescape") if isinstance(contents, str) else contents
        )
    else:
        raise TypeError(f"the source is a path or an open file, not {type(source).__name__}")
    if not name.isprintable() or len(name) > 300:
        name = repr(name[:60])
    try:
        yield name, opened
    except _native.ReadError as error:
        kind, index, (place, message, hint) = error.args
        if issubclass(kind, OSError) and index is None and re.search(r"[\[\n]|\d,", str(opened)):
            hint = "to read text, wrap it in io.StringIO"
        if kind in _ERRNOS:
            raise kind(_ERRNOS[kind], message + (f"; {hint}" if hint else ""), name) from None
        raise kind(_worded(name, index, (place, message, hint))) from None


def _worded(name: str, index: int | None, remark: "_native._Remark") -> str:
    place, message, hint = remark
    where = name if place is None else f"{name}{':' if place[0].isdigit() else ', '}{place}"
    grid = f" (grid {index})" if index else ""
    return f"{where}{grid}: {message}" + (f"; {_as_keywords(hint)}" if hint else "")


# The readers name their options as the command's flags.
_KEYWORDS = [
    (r"--no-(header|labels)", r"\1=False"),
    (r"--(header|labels)", r"\1=True"),
    (r"--(blank|index|sheet) (\w+)", r"\1=\2"),
    (r"--(format|decimal|delimiter) (\w+|,)", r'\1="\2"'),
    (r"--(format|delimiter)", r"\1"),
]


def _as_keywords(hint: str) -> str:
    for flag, keyword in _KEYWORDS:
        hint = re.sub(flag, keyword, hint)
    return hint
