"""Quick: ranks the words left by how many of them share its letters and positions.

It needs no NumPy, so the page can always fall back on it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.words.lexicon import Lexicon, is_single
from polydle.words.traits import COPIES, LETTERS, traits

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

COMMON_WEIGHT = 10
_COUNTED = COPIES + LETTERS  # Places and first copies: a repeated letter scores once.
_WHOLE_BOARD = 1_000_000  # Shares are integers, so every interpreter ranks alike.
_CERTAIN = 1 << 29
_WORDS_A_STEP = 100


def rank(
    lexicon: Lexicon, boards: list[int], dismissed: Iterable[str], limit: int
) -> list[dict[str, Any]]:
    """The best `limit` guesses, given the set of words left on each open board."""
    *_, suggestions = ranking(lexicon, boards, dismissed, limit)
    return suggestions or []


def ranking(
    lexicon: Lexicon, boards: list[int], dismissed: Iterable[str], limit: int
) -> Iterator[list[dict[str, Any]] | None]:
    """`rank` in short steps: None after each, and last the suggestions."""
    shares = [0] * (2 * COPIES)
    pool = certain = 0
    for words in boards:
        pool |= words
        certain |= words if is_single(words) else 0
        if words:
            yield from _add_shares(shares, lexicon, words)
    pool ^= pool & lexicon.set_of(dismissed)
    pool = pool & (lexicon.suggestible | certain) or pool
    last_words = list(lexicon.indexes(certain))
    best: list[tuple[int, int]] = []
    for seen, index in enumerate(lexicon.indexes(pool)):
        points = _CERTAIN if index in last_words else 0
        for trait in traits(lexicon.spelling(index)):
            points += shares[trait]
        if len(best) < limit or -points < best[-1][0]:
            best = sorted(best + [(-points, index)])[:limit]
        if seen % _WORDS_A_STEP == _WORDS_A_STEP - 1:
            yield None
    yield [{"word": lexicon.word(index), "candidate": True} for _, index in best]


def _add_shares(shares: list[int], lexicon: Lexicon, words: int) -> Iterator[None]:
    """Adds, for each trait, the share of one board's words that have it."""
    total = _weigh(lexicon, words)
    for trait in range(_COUNTED):
        sharing = words & lexicon.having(trait)
        if sharing:
            shares[trait] += _weigh(lexicon, sharing) * _WHOLE_BOARD // total
        if trait % LETTERS == LETTERS - 1:
            yield None


def _weigh(lexicon: Lexicon, words: int) -> int:
    return lexicon.count(words) + (COMMON_WEIGHT - 1) * lexicon.count(words & lexicon.common)
