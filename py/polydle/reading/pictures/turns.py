"""Lines boards up into turns. Every board shows the same guesses, so their letters are pooled."""

from math import sqrt
from typing import NamedTuple

import numpy as np

from polydle.reading.pictures.boards import UNKNOWN, Board, Line, is_faded
from polydle.reading.pictures.letters import Letters, can_read
from polydle.words.clues import SKIPPED
from polydle.words.dictionary import Dictionary

_DISAGREEMENT = 4
"""Two tiles differ if every letter costs more than this on the two together."""


class Turn(NamedTuple):
    letters: Letters
    clues: list[str]
    doubtful: bool


def line_up(boards: list[Board], dictionary: Dictionary) -> tuple[list[Turn], int]:
    """The turns, and how many boards were left out as they do not show them all."""

    def is_real(board: Board) -> bool:
        """False of stray keys and buttons, which are not missed."""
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
    """A row with no letters to speak of would agree with any other."""
    return any(line.letters.legible.sum() >= len(line.tiles) - 1 for line in board)


def _start(board: Board, longest: Board) -> int | None:
    """The turn of a board's first row. A solved one may lack rows, which its answer implies."""
    spare = len(longest) - len(board)
    if spare < 0 or (spare and not board[-1].solved):
        return None
    matches = [sum(map(_agree, board, longest[start:])) for start in range(spare + 1)]
    return matches.index(max(matches)) if 2 * max(matches) > len(board) else None


def _agree(one: Line, other: Line) -> bool:
    """Whether two rows show one word, but for a misread letter."""
    together = (one.letters.costs + other.letters.costs).min(axis=1)
    return int((together > _DISAGREEMENT).sum()) <= 1


def _pooled(lines: list[Line]) -> Letters:
    """Copies of a letter tend to be misread alike, so they count for less than their number."""
    costs = np.sum([line.letters.costs for line in lines], axis=0) / sqrt(len(lines))
    legible = np.any([line.letters.legible for line in lines], axis=0)
    return Letters(costs - costs.min(axis=1, keepdims=True), legible)
