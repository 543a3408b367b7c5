"""Finds where a picture's boards and its keyboard are.

A chain with as many boxes as a word has letters marks a board's columns. Buttons and keys can form
such a chain by chance, so the size of chain that covers the most area is taken as the game's.
"""

from typing import NamedTuple

import numpy as np

from polydle.i18n import ngettext
from polydle.reading.pictures.arrays import Floats, Indices, Pixels
from polydle.reading.pictures.cells import Cell, Stack, stack_of
from polydle.reading.pictures.chains import Chain, find_chains
from polydle.reading.pictures.keyboard import find_keys
from polydle.reading.pictures.regions import find_boxes
from polydle.words.dictionary import LONGEST, SHORTEST
from polydle.words.errors import BadInput


class OtherLength(BadInput):
    """The picture shows a game whose words are not as long as the dictionary's."""

    def __init__(self, length: int, expected: int) -> None:
        super().__init__(
            ngettext(
                "That game's words seem to have {count} letter, not {expected}.",
                "That game's words seem to have {count} letters, not {expected}.",
                length,
                expected=expected,
            )
        )
        self.length = length


class Grid(NamedTuple):
    """The layout of a picture."""

    stacks: list[Stack]
    """The stacks, from left to right."""
    cut_off: bool
    """Whether part of another board shows beside the stacks."""
    keys: dict[str, Cell]
    """The place of each letter's key, if a keyboard was found."""


def find_grid(pixels: Pixels, length: int) -> Grid:
    """Find the stacks whose rows have `length` tiles, and the keyboard."""
    picture_height, picture_width, _ = pixels.shape
    boxes = find_boxes(pixels)
    found = list(find_chains(boxes, picture_width, length))
    chains = [chain for chain, _ in found]
    best = _typical_row([each for each in chains if SHORTEST <= each.length <= LONGEST], length)
    if best is None:
        return Grid([], cut_off=False, keys={})
    ends = [end for chain in chains if chain.length > length for end in _ends(chain, length)]
    columns = _columns([chain for chain in chains if _are_alike(chain, best)], [])
    columns = _columns([chain for chain in ends if _are_alike(chain, best)], columns)
    keys = find_keys([boxes[members] for _, members in found])
    boxes = _without_keys(boxes, found, best)
    bottom = keys["q"].y - keys["q"].height / 2 if keys else picture_height
    boxes = boxes[boxes[:, 1] < bottom]
    stacks = [
        [row for row in stack if row[0].y < bottom]
        for chain in columns
        if (stack := stack_of(boxes, chain, picture_height))
    ]
    return Grid(stacks, _has_strays(boxes, columns, stacks), keys)


def _typical_row(chains: list[Chain], length: int) -> Chain | None:
    """Return a chain that is typical of the game's rows, or None if there is no game.

    Raises `OtherLength` if chains of another length clearly dominate the picture.
    """
    if not chains:
        return None
    votes = _votes(chains)
    ours = np.where([chain.length == length for chain in chains], votes, 0)
    if ours.max() >= votes.max() / 3:
        return chains[ours.argmax()]
    other = chains[votes.argmax()]
    if sum(_are_alike(chain, other) for chain in chains) < 3:
        return None
    raise OtherLength(other.length, length)


def _ends(chain: Chain, length: int) -> list[Chain]:
    """Return the first and the last `length` boxes of a longer chain, as two chains.

    Two boards side by side form one long chain if the gap between them was missed.
    """
    spare = (chain.length - length) * chain.pitch
    return [chain._replace(left=chain.left + shift, length=length) for shift in (0, spare)]


def _are_alike(one: Chain, other: Chain) -> bool:
    return one.length == other.length and abs(one.pitch - other.pitch) <= 0.05 * other.pitch


def _votes(chains: list[Chain]) -> Floats:
    """Score each chain by the total area of the chains with its length and pitch.

    Boards cover more of a picture than keyboards and buttons do, so they score highest.
    """
    _, pitch, _, height, length = np.array(chains).T
    alike = (length[:, None] == length) & (np.abs(pitch[:, None] - pitch) <= 0.04 * pitch)
    votes: Floats = alike @ (pitch * height * length)
    return votes


def _columns(chains: list[Chain], known: list[Chain]) -> list[Chain]:
    """Return `known`, plus one median chain for each further stack that `chains` reveal.

    Where two stacks would overlap, the one with more chains is kept.
    """
    groups: list[list[Chain]] = []
    for chain in sorted(chains):
        if not groups or chain.left - groups[-1][0].left > 0.25 * chain.pitch:
            groups.append([])
        groups[-1].append(chain)
    kept = list(known)
    for group in sorted(groups, key=len, reverse=True):
        left, pitch, width, height, length = np.median(group, axis=0).tolist()
        if all(abs(left - other.left) > (length - 0.5) * pitch for other in kept):
            kept.append(Chain(left, pitch, width, height, round(length)))
    return sorted(kept)


def _without_keys(boxes: Floats, chains: list[tuple[Chain, Indices]], board: Chain) -> Floats:
    """Remove the boxes of keys, whose chains are longer than a board's or differently spaced."""
    kept = np.ones(len(boxes), np.bool_)
    for chain, members in chains:
        too_long = chain.length > board.length + 1 and chain.length % board.length
        if too_long or abs(chain.pitch - board.pitch) > max(1.5, 0.07 * board.pitch):
            kept[members] = False
    return boxes[kept]


def _has_strays(boxes: Floats, columns: list[Chain], stacks: list[Stack]) -> bool:
    """Whether a word's worth of tile-sized boxes lie level with the rows, but in no stack."""
    x, y, width, height = boxes.T
    model = columns[0]
    places = (x[:, None] - [chain.left for chain in columns]) / model.pitch
    outside = ((places < -0.7) | (places > model.length - 0.3)).all(axis=1)
    alike = np.maximum(np.abs(width / model.width - 1), np.abs(height / model.height - 1)) < 0.15
    levels = [row[0].y for stack in stacks for row in stack if all(cell.found for cell in row)]
    level = (np.abs(y[:, None] - np.array(levels)) < 0.1 * model.height).any(axis=1)
    return int(np.count_nonzero(outside & alike & level)) >= model.length
