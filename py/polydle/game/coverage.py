"""What the guesses so far reveal about any board, at a cost that does not grow with the game."""

from __future__ import annotations

from polydle.words.clues import GRAY, GREEN, LENGTH, YELLOW
from polydle.words.lexicon import Lexicon, is_single
from polydle.words.traits import COPIES, LETTERS, TRAITS, A, traits

NEVER = 1 << 29
_B, _C, _D, _E = [A - at * LETTERS for at in range(1, LENGTH)]
"""Taken from a letter's code, each gives its place at the second to fifth position."""


class Coverage:
    """The turn on which each trait was first played.

    Playing a trait again tells no board anything, so this one small table stands
    for every clue on every board. Methods that take an answer return only what
    the clues show of it.
    """

    def __init__(self) -> None:
        self._first = [NEVER] * TRAITS
        self.turns: list[int] = []
        """The turns that played a new trait. No other turn can matter."""

    def add(self, guess: str, turn: int) -> None:
        first, word = self._first, guess.encode()
        a, b, c, d, e = word
        # Resuming a long game is mostly this: five different letters, each in a place tried before.
        places = (first[a - A], first[b - _B], first[c - _C], first[d - _D], first[e - _E])
        if NEVER not in places and len({a, b, c, d, e}) == LENGTH:
            return
        for trait in traits(word):
            if first[trait] == NEVER:
                first[trait] = turn
                if turn not in self.turns:
                    self.turns.append(turn)

    def key_colour(self, letter: int, answer: bytes, last_turn: int) -> str:
        """The colour of a key (0 for A) for one board, or "" while it is untried."""
        first = self._first
        if first[COPIES + letter] > last_turn:
            return ""
        colour = GRAY
        place = letter
        for code in answer:
            if code - A == letter:
                if first[place] <= last_turn:
                    return GREEN
                colour = YELLOW
            place += LETTERS
        return colour

    def known(self, answer: str) -> tuple[list[str], list[str]]:
        """The green letter or "" at each position, and the letters found but not placed."""
        own = traits(answer.encode())
        first = self._first
        greens = [chr(A + place % LETTERS) if first[place] != NEVER else "" for place in own[:5]]
        loose = [chr(A + copy % LETTERS) for copy in own[5:] if first[copy] != NEVER]
        for letter in greens:
            if letter in loose:
                loose.remove(letter)
        return greens, sorted(loose)

    def progress(self, answer: str) -> int:
        """How much is known of a word, from 0 to 10: two for a green, one for a yellow."""
        first = self._first
        return sum([first[trait] != NEVER for trait in traits(answer.encode())])

    def telling_turns(self, answer: str) -> list[int]:
        """The turns whose rows told this board something new, in order."""
        own = traits(answer.encode())
        first = self._first
        spelled_out = max([first[place] for place in own[:LENGTH]])
        told = {first[trait] for trait in own + self._ruled_out(own)}
        return [turn for turn in self.turns if turn in told and turn <= spelled_out]

    def fitting(self, answer: str, lexicon: Lexicon, words: int) -> int:
        """Those of `words` that fit every clue on this board. The answer must be one."""
        own = traits(answer.encode())
        for trait in own:
            if self._first[trait] != NEVER:
                words &= lexicon.having(trait)
        if not is_single(words):
            for trait in self._ruled_out(own):
                words &= lexicon.lacking(trait)
        return words

    def forces(self, answer: str, lexicon: Lexicon) -> bool:
        """Whether the clues leave the answer as the only common word."""
        return is_single(self.fitting(answer, lexicon, lexicon.common))

    def _ruled_out(self, own: list[int]) -> list[int]:
        """The played traits that the word lacks, less those that follow from others."""
        first = self._first
        lacked = [copy for copy in range(COPIES, COPIES + LETTERS) if first[copy] != NEVER]
        for copy in own[LENGTH:]:
            if copy + LETTERS < TRAITS and first[copy + LETTERS] != NEVER:
                lacked.append(copy + LETTERS)
            for at in range(LENGTH):
                place = at * LETTERS + copy % LETTERS
                if first[place] < first[own[at]]:
                    lacked.append(place)
        return [trait for trait in lacked if trait not in own]
