"""The pool: the words that the search considers, how likely each is, and which to suggest."""

from collections.abc import Callable, Collection, Mapping
from copy import copy
from functools import lru_cache

import numpy as np

from polydle.search.core.arrays import Floats, Indices, Mask
from polydle.search.core.patterns import Scorer
from polydle.words.dictionary import RAREST, STEPS_PER_HALVING, Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.nouns import Word
from polydle.words.past import PAST_WEIGHT

# Weights are whole numbers held in floats, so their sums are exact on every platform.
_WEIGHTS = [round(2 ** (24 - rarity / STEPS_PER_HALVING)) for rarity in range(RAREST + 1)]
_NEVER_DEALT = 168
"""The rarity, in Polydle's own games, of a common word that is not among its answers."""


class Pool:
    """Weighted words in alphabetical order. The rest of the search knows them by index.

    `answers` maps each word that can be hidden to its rarity. `probes` may be suggested at any
    time, `common` words also while they can win, and other words only when nothing else fits.
    `vulgar` words are kept out of the first two kinds. All must be well formed for the dictionary,
    but a benchmark's need not be listed in it.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        answers: Mapping[str, int],
        probes: Collection[Word],
        common: Collection[Word],
        vulgar: Collection[Word] = (),
    ) -> None:
        self.dictionary = dictionary
        self.words = tuple(sorted({*answers, *probes}))
        self.index = {word: at for at, word in enumerate(self.words)}
        self.scorer = Scorer(self.words, dictionary)
        self.weights = np.zeros(len(self.words))
        self.weights[[self.index[word] for word in answers]] = [
            _WEIGHTS[rarity] for rarity in answers.values()
        ]
        self.answers = _likeliest_first(self.weights)
        """The words that can be hidden, the likeliest first."""
        self.past = self.mask(())
        """The words that have been the answer before, whose `weights` already allow for it."""
        self.probes = self.mask(probes)
        self.common = self.mask(common)
        self.everyday = self.common & self.mask(dictionary.answers())
        """The best known of the common words: those that puzzles are dealt from."""
        self.vulgar = self.mask(vulgar)
        self.presentable = (self.probes | self.common) & ~self.vulgar
        """The words fit to suggest as candidates."""

    def mask(self, words: Collection[Word]) -> Mask:
        """Which of the pool's words are among `words`."""
        among = np.zeros(len(self.words), np.bool_)
        among[[self.index[word] for word in words if word in self.index]] = True
        return among


@lru_cache(maxsize=4)
def pool_of(dictionary: Dictionary, name: str) -> Pool:
    """The pool with this name in `POOLS`. The latest are cached, as each takes a moment to make."""
    if name not in POOLS:
        # Not translated: only a program or the command can cause this.
        raise BadInput(f"{quoted(name)} is not a pool of words: choose {' or '.join(POOLS)}.")
    return POOLS[name](dictionary)


def with_past(pool: Pool, past: Collection[Word]) -> Pool:
    """The pool with these past answers made less likely. Words that it lacks are ignored."""
    return _reweighted(pool, frozenset(past)) if past else pool


@lru_cache(maxsize=2)
def _reweighted(pool: Pool, past: frozenset[str]) -> Pool:
    """A copy of `pool` in which the `past` words weigh less.

    It is cached, because the player's past answers come with every request.
    """
    later = copy(pool)
    later.past = pool.past | pool.mask(past)
    lighter = np.ceil(pool.weights * PAST_WEIGHT)
    later.weights = np.where(later.past & ~pool.past, lighter, pool.weights)
    later.answers = _likeliest_first(later.weights)
    return later


def _likeliest_first(weights: Floats) -> Indices:
    return np.argsort(-weights, kind="stable")[: np.count_nonzero(weights)]


def wordle_pool(dictionary: Dictionary, probes: Collection[str] | None = None) -> Pool:
    """Every valid word, weighted by its chance of being a Wordle answer."""
    words = dictionary.words(dictionary.everything)
    rarities = dict(zip(words, dictionary.rarities, strict=True))
    probes = safe_probes(dictionary) if probes is None else probes
    common = words[: dictionary.common_count]
    return Pool(dictionary, rarities, probes, common, dictionary.words(dictionary.vulgar))


def game_pool(dictionary: Dictionary) -> Pool:
    """The words that puzzles are dealt from, and the other common words at a tiny weight."""
    common = dictionary.words(dictionary.common)
    rarities = dict.fromkeys(common, _NEVER_DEALT) | dict.fromkeys(dictionary.answers(), 0)
    vulgar = dictionary.words(dictionary.vulgar)
    return Pool(dictionary, rarities, safe_probes(dictionary), common, vulgar)


def known_pool(dictionary: Dictionary, answers: Collection[Word], probes: Collection[Word]) -> Pool:
    """The pool of a solver that has been told the answers, all equally likely."""
    return Pool(dictionary, dict.fromkeys(answers, 0), {*probes, *answers}, answers)


def safe_probes(dictionary: Dictionary) -> list[Word]:
    """The valid words that Wordle accepts, less the offensive ones."""
    return dictionary.words(dictionary.everything & ~(dictionary.unsure | dictionary.offensive))


POOLS: dict[str, Callable[[Dictionary], Pool]] = {"wordle": wordle_pool, "game": game_pool}
