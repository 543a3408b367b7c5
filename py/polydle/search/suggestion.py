"""What a player is told about one guess."""

from typing import NotRequired, TypedDict

import numpy as np

from polydle.search import best
from polydle.search.arrays import Indices
from polydle.search.outlook import Outlook
from polydle.search.patterns import CLUES, PATTERNS, WON
from polydle.search.position import CLOSED, Position

_GROUPS_SHOWN = 8


class Suggestion(TypedDict):
    word: str
    bits: float
    """Expected information under Best's weights, whatever the strategy."""
    candidate: bool
    win: float
    """The chance that it solves a board now."""
    worst: int
    """The most words that it can leave on a board."""
    board: int
    """The open board with most words, which `groups` and `split` describe."""
    groups: int
    split: list[tuple[str, int, float]]
    """The largest groups, each as its clue, its number of words and its chance."""
    expected: NotRequired[float]
    """Guesses to finish, this one included. Only Fewest gives it."""
    risk: NotRequired[float]
    """The chance of running past the limit. Only Fewest gives it, and 0 with many boards open."""


def describe(position: Position, word: str, outlook: Outlook | None = None) -> Suggestion:
    """How any five letters would do in a position that has an open board."""
    outcomes, groups, sizes = np.unique(
        position.outcomes(word), return_inverse=True, return_counts=True
    )
    cells, patterns = np.divmod(outcomes, PATTERNS)
    board = int(np.where(position.boards == CLOSED, 0, position.sizes[position.boards]).argmax())
    shown = np.flatnonzero(cells == position.boards[board])
    largest = shown[np.argsort(-sizes[shown], kind="stable")[:_GROUPS_SHOWN]]
    chances = np.bincount(groups, position.chances)
    win = position.win(word)
    suggestion: Suggestion = {
        "word": word,
        "bits": round(_bits(position, groups, cells), 6),
        "candidate": win > 0,
        "win": win,
        "worst": int(sizes[patterns != WON].max(initial=0)),
        "board": board,
        "groups": len(shown),
        "split": [(CLUES[patterns[at]], int(sizes[at]), float(chances[at])) for at in largest],
    }
    if outlook is not None:
        suggestion["expected"] = round(outlook.expected, 6)
        suggestion["risk"] = round(outlook.risk, 9)
    return suggestion


def _bits(position: Position, groups: Indices, cells: Indices) -> float:
    """The entropy of a split, given the group of each word and the cell of each group."""
    mass = np.bincount(groups, best.weights(position, position.words))
    share = mass / np.bincount(cells, mass)[cells]
    return float((position.sharers[cells] * share * np.log2(1 / share)).sum())
