"""What a sheet's clues show: the words left, the colours of letters, and hard mode's faults."""

from __future__ import annotations

from polydle.i18n import _
from polydle.solver.sheet import Sheet
from polydle.words.clues import COLOURS, GREEN
from polydle.words.dictionary import Dictionary
from polydle.words.hard_mode import why_not_allowed
from polydle.words.nouns import BoardRow, Colour, Word, WordSet
from polydle.words.phrases import capitals


def words_left(history: list[BoardRow], dictionary: Dictionary) -> WordSet:
    """The words that fit all of one board's rows."""
    words = dictionary.everything
    for guess, clue in history:
        if words:
            words &= dictionary.fitting(guess, clue)
    return words


def letter_colours(history: list[BoardRow], alphabet: str) -> dict[str, Colour]:
    """The best colour that each letter has had, or "" if it is untried."""
    best = dict.fromkeys(alphabet, "")
    for guess, clue in history:
        for letter, colour in zip(guess, clue):
            known = best.get(letter)
            if not known or COLOURS.index(colour) > COLOURS.index(known):
                best[letter] = colour
    return best


def green_places(history: list[BoardRow], letter: str) -> list[int]:
    """The positions, from 1, where a letter has been green."""
    tiles = [tile for guess, clue in history for tile in enumerate(zip(guess, clue), 1)]
    return sorted({position for position, tile in tiles if tile == (letter, GREEN)})


def hard_mode_fault(sheet: Sheet, word: Word) -> str | None:
    """A sentence on why hard mode forbids `word`, or None if any open board allows it."""
    faults = [why_not_allowed(word, sheet.history(board)) for board in sheet.open_boards()]
    if not faults or None in faults:
        return None
    refusal = _("In hard mode the game would refuse {word}.", word=capitals(word))
    return f"{refusal} {faults[0]}"
