"""Turns a tile into a glyph: its letter as light on dark, at a standard size and position.

The letters' size and position are measured once, as the median over all tiles, since a game uses
one font. Measuring each letter alone would be misled by a tick in the corner or a pen stroke.
"""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from polydle.reading.pictures.arrays import LUMA, Floats, Mask, Pixels

ROWS, COLUMNS = 24, 20
_LETTER_ROWS = 12.5
"""How many of a glyph's rows the letter takes. The rest are for accents and tails."""
_OVERLAY_CONTRAST = 30
_PEN_CHROMA = 70
"""A pixel with this much more chroma than its tile's fill is a pen stroke, and is ignored."""


class Ink(NamedTuple):
    """The pixels of a tile that make up its letter."""

    amounts: Floats
    """For each pixel, from 0 for the tile's fill to 1 for the letter's colour."""
    contrast: float
    """The difference in brightness between the fill and the letter."""
    overlaid: bool
    """Whether something that reaches in from a side, such as a toast, hides part of the middle."""


NO_INK = Ink(np.zeros((0, 0), np.float32), 0, overlaid=False)


class Lettering(NamedTuple):
    """The centre and the height of a game's letters, as shares of a tile's width and height."""

    x: float
    y: float
    height: float


def brightness(colour: Floats) -> float:
    return float(colour @ LUMA)


def ink_of(tile: Pixels, fill: Floats) -> Ink:
    """Separate a tile's letter from its fill, by brightness, which JPEG blurs less than colour."""
    red, green, blue = tile[..., 0], tile[..., 1], tile[..., 2]
    chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    lighter = (tile - fill.astype(np.float32)) @ LUMA
    lighter[chroma > fill.max() - fill.min() + _PEN_CHROMA] = 0
    height, width = lighter.shape
    middle = np.s_[height // 4 : height - height // 4, width // 4 : width - width // 4]
    overlay = _from_the_sides(np.abs(lighter) > _OVERLAY_CONTRAST)
    lighter[overlay] = 0
    centre = lighter[middle]
    sign = 1 if (centre * centre * centre).sum() >= 0 else -1
    contrast = float((sign * centre).max())
    amounts = (lighter * (sign / max(contrast, 1))).clip(0, 1)
    return Ink(amounts, contrast, bool(overlay[middle].mean() > 0.03))


def _from_the_sides(marked: Mask) -> Mask:
    """Return the marked pixels that an unbroken marked run joins to the left or right edge."""
    from_left = np.logical_and.accumulate(marked, axis=1)
    reached: Mask = from_left | np.logical_and.accumulate(marked[:, ::-1], axis=1)[:, ::-1]
    return reached


def lettering_of(inks: Sequence[Ink]) -> Lettering:
    """Return where a game's letters lie in their tiles, as the median over these inks."""
    x, top, bottom = np.median([_extent(ink.amounts) for ink in inks], axis=0).tolist()
    return Lettering(x, (top + bottom) / 2, max(bottom - top, 0.15))


def _extent(amounts: Floats) -> tuple[float, float, float]:
    """Return the ink's centre x, top and bottom, as fractions. The tile's edges are ignored."""
    height, width = amounts.shape
    above, beside = max(1, height // 14), round(max(0.2 * width, width / 2 - 0.36 * height))
    inked = amounts[above:-above, beside:-beside] > 0.45
    rows, columns = np.flatnonzero(inked.any(axis=1)), np.flatnonzero(inked.any(axis=0))
    if not len(rows):
        return 0.5, 0.3, 0.7
    x = beside + (columns[0] + columns[-1] + 1) / 2
    return x / width, (above + rows[0]) / height, (above + rows[-1] + 1) / height


def glyph_of(ink: Ink, lettering: Lettering, squash: float = 1) -> Floats:
    """Resample a tile's ink to the model's input, stretching it if it has a `Cell.squash`."""
    height, width = ink.amounts.shape
    step = lettering.height * height / _LETTER_ROWS
    down = _resampling(height, lettering.y * height, step, ROWS)
    across = _resampling(width, lettering.x * width, step / squash, COLUMNS)
    return (down @ ink.amounts @ across.T).ravel()


def _resampling(size: int, centre: float, step: float, count: int) -> Floats:
    """Return a matrix that resamples `size` pixels to `count`, with a triangle filter."""
    places = centre + step * (np.arange(count, dtype=np.float32) - (count - 1) / 2)
    reach = max(step, 1)
    distances = np.abs(places[:, None] - np.arange(0.5, size, dtype=np.float32))
    weights: Floats = np.maximum(reach - distances, 0) / reach**2
    return weights
