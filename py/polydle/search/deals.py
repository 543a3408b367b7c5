"""Answers for imagined games, dealt evenly and the same on every platform."""

from functools import cache

import numpy as np

from polydle.search.arrays import Floats, Indices

FEWEST_GAMES = 32
_GOLDEN = 0.6180339887498949


def deal(weights: Floats, boards: range, games: int) -> list[Indices]:
    """For each of `boards`, which all have these candidates, its answer in each game."""
    dealt: list[Indices] = []
    for board in boards:
        answers = np.searchsorted(weights.cumsum(), _fractions(games, board) * weights.sum())
        for _ in dealt:  # a game's answers are distinct, so step past those already taken
            answers = (answers + (np.array(dealt) == answers).any(axis=0)) % len(weights)
        dealt.append(answers)
    return dealt


@cache
def _fractions(count: int, seed: int) -> Floats:
    """Shuffled fractions, of which the first 32, the first 64 and so on are evenly spaced.

    So each word is dealt almost exactly as often as its weight says, however early a trial stops.
    """
    fractions = (np.arange(count) / count + _GOLDEN * (seed + 1)) % 1
    if count <= FEWEST_GAMES:
        return _shuffled(fractions, seed)
    return np.concatenate((_fractions(count // 2, seed), _shuffled(fractions[1::2], seed + count)))


def _shuffled(values: Floats, seed: int) -> Floats:
    """In the order of SplitMix64's output. The NumPy that we ship has no `random`."""
    keys = (np.arange(len(values), dtype=np.uint64) + np.uint64(seed << 32)) * np.uint64(
        0x9E3779B97F4A7C15
    )
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        keys = (keys ^ (keys >> np.uint64(shift))) * np.uint64(factor)
    return values[np.argsort(keys)]
