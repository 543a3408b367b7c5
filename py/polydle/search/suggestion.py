"""What a player is told about one guess."""

import numpy as np
from numpy.typing import NDArray

from polydle.protocol import Suggestion
from polydle.search.arrays import Indices
from polydle.search.information import weigh
from polydle.search.outlook import Outlook
from polydle.search.patterns import CLUES, PATTERNS, WON
from polydle.search.position import Position

_GROUPS_SHOWN = 8


def describe(position: Position, word: str, outlook: Outlook | None = None) -> Suggestion:
    """How any five letters would do in a position that has an open board."""
    outcomes = position.outcomes(word)
    counts = np.bincount(outcomes)
    groups = counts.nonzero()[0]
    sizes, cells, patterns = counts[groups], groups // PATTERNS, groups % PATTERNS
    shown = (cells == position.boards[position.fullest]).nonzero()[0]
    largest = shown[(-sizes[shown]).argsort(kind="stable")[:_GROUPS_SHOWN]]
    chances = np.bincount(outcomes, position.chances)[groups[largest]]
    mass = np.bincount(outcomes, weigh(position.pool.common[position.words]))[groups]
    clues = [CLUES[pattern] for pattern in patterns[largest].tolist()]
    win = position.win(word)
    suggestion: Suggestion = {
        "word": word,
        "bits": round(_bits(position, mass, cells), 6),
        "candidate": win > 0,
        "win": win,
        "worst": int(sizes[patterns != WON].max(initial=0)),
        "board": position.fullest,
        "groups": len(shown),
        "split": list(zip(clues, sizes[largest].tolist(), chances.tolist(), strict=True)),
    }
    if outlook is not None:
        suggestion["expected"] = round(outlook.expected, 6)
        suggestion["risk"] = round(outlook.risk, 9)
    return suggestion


def _bits(position: Position, mass: NDArray[np.number], cells: Indices) -> float:
    """The entropy of a split, given the mass and the cell of each group."""
    share = mass / np.bincount(cells, mass)[cells]
    return float((position.sharers[cells] * share * np.log2(1 / share)).sum())
