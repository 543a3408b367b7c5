"""What a solver believes before any clue: the words, their weights, and which to suggest."""

from collections.abc import Collection, Mapping
from functools import cache

import numpy as np

from polydle.search.arrays import Mask
from polydle.search.patterns import Scorer
from polydle.words.errors import BadInput, quoted
from polydle.words.lists import word_list
from polydle.words.prior import RAREST, STEPS_PER_HALVING, rarities

# Weights are whole numbers held in floats, so their sums are exact on every platform.
_WEIGHTS = [round(2 ** (24 - rarity / STEPS_PER_HALVING)) for rarity in range(RAREST + 1)]
_NEVER_DEALT = 168
"""The rarity, in Polydle's own games, of a common word that is not among its answers."""


class Pool:
    """Words in alphabetical order. Everything else in the search knows them by index.

    `answers` maps each word that can be hidden to its rarity. `probes` may be suggested at any
    time, `common` words also while they can win, and other words only when nothing else fits.
    """

    def __init__(
        self, answers: Mapping[str, int], probes: Collection[str], common: Collection[str]
    ) -> None:
        self.words = tuple(sorted({*answers, *probes}))
        self.index = {word: at for at, word in enumerate(self.words)}
        self.scorer = Scorer(self.words)
        self.weights = np.zeros(len(self.words))
        self.weights[[self.index[word] for word in answers]] = [
            _WEIGHTS[rarity] for rarity in answers.values()
        ]
        self.answers = np.argsort(-self.weights, kind="stable")[: len(answers)]
        self.probes = self.mask(probes)
        self.common = self.mask(common)
        self.presentable = self.probes | (self.common & ~self.mask(word_list("offensive")))

    def mask(self, words: Collection[str]) -> Mask:
        """Which of the pool's words are among `words`."""
        found = np.zeros(len(self.words), np.bool_)
        found[[self.index[word] for word in words if word in self.index]] = True
        return found


def safe_probes() -> set[str]:
    """The valid words that Wordle accepts and that offend nobody."""
    return set(word_list("valid")) - set(word_list("unsure")) - set(word_list("offensive"))


@cache
def named_pool(name: str) -> Pool:
    """The pool for a real Wordle (`wordle`) or for Polydle's own puzzles (`game`)."""
    if name == "wordle":
        return wordle_pool(safe_probes())
    if name == "game":
        common = word_list("common")
        dealt = dict.fromkeys(common, _NEVER_DEALT) | dict.fromkeys(word_list("answers"), 0)
        return Pool(dealt, safe_probes(), common)
    raise BadInput(f"{quoted(name)} is not a pool of words: choose wordle or game.")


def wordle_pool(probes: Collection[str]) -> Pool:
    """Every valid word, weighted by its chance of being a Wordle answer."""
    return Pool(rarities(), probes, word_list("common"))


def known_pool(answers: Collection[str], probes: Collection[str]) -> Pool:
    """The pool of a solver that has been told the answers, all equally likely."""
    return Pool(dict.fromkeys(answers, 0), {*probes, *answers}, answers)
