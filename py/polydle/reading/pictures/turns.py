"""Matches the rows of all the boards into turns.

Every board shows the same guesses, so the evidence for each letter is pooled across them.
"""

from math import sqrt
from typing import NamedTuple

import numpy as np

from polydle.reading.pictures.boards import UNKNOWN, Board, Line, is_faded
from polydle.reading.pictures.letters import Letters, can_read
from polydle.words.clues import SKIPPED
from polydle.words.dictionary import Dictionary

_DISAGREEMENT = 4
"""Two tiles show different letters if no letter's costs on both add up to this or less."""


class Turn(NamedTuple):
    """One guess: the evidence for its letters, and its clue on each board."""

    letters: Letters
    clues: list[str]
    doubtful: bool


def line_up(boards: list[Board], dictionary: Dictionary) -> tuple[list[Turn], int]:
    """Return the turns, and the number of boards left out because their rows did not match."""

    def is_real(board: Board) -> bool:
        """Whether this is a board, and not some keys or buttons that spell no word."""
        words = (line.letters.likeliest(dictionary.alphabet) for line in board)
        wordless = not board[0].written or not can_read(dictionary.alphabet)
        return wordless or any(map(dictionary.is_valid, words))

    longest = max(boards, key=lambda board: (is_real(board), len(board)))
    boards = [board for board in boards if board is longest or is_real(board) or _is_legible(board)]
    starts = [_start(board, longest) for board in boards]
    placed = [(board, start) for board, start in zip(boards, starts) if start is not None]
    turns, unknown = [], UNKNOWN * dictionary.length
    for turn in range(len(longest)):
        lines, clues = [], []
        for board, start in placed:
            if turn < start:
                clues.append(unknown)
            elif turn < start + len(board):
                lines.append(board[turn - start])
                implied = len(placed) > 1 and is_faded(board) and not lines[-1].solved
                clues.append(unknown if implied else lines[-1].clue)
            else:
                clues.append(SKIPPED)
        doubtful = any(
            line.doubtful or UNKNOWN in line.clue or not _agree(line, longest[turn])
            for line in lines
        )
        turns.append(Turn(_pooled(lines), clues, doubtful))
    left_out = [board for board, start in zip(boards, starts) if start is None]
    return turns, sum(is_real(board) or len(board) > 2 for board in left_out)


def _is_legible(board: Board) -> bool:
    """Whether a board has a row with at most one unreadable letter.

    A board without one cannot be matched, because unreadable tiles agree with every letter.
    """
    return any(line.letters.legible.sum() >= len(line.tiles) - 1 for line in board)


def _start(board: Board, longest: Board) -> int | None:
    """Return the turn that a board's first row shows, or None if its rows match no turns.

    An open board must show every turn. A solved one may show fewer, as its answer gives the rest.
    """
    spare = len(longest) - len(board)
    if spare < 0 or (spare and not board[-1].solved):
        return None
    matches = [sum(map(_agree, board, longest[start:])) for start in range(spare + 1)]
    return matches.index(max(matches)) if 2 * max(matches) > len(board) else None


def _agree(one: Line, other: Line) -> bool:
    """Whether two rows show the same word, allowing for one misread letter."""
    together = (one.letters.costs + other.letters.costs).min(axis=1)
    return int((together > _DISAGREEMENT).sum()) <= 1


def _pooled(lines: list[Line]) -> Letters:
    """Combine several boards' readings of one guess.

    The sum is divided by the square root of their number, as copies tend to be misread alike.
    """
    costs = np.sum([line.letters.costs for line in lines], axis=0) / sqrt(len(lines))
    legible = np.any([line.letters.legible for line in lines], axis=0)
    return Letters(costs - costs.min(axis=1, keepdims=True), legible)
