"""Names for the kinds of array and generator that the search passes around."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Indices: TypeAlias = NDArray[np.intp]
Bytes: TypeAlias = NDArray[np.uint8]
Floats: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

_Result = TypeVar("_Result")
Work: TypeAlias = Generator[None, None, _Result]
"""A computation that pauses often, so that whoever drives it can drop it."""


def finish(work: Work[_Result]) -> _Result:
    """Run `work` to its end."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: _Result = stop.value
            return result
