"""Hard mode in bulk.

A clue reveals exactly the traits that its guess shares with the answer: letters in place, and
copies of letters. Those are its demands, and a word is allowed if it has them all.
"""

from functools import cache

import numpy as np

from polydle.search.arrays import Indices, Mask
from polydle.search.patterns import Scorer
from polydle.words.traits import COPIES, LETTERS, traits


def demands(guess: str, candidate: str) -> frozenset[int]:
    """What `guess` demands of later ones on a board that `candidate` still fits."""
    return _traits(guess) & _traits(candidate)


class Referee:
    """Says which of some words meet a set of demands."""

    def __init__(self, scorer: Scorer, words: Indices) -> None:
        self._scorer = scorer
        self._words = words
        self._having: dict[int, Mask] = {}

    def allowed(self, demanded: frozenset[int]) -> Mask:
        allowed = np.ones(len(self._words), np.bool_)
        for trait in demanded:
            if trait not in self._having:
                self._having[trait] = self._find(trait)
            allowed &= self._having[trait]
        return allowed

    def _find(self, trait: int) -> Mask:
        number, letter = divmod(trait % COPIES, LETTERS)
        places = self._scorer.places[letter][self._words]
        found: Mask = (
            places & 1 << number > 0 if trait < COPIES else np.bitwise_count(places) > number
        )
        return found


@cache
def _traits(word: str) -> frozenset[int]:
    return frozenset(traits(word.encode()))
