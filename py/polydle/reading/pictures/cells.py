"""Builds a stack: finds every row that lies in a chain's columns.

Each row gets a cell for every tile, including tiles that were not seen, as under a toast.
"""

from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from polydle.reading.pictures.arrays import Floats, Indices, median
from polydle.reading.pictures.chains import Chain

BLANK_LINE = 1.06
"""The widest gap between a board's rows, in tiles. A game in a terminal may skip a line."""
_MOST_UNSEEN_ROWS = 4


class Cell(NamedTuple):
    """The place of a tile."""

    x: float
    y: float
    width: float
    height: float
    found: bool = False
    """Whether a box was seen here. If not, the place was inferred from its neighbours."""
    squash: float = 1
    """The fraction of its full height that a tile shows while it turns over."""


Stack = list[list[Cell]]
"""Rows that lie one above another, of one board or of several."""


def stack_of(boxes: Floats, chain: Chain, picture_height: int) -> Stack:
    """Return the rows of cells in a chain's columns, from the top."""
    place = (boxes[:, 0] - chain.left) / chain.pitch
    columns = place.round().astype(np.intp)
    anything = boxes[(columns >= 0) & (columns < chain.length), 1]
    aligned = (
        (np.abs(place - columns) < 0.17)
        & (columns >= 0)
        & (columns < chain.length)
        & (boxes[:, 2] > 0.72 * chain.width)
        & (boxes[:, 2] < 1.08 * chain.pitch)
        & (boxes[:, 3] < 2.2 * chain.height)
    )
    boxes, columns = boxes[aligned], columns[aligned]
    by_column = [boxes[columns == at][:, [1, 3]].tolist() for at in range(chain.length)]
    levels = _levels(boxes, columns, chain, picture_height)
    return [
        [
            _cell(chain.left + at * chain.pitch, y, chain.width, height, column)
            for at, column in enumerate(by_column)
        ]
        for y, height in _with_neighbours(levels, anything, chain, picture_height)
    ]


def _levels(
    boxes: Floats, columns: Indices, chain: Chain, picture_height: int
) -> list[tuple[float, float]]:
    """Return the y and the height of each row that the boxes show.

    Where candidates overlap, the one supported by more tiles is kept.
    """
    _, y, _, height = boxes.T
    level = np.abs(y[:, None] - y) < 0.12 * height[:, None]
    level &= np.abs(height[:, None] - height) < 0.25 * height[:, None]
    # A pen stroke cuts a tile into pieces. Count those as support for a whole tile in their row.
    within = np.abs(y[:, None] - y) + height / 2 < 0.62 * height[:, None]
    seen_in = within @ (columns[:, None] == np.arange(chain.length))
    likeness = np.minimum(height / chain.height, chain.height / height)
    support = (seen_in.sum(axis=1) + level.sum(axis=1) / 4) * likeness
    levels: list[tuple[float, float]] = []
    taken = np.zeros(len(boxes), np.bool_)
    for at in np.argsort(-support, kind="stable").tolist():
        if taken[at]:
            continue
        seen = np.flatnonzero(seen_in[at])
        if len(seen) < 3 and seen[-1] - seen[0] < 3:
            continue
        if likeness[at] < 0.7 and level[at].sum() < chain.length:
            continue
        _, centre, _, size = map(median, boxes[level[at]].T.tolist())
        # If the picture's edge cuts the row short, give it back its full height.
        lost = max(0, chain.height - size)
        if centre - size / 2 <= 1:
            centre, size = centre - lost / 2, size + lost
        elif centre + size / 2 >= picture_height - 1:
            centre, size = centre + lost / 2, size + lost
        levels.append((centre, size))
        taken |= np.abs(y - centre) < 0.45 * (height + size)
    return sorted(levels)


def _with_neighbours(
    levels: list[tuple[float, float]], anything: Floats, chain: Chain, picture_height: int
) -> list[tuple[float, float]]:
    """Add candidate rows above and below the known ones, wherever one would fit.

    This recovers rows whose tiles are all blurred or broken. It carries on past an added row only
    if some box lies level with that row. `anything` holds the y of every box in the stack.
    """
    gaps = [below - above - (one + other) / 2 for (above, one), (below, other) in pairwise(levels)]
    narrow = [gap for gap in gaps if gap < chain.height / 2]
    blank_lines = [gap for gap in gaps if gap < BLANK_LINE * chain.height]
    gap = median(narrow or blank_lines or [chain.pitch - chain.width])
    extended = list(levels)
    for (y, height), direction in product(levels, (1, -1)):
        for count in range(1, _MOST_UNSEEN_ROWS + 1):
            place = y + direction * count * (height + gap)
            has_room = all(abs(place - at) > 0.47 * (height + size) for at, size in extended)
            if not has_room or not 0.25 * height < place < picture_height - 0.25 * height:
                break
            extended.append((place, height))
            if not (np.abs(anything - place) < 0.25 * height).any():
                break
    return sorted(extended)


def _cell(x: float, y: float, width: float, height: float, column: list[list[float]]) -> Cell:
    """Return a tile's cell: the expected place, or its real one if it is jumping or turning over.

    `column` has the y and the height of every box in the tile's column.
    """
    near = [(abs(at - y), at, size) for at, size in column if abs(at - y) < height]
    alone = all(not 0.1 * height < distance < 0.5 * height for distance, _, _ in near)
    for distance, at, size in sorted(near):
        if abs(size - height) < 0.2 * height and distance < 0.6 * height:
            return Cell(x, y if distance < 0.1 * height else at, width, height, found=True)
        if distance < 0.06 * height and size < height and alone:
            return Cell(x, y, width, size, found=True, squash=size / height)
    # A jumping tile can merge with a tile of the same colour above it, into one tall box.
    for _, at, size in near:
        rise = y + height / 2 - (at + size / 2)
        if size > 1.3 * height and 0.1 * height < rise < 0.6 * height:
            return Cell(x, y - rise, width, height)
    return Cell(x, y, width, height)
