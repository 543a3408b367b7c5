"""How likely each word is to be the answer. The search's pools weigh words in the same way."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.words.clues import score
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Clue, Word, WordSet
from polydle.words.past import PAST_WEIGHT

if TYPE_CHECKING:
    from collections.abc import Iterator

_NEVER_DEALT = 2**-14
"""The weight of a common word that is not on the answer list, where an answer weighs 1."""


class Group:
    """The words that would give a guess one clue, and the chance of that clue."""

    def __init__(self, clue: Clue, words: WordSet, chance: float) -> None:
        self.clue = clue
        self.words = words
        self.chance = chance


class Odds:
    """The chances of words in a real Wordle. The `past` answers are less likely."""

    def __init__(self, dictionary: Dictionary, past: WordSet = 0) -> None:
        self.dictionary = dictionary
        self.past = past
        self.possible = dictionary.everything
        """The words that may be hidden at all."""

    def weight(self, words: WordSet) -> float:
        """The total weight of some words. A word's chance is its share of this."""
        total, past = self.dictionary.total_weight, words & self.past
        return total(words) - (1 - PAST_WEIGHT) * total(past) if past else total(words)

    def chances(self, words: WordSet) -> Iterator[tuple[int, float]]:
        """Each word's index and chance, in the dictionary's order but with past answers last."""
        total = self.weight(words)
        for tier, share in self._tiers(words):
            for index in self.dictionary.indexes(tier):
                yield index, share * self._full_weight(index) / total

    def likeliest(self, words: WordSet, most: int) -> list[tuple[int, float]]:
        """The index and weight of at most so many of the likeliest words, the likeliest first."""
        dictionary, leaders = self.dictionary, []
        for tier, share in self._tiers(words):
            common = tier & dictionary.common
            for part in (common, tier ^ common):  # Each is in order of weight.
                for _, index in zip(range(most), dictionary.indexes(part)):
                    leaders.append((-share * self._full_weight(index), index))
        return [(index, -weight) for weight, index in sorted(leaders)[:most]]

    def grouping(self, words: WordSet, guess: Word) -> Iterator[list[Group] | None]:
        """The groups into which a guess splits `words`, the likeliest first.

        It yields None after each short step, and last the groups.
        """
        dictionary, weighed = self.dictionary, []
        for part in dictionary.split(words, guess):
            weighed.append((-self.weight(part), score(guess, dictionary.words(part, 1)[0]), part))
            yield None
        total = sum([weight for weight, _, _ in weighed])
        yield [Group(clue, part, weight / total) for weight, clue, part in sorted(weighed)]

    def _tiers(self, words: WordSet) -> list[tuple[WordSet, float]]:
        """The words in parts, each with the share of their full weight that its words keep."""
        past = words & self.past
        return [(words ^ past, 1), (past, PAST_WEIGHT)]

    def _full_weight(self, index: int) -> float:
        return self.dictionary.weight(index)


class DealtOdds(Odds):
    """The chances in our own puzzles: equal for all answers, and tiny for other common words."""

    def __init__(self, dictionary: Dictionary) -> None:
        super().__init__(dictionary)
        self.possible = dictionary.common
        self._dealt = dictionary.answer_set()

    def weight(self, words: WordSet) -> float:
        count, dealt = self.dictionary.count, words & self._dealt
        return count(dealt) + _NEVER_DEALT * count(words ^ dealt)

    def _tiers(self, words: WordSet) -> list[tuple[WordSet, float]]:
        dealt = words & self._dealt
        return [(dealt, 1), (words ^ dealt, _NEVER_DEALT)]

    def _full_weight(self, index: int) -> float:
        return 1
