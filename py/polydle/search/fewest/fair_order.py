"""Shuffles equally likely words, so that the first few are a fair sample of them all.

Fewest searches only the first words of a candidate set, and equally likely words are in
alphabetical order. In a long list without weights, it would otherwise choose a guess that suits the
words that start with A.
"""

from dataclasses import replace

import numpy as np

from polydle.search.core.arrays import GOLDEN
from polydle.search.core.position import Position


def in_fair_order(position: Position, searched: int) -> Position:
    """The same position, reordered wherever more than `searched` words tie for the likeliest."""
    words = position.words.copy()
    for at in np.flatnonzero(position.sizes > searched).tolist():
        start, weights = position.starts[at], position.pool.weights[position.members(at)]
        if (tied := int(np.count_nonzero(weights == weights[0]))) > searched:
            words[start : start + tied] = words[start + np.argsort(np.arange(tied) * GOLDEN % 1)]
    return position if np.array_equal(words, position.words) else replace(position, words=words)
