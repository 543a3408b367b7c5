"""Clues in bulk: the fast twin of `words.clues.score`.

A *pattern* is a clue as a number. Its tiles are digits in base three, the first tile the lowest,
with gray 0, yellow 1 and green 2. So `bybbg` is 1×3 + 2×81 = 165, and all green is the highest.
A pattern fits one byte for words of up to five letters, and two bytes for longer ones.

The tiles of one letter depend only on that letter's *places* in the guess and in the answer,
which we hold as a bit for each position. So a pattern is a sum with one term for each distinct
letter of the guess. For EERIE against THERE:

    E at 1, 2 and 5 in the guess, at 3 and 5 in the answer    y b . . g    163
    R at 3 in the guess, at 4 in the answer                   . . y . .      9
    I at 4 in the guess, nowhere in the answer                . . . b .      0
                                                              y b y b g    172

A whole dictionary has only some hundreds of different (letter, places). A `PatternTable` holds
a row of terms for each, so the patterns of any guess are a few rows added together, and no
matrix of all guesses by all answers is needed.
"""

from collections.abc import Sequence
from functools import cache, cached_property
from io import BytesIO
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from polydle.search.core.arrays import Bytes, Floats, Indices, Patterns
from polydle.words.clues import COLOURS, score
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import Clue, Word

BYTE_VALUES = 256
_BASE = len(COLOURS)
_LANES = 8
"""Rows are padded to a multiple of this many patterns, so that they are whole 64-bit integers."""
_MOST_TABLE_BYTES = 64_000_000


@cache
def pattern_of(clue: Clue) -> int:
    return sum(COLOURS.index(colour) * _BASE**at for at, colour in enumerate(clue))


@cache
def clue_of(pattern: int, length: int) -> Clue:
    return "".join(COLOURS[pattern // _BASE**at % _BASE] for at in range(length))


class Scorer:
    """Scores guesses against one list of words, which it knows by index."""

    def __init__(self, words: Sequence[Word], dictionary: Dictionary) -> None:
        """The dictionary gives only the length and the alphabet. It need not list `words`."""
        self.dictionary = dictionary
        self.words = words
        self.size = len(words)
        self.span: int = _BASE**dictionary.length
        """Every pattern is below this."""
        self.won = self.span - 1
        """The all-green pattern."""
        self.dtype = np.dtype(np.uint8 if self.span <= BYTE_VALUES else np.uint16)

        numbers = {ord(letter): number for number, letter in enumerate(dictionary.alphabet)}
        spelt = np.frombuffer("".join(words).translate(numbers).encode("ascii"), np.uint8)
        letters = spelt.reshape(-1, dictionary.length).T.astype(np.intp, order="C")
        self._letters = letters
        self.places = np.zeros((len(numbers), self.size), np.uint8)
        """For each letter and word, a bit for each place where the word has that letter."""
        everyone = np.arange(self.size)
        for at, letter in enumerate(letters):
            self.places[letter, everyone] += 1 << at

        # A repeated letter has one term, where it first stands. Later it gets a row of zeros.
        places = self.places[letters, everyone].astype(np.intp)
        repeated = places & ((1 << np.arange(dictionary.length)) - 1)[:, None]
        kinds = np.where(repeated, 0, places * len(numbers) + letters)
        occurs = np.bincount(kinds.ravel()) > 0
        self.rows: Indices = (occurs.cumsum() - 1)[kinds]
        """For each position and word, the row of a `PatternTable` that it adds as a guess."""
        row_places, self.row_letters = np.divmod(np.flatnonzero(occurs), len(numbers))
        self._runs = [(places, len([*run])) for places, run in groupby(row_places.tolist())]

    def patterns(self, guess: Word, answers: Indices) -> Patterns:
        """The pattern that any well-formed guess, listed or not, gets from each of `answers`."""
        spelling = self.dictionary.spell(guess)
        patterns = np.zeros(len(answers), self.dtype)
        for letter in set(spelling) - {len(self.places)}:  # A guest letter is always gray.
            places = sum(1 << at for at, other in enumerate(spelling) if other == letter)
            terms = self._terms(places, self.places[letter][answers].tobytes())
            patterns += np.frombuffer(terms, self.dtype)
        return patterns

    def against(self, answers: Indices) -> "PatternTable":
        """A table that scores many guesses against these answers at once."""
        return PatternTable(self, answers)

    def table_rows(self, places: Bytes) -> bytes:
        """Every row of a pattern table, end to end, given the `places` of its answers."""
        text, width = places[self.row_letters].tobytes(), places.shape[1]
        table, start = BytesIO(), 0  # Joining parts would hold a large table twice over.
        for guess_places, rows in self._runs:  # rows with the same places are looked up together
            table.write(self._terms(guess_places, text[start : start + rows * width]))
            start += rows * width
        return table.getvalue()

    def over_letters(self, values: Floats) -> Floats:
        """Given a value for each letter, its sum over each word's distinct letters."""
        sums: Floats = np.einsum("l,lw->w", values, (self.places > 0).astype(np.float64))
        return sums

    def letter_sets(self, words: Indices) -> NDArray[np.unsignedinteger]:
        """The letters of each word, as a bit for each letter of the alphabet.

        The width is spelt out, because NumPy's default integer has 32 bits in WebAssembly.
        """
        dtype = np.uint32 if len(self.places) <= 32 else np.uint64
        bits = np.left_shift(1, self._letters[:, words].astype(dtype), dtype=dtype)
        sets: NDArray[np.unsignedinteger] = np.bitwise_or.reduce(bits)
        return sets

    def _terms(self, guess_places: int, answer_places: bytes) -> bytes:
        """One letter's term in each of many patterns, given its places in the guess and answers."""
        terms = _terms_by_places(guess_places, self.dictionary.length, self.dtype)
        if self.dtype == np.uint8:  # In WebAssembly, `translate` is ten times as fast as indexing.
            return answer_places.translate(terms)
        looked_up = np.frombuffer(terms, self.dtype).take(np.frombuffer(answer_places, np.uint8))
        return looked_up.tobytes()


class PatternTable:
    """The rows of terms that add up to any guess's patterns against one list of answers."""

    def __init__(self, scorer: Scorer, answers: Indices) -> None:
        self.scorer = scorer
        self.answers = answers

    def patterns(self, guesses: Indices | slice) -> Patterns:
        """The patterns of these guesses, with a row for each and a column for each answer."""
        scorer, count = self.scorer, len(self.answers)
        if len(scorer.row_letters) * count * scorer.dtype.itemsize > _MOST_TABLE_BYTES:
            # The table would be too large. Callers pass few guesses here, so score each alone.
            words = [scorer.words[guess] for guess in np.arange(scorer.size)[guesses]]
            return np.array([scorer.patterns(word, self.answers) for word in words])
        # SWAR: one 64-bit addition adds several patterns, as none can carry into its neighbour.
        first, *others = scorer.rows[:, guesses]
        total: NDArray[np.uint64] = self._rows.take(first, axis=0)
        for rows in others:
            total += self._rows.take(rows, axis=0)
        return total.view(scorer.dtype)[:, :count]

    @property
    def terms(self) -> Patterns:
        """The rows of terms, numbered as in `Scorer.rows`, with a column for each answer."""
        return self._rows.view(self.scorer.dtype)[:, : len(self.answers)]

    @cached_property
    def _rows(self) -> NDArray[np.uint64]:
        scorer, count = self.scorer, len(self.answers)
        places = np.zeros((len(scorer.places), count + -count % _LANES), np.uint8)
        places[:, :count] = scorer.places[:, self.answers]
        rows = np.frombuffer(scorer.table_rows(places), np.uint64)
        return rows.reshape(len(scorer.row_letters), -1)


@cache
def _terms_by_places(guess_places: int, length: int, dtype: np.dtype[np.unsignedinteger]) -> bytes:
    """The term of a letter with these places in the guess, for each set of places in the answer.

    It comes from `score` itself, on words that have nothing in common but that letter.
    """

    def word(places: int, filler: str) -> str:
        return "".join("a" if places >> at & 1 else filler for at in range(length))

    guess = word(guess_places, "b")
    terms = np.zeros(BYTE_VALUES, dtype)
    for places in range(2**length):
        terms[places] = pattern_of(score(guess, word(places, "c")))
    return terms.tobytes()
