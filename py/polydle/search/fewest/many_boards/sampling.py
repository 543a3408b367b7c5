"""The hidden answers of rollouts, by stratified sampling, and the same on every platform.

Independent draws would give a word too many rollouts or too few by chance. Instead, evenly spaced
fractions are mapped through the words' cumulative weight, so each word gets its fair share.
"""

from functools import cache

import numpy as np

from polydle.search.core.arrays import GOLDEN, Floats, Indices

LEAST_ROLLOUTS = 32


def sample_answers(weights: Floats, boards: range, rollouts: int) -> list[Indices]:
    """For each of `boards`, which all have these candidates, its answer in each rollout."""
    drawn: list[Indices] = []
    for board in boards:
        answers = np.searchsorted(weights.cumsum(), _fractions(rollouts, board) * weights.sum())
        for _ in drawn:  # a rollout's answers are distinct, so step past those already taken
            answers = (answers + (np.array(drawn) == answers).any(axis=0)) % len(weights)
        drawn.append(answers)
    return drawn


@cache
def _fractions(count: int, seed: int) -> Floats:
    """Shuffled fractions, of which the first 32, the first 64 and so on are evenly spaced.

    So the sample is stratified however early a guess is dropped from the contest.
    """
    fractions = (np.arange(count) / count + GOLDEN * (seed + 1)) % 1  # an offset for each board
    if count <= LEAST_ROLLOUTS:
        return _shuffled(fractions, seed)
    return np.concatenate((_fractions(count // 2, seed), _shuffled(fractions[1::2], seed + count)))


def _shuffled(values: Floats, seed: int) -> Floats:
    """The values, shuffled by SplitMix64, because the NumPy that we ship has no `random`."""
    keys = (np.arange(len(values), dtype=np.uint64) + np.uint64(seed << 32)) * np.uint64(
        0x9E3779B97F4A7C15
    )
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        keys = (keys ^ (keys >> np.uint64(shift))) * np.uint64(factor)
    return values[np.argsort(keys)]
