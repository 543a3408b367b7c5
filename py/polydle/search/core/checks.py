"""Refuses words and clues that do not have a dictionary's length and letters."""

from collections.abc import Sequence

from polydle.words.clues import SKIPPED
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.phrases import in_words


def check_word(word: object, dictionary: Dictionary) -> str:
    """The word itself, if it is well formed. It need not be listed."""
    if not isinstance(word, str) or not dictionary.is_well_formed(word):
        raise BadInput(f"{quoted(str(word))} is not {well_formed(dictionary)}.")
    return word


def check_row(guess: str, clues: Sequence[str], dictionary: Dictionary) -> None:
    for clue in sorted(set(clues)):
        if clue != SKIPPED and not dictionary.is_clue(clue):
            tiles = in_words(dictionary.length)
            raise BadInput(f"{quoted(clue)} is not a clue: use {tiles} of b, y and g.")
    check_word(guess, dictionary)


def well_formed(dictionary: Dictionary) -> str:
    """Such as "five letters from a to z". An alphabet with gaps is spelt out."""
    alphabet = dictionary.alphabet
    first, last = min(alphabet), max(alphabet)
    is_unbroken = ord(last) - ord(first) + 1 == len(alphabet)
    letters = f"{first} to {last}" if is_unbroken else alphabet
    return f"{in_words(dictionary.length)} letters from {letters}"
