"""The readers."""

import json
import sys
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, TypeAlias, TypedDict

from dungeon_game import _native
from dungeon_game._source import Source, opened, warn
from dungeon_game._types import Int32Array

if TYPE_CHECKING:
    from typing_extensions import Unpack

Format: TypeAlias = Literal["auto", "brackets", "jsonl", "table", "contest", "npy", "xlsx"]
Mark: TypeAlias = Literal["point", "comma"]
Label: TypeAlias = str | int | float | None


class ReadOptions(TypedDict, total=False):
    """The keywords of `read` that say how to read."""

    format: Format
    sheet: str | None
    blank: int | None
    delimiter: str | None
    decimal: Mark | None
    header: bool | None
    labels: bool | None
    strict: bool


@dataclass(frozen=True, eq=False)
class Entry:
    """A grid, and what its file says about it. What the file does not say is None.

    index     its position in the file, from 0
    id, name  those of its JSON object
    expected  its object's `expected`, or the number after its `Output:`
    """

    grid: Int32Array
    index: int
    id: Label
    name: Label
    expected: int | None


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
    options = native_options(format, sheet, blank, delimiter, decimal, header, labels, strict)
    with opened(source) as (name, contents):
        grid, remarks = _native.read(contents, options, index)
    warn(name, [remarks])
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
    options = native_options(format, sheet, blank, delimiter, decimal, header, labels, strict)
    with opened(source) as (name, contents):
        found = _native.read_all(contents, options, False)
    warn(name, (remarks for *_, remarks in found))
    return [grid for grid, *_ in found]


def read_entries(source: Source, **options: "Unpack[ReadOptions]") -> list[Entry]:
    """Like `read_all`, with each grid's `id`, `name` and `expected` answer.

    An answer that is no whole number raises ValueError.

    >>> import io
    >>> [entry] = read_entries(io.StringIO('{"id": 7, "grid": [[-1, 2]], "expected": 2}'))
    >>> entry.id, entry.grid.tolist(), entry.expected
    (7, [[-1, 2]], 2)
    """
    with opened(source) as (name, contents):
        found = _native.read_all(contents, native_options(**options), True)
    warn(name, (remarks for *_, remarks in found))
    return [
        Entry(grid, index, label(labels[0]), label(labels[1]), expected)
        for index, (grid, labels, expected, _) in enumerate(found)
    ]


def label(given: tuple[str, bool] | None) -> Label:
    """An `id` or a `name`, from its text and whether that is a number."""
    if given is None:
        return None
    text, is_number = given
    return json.loads(text) if is_number else text


def native_options(
    format: str = "auto",
    sheet: str | None = None,
    blank: int | None = None,
    delimiter: str | None = None,
    decimal: str | None = None,
    header: bool | None = None,
    labels: bool | None = None,
    strict: bool = False,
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
