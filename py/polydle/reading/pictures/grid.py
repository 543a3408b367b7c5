"""Arranges boxes into stacks: rows of tiles that lie one above another.

A *chain* is an evenly spaced line of like boxes. One that is exactly a word long shows where a
board's columns are. Every row in those columns is then gathered, even if some of its tiles were
not found because a toast hides them or they are turning.
"""

from collections.abc import Iterator
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np

from polydle.reading.pictures.arrays import Floats, Indices, Mask, Pixels, median
from polydle.reading.pictures.regions import find_boxes
from polydle.words.dictionary import LONGEST, SHORTEST
from polydle.words.errors import BadInput

_MOST_UNSEEN_ROWS = 4


class Cell(NamedTuple):
    """The place of a tile."""

    x: float
    y: float
    width: float
    height: float
    found: bool = False
    """Whether a tile was seen there, and not just expected."""
    squash: float = 1
    """The share of its height that a turning tile has left."""


Stack = list[list[Cell]]


class Grid(NamedTuple):
    stacks: list[Stack]
    """From left to right."""
    cut_off: bool
    """Whether other tiles lie beside them, too few across to make a word."""


class _Chain(NamedTuple):
    left: float
    """The centre of the first tile."""
    pitch: float
    width: float
    height: float
    length: int


def find_grid(pixels: Pixels, length: int) -> Grid:
    """The stacks whose rows have `length` tiles."""
    picture_height, picture_width, _ = pixels.shape
    boxes = find_boxes(pixels)
    runs = list(_even_runs(boxes, picture_width))
    chains = [chain for chain, _ in runs if SHORTEST <= chain.length <= LONGEST]
    if not chains:
        return Grid([], cut_off=False)
    votes = _votes(chains)
    ours = np.where([chain.length == length for chain in chains], votes, 0)
    if ours.max() < votes.max() / 3:
        other = chains[votes.argmax()]
        if sum(_are_alike(chain, other) for chain in chains) < 3:
            return Grid([], cut_off=False)
        raise BadInput(
            f"That game's words seem to have {other.length} letters, and these have {length}."
        )
    best = chains[ours.argmax()]
    ends = [end for chain, _ in runs if chain.length > length for end in _ends(chain, length)]
    columns = _columns([chain for chain in chains if _are_alike(chain, best)], [])
    columns = _columns([chain for chain in ends if _are_alike(chain, best)], columns)
    boxes = _without_keys(boxes, runs, best)
    stacks = [stack for chain in columns if (stack := _rows(boxes, chain, picture_height))]
    return Grid(stacks, _has_strays(boxes, columns, stacks))


def _even_runs(boxes: Floats, picture_width: int) -> Iterator[tuple[_Chain, Indices]]:
    """Every chain, and the boxes that are in it."""
    following = _next_in_line(boxes, picture_width)
    for first in sorted(following.keys() - following.values()):
        members = [first]
        while members[-1] in following:
            members.append(following[members[-1]])
        if len(members) >= 3:
            yield from _split_at_gaps(boxes, np.array(members), picture_width)


def _next_in_line(boxes: Floats, picture_width: int) -> dict[int, int]:
    """For each box that has one, the like box just to its right."""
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
    return (centres - sizes / 2 <= 1) | (centres + sizes / 2 >= limit - 1)


def _split_at_gaps(
    boxes: Floats, members: Indices, picture_width: int
) -> Iterator[tuple[_Chain, Indices]]:
    """Boards that stand side by side are a little further apart than their tiles."""
    line = boxes[members]
    _, _, width, height = map(median, line.T.tolist())
    x = line[:, 0].copy()
    cut = _is_cut(x, line[:, 2], picture_width)
    x[0] -= cut[0] * max(0, width - line[0, 2]) / 2
    x[-1] += cut[-1] * max(0, width - line[-1, 2]) / 2
    pitches = np.diff(x)
    usual = median(pitches.tolist())
    gaps = np.flatnonzero(pitches > usual + max(1.1, 0.06 * usual)) + 1
    for part, indices in zip(np.split(x, gaps), np.split(members, gaps)):
        if len(part) > 1:
            pitch = float(part[-1] - part[0]) / (len(part) - 1)
            left = float(part.mean()) - pitch * (len(part) - 1) / 2
            yield _Chain(left, pitch, width, height, len(part)), indices


def _ends(chain: _Chain, length: int) -> list[_Chain]:
    """A chain is too long if the gap between two boards was missed. Either end may be a board."""
    spare = (chain.length - length) * chain.pitch
    return [chain._replace(left=chain.left + shift, length=length) for shift in (0, spare)]


def _are_alike(one: _Chain, other: _Chain) -> bool:
    return one.length == other.length and abs(one.pitch - other.pitch) <= 0.05 * other.pitch


def _votes(chains: list[_Chain]) -> Floats:
    """For each chain, the area of all those like it. Boards outweigh keyboards and buttons."""
    _, pitch, _, height, length = np.array(chains).T
    alike = (length[:, None] == length) & (np.abs(pitch[:, None] - pitch) <= 0.04 * pitch)
    votes: Floats = alike @ (pitch * height * length)
    return votes


def _columns(chains: list[_Chain], known: list[_Chain]) -> list[_Chain]:
    """Adds a typical chain for each stack. Of two that overlap, the better attested stays."""
    groups: list[list[_Chain]] = []
    for chain in sorted(chains):
        if not groups or chain.left - groups[-1][0].left > 0.25 * chain.pitch:
            groups.append([])
        groups[-1].append(chain)
    kept = list(known)
    for group in sorted(groups, key=len, reverse=True):
        left, pitch, width, height, length = np.median(group, axis=0).tolist()
        if all(abs(left - other.left) > (length - 0.5) * pitch for other in kept):
            kept.append(_Chain(left, pitch, width, height, round(length)))
    return sorted(kept)


def _without_keys(boxes: Floats, runs: list[tuple[_Chain, Indices]], board: _Chain) -> Floats:
    """A keyboard's chains are longer than a board's, or at another pitch."""
    kept = np.ones(len(boxes), np.bool_)
    for chain, members in runs:
        too_long = chain.length > board.length + 1 and chain.length % board.length
        if too_long or abs(chain.pitch - board.pitch) > max(1.5, 0.07 * board.pitch):
            kept[members] = False
    return boxes[kept]


def _has_strays(boxes: Floats, columns: list[_Chain], stacks: list[Stack]) -> bool:
    x, y, width, height = boxes.T
    model = columns[0]
    places = (x[:, None] - [chain.left for chain in columns]) / model.pitch
    outside = ((places < -0.7) | (places > model.length - 0.3)).all(axis=1)
    alike = np.maximum(np.abs(width / model.width - 1), np.abs(height / model.height - 1)) < 0.15
    levels = [row[0].y for stack in stacks for row in stack if all(cell.found for cell in row)]
    level = (np.abs(y[:, None] - np.array(levels)) < 0.1 * model.height).any(axis=1)
    return int(np.count_nonzero(outside & alike & level)) >= model.length


def _rows(boxes: Floats, chain: _Chain, picture_height: int) -> Stack:
    """The rows in a chain's columns, from the top."""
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
    boxes: Floats, columns: Indices, chain: _Chain, picture_height: int
) -> list[tuple[float, float]]:
    """The centre and the height of each row. Those that more tiles agree on are placed first."""
    _, y, _, height = boxes.T
    level = np.abs(y[:, None] - y) < 0.12 * height[:, None]
    level &= np.abs(height[:, None] - height) < 0.25 * height[:, None]
    # A stroke of a pen cuts a tile into pieces, which count towards a whole tile beside them.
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
        if height[at] < 0.7 * chain.height and level[at].sum() < chain.length:
            continue
        _, centre, _, size = map(median, boxes[level[at]].T.tolist())
        lost = max(0, chain.height - size)  # Perhaps to the picture's edge.
        if centre - size / 2 <= 1:
            centre, size = centre - lost / 2, size + lost
        elif centre + size / 2 >= picture_height - 1:
            centre, size = centre + lost / 2, size + lost
        levels.append((centre, size))
        taken |= np.abs(y - centre) < 0.45 * (height + size)
    return sorted(levels)


def _with_neighbours(
    levels: list[tuple[float, float]], anything: Floats, chain: _Chain, picture_height: int
) -> list[tuple[float, float]]:
    """Adds a row wherever one would fit beside another, as all its tiles may be blurred or broken.

    It goes on from there while it meets `anything`, which is the y of every box in the stack.
    """
    gaps = [below - above - (one + other) / 2 for (above, one), (below, other) in pairwise(levels)]
    gap = median([gap for gap in gaps if gap < chain.height / 2] or [chain.pitch - chain.width])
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
    """Where a tile should be, unless it is seen to be jumping for a win or turning over.

    `column` has the y and the height of each box above or below it.
    """
    near = [(abs(at - y), at, size) for at, size in column if abs(at - y) < height]
    alone = all(not 0.1 * height < distance < 0.5 * height for distance, _, _ in near)
    for distance, at, size in sorted(near):
        if abs(size - height) < 0.2 * height and distance < 0.6 * height:
            return Cell(x, y if distance < 0.1 * height else at, width, height, found=True)
        if distance < 0.06 * height and size < height and alone:
            return Cell(x, y, width, size, found=True, squash=size / height)
    return Cell(x, y, width, height)
