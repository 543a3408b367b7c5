"""How well guesses split a set of words, judged by what the very next guess could win."""

import numpy as np

from polydle.search.arrays import Bytes, Floats
from polydle.search.patterns import PATTERNS

_FEW = 24
_COLUMNS = 256


def leading_weight(block: Bytes, weights: Floats) -> Floats:
    """For each column of patterns, the weight of the words that are the likeliest of their group.

    Rows go from the heaviest word down. With equal weights this counts the groups.
    """
    if len(weights) <= _FEW:
        return _by_pairs(block, weights)
    starts = range(0, block.shape[1], _COLUMNS)
    return np.concatenate([_by_bins(block[:, at : at + _COLUMNS], weights) for at in starts])


def _by_pairs(block: Bytes, weights: Floats) -> Floats:
    leads = np.ones(block.shape, np.bool_)
    for row in range(1, len(weights)):
        leads[row:] &= block[row:] != block[row - 1]
    found: Floats = np.einsum("w,wg->g", weights, leads.astype(np.float64))
    return found


def _by_bins(block: Bytes, weights: Floats) -> Floats:
    """The last value written to a bin stays, so the lightest words are written first."""
    bins = np.zeros(block.shape[1] * PATTERNS)
    places = block[::-1] + np.arange(block.shape[1]) * PATTERNS
    bins[places.ravel()] = np.broadcast_to(weights[::-1, None], block.shape).ravel()
    found: Floats = bins.reshape(-1, PATTERNS).sum(axis=1)
    return found
