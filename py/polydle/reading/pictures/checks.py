"""Checks on a picture as a whole: that it shows a game, and all of it."""

from itertools import pairwise

import numpy as np

from polydle.reading.pictures.arrays import Floats
from polydle.reading.pictures.boards import Board, Line
from polydle.words.dictionary import Dictionary

_SAME_CLUE = 25
"""Tiles with the same clue have fills within this many levels of each other."""
_USUAL_BOARDS = (1, 2, 4, 8, 16, 32)
_SPARE_ROWS = 8
"""A game of many boards has at most this many more rows than boards."""


def shows_a_game(lines: list[Line], boards: list[Board], dictionary: Dictionary) -> bool:
    """Whether the picture shows a listed word, a believable clue or an empty board.

    Boxes in a row are not enough, because bold text or icons can look like tiles.
    """
    words = [line.letters.likeliest(dictionary.alphabet) for line in lines if line.found]
    if any(map(dictionary.is_valid, words)):
        return True
    if coloured := [line for board in boards for line in board if line.coloured]:
        return not _is_motley(coloured)
    if any(line.coloured and line.found for line in lines):
        return False  # Rows were played, but could not be read.
    return any(
        all(tile.cell.found for tile in above.tiles + below.tiles)
        and not any(tile.inked for tile in below.tiles)
        for above, below in pairwise(lines)
    )


def _is_motley(lines: list[Line]) -> bool:
    """Whether tiles with the same clue differ too much in fill for this to be a game.

    A game has one fill for each clue, while a screen of icons or photographs has many.
    """
    fills: dict[str, list[Floats]] = {}
    for line in lines:
        for tile, colour in zip(line.tiles, line.clue):
            fills.setdefault(colour, []).append(tile.fill)
    away = [np.abs(same - np.median(same, axis=0)).max(axis=1) for same in fills.values()]
    return bool(np.mean(np.concatenate(away) > _SAME_CLUE) > 0.3)


def may_have_more(boards: int, lines: list[Line]) -> bool:
    """Whether boards may be out of view: their number is unusual, or they have too many rows."""
    rows = sum(line.found for line in lines) / boards
    return boards not in _USUAL_BOARDS or (boards > 1 and rows > boards + _SPARE_ROWS)
