"""Familiar advice: Fewest prefers a common word unless another is clearly better.

Many guesses are nearly as good as the best, and a player would sooner be told MOIST than DOILT.
So an uncommon word competes under a *handicap*. It counts only in choosing the next move: the
forecast that a player sees for any word is free of it.
"""

import numpy as np

from polydle.search.core.arrays import Floats
from polydle.search.core.position import Position

CLEARLY_BETTER = 0.04
"""The guesses that an uncommon word must save to be preferred to a common one."""


def handicaps(position: Position) -> Floats:
    """For each word of the pool, the guesses added to its cost when the next move is chosen."""
    return np.where(position.pool.common | position.any_word, 0, CLEARLY_BETTER)
