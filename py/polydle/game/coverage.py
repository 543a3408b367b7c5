"""What the guesses so far reveal about any board, at a cost that does not grow with the game."""

from __future__ import annotations

from polydle.words.clues import GREEN, YELLOW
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
        self._traits: dict[str, list[int]] = {}
        self._by_worth: dict[str, list[int]] = {}
        self.turns: list[int] = []
        """The turns that played a new trait. No other turn can matter."""

    def add(self, guess: str, turn: int) -> None:
        first = self._first
        for trait in self._dictionary.traits_of(guess):
            if first[trait] == NEVER:
                first[trait] = turn
                self._by_worth.clear()
                if turn not in self.turns:
                    self.turns.append(turn)

    def tried_letters(self) -> list[bool]:
        """For each letter of the alphabet, whether it has been played."""
        traits = self._dictionary.traits
        return [turn != NEVER for turn in self._first[traits.first_copy :][: traits.letters]]

    def found_letters(self, answer: str) -> dict[int, str]:
        """The best colour that each of the answer's letters has had, by its number."""
        first, traits = self._first, self._dictionary.traits
        found = {}
        for place in self._traits_of(answer)[: len(answer)]:
            letter = place % traits.letters
            if first[place] != NEVER:
                found[letter] = GREEN
            elif first[traits.first_copy + letter] != NEVER and letter not in found:
                found[letter] = YELLOW
        return found

    def known(self, answer: str) -> tuple[list[str], list[str]]:
        """The green letter or "" at each position, and the letters found but not placed."""
        played = [self._first[trait] != NEVER for trait in self._traits_of(answer)]
        greens = [letter if placed else "" for letter, placed in zip(answer, played)]
        loose = [letter for letter, found in zip(answer, played[len(answer) :]) if found]
        for letter in greens:
            if letter in loose:
                loose.remove(letter)
        return greens, sorted(loose)

    def progress(self, answer: str) -> int:
        """How much is known of a word: two for each green, and one for each yellow."""
        first = self._first
        return sum([first[trait] != NEVER for trait in self._traits_of(answer)])

    def telling_turns(self, answer: str) -> list[int]:
        """The turns whose rows told this board something new, in order."""
        own = self._traits_of(answer)
        first = self._first
        spelled_out = max([first[place] for place in own[: len(answer)]])
        told = {first[trait] for trait in own + self._ruled_out(own)}
        return [turn for turn in self.turns if turn in told and turn <= spelled_out]

    def turns_by_worth(self, answer: str) -> list[int]:
        """The turns that told a board something, starting with those that it can least spare.

        A board pins its greens and its unplaced letters, and the keys show what was tried. So
        first come the rows that alone show where an unplaced letter is not, then those that
        found something, and last those that only ruled letters out. Of equals, the latest leads.
        """
        if answer not in self._by_worth:  # Late in a long game, no move changes it.
            self._by_worth[answer] = self._ranked_turns(answer)
        return self._by_worth[answer]

    def _ranked_turns(self, answer: str) -> list[int]:
        first, letters, length = self._first, self._dictionary.traits.letters, len(answer)
        own = self._traits_of(answer)
        gaps = [at for at in range(length) if first[own[at]] == NEVER]
        misplaced = {first[at * letters + own[gap] % letters] for gap in gaps for at in gaps}
        found = {first[trait] for trait in own}
        ranks: list[list[int]] = [[], [], []]
        for turn in reversed(self.telling_turns(answer)):
            ranks[0 if turn in misplaced else 1 if turn in found else 2].append(turn)
        return ranks[0] + ranks[1] + ranks[2]

    def fitting(self, answer: str, words: int) -> int:
        """Those of `words` that fit every clue on this board. The answer must be one."""
        first, dictionary = self._first, self._dictionary
        own = self._traits_of(answer)
        for trait in own:
            if first[trait] != NEVER:
                words &= dictionary.having(trait)
        if not is_single(words):
            for trait in self._ruled_out(own):
                words &= dictionary.lacking(trait)
        return words

    def is_kept_by(self, answer: str, guess: list[int], exactly: bool) -> bool:
        """Whether a guess, given as its traits, has all that this board has shown.

        If it must do so `exactly`, it also lacks all that the board has ruled out.
        """
        first, own = self._first, self._traits_of(answer)
        tested = [trait for trait in (own + guess if exactly else own) if first[trait] != NEVER]
        return all(trait in own and trait in guess for trait in tested)

    def forces(self, answer: str) -> bool:
        """Whether the clues leave the answer as the only common word."""
        return is_single(self.fitting(answer, self._dictionary.common))

    def _traits_of(self, answer: str) -> list[int]:
        """Remembered, as every board in view is asked about after every move."""
        if answer not in self._traits:
            self._traits[answer] = self._dictionary.traits_of(answer)
        return self._traits[answer]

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
