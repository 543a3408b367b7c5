"""Best: the guess with the most expected information, in bits, added up over the boards."""

from collections.abc import Collection

import numpy as np

from polydle.search.arrays import Floats, Indices, Work
from polydle.search.information import SLACK, exact_bits, is_exact, rough_bits
from polydle.search.position import Position

_MOST_CERTAIN = 32


def weights(position: Position, words: Indices) -> Floats:
    """A common word counts ten times as much as another."""
    return np.where(position.pool.common[words], 10.0, 1.0)


def contenders(position: Position, dismissed: Collection[str], limit: int) -> Work[Indices]:
    """The best `limit` guesses. While some words are certain to solve a board, those instead."""
    certain = np.flatnonzero((position.wins == 1) & position.winners(dismissed))
    if len(certain):
        return certain[:_MOST_CERTAIN]
    guesses = np.flatnonzero(position.choices(dismissed))
    bits = np.zeros(len(guesses))
    inexact = []
    for cell, boards in enumerate(position.sharers.tolist()):
        words = position.members(cell)
        sweep = yield from rough_bits(position.pool.scorer, words, weights(position, words))
        bits += boards * sweep[guesses]
        if not is_exact(words):
            inexact.append((words, boards, sweep))
    slack = SLACK * sum(boards for _, boards, _ in inexact)
    close = np.flatnonzero(bits >= _nth_highest(bits, limit) - slack - 1e-6)
    guesses, bits = guesses[close], bits[close]
    for words, boards, sweep in inexact:
        exact = exact_bits(position.pool.scorer.block(words, guesses), weights(position, words))
        bits += boards * (exact - sweep[guesses])
        yield
    rare = ~position.pool.common[guesses]
    return guesses[np.lexsort((rare, -position.wins[guesses], -bits.round(6)))[:limit]]


def _nth_highest(values: Floats, nth: int) -> float:
    return float(np.partition(values, -nth)[-nth]) if nth < len(values) else 0.0
