"""Familiar advice: Fewest prefers a well-known word unless another is clearly better.

Many guesses are nearly as good as the best, and a player would sooner be told MOIST than DOLTS or
DOILT. So any but an everyday word competes under a *handicap*. It counts only in choosing the next
move: the forecast that a player sees for any word is free of it.
"""

import numpy as np

from polydle.search.core.arrays import Floats
from polydle.search.core.position import Position

LESS_USUAL = 0.06
"""The handicap of a common word that is not an everyday one, such as a plural, in guesses."""
OBSCURE = 0.25
"""The handicap of a word that is not common."""


def handicaps(position: Position) -> Floats:
    """For each word of the pool, the guesses added to its cost when the next move is chosen.

    The likeliest word that may be suggested has none, or one that tells nothing could beat it.
    """
    pool = position.pool
    added = np.select([pool.everyday | position.any_word, pool.common], [0, LESS_USUAL], OBSCURE)
    added[np.argmax(position.wins * position.winners())] = 0
    return added
