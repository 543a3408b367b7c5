"""Best: the guess with the most expected information, in bits, added up over the boards.

A common word counts ten times as much as another, and a past answer a twentieth of what it did.
The ranking is exact, though most guesses are ruled out by an upper bound or a rough sweep. Only a
list too long to sweep is sampled first.
"""

from collections.abc import Collection, Iterable
from math import ceil

import numpy as np

from polydle.search.core.arrays import Floats, Indices, Work, evenly_spaced
from polydle.search.core.patterns import PatternTable
from polydle.search.core.position import Position
from polydle.search.entropy.sweep import (
    SLACK,
    cost_of_a_pattern,
    exact_entropy,
    is_exact,
    rough_entropy,
    upper_bounds,
    weigh,
    weights_in_bits,
)
from polydle.words.nouns import Word

_MOST_CERTAIN = 32
_MANY = 100
"""With more candidates than this, upper bounds save more than they cost."""
_MARGIN = 1e-6
"""Two guesses tie if their bits differ by less than this."""
_MOST_PATTERNS = 250_000_000
"""The most guesses times candidates that are swept in full: about 15,800 of each."""
_SHORTLIST = 500


def contenders(position: Position, dismissed: Collection[Word], limit: int) -> Work[Indices]:
    """The `limit` guesses with most bits, or the words certain to solve a board if any are."""
    certain = np.flatnonzero((position.wins == 1) & position.winners(dismissed))
    if len(certain):
        return certain[:_MOST_CERTAIN]
    guesses = np.flatnonzero(position.choices(dismissed))
    if not len(guesses):
        return guesses
    scorer = position.pool.scorer
    # Made one at a time, as the tables of many boards would be large together.
    tables: Iterable[PatternTable] = (
        scorer.against(position.members(at)) for at in range(len(position.sizes))
    )
    if len(guesses) * len(position.words) > _MOST_PATTERNS:
        guesses = yield from _best_on_a_sample(position, guesses, max(limit, _SHORTLIST))
    elif len(position.sizes) == 1 and len(position.words) > _MANY:
        tables = list(tables)
        guesses = yield from _within_reach(position, tables[0], guesses, limit)
    guesses, bits = yield from _leaders(position, tables, guesses, limit)
    rare = ~position.pool.common[guesses]
    return guesses[np.lexsort((rare, -position.wins[guesses], -bits.round(6)))[:limit]]


def _best_on_a_sample(position: Position, guesses: Indices, count: int) -> Work[Indices]:
    """The `count` guesses that tell most about an equal share of each candidate set."""
    pool = position.pool
    share = _MOST_PATTERNS / (len(guesses) * len(position.words) * cost_of_a_pattern(pool.scorer))
    bits = np.zeros(len(guesses))
    for at, boards in enumerate(position.sharers.tolist()):
        words = position.members(at)
        sample = evenly_spaced(words, ceil(share * len(words)))
        weights = weigh(pool.common[sample] & ~pool.past[sample])  # near enough, and quick
        sweep = yield from rough_entropy(pool.scorer.against(sample), weights, guesses)
        bits += boards * sweep
    return np.sort(guesses[np.argsort(-bits.round(6), kind="stable")[:count]])


def _within_reach(
    position: Position, table: PatternTable, guesses: Indices, limit: int
) -> Work[Indices]:
    """The guesses that could be among the best `limit`, judging by their upper bounds.

    It drops each whose bound is below what `limit` others are known to give.
    """
    weights = weights_in_bits(position.pool, table.answers)
    most = upper_bounds(table, weights)[guesses]
    hopeful = guesses[most >= _nth_highest(most, 2 * limit)]
    known = yield from exact_entropy(table, weights, hopeful)
    return guesses[most >= _nth_highest(known, limit) - _MARGIN]


def _leaders(
    position: Position, tables: Iterable[PatternTable], guesses: Indices, limit: int
) -> Work[tuple[Indices, Floats]]:
    """The guesses that may be among the best `limit`, and their exact bits."""
    bits = np.zeros(len(guesses))
    inexact = []
    for table, boards in zip(tables, position.sharers.tolist(), strict=True):
        weights = weights_in_bits(position.pool, table.answers)
        sweep = yield from rough_entropy(table, weights, guesses)
        bits += boards * sweep
        if not is_exact(table, weights):
            inexact.append((table, weights, boards, sweep))
    slack = SLACK * sum(boards for *_, boards, _ in inexact)
    close = np.flatnonzero(bits >= _nth_highest(bits, limit) - slack - _MARGIN)
    guesses, bits = guesses[close], bits[close]
    for table, weights, boards, sweep in inexact:
        exact = yield from exact_entropy(table, weights, guesses)
        bits += boards * (exact - sweep[close])
    return guesses, bits


def _nth_highest(values: Floats, nth: int) -> float:
    """The `nth` highest value, counting from 1. It is 0 unless there are more than `nth`."""
    return float(np.partition(values, -nth)[-nth]) if nth < len(values) else 0.0
