"""Skill and luck: how good a guess was before its colours were seen, and how kind they were."""

from collections.abc import Sequence

import numpy as np

from polydle.protocol import Suggestion
from polydle.search.core.bins import Bins
from polydle.search.core.patterns import pattern_of
from polydle.search.core.position import CLOSED, Position
from polydle.words.nouns import Clue, Word

NEUTRAL = 50.0
_FOR_INFORMATION = 0.4
"""The share of full skill that a guess can earn by its information alone."""


def skill(played: Suggestion, best: Suggestion) -> float:
    """A guess's skill: 100, less a point for each hundredth of a guess that it should cost.

    With many boards a guess can cost a whole turn and still narrow them, because the words that
    were certain would have told as much for free. Such a guess earns something for its information,
    and only one that tells nothing scores 0.
    """
    if played["bits"] == 0 and not played["candidate"]:
        return 0.0
    told = played["bits"] / max(played["bits"], best["bits"], 1e-9)
    thrift = min(1.0, 1 - (played["expected"] - best["expected"]))
    return 100 * max(thrift, _FOR_INFORMATION * told, 0.01)


def luck(position: Position, guess: Word, clues: Sequence[Clue]) -> float:
    """A guess's luck: the mean percentile of each board's clue among those it could have had.

    A clue is luckier the less of the board's chance it leaves, and a win leaves none. Ties
    count half, which makes the mean over all answers exactly 50.
    """
    undecided = np.flatnonzero((position.boards != CLOSED) & (position.sizes[position.boards] > 1))
    if not len(undecided):
        return NEUTRAL
    # A table of chances, with a row for each board and a column for each pattern that matters.
    scorer, count = position.pool.scorer, len(position.words)
    others = [*(pattern_of(clues[board]) for board in undecided.tolist()), scorer.won]
    patterns = np.append(position.patterns(guess), np.array(others, scorer.dtype))
    columns = Bins(np.zeros(1, np.intp), patterns, scorer.span).numbers
    possible, seen, won = columns[:count], columns[count:-1], columns[-1]
    width = won + 1
    bins = position.sets * width + possible
    chances = np.bincount(bins, position.chances, len(position.sizes) * width).reshape(-1, width)
    chances = chances[position.boards[undecided]]
    left = chances.round(12)
    left[:, won] = 0
    own = left[np.arange(len(seen)), seen][:, None]
    return float(100 * (chances * ((left > own) + (left == own) / 2)).sum(axis=1).mean())
