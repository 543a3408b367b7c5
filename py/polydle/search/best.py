"""Best: the expected information of a guess, in bits, added up over the boards."""

import numpy as np

from polydle.search.arrays import Floats, Indices, Work
from polydle.search.patterns import PATTERNS
from polydle.search.position import Position

_CHUNK = 256


def weights(position: Position) -> Floats:
    return np.where(position.pool.common[position.words], 10.0, 1.0)


def bits(position: Position, guesses: Indices) -> Work[Floats]:
    total = np.zeros(len(guesses))
    for cell, sharers in enumerate(position.sharers):
        words = position.members(cell)
        weight = np.where(position.pool.common[words], 10.0, 1.0)
        for start in range(0, len(guesses), _CHUNK):
            some = guesses[start : start + _CHUNK]
            bins = position.pool.scorer.block(words, some) + np.arange(len(some)) * PATTERNS
            mass = np.bincount(bins.ravel(), weight.repeat(len(some)), len(some) * PATTERNS)
            spread = (mass * np.log2(np.maximum(mass, 1))).reshape(-1, PATTERNS).sum(axis=1)
            total[start : start + _CHUNK] += sharers * (
                np.log2(weight.sum()) - spread / weight.sum()
            )
            yield
    return total
