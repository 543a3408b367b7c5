"""Clues in bulk. A pattern is a clue as one byte: its tiles are digits in base three.

The tiles of one letter depend only on where that letter stands in the guess and in the answer.
So a pattern is a sum over the guess's distinct letters, and a few hundred rows, one for each
letter and set of places, add up to the patterns of any guess against a list of answers.
"""

from collections.abc import Sequence
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from polydle.search.arrays import Bytes, Floats, Indices
from polydle.words.clues import ALPHABET, COLOURS, LENGTH, score

PATTERNS = 3**LENGTH
WON = PATTERNS - 1
CLUES = tuple(
    "".join(COLOURS[pattern // 3**at % 3] for at in range(LENGTH)) for pattern in range(PATTERNS)
)
PATTERN_OF = {clue: pattern for pattern, clue in enumerate(CLUES)}

_LANES = 8


def _letter_shares() -> list[bytes]:
    """One letter's share of a pattern, by its places in the guess and then in the answer.

    They are tables for `bytes.translate`, which in WebAssembly is ten times as fast as indexing.
    """

    def spellings(filler: str) -> list[str]:
        return [
            "".join("a" if places >> at & 1 else filler for at in range(LENGTH))
            for places in range(2**LENGTH)
        ]

    answers = spellings("b")
    return [
        bytes(PATTERN_OF[score(guess, answer)] for answer in answers).ljust(256)
        for guess in spellings("c")
    ]


_SHARES = _letter_shares()


class Scorer:
    """The fast twin of `score`, over one list of words known by index."""

    def __init__(self, words: Sequence[str]) -> None:
        self.size = len(words)
        text = np.frombuffer("".join(words).encode("ascii"), np.uint8)
        self._letters = (text.reshape(-1, LENGTH) - ord("a")).T.astype(np.intp, order="C")
        self.places = np.zeros((len(ALPHABET), self.size), np.uint8)
        """For each letter and word, a bit for each place where the word has that letter."""
        everyone = np.arange(self.size)
        for at, letters in enumerate(self._letters):
            self.places[letters, everyone] += 1 << at
        places = self.places[self._letters, everyone].astype(np.intp)
        # A repeated letter counts where it first stands. After that it names a row of zeros.
        repeated = places & ((1 << np.arange(LENGTH)) - 1)[:, None]
        self.rows = np.where(repeated, 0, places * len(ALPHABET) + self._letters)
        """For each place and guess, which of the `Addends` it contributes."""

    def patterns(self, guess: str, answers: Indices) -> Bytes:
        """What any five letters get against each of `answers`."""
        found = np.zeros(len(answers), np.uint8)
        for letter in set(guess):
            shares = _SHARES[sum(1 << at for at in range(LENGTH) if guess[at] == letter)]
            places = self.places[ALPHABET.index(letter)][answers].tobytes()
            found += np.frombuffer(places.translate(shares), np.uint8)
        return found

    def against(self, answers: Indices) -> "Addends":
        return Addends(self, answers)

    def over_letters(self, values: Floats) -> Floats:
        """Given a value for each letter, its sum over each word's distinct letters."""
        sums: Floats = np.einsum("l,lw->w", values, (self.places > 0).astype(np.float64))
        return sums

    def letter_sets(self, words: Indices) -> Indices:
        """The letters of each word, as a bit for each letter of the alphabet."""
        sets: Indices = np.bitwise_or.reduce(1 << self._letters[:, words])
        return sets


class Addends:
    """The rows that add up to patterns against one list of answers."""

    def __init__(self, scorer: Scorer, answers: Indices) -> None:
        self.scorer = scorer
        self.answers = answers

    def patterns(self, guesses: Indices | slice) -> Bytes:
        """A row for each guess and a column for each answer."""
        first, *others = self.scorer.rows[:, guesses]
        total: NDArray[np.uint64] = self._lanes.take(first, axis=0)
        for rows in others:
            # No pattern passes 242, so eight at a time are added as one integer without a carry.
            total += self._lanes.take(rows, axis=0)
        return total.view(np.uint8)[:, : len(self.answers)]

    @cached_property
    def _lanes(self) -> NDArray[np.uint64]:
        count = len(self.answers)
        places = np.zeros((len(ALPHABET), count + -count % _LANES), np.uint8)
        places[:, :count] = self.scorer.places[:, self.answers]
        table = b"".join(map(places.tobytes().translate, _SHARES))
        return np.frombuffer(table, np.uint64).reshape(len(_SHARES) * len(ALPHABET), -1)
