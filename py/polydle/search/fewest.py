"""Fewest: the expected number of guesses, estimated one guess ahead."""

import numpy as np

from polydle.search import best
from polydle.search.arrays import Floats, Indices, Work
from polydle.search.position import Position


def expected(position: Position, guesses: Indices) -> Work[Floats]:
    shortlist = np.argsort(-(yield from best.bits(position, guesses)) - position.wins[guesses])
    costs = np.full(len(guesses), np.inf)
    for at in shortlist[:50]:
        costs[at] = expected_of(position, position.pool.words[guesses[at]])
    return costs


def expected_of(position: Position, word: str) -> float:
    _, groups = np.unique(position.outcomes(word), return_inverse=True)
    doubt = np.log2(np.bincount(groups, position.chances)[groups] / position.chances)
    bits_left = (position.sharers[position.cells] * position.chances * doubt).sum()
    win = position.wins[position.pool.index[word]] if word in position.pool.index else 0
    return float(1 + position.open_boards - win + 0.35 * bits_left / position.open_boards)
