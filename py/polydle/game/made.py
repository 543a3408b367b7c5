"""A puzzle that a player made: turning its words into the code in its link, and back.

Words of several lengths are played a *round* for each length. A round is a puzzle of its own, in
the dictionary of its length, and its code holds the words of every round. docs/reference.md gives
the format.
"""

from __future__ import annotations

from polydle.game.codes import Reader, Writer
from polydle.i18n import _
from polydle.words.catalogue import IDS
from polydle.words.dictionary import LONGEST, SHORTEST, Dictionary
from polydle.words.nouns import Word

MOST_WORDS = 32
LENGTHS = range(SHORTEST, LONGEST + 1)
_LISTED_WORDS, _ANY_WORDS = 1, 2
"""The versions of the code. The first is written where it will do, as any release opens it."""
_DAMAGED = _("That puzzle's link was cut short or altered on its way. Ask for it again.")
_NEWER = _("That puzzle's link comes from a newer version of Polydle. Update to open it.")
_TWIST = 7
"""Each letter is shifted by this much more than the last, so that words which share letters do
not share digits. It hides them from a glance, and is no cipher."""


def dictionary_for(length: int, dictionary: Dictionary) -> str:
    """The id of the dictionary of this length in the same language, or "" if there is none."""
    if length == dictionary.length:
        return dictionary.id
    id = f"{dictionary.id[:2]}{length}"
    return id if id in IDS else ""


def of_length(words: list[Word], length: int) -> list[Word]:
    return [word for word in words if len(word) == length]


def made_code(words: list[Word], dictionary: Dictionary, length: int = 0) -> str:
    """The code of the round of this length, which by default is the dictionary's.

    There are up to `MOST_WORDS` different words, in the dictionary's alphabet, each of a length
    that `dictionary_for` knows. The code holds their letters, not their indexes, so that the link
    outlasts any change to the lists.
    """
    writer, letters, length = Writer(), dictionary.link_letters, length or dictionary.length
    version = _LISTED_WORDS if all(map(dictionary.is_original, words)) else _ANY_WORDS
    groups = [of_length(words, each) for each in LENGTHS]
    if version == _ANY_WORDS:
        for group in groups:
            writer.put(len(group), MOST_WORDS + 1)
    choices = _letter_choices(version, letters)
    for at, letter in enumerate("".join(["".join(group) for group in groups]), 1):
        number = letters.index(letter) if letter in letters else len(letters)
        writer.put((number + _TWIST * at) % choices, choices)
        if number == len(letters):
            writer.put_number(ord(letter))
    boards = len(of_length(words, length))
    return writer.code(_context(boards, dictionary_for(length, dictionary)), version)


def made_words(code: str, boards: int, dictionary: Dictionary) -> list[Word]:
    """The words of a code's own round, one for each board."""
    return of_length(all_words(code, boards, dictionary), dictionary.length)


def all_words(code: str, boards: int, dictionary: Dictionary) -> list[Word]:
    """The words of all a code's rounds. If Make could not have written it, raises `BadInput`."""
    reader = Reader(code, _context(boards, dictionary.id), _DAMAGED, _NEWER, _ANY_WORDS)
    lengths = [dictionary.length] * boards
    if reader.version == _ANY_WORDS:
        lengths = [length for length in LENGTHS for _word in range(reader.take(MOST_WORDS + 1))]
    can_be_played = all(dictionary_for(length, dictionary) for length in lengths)
    if len(lengths) > MOST_WORDS or lengths.count(dictionary.length) != boards or not can_be_played:
        raise reader.damaged
    letters = iter(_take_letters(reader, sum(lengths), dictionary))
    words = ["".join([next(letters) for _place in range(length)]) for length in lengths]
    may_be_these = reader.version == _ANY_WORDS or all(map(dictionary.is_original, words))
    if len(set(words)) != len(words) or not may_be_these:
        raise reader.damaged
    return words


def _take_letters(reader: Reader, count: int, dictionary: Dictionary) -> list[str]:
    choices = _letter_choices(reader.version, dictionary.link_letters)
    numbered, taken = list(dictionary.link_letters), []
    by_code_point = {ord(letter): letter for letter in dictionary.alphabet}
    for at in range(1, count + 1):
        number = (reader.take(choices) - _TWIST * at) % choices
        is_numbered = number < len(numbered)
        taken.append(
            numbered[number] if is_numbered else by_code_point.get(reader.take_number(), "")
        )
    if "" in taken:
        raise reader.damaged
    return taken


def _letter_choices(version: int, link_letters: str) -> int:
    """How many numbers a letter may have.

    An own list has keys for letters that none of its words has, and that links do not number. In
    the second version, one more number stands for any of those, and its code point follows.
    """
    return len(link_letters) + 1 if version == _ANY_WORDS else len(link_letters)


def _context(boards: int, dictionary_id: str) -> str:
    return f"made/{dictionary_id}/{boards}"
