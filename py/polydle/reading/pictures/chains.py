"""Finds chains: evenly spaced runs of similar boxes, such as a row of tiles or of keys."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from polydle.reading.pictures.arrays import Floats, Indices, Mask, median


class Chain(NamedTuple):
    left: float
    """The x of the first box's centre."""
    pitch: float
    width: float
    height: float
    length: int


def find_chains(boxes: Floats, picture_width: int, length: int) -> Iterator[tuple[Chain, Indices]]:
    """Yield every chain, with the indexes of its boxes. `length` is that of the game's words."""
    following = _next_in_line(boxes, picture_width)
    for first in sorted(following.keys() - following.values()):
        members = [first]
        while members[-1] in following:
            members.append(following[members[-1]])
        if len(members) >= 3:
            yield from _split_at_gaps(boxes, np.array(members), picture_width, length)


def _next_in_line(boxes: Floats, picture_width: int) -> dict[int, int]:
    """Map each box's index to that of the similar box just to its right, if there is one."""
    x, y, width, height = boxes.T
    this, that = np.nonzero(np.abs(y[:, None] - y) < 0.15 * height[:, None])
    wider = np.maximum(width[this], width[that])
    gap = x[that] - x[this] - (width[this] + width[that]) / 2
    cut = _is_cut(x, width, picture_width)
    slack = np.where(cut[this] | cut[that], 0.4, 0.2)
    pairs = np.flatnonzero(
        (gap > -2)
        & (gap < 0.6 * wider)
        & (np.abs(width[this] - width[that]) <= slack * wider)
        & (np.abs(height[this] - height[that]) <= 0.25 * height[this])
    )
    nearest_last = pairs[np.argsort(-gap[pairs], kind="stable")]
    return dict(zip(this[nearest_last].tolist(), that[nearest_last].tolist()))


def _is_cut(centres: Floats, sizes: Floats, limit: int) -> Mask:
    """Return which boxes touch the picture's edge, and so may be cut short."""
    return (centres - sizes / 2 <= 1) | (centres + sizes / 2 >= limit - 1)


def _split_at_gaps(
    boxes: Floats, members: Indices, picture_width: int, length: int
) -> Iterator[tuple[Chain, Indices]]:
    """Split a run of boxes into chains wherever the spacing widens.

    Boards that stand side by side are only a little further apart than their tiles are.
    """
    line = boxes[members]
    _, _, width, height = map(median, line.T.tolist())
    x = line[:, 0].copy()
    cut = _is_cut(x, line[:, 2], picture_width)
    x[0] -= cut[0] * max(0, width - line[0, 2]) / 2
    x[-1] += cut[-1] * max(0, width - line[-1, 2]) / 2
    pitches = np.diff(x)
    usual = median(pitches.tolist())
    wide = pitches > usual + max(1.1, 0.06 * usual)
    # If the run is a whole number of words, a smaller gap is enough at the end of a word.
    if len(line) % length == 0:
        word_ends = np.arange(1, len(line)) % length == 0
        wide |= pitches > pitches[~word_ends].max() + 1.1
    gaps = np.flatnonzero(wide) + 1
    for part, indices in zip(np.split(x, gaps), np.split(members, gaps)):
        if len(part) > 1:
            pitch = float(part[-1] - part[0]) / (len(part) - 1)
            left = float(part.mean()) - pitch * (len(part) - 1) / 2
            yield Chain(left, pitch, width, height, len(part)), indices
