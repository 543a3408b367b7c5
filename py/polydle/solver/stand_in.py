"""The stand-in: advice that the page works out itself, while the worker is loading or down.

It tries the likeliest words that fit against a larger number of the likeliest, and ranks them by
what they tell and by their chance of winning. Unlike Quick, it uses the words' weights.
"""

from __future__ import annotations

from math import log2
from typing import TYPE_CHECKING, Any

from polydle.solver.odds import Odds
from polydle.words.dictionary import Dictionary, is_single
from polydle.words.nouns import Word, WordSet

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

_GUESSES = 30
_ANSWERS = 100
"""How many words are tried as guesses, and as answers. Many boards share these numbers."""
_MOST_BOARDS = 6
_WORTH_OF_A_WIN = 2
"""What a sure win counts for, in bits."""


def rank(
    odds: Odds, boards: list[WordSet], dismissed: Iterable[Word], limit: int
) -> list[dict[str, Any]]:
    """The best `limit` guesses, given the set of words left on each open board."""
    *_, suggestions = ranking(odds, boards, dismissed, limit)
    return suggestions or []


def ranking(
    odds: Odds, boards: list[WordSet], dismissed: Iterable[Word], limit: int
) -> Iterator[list[dict[str, Any]] | None]:
    """`rank` in short steps: None after each, and last the suggestions."""
    dictionary = odds.dictionary
    offered = dictionary.everything ^ dictionary.set_of(dismissed)
    boards = _nearest_to_solved(dictionary, boards)
    samples, guesses = [], []
    for words in boards:
        likeliest = odds.likeliest(words, _ANSWERS // len(boards))
        yield None
        samples.append(_Sample(dictionary, likeliest))
        yield None
        choices = _most_familiar(dictionary, words & offered)
        guesses += [index for index, _ in odds.likeliest(choices, _GUESSES // len(boards))]
        yield None
    certain = [next(dictionary.indexes(words)) for words in boards if is_single(words)]
    ranked = []
    for index in set(guesses):
        traits = _traits(dictionary, index)
        worth = sum([sample.worth(index, traits) for sample in samples])
        ranked.append((index not in certain, -round(worth, 6), index))
        yield None
    best = sorted(ranked)[:limit]
    yield [{"word": dictionary.word(index), "candidate": True} for _, _, index in best]


class _Sample:
    """The likeliest words of one board, from their indexes and weights."""

    def __init__(self, dictionary: Dictionary, likeliest: list[tuple[int, float]]) -> None:
        total = sum([weight for _, weight in likeliest])
        self._chances = {index: weight / total for index, weight in likeliest}
        self._words = [(_traits(dictionary, index), weight / total) for index, weight in likeliest]

    def worth(self, index: int, traits: int) -> float:
        """The bits that a guess tells about this board, plus the worth of its chance of winning."""
        groups: dict[int, float] = {}
        for others, chance in self._words:
            clue = traits & others  # A clue says just which of the guess's traits the answer has.
            groups[clue] = groups.get(clue, 0) + chance
        bits = -sum([chance * log2(chance) for chance in groups.values()])
        return bits + _WORTH_OF_A_WIN * self._chances.get(index, 0)


def _traits(dictionary: Dictionary, index: int) -> int:
    """A word's traits, as the bits of one integer."""
    return sum([1 << trait for trait in dictionary.traits.of(dictionary.spelling(index))])


def _nearest_to_solved(dictionary: Dictionary, boards: list[WordSet]) -> list[WordSet]:
    """The boards with fewest words, less any whose words are the same as another's."""
    sized = sorted([(dictionary.count(words), words) for words in set(boards) if words])
    return [words for _, words in sized[:_MOST_BOARDS]]


def _most_familiar(dictionary: Dictionary, words: WordSet) -> WordSet:
    """The common words of a set, or failing those the other suggestible ones, or else all."""
    suggestible = words & dictionary.suggestible
    return suggestible & dictionary.common or suggestible or words
