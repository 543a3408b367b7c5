"""The kinds of array and generator that the search passes around."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

Indices: TypeAlias = NDArray[np.intp]
Bytes: TypeAlias = NDArray[np.uint8]
Patterns: TypeAlias = NDArray[np.uint8 | np.uint16]
"""Clues as numbers, which `patterns` describes."""
Floats: TypeAlias = NDArray[np.float64]
Mask: TypeAlias = NDArray[np.bool_]

GOLDEN = 0.6180339887498949
"""The golden ratio less one. Its multiples, modulo 1, spread evenly however many are taken."""

_Result = TypeVar("_Result")
Work: TypeAlias = Generator[None, None, _Result]
"""A generator that yields often and returns its result, so that its caller can cancel it."""


def finish(work: Work[_Result]) -> _Result:
    """Runs `work` to its end, and returns its result."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: _Result = stop.value
            return result


def evenly_spaced(words: Indices, count: int) -> Indices:
    """A systematic sample: `count` of `words`, at equal steps from the first."""
    return words[np.arange(count, dtype=np.int64) * len(words) // count]
