"""Clues in bulk. A pattern is a clue as one byte: its tiles are digits in base three.

The tiles of one letter depend only on where that letter stands in the guess and in the answer.
So a pattern is a sum over the answer's distinct letters, and a few hundred rows, one for each
letter and set of places, add up to the patterns of every guess against any answer.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from polydle.search.arrays import Bytes, Indices, Mask
from polydle.words.clues import ALPHABET, COLOURS, GREEN, LENGTH, copies_shown, score

PATTERNS = 3**LENGTH
WON = PATTERNS - 1
STRIP = 1024
_PLACINGS = 2**LENGTH
_LANES = 8
_Number = TypeVar("_Number", np.uint8, np.intp)


def clue_of(pattern: int) -> str:
    return "".join(COLOURS[pattern // 3**at % 3] for at in range(LENGTH))


CLUES = tuple(clue_of(pattern) for pattern in range(PATTERNS))
PATTERN_OF = {clue: pattern for pattern, clue in enumerate(CLUES)}


def _letter_shares() -> Bytes:
    """One letter's share of a pattern, by its places in the answer and then in the guess."""

    def spellings(filler: str) -> list[str]:
        return [
            "".join("a" if places >> at & 1 else filler for at in range(LENGTH))
            for places in range(_PLACINGS)
        ]

    guesses, answers = spellings("b"), spellings("c")
    shares = [[PATTERN_OF[score(guess, answer)] for guess in guesses] for answer in answers]
    return np.array(shares, np.uint8)


_SHARES = _letter_shares()


class Scorer:
    """The fast twin of `score` and of hard mode, over one list of words known by index."""

    def __init__(self, words: Sequence[str]) -> None:
        self.size = len(words)
        text = np.frombuffer("".join(words).encode("ascii"), np.uint8)
        self._letters = (text.reshape(-1, LENGTH) - ord("a")).T.copy()
        self._places = np.zeros((len(ALPHABET), len(words)), np.uint8)
        self._copies = np.zeros_like(self._places)
        everyone = np.arange(len(words))
        for at, letters in enumerate(self._letters):
            self._places[letters, everyone] += 1 << at
            self._copies[letters, everyone] += 1

    def patterns(self, guess: str, answers: Indices) -> Bytes:
        """What any five letters get against each of `answers`."""
        found = np.zeros(len(answers), np.uint8)
        for letter in set(guess):
            places = sum(1 << at for at in range(LENGTH) if guess[at] == letter)
            found += _SHARES[:, places].take(self._places[ALPHABET.index(letter)].take(answers))
        return found

    def block(self, answers: Indices, guesses: Indices) -> Bytes:
        """Patterns with a row for each answer and a column for each guess."""
        rows, table = self._addends
        needed, chosen = np.unique(rows[:, answers], return_inverse=True)
        narrow = table[needed].take(_padded(guesses, _LANES), axis=1)
        return _add_rows(narrow, chosen.reshape(LENGTH, -1))[:, : len(guesses)]

    def strips(self, answers: Indices) -> Iterator[Bytes]:
        """The block for all guesses, a few columns at a time. Spare ones round off the last."""
        rows, table = self._addends
        for start in range(0, table.shape[1], STRIP):
            yield _add_rows(table[:, start : start + STRIP], rows[:, answers])

    def obeying(self, guess: str, clue: str, words: Indices) -> Mask:
        """Which of `words` hard mode allows after this row."""
        allowed = np.ones(len(words), np.bool_)
        for at, letter in enumerate(guess):
            if clue[at] == GREEN:
                allowed &= self._letters[at].take(words) == ALPHABET.index(letter)
        for letter in set(guess):
            if needed := copies_shown(letter, guess, clue):
                allowed &= self._copies[ALPHABET.index(letter)].take(words) >= needed
        return allowed

    @cached_property
    def _addends(self) -> tuple[Indices, Bytes]:
        """Five row numbers for each answer, and the table whose rows they name."""
        places = np.take_along_axis(self._places, self._letters.astype(np.intp), axis=0)
        earlier = ((1 << np.arange(LENGTH)) - 1)[:, None]
        # A repeated letter is counted where it first stands. Key 0 names a row of zeros.
        keys = np.where(places & earlier, 0, self._letters.astype(np.intp) * _PLACINGS + places)
        used, rows = np.unique(keys, return_inverse=True)
        guesses = [_padded(places, STRIP).tobytes() for places in self._places]
        # In WebAssembly `translate` looks bytes up ten times as fast as NumPy does.
        table = b"".join(
            guesses[key // _PLACINGS].translate(_SHARES[key % _PLACINGS].tobytes().ljust(256))
            for key in used.tolist()
        )
        return rows.reshape(LENGTH, -1), np.frombuffer(table, np.uint8).reshape(len(used), -1)


def _padded(values: NDArray[_Number], multiple: int) -> NDArray[_Number]:
    return np.concatenate((values, np.zeros(-len(values) % multiple, values.dtype)))


def _add_rows(table: Bytes, rows: Indices) -> Bytes:
    """No pattern passes 242, so eight at a time can be added as one integer without a carry."""
    lanes = table.view(np.uint64)
    total: NDArray[np.uint64] = lanes[rows[0]]
    for row in rows[1:]:
        total += lanes[row]
    return total.view(np.uint8)
