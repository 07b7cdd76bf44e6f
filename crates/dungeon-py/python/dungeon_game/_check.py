"""Checking claimed answers."""

import operator
import os
from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from dungeon_game import _native
from dungeon_game._read import Label, ReadOptions, label, native_options
from dungeon_game._source import File, Source, opened, warn

if TYPE_CHECKING:
    from typing_extensions import Unpack


@dataclass(frozen=True)
class Verdict:
    """The claims about one grid, beside the truth. It is true if they are all right.

    right        whether the claimed health, route and needs are all right
    claimed      the claimed health, or None if only a route or needs were claimed
    health       the least starting health, and `route` one that survives on it
    deaths       for a claim that is too low, the first ten rooms that stop him, each as its row,
                 its column and the most health that he has there; `death_count` counts them all
    proof        all of that in words
    index        the grid's position in the input, from 0, with its `id` and `name` if it has them
    """

    right: bool
    claimed: int | None
    health: int
    route: str
    deaths: list[tuple[int, int, int]] = field(repr=False)
    death_count: int = field(repr=False)
    proof: str = field(repr=False)
    index: int
    id: Label
    name: Label

    def __bool__(self) -> bool:
        return self.right


def check(
    source: Source,
    *,
    answers: Iterable[int] | Source | None = None,
    **options: "Unpack[ReadOptions]",
) -> list[Verdict]:
    """A verdict on the claims about each grid in a file, as `dungeon check` gives it.

    A claim is `expected`, `route` or `needs` in a JSON object, or the number after `Output:`.
    `answers` replaces the claimed healths: it is a list of numbers, or a file of them. A grid
    without a claim raises ValueError, and so does a spare answer. The options are those of `read`.

    >>> import io
    >>> [verdict] = check(io.StringIO("Input: [[-4, 5, 2], [1, -4, 0]] Output: 7"))
    >>> print(verdict.proof)
    7 is more than he needs. The answer is 5.
      Starting with 5, he survives the route RRD.
    >>> all(check(io.StringIO("[[-1]] [[-2]]"), answers=[2, 3]))
    True
    """
    claims = None if answers is None else [str(health) for health in _healths(answers)]
    with opened(source) as (name, contents):
        found = _native.check(contents, native_options(**options), claims)
    if claims is not None and len(claims) > len(found):
        raise ValueError(f"there are {len(claims)} answers, but the grids end after {len(found)}")
    warn(name, (remarks for *_, remarks in found))
    return [
        Verdict(**fields, index=index, id=label(labels[0]), name=label(labels[1]))
        for index, (fields, labels, _) in enumerate(found)
    ]


def _healths(answers: Iterable[int] | Source) -> list[int]:
    if isinstance(answers, str | os.PathLike | File):
        with opened(answers) as (_, contents):
            data = Path(contents).read_bytes() if isinstance(contents, str) else contents
            return _native.read_answers(data)
    if isinstance(answers, bytes | Mapping | Set) or not isinstance(answers, Iterable):
        raise TypeError(f"answers is a list of numbers or a file, not {type(answers).__name__}")
    return [operator.index(health) for health in answers]
