"""What the guesses so far reveal about any board, at a cost that does not grow with the game."""

from __future__ import annotations

from polydle.words.clues import GREEN, YELLOW
from polydle.words.dictionary import Dictionary, is_single
from polydle.words.nouns import Colour, Trait, Turn, Word, WordSet

NEVER = 1 << 29
"""In place of a turn, for something that has not happened. It is later than any real turn."""


class Coverage:
    """The turn on which each trait was first played.

    Playing a trait again tells no board anything, so this one small table stands
    for every clue on every board. Methods that take an answer return only what
    the clues show of it.
    """

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._first = [NEVER] * dictionary.traits.count
        self._traits: dict[Word, list[Trait]] = {}
        self._by_worth: dict[Word, list[Turn]] = {}
        self.turns: list[Turn] = []
        """The turns that played a new trait. No other turn can have told any board anything."""

    def add(self, guess: Word, turn: Turn) -> None:
        """Records the traits of a guess that was played on `turn`."""
        first = self._first
        for trait in self._dictionary.traits_of(guess):
            if first[trait] == NEVER:
                first[trait] = turn
                self._by_worth.clear()
                if turn not in self.turns:
                    self.turns.append(turn)

    def tried_letters(self) -> list[bool]:
        """For each letter of the alphabet, whether it has been played."""
        first_copy, letters = self._dictionary.traits.first_copy, len(self._dictionary.alphabet)
        return [turn != NEVER for turn in self._first[first_copy:][:letters]]

    def best_colours(self, answer: Word) -> dict[int, Colour]:
        """The best colour shown so far for each of the answer's letters, by the letter's number."""
        first, traits = self._first, self._dictionary.traits
        colours = {}
        for place in self._traits_of(answer)[: len(answer)]:
            letter = place % traits.letters
            if first[place] != NEVER:
                colours[letter] = GREEN
            elif first[traits.first_copy + letter] != NEVER and letter not in colours:
                colours[letter] = YELLOW
        return colours

    def known(self, answer: Word) -> tuple[list[str], list[str]]:
        """The green letter or "" at each position, and the yellow letters not yet placed."""
        played = [self._first[trait] != NEVER for trait in self._traits_of(answer)]
        greens = [letter if placed else "" for letter, placed in zip(answer, played)]
        loose = [letter for letter, seen in zip(answer, played[len(answer) :]) if seen]
        for letter in greens:
            if letter in loose:
                loose.remove(letter)
        return greens, sorted(loose)

    def progress(self, answer: Word) -> int:
        """How much is known of a word: two for each green, and one for each yellow."""
        first = self._first
        return sum([first[trait] != NEVER for trait in self._traits_of(answer)])

    def telling_turns(self, answer: Word) -> list[Turn]:
        """The turns whose rows told this board something new, in order."""
        own = self._traits_of(answer)
        first = self._first
        spelled_out = max([first[place] for place in own[: len(answer)]])
        told = {first[trait] for trait in own + self._ruled_out(own)}
        return [turn for turn in self.turns if turn in told and turn <= spelled_out]

    def turns_by_worth(self, answer: Word) -> list[Turn]:
        """A board's `telling_turns`, the most useful first, for when it has no room for them all.

        A board always shows its greens and its unplaced letters, and the keys show what was tried.
        So first come the rows that show where an unplaced letter is not, which nothing else shows.
        Then come those that got a green or a yellow, and last those that only ruled letters out.
        Within each kind, the latest is first.
        """
        if answer not in self._by_worth:  # Cached until a move plays a new trait.
            self._by_worth[answer] = self._ranked_turns(answer)
        return self._by_worth[answer]

    def _ranked_turns(self, answer: Word) -> list[Turn]:
        first, letters, length = self._first, self._dictionary.traits.letters, len(answer)
        own = self._traits_of(answer)
        gaps = [at for at in range(length) if first[own[at]] == NEVER]
        misplaced = {first[at * letters + own[gap] % letters] for gap in gaps for at in gaps}
        coloured = {first[trait] for trait in own}
        latest_first = self.telling_turns(answer)[::-1]
        placing = [turn for turn in latest_first if turn in misplaced]
        rest = [turn for turn in latest_first if turn not in misplaced]
        colouring = [turn for turn in rest if turn in coloured]
        return placing + colouring + [turn for turn in rest if turn not in coloured]

    def fitting(self, answer: Word, words: WordSet) -> WordSet:
        """Those of `words` that fit every clue on this answer's board. `words` must include it."""
        first, dictionary = self._first, self._dictionary
        own = self._traits_of(answer)
        for trait in own:
            if first[trait] != NEVER:
                words &= dictionary.having(trait)
        if not is_single(words):
            for trait in self._ruled_out(own):
                words &= dictionary.lacking(trait)
        return words

    def is_kept_by(self, answer: Word, guess: list[Trait], exactly: bool) -> bool:
        """Whether a guess, given as its traits, obeys hard mode on this answer's board.

        It must have every trait that the board has shown. With `exactly`, which is Ultra, it must
        also lack every trait that the board has ruled out.
        """
        first, own = self._first, self._traits_of(answer)
        tested = [trait for trait in (own + guess if exactly else own) if first[trait] != NEVER]
        return all(trait in own and trait in guess for trait in tested)

    def forces(self, answer: Word) -> bool:
        """Whether the clues leave the answer as the only common word."""
        return is_single(self.fitting(answer, self._dictionary.common))

    def _traits_of(self, answer: Word) -> list[Trait]:
        """An answer's traits, cached because every board in view needs them after every move."""
        if answer not in self._traits:
            self._traits[answer] = self._dictionary.traits_of(answer)
        return self._traits[answer]

    def _ruled_out(self, own: list[Trait]) -> list[Trait]:
        """The played traits that a word with the traits `own` lacks, less any implied by others."""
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
