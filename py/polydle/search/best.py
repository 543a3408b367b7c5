"""Best: the guess with the most expected information, in bits, added up over the boards.

A common word counts ten times as much as another.
"""

from collections.abc import Collection

import numpy as np

from polydle.search.arrays import Floats, Indices, Mask, Work
from polydle.search.information import SLACK, ceilings, exact_bits, is_exact, rough_bits
from polydle.search.patterns import Addends
from polydle.search.position import Position

_MOST_CERTAIN = 32
_MANY = 100
_MARGIN = 1e-6
"""Bits that differ by less are a tie."""


def contenders(position: Position, dismissed: Collection[str], limit: int) -> Work[Indices]:
    """The best `limit` guesses. While some words are certain to solve a board, those instead."""
    certain = np.flatnonzero((position.wins == 1) & position.winners(dismissed))
    if len(certain):
        return certain[:_MOST_CERTAIN]
    guesses = np.flatnonzero(position.choices(dismissed))
    if not len(guesses):
        return guesses
    cells = [
        position.pool.scorer.against(position.members(at)) for at in range(len(position.sizes))
    ]
    if len(cells) == 1 and len(position.words) > _MANY:
        guesses = _within_reach(cells[0], position.pool.common[position.words], guesses, limit)
    guesses, bits = yield from _leaders(position, cells, guesses, limit)
    rare = ~position.pool.common[guesses]
    return guesses[np.lexsort((rare, -position.wins[guesses], -bits.round(6)))[:limit]]


def _within_reach(cell: Addends, heavy: Mask, guesses: Indices, limit: int) -> Indices:
    """Leave out the guesses whose ceiling is below what `limit` others are known to give."""
    most = ceilings(cell.scorer, cell.answers, heavy)[guesses]
    known = exact_bits(cell.patterns(guesses[most >= _nth_highest(most, 2 * limit)]), heavy)
    return guesses[most >= _nth_highest(known, limit) - _MARGIN]


def _leaders(
    position: Position, cells: list[Addends], guesses: Indices, limit: int
) -> Work[tuple[Indices, Floats]]:
    """The guesses that may be among the best `limit`, and their exact bits."""
    common = position.pool.common
    bits = np.zeros(len(guesses))
    inexact = []
    for cell, boards in zip(cells, position.sharers.tolist(), strict=True):
        sweep = yield from rough_bits(cell, common[cell.answers], guesses)
        bits += boards * sweep
        if not is_exact(cell.answers):
            inexact.append((cell, boards, sweep))
    slack = SLACK * sum(boards for _, boards, _ in inexact)
    close = np.flatnonzero(bits >= _nth_highest(bits, limit) - slack - _MARGIN)
    guesses, bits = guesses[close], bits[close]
    for cell, boards, sweep in inexact:
        bits += boards * (exact_bits(cell.patterns(guesses), common[cell.answers]) - sweep[close])
        yield
    return guesses, bits


def _nth_highest(values: Floats, nth: int) -> float:
    return float(np.partition(values, -nth)[-nth]) if nth < len(values) else 0.0
