"""How well guesses split a set of words, judged by what the very next guess could win."""

import numpy as np

from polydle.search.core.arrays import Floats, Patterns
from polydle.search.core.patterns import BYTE_VALUES

_FEW = 24
"""Up to this many words, comparing each with each is cheaper than clearing bins."""
_BINS_A_WORD = 8
"""The most bins for each word. Long words can need more, and then sorting is cheaper."""
_COLUMNS = 256


def leading_weight(block: Patterns, weights: Floats, span: int) -> Floats:
    """For each column of patterns, the weight of the words that are the likeliest of their group.

    Rows go from the heaviest word down, and patterns are below `span`. With equal weights this
    counts the groups.
    """
    if len(weights) <= _FEW:
        return _by_pairs(block, weights)
    parts = [block[:, start : start + _COLUMNS] for start in range(0, block.shape[1], _COLUMNS)]
    if span <= max(BYTE_VALUES, _BINS_A_WORD * len(weights)):
        return np.concatenate([_by_bins(part, weights, span) for part in parts])
    return np.concatenate([_by_sorting(part, weights) for part in parts])


def _by_pairs(block: Patterns, weights: Floats) -> Floats:
    """`leading_weight`, by comparing each word with all the heavier ones."""
    leads = np.ones(block.shape, np.bool_)
    for row in range(1, len(weights)):
        leads[row:] &= block[row:] != block[row - 1]
    leading: Floats = np.einsum("w,wg->g", weights, leads.astype(np.float64))
    return leading


def _by_bins(block: Patterns, weights: Floats, span: int) -> Floats:
    """`leading_weight`, by writing each word's weight to its pattern's bin.

    The last value written to a bin stays, so the lightest words are written first.
    """
    bins = np.zeros(block.shape[1] * span)
    places = block[::-1] + np.arange(block.shape[1]) * span
    bins[places.ravel()] = np.broadcast_to(weights[::-1, None], block.shape).ravel()
    leading: Floats = bins.reshape(-1, span).sum(axis=1)
    return leading


def _by_sorting(block: Patterns, weights: Floats) -> Floats:
    """`leading_weight`, by a stable sort, after which each group starts with its heaviest word."""
    rows = block.T.copy()
    order = np.argsort(rows, axis=1, kind="stable")
    ordered = np.take_along_axis(rows, order, axis=1)
    leads = np.ones(rows.shape, np.bool_)
    leads[:, 1:] = ordered[:, 1:] != ordered[:, :-1]
    leading: Floats = (weights[order] * leads).sum(axis=1)
    return leading
