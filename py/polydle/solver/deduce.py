"""What a sheet's clues say: the words left, and each letter's standing."""

from __future__ import annotations

from polydle.solver.sheet import Sheet
from polydle.words.clues import COLOURS, GREEN
from polydle.words.dictionary import Dictionary
from polydle.words.hard_mode import why_not_allowed
from polydle.words.phrases import capitals


def words_left(history: list[tuple[str, str]], dictionary: Dictionary) -> int:
    words = dictionary.everything
    for guess, clue in history:
        if words:
            words &= dictionary.fitting(guess, clue)
    return words


def letter_colours(history: list[tuple[str, str]], alphabet: str) -> dict[str, str]:
    """The best colour that each letter has had, or "" if it is untried."""
    best = dict.fromkeys(alphabet, "")
    for guess, clue in history:
        for letter, colour in zip(guess, clue):
            if not best[letter] or COLOURS.index(colour) > COLOURS.index(best[letter]):
                best[letter] = colour
    return best


def green_places(history: list[tuple[str, str]], letter: str) -> list[int]:
    """The positions, from 1, where a letter has been green."""
    tiles = [tile for guess, clue in history for tile in enumerate(zip(guess, clue), 1)]
    return sorted({position for position, tile in tiles if tile == (letter, GREEN)})


def hard_mode_fault(sheet: Sheet, word: str) -> str | None:
    """With many boards, a guess must keep the rule on at least one open board."""
    faults = [why_not_allowed(word, sheet.history(board)) for board in sheet.open_boards()]
    if not faults or None in faults:
        return None
    return f"{capitals(word)} is not allowed in hard mode: {faults[0]}."
