"""A dictionary: the words of one length and alphabet, their lists and their weights.

It is read from the bytes that `packing` writes, on MicroPython, CPython and Pyodide alike.
Three ideas keep it fast on the slowest of them:

- Each word has an *index*. Common words come first, and likelier words first within that.
  Links hold indexes, so they never change: a word that is added later goes at the end.
- A *set* of words is a big integer whose bit `i` stands for word `i`. Filtering is then a few
  ANDs, and a set lists itself in the order that a player wants.
- A *spelling* is a word as bytes, each the number of a letter in the alphabet: CAB is 2, 0, 1.
  Every script then takes one byte a letter, and MicroPython indexes bytes much faster than text.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.words.clues import COLOURS, GREEN, copies_shown, why_impossible
from polydle.words.nouns import Clue, Date, Spelling, Trait, Word, WordSet
from polydle.words.phrases import capitals
from polydle.words.traits import Traits

if TYPE_CHECKING:
    from collections.abc import Iterable, Iterator

SHORTEST, LONGEST = 4, 8
MOST_LETTERS = 64
MOST_WORDS = 100_000

STEPS_PER_HALVING = 12
RAREST = 255
"""A word's rarity is a byte. Its weight halves with every twelve steps, and is never zero."""

_MOST_SEARCHED_FOR = 200
"""For more words than this, one pass over the list is faster than a search for each."""
_WEIGHTS = [2 ** (-rarity / STEPS_PER_HALVING) for rarity in range(RAREST + 1)]


def is_single(words: WordSet) -> bool:
    """Whether a set holds exactly one word."""
    return words != 0 and not words & (words - 1)


class Dictionary:
    """A packed dictionary, from `builtin.load_dictionary` or `packing.build_dictionary`."""

    def __init__(self, packed: bytes) -> None:
        self.packed = packed
        sections = list(_sections(packed))
        texts = [section.decode() for section in sections[:8]]
        self.id, self.alphabet = texts[:2]
        self.guest_letters = texts[2]
        """Letters that no word and no key has, but that a guess in the solver may."""
        self.link_letters = texts[3]
        """The letters as the link of a made puzzle numbers them, which can never change."""
        self.example, key_rows, folding, self._retired = texts[4:]
        self._accented, self._spellings, self._answers, self.rarities = sections[8:12]
        sets = [int.from_bytes(section, "little") for section in sections[12:]]
        self.common, self.unsure = sets[:2]
        self.offensive = sets[2]
        """The words that puzzles never show. Released deals depend on it, so it cannot grow."""
        self.vulgar = sets[3]
        """The words that are never suggested: the offensive ones, and any found since."""
        self.first_size = sets[4]
        """How many words it had when first released. Any added since have the indexes after those.

        A code that gives a word by its index must count on this, and never on `size`, which grows.
        """
        self._planes = sets[5:]

        self.length = len(self.example)
        self.key_rows = key_rows.split()
        letter_numbers = len(self.alphabet) + 1 if self.guest_letters else len(self.alphabet)
        self.traits = Traits(self.length, letter_numbers)
        self._folding = [line.split(" ") for line in folding.split("\n") if line]
        self._written: dict[str, str] | None = None
        self._letters = list(self.alphabet)
        self._numbers = {letter: number for number, letter in enumerate(self.alphabet)}
        for guest in self.guest_letters:  # They share the number after the alphabet's last.
            self._numbers[guest] = len(self._letters)
        self._numbers_by_byte = {ord(letter): self._numbers[letter] for letter in self._numbers}
        self._stride = self.length + 1

        self.size = len(self.rarities)
        self.everything = (1 << self.size) - 1
        self.suggestible = (self.everything ^ self.unsure | self.common) & ~self.vulgar
        self._having: list[int | None] = [None] * self.traits.count
        self._lacking: list[int | None] = [None] * self.traits.count
        self._lanes = _lanes(self.size)
        self.common_count = common = self.count(self.common)
        first, last = self.rarities[:1], self.rarities[-1:]
        self._has_two_weights = self.rarities == first * common + last * (self.size - common)
        """Whether the common words weigh alike and so do the rest, as in a player's own list."""

    # Text

    def fold(self, text: str) -> str:
        """The text with capitals, and other ways to write a letter, as the alphabet has them."""
        for written, letter in self._folding:  # MicroPython's `lower` knows only ASCII.
            text = text.replace(written, letter)
        return text.lower()

    def letters_in(self, text: str) -> str:
        """The letters of the alphabet in some typed text, after folding. The rest is dropped."""
        return "".join([char for char in self.fold(text) if char in self._numbers])

    def written(self, word: Word) -> str:
        """A word with its accents, for display. It can be shorter: COEUR is written "cœur"."""
        if self._written is None:
            words = iter(self._accented.decode().split())
            self._written = dict(zip(words, words))
        return self._written.get(word, word)

    def in_sentence(self, word: Word) -> str:
        """A word as a sentence shows it: in capitals, with its accents."""
        return capitals(self.written(word))

    def is_well_formed(self, text: str) -> bool:
        """Whether `text` has the length and the letters of a word, listed or not."""
        return len(text) == self.length and None not in map(self._numbers.get, text)

    def is_clue(self, text: str) -> bool:
        return len(text) == self.length and all(char in COLOURS for char in text)

    def spell(self, word: Word) -> Spelling:
        """The spelling of a well-formed word."""
        encoded = word.encode()
        if len(encoded) == len(word):  # ASCII, which MicroPython reads far faster as bytes.
            return bytes(map(self._numbers_by_byte.get, encoded))  # type: ignore[arg-type]
        return bytes(map(self._numbers.get, word))  # type: ignore[arg-type]

    def traits_of(self, word: Word) -> list[Trait]:
        return self.traits.of(self.spell(word))

    # Single words

    def index(self, word: Word) -> int:
        """A word's index, or -1 if it is not valid."""
        if not self.is_well_formed(word):
            return -1
        return self._spellings.find(self.spell(word)) // self._stride

    def spelling(self, index: int) -> Spelling:
        start = index * self._stride
        return self._spellings[start : start + self.length]

    def word(self, index: int) -> Word:
        return self._text(self.spelling(index))

    def is_valid(self, word: Word) -> bool:
        return self.index(word) >= 0

    def is_original(self, word: Word) -> bool:
        """Whether a word was valid in the dictionary's first release, and so is in every one."""
        return 0 <= self.index(word) < self.first_size

    def is_common(self, word: Word) -> bool:
        return 0 <= self.index(word) < self.common_count

    def is_vulgar(self, word: Word) -> bool:
        index = self.index(word)
        return index >= 0 and bool(self.vulgar >> index & 1)

    def weight(self, index: int) -> float:
        """How likely the word with this index is to be a Wordle answer, relative to the others."""
        return _WEIGHTS[self.rarities[index]]

    # What puzzles are dealt from

    def answer_count(self) -> int:
        return len(self._answers) // self._stride

    def answer(self, number: int) -> Word:
        """The word at this place in the answer list, which is sorted."""
        start = number * self._stride
        return self._text(self._answers[start : start + self.length])

    def answers(self) -> list[Word]:
        return [self.answer(number) for number in range(self.answer_count())]

    def is_answer(self, word: Word) -> bool:
        return self.is_well_formed(word) and self.spell(word) in self._answers

    def retired_by(self, date: Date) -> list[Word]:
        """The answers that the dailies of this date skip."""
        entries = [line.split() for line in self._retired.splitlines()]
        return [word for word, since in entries if since <= date]

    # Sets of words

    def having(self, trait: Trait) -> WordSet:
        """The words that have a trait. Each set is worked out when it is first needed."""
        words = self._having[trait]
        if words is None:
            is_place = trait < self.traits.first_copy
            words = self._having[trait] = self._placed(trait) if is_place else self._copied(trait)
        return words

    def lacking(self, trait: Trait) -> WordSet:
        """The words that do not have a trait."""
        words = self._lacking[trait]
        if words is None:
            words = self._lacking[trait] = self.everything ^ self.having(trait)
        return words

    def fitting(self, guess: Word, clue: Clue) -> WordSet:
        """The words that would give `clue` to `guess`."""
        if why_impossible(guess, clue):
            return 0
        words, traits = self.everything, self.traits
        for at, trait in enumerate(self.traits_of(guess)):
            if at < self.length:
                shared = clue[at] == GREEN
            else:
                earlier_copies = (trait - traits.first_copy) // traits.letters
                shared = earlier_copies < copies_shown(guess[at - self.length], guess, clue)
            words &= self.having(trait) if shared else self.lacking(trait)
        return words

    def set_of(self, words: Iterable[Word]) -> WordSet:
        """The set of those of `words` that are valid."""
        spellings = {self.spell(word) for word in words if self.is_well_formed(word)}
        if len(spellings) > _MOST_SEARCHED_FOR:
            return self._set_of_spellings(spellings)
        starts = [self._spellings.find(spelling) for spelling in spellings]
        return sum([1 << start // self._stride for start in starts if start >= 0])

    def answer_set(self) -> WordSet:
        starts = range(0, len(self._answers), self._stride)
        return self._set_of_spellings({self._answers[at : at + self.length] for at in starts})

    def split(self, words: WordSet, guess: Word) -> list[WordSet]:
        """The groups into which a guess splits a set. The words of each give it the same clue."""
        parts = [words]
        for trait in self.traits_of(guess):
            sides = (self.having(trait), self.lacking(trait))
            parts = [part for part in [whole & side for whole in parts for side in sides] if part]
        return parts

    def count(self, words: WordSet) -> int:
        """The size of a set. MicroPython has no `bit_count`, and its `bin` is quadratic.

        This is SWAR addition: neighbouring lanes of 1, 2, 4, … bits are added in pairs, until
        one lane could hold the total. Dividing by a full lane then leaves the sum of them all,
        just as dividing by 9 leaves the sum of a number's digits.
        """
        width = 1
        for lanes in self._lanes:
            words = (words & lanes) + ((words >> width) & lanes)
            width *= 2
        return words % ((1 << width) - 1)

    def total_weight(self, words: WordSet) -> float:
        rarities, weights = self.rarities, _WEIGHTS
        if self._has_two_weights:  # Then counting will do, and such a list can be very long.
            common, rest = self.count(words & self.common), self.count(words & ~self.common)
            return common * weights[rarities[0]] + rest * weights[rarities[-1]]
        if words == self.everything:  # The solver opens on this, so it has a faster way.
            return sum([weights[rarity] for rarity in rarities])
        return sum(weights[rarities[index]] for index in self.indexes(words))

    def indexes(self, words: WordSet) -> Iterator[int]:
        """The index of each word in a set, in order."""
        start = 0
        for byte in words.to_bytes(self.size // 8 + 1, "little").rstrip(b"\0"):
            index = start
            while byte:
                if byte & 1:
                    yield index
                byte >>= 1
                index += 1
            start += 8

    def words(self, words: WordSet, limit: int = -1) -> list[Word]:
        """The members of a set in order, or the first `limit` of them."""
        members: list[str] = []
        for index in self.indexes(words):
            if len(members) == limit:
                break
            members.append(self.word(index))
        return members

    def _set_of_spellings(self, wanted: set[Spelling]) -> WordSet:
        bits, spellings, length = bytearray(self.size // 8 + 1), self._spellings, self.length
        for index, start in enumerate(range(0, len(spellings), self._stride)):
            if spellings[start : start + length] in wanted:
                bits[index >> 3] |= 1 << (index & 7)
        return int.from_bytes(bits, "little")

    def _text(self, spelling: Spelling) -> Word:
        letters = self._letters
        return "".join([letters[number] for number in spelling])

    def _placed(self, place: Trait) -> WordSet:
        """The words that have a certain letter at a certain position.

        The packed dictionary has a set, or *plane*, for each position and each bit of a letter's
        number. Intersecting a position's planes, or their complements, leaves one letter.
        """
        at, letter = divmod(place, self.traits.letters)
        bits = len(self._planes) // self.length
        words = self.everything
        for bit in range(bits):
            ones = words & self._planes[at * bits + bit]
            words = ones if letter >> bit & 1 else words ^ ones
        return words

    def _copied(self, copy: Trait) -> WordSet:
        """The words that have at least so many copies of a letter."""
        traits = self.traits
        earlier_copies, letter = divmod(copy - traits.first_copy, traits.letters)
        at_least = [self.everything] + [0] * (earlier_copies + 1)
        for place in range(letter, traits.first_copy, traits.letters):
            here = self.having(place)
            for count in range(earlier_copies + 1, 0, -1):
                at_least[count] |= at_least[count - 1] & here
        return at_least[-1]


def _sections(packed: bytes) -> Iterator[bytes]:
    """The sections of a packed dictionary, each of which follows its length in four bytes."""
    start = 0
    while start < len(packed):
        end = start + 4 + int.from_bytes(packed[start : start + 4], "little")
        yield packed[start + 4 : end]
        start = end


def _lanes(size: int) -> list[int]:
    """The masks for `count`, each picking every other lane of a set."""
    patterns = [b"\x55" * 4, b"\x33" * 4, b"\x0f" * 4, b"\xff\x00" * 2]
    if size >= 0xFFFF:
        patterns.append(b"\xff\xff\x00\x00")
    return [int.from_bytes(pattern * (size // 32 + 1), "little") for pattern in patterns]
