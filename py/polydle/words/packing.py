"""Packs the word lists into the bytes that `Lexicon` reads. Runs at build time."""

from collections.abc import Iterable
from functools import cache

from polydle.words.clues import LENGTH
from polydle.words.lexicon import LETTER_BITS, Lexicon
from polydle.words.lists import read_lines, word_list
from polydle.words.prior import rarities
from polydle.words.traits import A


def pack() -> bytes:
    """The sections of a lexicon, each after its length."""
    rarity = rarities()
    common = set(word_list("common"))
    avoided = (set(word_list("unsure")) - common) | set(word_list("offensive"))
    words = sorted(word_list("valid"), key=lambda word: (word not in common, rarity[word], word))
    sections = [
        _spaced(words),
        bytes(rarity[word] for word in words),
        _spaced(word_list("answers")),
        "\n".join(read_lines("retired.txt")).encode(),
        _bitset(word in common for word in words),
        _bitset(word not in avoided for word in words),
        *(
            _bitset(bool((ord(word[at]) - A) >> bit & 1) for word in words)
            for at in range(LENGTH)
            for bit in range(LETTER_BITS)
        ),
    ]
    return b"".join(len(section).to_bytes(4, "little") + section for section in sections)


@cache
def load_lexicon() -> Lexicon:
    """The page's lexicon, for the command and the tests."""
    return Lexicon(pack())


def _spaced(words: Iterable[str]) -> bytes:
    """The spaces keep a search from matching across two words."""
    return "".join(word + " " for word in words).encode()


def _bitset(members: Iterable[bool]) -> bytes:
    digits = "".join("01"[member] for member in members)
    return int(digits[::-1], 2).to_bytes((len(digits) + 7) // 8, "little")
