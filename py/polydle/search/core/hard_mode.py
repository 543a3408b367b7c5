"""Hard mode in bulk: the fast twin of `words.hard_mode`.

A clue reveals exactly the traits (`words.traits`) that its guess shares with the answer: letters
in place, and copies of letters. Those are its *demands*, and a word is allowed if it has them all.
"""

from functools import lru_cache
from typing import TypeAlias

import numpy as np

from polydle.search.core.arrays import Indices, Mask
from polydle.search.core.patterns import Scorer
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Trait, Word

Demands: TypeAlias = frozenset[Trait]


class HardModeFilter:
    """Says which of a fixed list of words hard mode allows, given the demands so far."""

    def __init__(self, scorer: Scorer, words: Indices) -> None:
        self._scorer = scorer
        self._words = words
        self._having: dict[Trait, Mask] = {}

    def demands(self, guess: Word, candidate: Word) -> Demands:
        """The traits that `guess` requires of later guesses, on a board that `candidate` fits."""
        dictionary = self._scorer.dictionary
        return _traits(dictionary, guess) & _traits(dictionary, candidate)

    def allowed(self, demands: Demands) -> Mask:
        """Which of the words have every one of these traits."""
        allowed = np.ones(len(self._words), np.bool_)
        for trait in demands:
            if trait not in self._having:
                self._having[trait] = self._words_having(trait)
            allowed &= self._having[trait]
        return allowed

    def _words_having(self, trait: Trait) -> Mask:
        traits = self._scorer.dictionary.traits
        # The number is a position in a trait of place, and a count of earlier copies otherwise.
        number, letter = divmod(trait % traits.first_copy, traits.letters)
        places = self._scorer.places[letter][self._words]
        is_place = trait < traits.first_copy
        having: Mask = places & 1 << number > 0 if is_place else np.bitwise_count(places) > number
        return having


@lru_cache(maxsize=16_384)
def _traits(dictionary: Dictionary, word: Word) -> frozenset[Trait]:
    return frozenset(dictionary.traits_of(word))
