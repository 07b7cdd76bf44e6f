"""What the readers read from, and their errors and warnings in Python's words."""

import errno
import os
import re
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Protocol, TypeAlias, runtime_checkable

from dungeon_game import _native


@runtime_checkable
class File(Protocol):
    def read(self) -> str | bytes: ...


Source: TypeAlias = str | os.PathLike[str] | File


class ReadWarning(UserWarning):
    """The input could have been read in another way, or something in it was left out."""


_ERRNOS: dict[type[Exception], int] = {
    FileNotFoundError: errno.ENOENT,
    IsADirectoryError: errno.EISDIR,
    NotADirectoryError: errno.ENOTDIR,
    PermissionError: errno.EACCES,
}


@contextmanager
def opened(source: Source) -> Iterator[tuple[str, str | bytes]]:
    """Yield a name, and a path or the contents. Word any refusal."""
    contents: str | bytes
    if isinstance(source, str | os.PathLike):
        name = contents = os.fsdecode(source)
    elif hasattr(source, "read"):
        name, data = str(getattr(source, "name", "<input>")), source.read()
        contents = data.encode(errors="surrogateescape") if isinstance(data, str) else data
    else:
        raise TypeError(f"the source is a path or an open file, not {type(source).__name__}")
    if not name.isprintable() or len(name) > 300:
        name = repr(name[:60])
    try:
        yield name, contents
    except _native.ReadError as error:
        kind, index, (place, message, hint) = error.args
        is_like_text = isinstance(contents, str) and re.search(r"[\[\n]|\d,", contents)
        if issubclass(kind, OSError) and index is None and is_like_text:
            hint = "to read text, wrap it in io.StringIO"
        if kind in _ERRNOS:
            raise kind(_ERRNOS[kind], message + (f"; {hint}" if hint else ""), name) from None
        raise kind(_worded(name, index, (place, message, hint))) from None


def warn(name: str, remarks: "Iterable[list[_native._Remark]]") -> None:
    """Give the warnings of each grid, at the line that called the public function."""
    for index, of_grid in enumerate(remarks):
        for remark in of_grid:
            warnings.warn(_worded(name, index, remark), ReadWarning, stacklevel=3)


def _worded(name: str, index: int | None, remark: "_native._Remark") -> str:
    place, message, hint = remark
    where = name if place is None else f"{name}{':' if place[0].isdigit() else ', '}{place}"
    grid = f" (grid {index})" if index else ""
    return f"{where}{grid}: {message}" + (f"; {hint}" if hint else "")
