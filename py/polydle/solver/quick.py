"""Quick: ranks each word left by how many of the others share its letters and positions.

It needs no NumPy, so the page can always fall back on it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.words.dictionary import Dictionary, is_single
from polydle.words.nouns import Word, WordSet

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

COMMON_WEIGHT = 10
_WHOLE_BOARD = 1_000_000
"""The share of a trait that all the words have. Integers rank alike on every interpreter."""
_CERTAIN = 1 << 29
"""The extra points for the last word left on a board, which put it ahead of all others."""
_WORDS_A_STEP = 100
_LONG_LIST = 20_000
"""With more words than this, one trait is work enough for a step."""


def rank(
    dictionary: Dictionary,
    boards: list[WordSet],
    dismissed: Iterable[Word],
    limit: int,
    past: WordSet = 0,
) -> list[dict[str, Any]]:
    """The best `limit` guesses, given the set of words left on each open board."""
    *_, suggestions = ranking(dictionary, boards, dismissed, limit, past)
    return suggestions or []


def ranking(
    dictionary: Dictionary,
    boards: list[WordSet],
    dismissed: Iterable[Word],
    limit: int,
    past: WordSet = 0,
) -> Iterator[list[dict[str, Any]] | None]:
    """`rank` in short steps: None after each, and last the suggestions.

    The set of `past` answers is left out of any board that has other common words.
    """
    boards = [words & ~past if words & ~past & dictionary.common else words for words in boards]
    shares = [0] * dictionary.traits.count
    pool = certain = 0
    for words in boards:
        pool |= words
        certain |= words if is_single(words) else 0
        if words:
            yield from _add_shares(shares, dictionary, words)
    pool ^= pool & dictionary.set_of(dismissed)
    presentable = pool & (dictionary.suggestible | certain)
    pool = presentable or pool
    last_words = list(dictionary.indexes(certain))
    best: list[tuple[int, int]] = []
    for seen, index in enumerate(dictionary.indexes(pool)):
        points = _CERTAIN if index in last_words else 0
        for trait in dictionary.traits.of(dictionary.spelling(index)):
            points += shares[trait]
        if len(best) < limit or -points < best[-1][0]:
            best = sorted(best + [(-points, index)])[:limit]
        if seen % _WORDS_A_STEP == _WORDS_A_STEP - 1:
            yield None
    yield [{"word": dictionary.word(index), "candidate": True} for _, index in best]


def _add_shares(shares: list[int], dictionary: Dictionary, words: WordSet) -> Iterator[None]:
    """Adds, for each trait, the share of one board's words that have it."""
    total = _weigh(dictionary, words)
    letters = dictionary.traits.letters
    # Only places and first copies count, so that a repeated letter scores once.
    for trait in range(dictionary.traits.first_copy + letters):
        sharing = words & dictionary.having(trait)
        if sharing:
            shares[trait] += _weigh(dictionary, sharing) * _WHOLE_BOARD // total
        if dictionary.size > _LONG_LIST or trait % letters == letters - 1:
            yield None


def _weigh(dictionary: Dictionary, words: WordSet) -> int:
    """How many words there are, counting each common one COMMON_WEIGHT times."""
    common = dictionary.count(words & dictionary.common)
    return dictionary.count(words) + (COMMON_WEIGHT - 1) * common
