"""Best: the guess with the most expected information, in bits, added up over the boards.

A common word counts ten times as much as another.
"""

from collections.abc import Collection

import numpy as np

from polydle.search.arrays import Floats, Indices, Work
from polydle.search.information import SLACK, exact_bits, is_exact, rough_bits
from polydle.search.position import Position

_MOST_CERTAIN = 32


def contenders(position: Position, dismissed: Collection[str], limit: int) -> Work[Indices]:
    """The best `limit` guesses. While some words are certain to solve a board, those instead."""
    certain = np.flatnonzero((position.wins == 1) & position.winners(dismissed))
    if len(certain):
        return certain[:_MOST_CERTAIN]
    bits = np.where(position.choices(dismissed), 0.0, -np.inf)
    inexact = []
    for cell, boards in enumerate(position.sharers.tolist()):
        words = position.members(cell)
        sweep = yield from rough_bits(position.pool.scorer, words, position.pool.common[words])
        bits += boards * sweep
        if not is_exact(words):
            inexact.append((words, boards, sweep))
    slack = SLACK * sum(boards for _, boards, _ in inexact)
    guesses = np.flatnonzero(bits >= max(_nth_highest(bits, limit) - slack, 0) - 1e-6)
    bits = bits[guesses]
    for words, boards, sweep in inexact:
        patterns = position.pool.scorer.against(words).patterns(guesses)
        bits += boards * (exact_bits(patterns, position.pool.common[words]) - sweep[guesses])
        yield
    rare = ~position.pool.common[guesses]
    return guesses[np.lexsort((rare, -position.wins[guesses], -bits.round(6)))[:limit]]


def _nth_highest(values: Floats, nth: int) -> float:
    return float(np.partition(values, -nth)[-nth]) if nth < len(values) else 0.0
