"""The ways to choose a puzzle's words, of which each mode's rules pick one.

A released link must deal the same words for ever, so nothing here may change what
edition 1 deals: not the generator, the order of its draws, nor the two word lists.
"""

from __future__ import annotations

from hashlib import sha256
from typing import TYPE_CHECKING

from polydle.game.coverage import Coverage
from polydle.i18n import ngettext
from polydle.words.dictionary import Dictionary, is_single
from polydle.words.errors import BadInput
from polydle.words.nouns import Word

if TYPE_CHECKING:
    from collections.abc import Iterator


class Deal:
    """A puzzle's words: the answers in board order, and the moves made for the player.

    In Perfect, `order` is the chain: an order of play in which each word is forced.
    """

    def __init__(self, answers: list[Word], openers: list[Word], order: list[Word]) -> None:
        self.answers = answers
        self.openers = openers
        self.order = order


class Dice:
    """A 64-bit linear congruential generator with Knuth's constants, seeded by text."""

    def __init__(self, seed: str) -> None:
        self._state = int.from_bytes(sha256(seed.encode()).digest()[:8], "big")

    def below(self, bound: int) -> int:
        """A random number from 0 to `bound - 1`."""
        state = self._state * 6364136223846793005 + 1442695040888963407
        self._state = state & 0xFFFFFFFFFFFFFFFF
        return (self._state >> 32) % bound

    def shuffled(self, count: int) -> Iterator[int]:
        """The numbers from 0 to `count - 1` in a random order, drawn only as they are needed."""
        moved: dict[int, int] = {}  # The last number left takes the place of each one drawn.
        for last in range(count - 1, -1, -1):
            at = self.below(last + 1)
            yield moved.get(at, at)
            moved[at] = moved.get(last, last)


class Dealer:
    """Deals from a dictionary, in an order that depends only on `seed`.

    It never deals a `retired` word. If a player has `chosen` the answers, it deals only openers.
    """

    def __init__(
        self, dictionary: Dictionary, seed: str, retired: list[Word], chosen: list[Word]
    ) -> None:
        self._dictionary = dictionary
        self._dice = Dice(seed)
        self._retired = retired
        self._chosen = chosen

    def at_random(self, boards: int, openers: int = 0) -> Iterator[float | Deal]:
        """Deals random answers and then `openers` more words, in one step.

        Openers come from the answer list too, or if that runs out, from the other common words.
        """
        deck = self._deck(self._chosen)
        answers = self._chosen or [next(deck) for _ in range(boards)]
        given = [word for _, word in zip(range(openers), deck)]
        spare = self._spare_words(answers + given + self._retired)
        yield Deal(answers, given + [next(spare) for _ in range(openers - len(given))], [])

    def _spare_words(self, dealt: list[Word]) -> Iterator[Word]:
        """The inoffensive common words that have not been dealt, in a random order."""
        dictionary = self._dictionary
        for index in self._dice.shuffled(dictionary.common_count):
            if not (dictionary.offensive >> index & 1 or dictionary.word(index) in dealt):
                yield dictionary.word(index)

    def as_a_chain(self, boards: int) -> Iterator[float | Deal]:
        """Deals an opener, and answers that can each be deduced from the words played before.

        It yields the fraction done after each short step, and last the deal.
        """
        length = max(boards, 2)  # One board needs a clue word before its answer.
        for opener in self._deck([]):
            order = []
            for word in self._chain(opener):
                order.append(word)
                if len(order) == length:
                    words = order[-boards:]
                    yield Deal([words[at] for at in self._dice.shuffled(boards)], [opener], order)
                    return
                if len(order) % 16 == 0:
                    yield len(order) / length
        raise BadInput(
            ngettext(
                "No chain of {count} forced word can be dealt.",
                "No chain of {count} forced words can be dealt.",
                boards,
            )
        )

    def _deck(self, dealt: list[Word]) -> Iterator[Word]:
        """The answers in a new random order, less those retired or already dealt."""
        dictionary, skipped = self._dictionary, self._retired + dealt
        for number in self._dice.shuffled(dictionary.answer_count()):
            word = dictionary.answer(number)
            if word not in skipped:
                yield word

    def _chain(self, opener: Word) -> Iterator[Word]:
        """The opener, then answers for as long as the words so far force another.

        It yields nothing if the opener forces no answer.
        """
        forced = _forced_by(opener, self._dictionary)
        seconds = [word for word in forced if word not in self._retired]
        if not seconds:
            return
        start = [opener, seconds[self._dice.below(len(seconds))]]
        coverage = Coverage(self._dictionary)
        for word in start:
            coverage.add(word, 0)
            yield word
        deck = self._deck(start)
        passed_over: list[Word] = []
        while word := _take_forced(passed_over, deck, coverage):
            coverage.add(word, 0)
            yield word


def _take_forced(passed_over: list[Word], deck: Iterator[Word], coverage: Coverage) -> Word:
    """Removes and returns the next forced word, or "" if there is none.

    It tries `passed_over` and then the deck, whose unforced words it adds to `passed_over`.
    """
    for word in passed_over:
        if coverage.forces(word):
            passed_over.remove(word)
            return word
    for word in deck:
        if coverage.forces(word):
            return word
        passed_over.append(word)
    return ""


def _forced_by(opener: Word, dictionary: Dictionary) -> list[Word]:
    """The answers that are forced by the opener alone.

    They are too rare to look for one by one, so it splits all the common words at once.
    """
    groups = dictionary.split(dictionary.common, opener)
    alone = sum([group for group in groups if is_single(group)])
    return sorted([w for w in dictionary.words(alone) if w != opener and dictionary.is_answer(w)])
