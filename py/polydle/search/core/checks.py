"""Refuses words and clues that do not have a dictionary's length and letters."""

from collections.abc import Sequence

from polydle.words.clues import SKIPPED
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.nouns import Clue, Word

_LENGTHS = {4: "four", 5: "five", 6: "six", 7: "seven", 8: "eight"}


def check_word(word: object, dictionary: Dictionary) -> Word:
    """Returns `word` if it is well formed, listed or not, and otherwise raises `BadInput`."""
    if not isinstance(word, str) or not dictionary.is_well_formed(word):
        # Not translated: only a program or the command can cause this.
        raise BadInput(f"{quoted(str(word))} is not {well_formed(dictionary)}.")
    return word


def check_row(guess: Word, clues: Sequence[Clue], dictionary: Dictionary) -> None:
    """Raises `BadInput` unless the guess and all its clues are well formed."""
    for clue in sorted(set(clues)):
        if clue != SKIPPED and not dictionary.is_clue(clue):
            tiles = _LENGTHS[dictionary.length]
            # Not translated: only a program or the command can cause this.
            raise BadInput(f"{quoted(clue)} is not a clue: use {tiles} of b, y and g.")
    check_word(guess, dictionary)


def well_formed(dictionary: Dictionary) -> str:
    """What a word must be, for a message: "five letters from a to z".

    An alphabet with gaps is written out in full.
    """
    alphabet = dictionary.alphabet
    first, last = min(alphabet), max(alphabet)
    is_unbroken = ord(last) - ord(first) + 1 == len(alphabet)
    letters = f"{first} to {last}" if is_unbroken else alphabet
    # Not translated: only a program or the command can cause this.
    return f"{_LENGTHS[dictionary.length]} letters from {letters}"
