"""Finds the dictionary that a picture's game was played in, when that is not the one in use.

The page has to download a dictionary to consult it. So `worth_consulting` names none unless the one
in use fails to explain the picture, and `best_fit` then chooses among those that arrived.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.i18n import _
from polydle.words.catalogue import CATALOGUE, listing_of
from polydle.words.clues import SKIPPED

if TYPE_CHECKING:
    from polydle.reading.outcome import PictureReading
    from polydle.words.dictionary import Dictionary


def of_length(length: int) -> str:
    """Return the id of the first dictionary whose words have this length, from 4 to 8."""
    return next(listing.id for listing in CATALOGUE if listing.length == length)


def seems_to_be_in(id: str) -> str:
    """Return the sentence that tells the player which dictionary fits."""
    # Translators: {dictionary} is a name such as "Spanish" or "English, 6 letters".
    return _("That game seems to be in {dictionary}.", dictionary=listing_of(id).title)


def worth_consulting(reading: PictureReading, in_use: Dictionary) -> list[str]:
    """Return the ids of the dictionaries that might fit better than the one in use."""
    rows = _legible_rows(reading)
    listed, has_answer, _likelihood = _fit(rows, in_use)
    if listed == len(rows) and has_answer:
        return []
    same_length = [listing.id for listing in CATALOGUE if listing.length == in_use.length]
    return [id for id in same_length if id != in_use.id]


def best_fit(reading: PictureReading, in_use: Dictionary, others: list[Dictionary]) -> str:
    """Return the id of the one that fits best, or "" if none is clearly better than `in_use`."""
    if not others:
        return ""
    rows = _legible_rows(reading)
    (listed, has_answer, _likelihood), id = max([(_fit(rows, other), other.id) for other in others])
    lists_most_rows = 2 * listed > len(rows)
    return id if lists_most_rows and (listed, has_answer) > _fit(rows, in_use)[:2] else ""


def _legible_rows(reading: PictureReading) -> list[tuple[str, str]]:
    """Return each word whose letters could all be read, with its clue on the first board."""
    pairs = zip(reading.spelled, reading.rows)
    return [(word, clues[0]) for word, (_guess, clues) in pairs if word and " " not in word]


def _fit(rows: list[tuple[str, str]], dictionary: Dictionary) -> tuple[int, bool, float]:
    """Return how many rows a dictionary lists, whether it has an answer, and how likely it all is.

    The likelihood decides between languages that share the words, like Spanish and Portuguese.
    """
    listed, answers, likelihood = 0, dictionary.everything, 1.0
    total = dictionary.total_weight(dictionary.everything)
    for spelled, clue in rows:
        word = _as_listed(spelled, dictionary)
        if word:
            listed += 1
            likelihood *= dictionary.weight(dictionary.index(word)) / total
            if clue != SKIPPED:
                answers &= dictionary.fitting(word, clue)
    return listed, answers != 0, likelihood * dictionary.total_weight(answers) / total


def _as_listed(word: str, dictionary: Dictionary) -> str:
    """Return the word as a dictionary lists it, or "". An alphabet without Ñ reads it as N."""
    with_tilde = [word[:at] + "ñ" + word[at + 1 :] for at, char in enumerate(word) if char == "n"]
    listed = [each for each in [word] + with_tilde if dictionary.is_valid(each)]
    return listed[0] if listed else ""
