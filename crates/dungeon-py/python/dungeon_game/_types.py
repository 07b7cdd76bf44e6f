"""The types that the modules share. None needs NumPy at run time."""

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any, Protocol, SupportsFloat, TypeAlias


class Array(Protocol):
    """A NumPy array, a data frame, a tensor or the like."""

    def __array__(self) -> object: ...


GridLike: TypeAlias = Array | Iterable[Iterable[SupportsFloat]] | Iterable[SupportsFloat]

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    Int32Array: TypeAlias = NDArray[np.int32]
    Int64Array: TypeAlias = NDArray[np.int64]
else:
    Int32Array = Int64Array = Any
