"""The word lists as the page holds them, with sets of words as big integers.

Bit `i` of a set stands for word `i`. Common words come first, and likelier words
first within that, so a set lists itself in the order that a player wants.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.words.clues import GREEN, LENGTH, copies_shown, why_impossible
from polydle.words.traits import COPIES, LETTERS, TRAITS, traits

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

STRIDE = LENGTH + 1
LETTER_BITS = 5
_WEIGHTS = [2 ** (-rarity / 12) for rarity in range(256)]


def is_single(words: int) -> bool:
    """Whether a set holds exactly one word."""
    return words != 0 and not words & (words - 1)


def _sections(data: bytes) -> Iterator[bytes]:
    start = 0
    while start < len(data):
        end = start + 4 + int.from_bytes(data[start : start + 4], "little")
        yield data[start + 4 : end]
        start = end


class Lexicon:
    """Every valid word, read from the bytes that `packing.pack` writes."""

    def __init__(self, data: bytes) -> None:
        parts = list(_sections(data))
        self._text, self._rarity, self._answers, self._retired = parts[:4]
        sets = [int.from_bytes(part, "little") for part in parts[4:]]
        self.common, self.suggestible = sets[:2]
        self._planes = sets[2:]
        self.size = len(self._rarity)
        self.everything = (1 << self.size) - 1
        self._having: list[int | None] = [None] * TRAITS
        self._lacking: list[int | None] = [None] * TRAITS
        self._bytes = (self.size + 15) // 16 * 2
        patterns = (b"\x55\x55", b"\x33\x33", b"\x0f\x0f", b"\xff\x00")
        self._lanes = [int.from_bytes(pair * (self._bytes // 2), "little") for pair in patterns]
        self.common_count = self.count(self.common)

    # Single words

    def index(self, word: str) -> int:
        """Where a five-letter word is in the list, or -1."""
        return self._text.find(word.encode()) // STRIDE

    def spelling(self, index: int) -> bytes:
        return self._text[index * STRIDE : index * STRIDE + LENGTH]

    def word(self, index: int) -> str:
        return self.spelling(index).decode()

    def is_valid(self, word: str) -> bool:
        return self.index(word) >= 0

    def is_common(self, word: str) -> bool:
        return 0 <= self.index(word) < self.common_count

    def weight(self, index: int) -> float:
        """How likely the word is to be a Wordle answer, against the other words."""
        return _WEIGHTS[self._rarity[index]]

    # What puzzles are dealt from

    def answer_count(self) -> int:
        return len(self._answers) // STRIDE

    def answer(self, number: int) -> str:
        """A word of the answer list, which is alphabetical."""
        return self._answers[number * STRIDE : number * STRIDE + LENGTH].decode()

    def is_answer(self, word: str) -> bool:
        return word.encode() in self._answers

    def retired_by(self, date: str) -> list[str]:
        """The answers that the dailies of this date skip."""
        entries = [line.split() for line in self._retired.decode().splitlines()]
        return [word for word, since in entries if since <= date]

    # Sets of words

    def having(self, trait: int) -> int:
        words = self._having[trait]
        if words is None:
            words = self._placed(trait) if trait < COPIES else self._copied(trait - COPIES)
            self._having[trait] = words
        return words

    def lacking(self, trait: int) -> int:
        words = self._lacking[trait]
        if words is None:
            words = self._lacking[trait] = self.everything ^ self.having(trait)
        return words

    def fitting(self, guess: str, clue: str) -> int:
        """The words that would give `clue` to `guess`."""
        if why_impossible(guess, clue):
            return 0
        words = self.everything
        for at, trait in enumerate(traits(guess.encode())):
            if at < LENGTH:
                shared = clue[at] == GREEN
            else:
                earlier_copies = (trait - COPIES) // LETTERS
                shared = earlier_copies < copies_shown(guess[at - LENGTH], guess, clue)
            words &= self.having(trait) if shared else self.lacking(trait)
        return words

    def set_of(self, words: Iterable[str]) -> int:
        """The set of those of `words` that are valid."""
        found = 0
        for word in words:
            index = self.index(word)
            if index >= 0:
                found |= 1 << index
        return found

    def count(self, words: int) -> int:
        """The size of a set. MicroPython has no `bit_count`, and its `bin` is quadratic."""
        shift = 1
        for lanes in self._lanes:
            words = (words & lanes) + ((words >> shift) & lanes)
            shift *= 2
        return words % 0xFFFF

    def total_weight(self, words: int) -> float:
        rarity, weights = self._rarity, _WEIGHTS
        if words == self.everything:  # The solver opens on this, so it has a faster way.
            return sum([weights[level] for level in rarity])
        return sum(weights[rarity[index]] for index in self.indexes(words))

    def indexes(self, words: int) -> Iterator[int]:
        start = 0
        for byte in words.to_bytes(self._bytes, "little").rstrip(b"\0"):
            index = start
            while byte:
                if byte & 1:
                    yield index
                byte >>= 1
                index += 1
            start += 8

    def words(self, words: int, limit: int = -1) -> list[str]:
        """The members of a set in order, or the first `limit` of them."""
        found: list[str] = []
        for index in self.indexes(words):
            if len(found) == limit:
                break
            found.append(self.word(index))
        return found

    def _placed(self, place: int) -> int:
        """Five planes a position hold the bits of each word's letter there."""
        at, letter = divmod(place, LETTERS)
        words = self.everything
        for bit in range(LETTER_BITS):
            ones = words & self._planes[at * LETTER_BITS + bit]
            words = ones if letter >> bit & 1 else words ^ ones
        return words

    def _copied(self, copy: int) -> int:
        earlier_copies, letter = divmod(copy, LETTERS)
        at_least = [self.everything] + [0] * (earlier_copies + 1)
        for place in range(letter, COPIES, LETTERS):
            here = self.having(place)
            for count in range(earlier_copies + 1, 0, -1):
                at_least[count] |= at_least[count - 1] & here
        return at_least[-1]
