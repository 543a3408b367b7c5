"""A puzzle that a player made: turning its words into the code in its link, and back."""

from __future__ import annotations

from polydle.game.codes import Reader, Writer
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.nouns import Word

MOST_WORDS = 32
_DAMAGED = "That puzzle's link was cut short or altered on its way. Ask for it again."
_NEWER = "That puzzle's link comes from a newer version of Polydle. Update to open it."
_TWIST = 7
"""Each letter is shifted by this much more than the last, so that words which share letters do
not share digits. It hides them from a glance, and is no cipher."""


def made_code(words: list[Word], dictionary: Dictionary) -> str:
    """The code for a puzzle of these words. Unsuitable words raise `BadInput`.

    It holds their letters, not their indexes, so that the link outlasts any change to the lists.
    """
    if not 1 <= len(words) <= MOST_WORDS:
        raise BadInput(f"Type from 1 to {MOST_WORDS} words.")
    unknown = [quoted(word) for word in words if not dictionary.is_valid(word)]
    if len(unknown) == 1:
        raise BadInput(f"{unknown[0]} is not in the word list.")
    if unknown:
        raise BadInput(f"{', '.join(unknown)} are not in the word list.")
    for at, word in enumerate(words):
        if word in words[:at]:
            raise BadInput(f"{quoted(word)} is there twice. Each board needs a word of its own.")
    writer, letters = Writer(), len(dictionary.link_letters)
    for at, letter in enumerate("".join(words), 1):
        writer.put((dictionary.link_letters.index(letter) + _TWIST * at) % letters, letters)
    return writer.code(_context(len(words), dictionary))


def made_words(code: str, boards: int, dictionary: Dictionary) -> list[Word]:
    """The words in a made puzzle's code, one for each board."""
    reader = Reader(code, _context(boards, dictionary), _DAMAGED, _NEWER)
    alphabet, length = dictionary.link_letters, dictionary.length
    places = range(1, min(boards, MOST_WORDS) * length + 1)
    letters = [
        alphabet[(reader.take(len(alphabet)) - _TWIST * at) % len(alphabet)] for at in places
    ]
    words = ["".join(letters[at : at + length]) for at in range(0, len(letters), length)]
    if len(set(words)) != boards or not all(map(dictionary.is_valid, words)):
        raise reader.damaged
    return words


def _context(boards: int, dictionary: Dictionary) -> str:
    return f"made/{dictionary.id}/{boards}"
