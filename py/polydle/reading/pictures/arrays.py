"""The kinds of array that the picture reader passes around."""

from collections.abc import Iterable
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Pixels: TypeAlias = NDArray[np.uint8]
"""A picture or a part of one, as (height, width, 3) levels of red, green and blue."""
Floats: TypeAlias = NDArray[np.floating]
Indices: TypeAlias = NDArray[np.intp]
Mask: TypeAlias = NDArray[np.bool_]

LUMA = np.array([0.299, 0.587, 0.114], np.float32)
"""The share that each channel has in brightness."""


def shrunk(pixels: Pixels, step: int) -> Pixels:
    """Return the picture `step` times smaller, by averaging each square of pixels."""
    if step == 1:
        return pixels
    height, width = pixels.shape[0] // step, pixels.shape[1] // step
    whole = pixels[: height * step, : width * step]
    total = np.zeros((height, width * step, 3), np.uint32)
    for down in range(step):
        total += whole[down::step]
    mean = np.empty((height, width, 3), np.uint8)
    for channel in range(3):  # A channel at a time keeps NumPy's inner loops long.
        mean[..., channel] = sum(total[:, at::step, channel] for at in range(step)) // step**2
    return mean


def median(values: Iterable[float]) -> float:
    """Return the median of a few numbers.

    NumPy's is slow on short lists, and importing `statistics` would enlarge the worker's download.
    """
    ordered = sorted(values)
    return (ordered[len(ordered) // 2] + ordered[(len(ordered) - 1) // 2]) / 2
