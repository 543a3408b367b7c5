"""Skill and luck: how good a guess was before its colours were seen, and how kind they were."""

from collections.abc import Sequence

import numpy as np

from polydle.protocol import Suggestion
from polydle.search.patterns import PATTERN_OF, PATTERNS, WON
from polydle.search.position import CLOSED, Position

NEUTRAL = 50.0


def skill(played: Suggestion, best: Suggestion) -> float:
    """100, less a point for each hundredth of a guess that it can be expected to cost."""
    if played["bits"] == 0 and not played["candidate"]:
        return 0.0
    return 100 * min(1.0, max(0.0, 1 - (played["expected"] - best["expected"])))


def luck(position: Position, guess: str, clues: Sequence[str]) -> float:
    """The percentile of each board's colours among those it could have shown, averaged.

    Colours are luckier the less of the board's chance they leave, and a win leaves none. Ties
    count half, which makes the mean over all answers exactly 50.
    """
    outcomes = position.outcomes(guess)
    chances = np.bincount(outcomes, position.chances, len(position.sizes) * PATTERNS)
    chances = chances.reshape(-1, PATTERNS)
    in_doubt = np.flatnonzero((position.boards != CLOSED) & (position.sizes[position.boards] > 1))
    if not len(in_doubt):
        return NEUTRAL
    chances = chances[position.boards[in_doubt]]
    left = chances.round(12)
    left[:, WON] = 0
    seen = np.array([PATTERN_OF[clues[board]] for board in in_doubt.tolist()])
    own = left[np.arange(len(seen)), seen][:, None]
    return float(100 * (chances * ((left > own) + (left == own) / 2)).sum(axis=1).mean())
