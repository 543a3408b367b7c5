"""What the guesses so far reveal about any board, at a cost that does not grow with the game."""

from __future__ import annotations

from polydle.words.clues import GRAY, GREEN, YELLOW
from polydle.words.dictionary import Dictionary, is_single

NEVER = 1 << 29


class Coverage:
    """The turn on which each trait was first played.

    Playing a trait again tells no board anything, so this one small table stands
    for every clue on every board. Methods that take an answer return only what
    the clues show of it.
    """

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._first = [NEVER] * dictionary.traits.count
        self.turns: list[int] = []
        """The turns that played a new trait. No other turn can matter."""

    def add(self, guess: str, turn: int) -> None:
        first = self._first
        for trait in self._dictionary.traits_of(guess):
            if first[trait] == NEVER:
                first[trait] = turn
                if turn not in self.turns:
                    self.turns.append(turn)

    def key_colours(self, answer: str, last_turn: int) -> list[str]:
        """The colour of each letter's key for one board, or "" while it is untried."""
        first, dictionary = self._first, self._dictionary
        letters, first_copy = dictionary.traits.letters, dictionary.traits.first_copy
        colours = [GRAY if turn <= last_turn else "" for turn in first[first_copy:][:letters]]
        for place in dictionary.traits_of(answer)[: dictionary.length]:
            letter = place % letters
            if first[place] <= last_turn:
                colours[letter] = GREEN
            elif colours[letter] == GRAY:
                colours[letter] = YELLOW
        return colours

    def known(self, answer: str) -> tuple[list[str], list[str]]:
        """The green letter or "" at each position, and the letters found but not placed."""
        played = [self._first[trait] != NEVER for trait in self._dictionary.traits_of(answer)]
        greens = [letter if placed else "" for letter, placed in zip(answer, played)]
        loose = [letter for letter, found in zip(answer, played[len(answer) :]) if found]
        for letter in greens:
            if letter in loose:
                loose.remove(letter)
        return greens, sorted(loose)

    def progress(self, answer: str) -> int:
        """How much is known of a word: two for each green, and one for each yellow."""
        first = self._first
        return sum([first[trait] != NEVER for trait in self._dictionary.traits_of(answer)])

    def telling_turns(self, answer: str) -> list[int]:
        """The turns whose rows told this board something new, in order."""
        own = self._dictionary.traits_of(answer)
        first = self._first
        spelled_out = max([first[place] for place in own[: len(answer)]])
        told = {first[trait] for trait in own + self._ruled_out(own)}
        return [turn for turn in self.turns if turn in told and turn <= spelled_out]

    def fitting(self, answer: str, words: int) -> int:
        """Those of `words` that fit every clue on this board. The answer must be one."""
        first, dictionary = self._first, self._dictionary
        own = dictionary.traits_of(answer)
        for trait in own:
            if first[trait] != NEVER:
                words &= dictionary.having(trait)
        if not is_single(words):
            for trait in self._ruled_out(own):
                words &= dictionary.lacking(trait)
        return words

    def forces(self, answer: str) -> bool:
        """Whether the clues leave the answer as the only common word."""
        return is_single(self.fitting(answer, self._dictionary.common))

    def _ruled_out(self, own: list[int]) -> list[int]:
        """The played traits that the word lacks, less those that follow from others."""
        first, length, traits = self._first, self._dictionary.length, self._dictionary.traits
        letters, first_copy = traits.letters, traits.first_copy
        lacked = [copy for copy in range(first_copy, first_copy + letters) if first[copy] != NEVER]
        for copy in own[length:]:
            if copy + letters < traits.count and first[copy + letters] != NEVER:
                lacked.append(copy + letters)
            for at in range(length):
                place = at * letters + copy % letters
                if first[place] < first[own[at]]:
                    lacked.append(place)
        return [trait for trait in lacked if trait not in own]
