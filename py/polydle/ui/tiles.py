"""Finished rows of tiles, cloned from a stock so that each costs few calls into JavaScript."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.words.clues import COLOUR_NAMES, spoken

if TYPE_CHECKING:
    from polydle.browser.dom import Element

_stock: dict[tuple[str, str, bool], Element] = {}


def game_row(word: str, clue: str, verdict: str) -> Element:
    """A submitted row of a game. Only these carry the page's test hooks."""
    row = _row(word, clue, True, spoken(word, clue) if clue else f"{word}: {verdict}, no clue")
    row.setAttribute("data-testid", "row")
    row.setAttribute("data-verdict", verdict)
    return row


def picture_row(word: str, clue: str) -> Element:
    """A row that illustrates something. It may lack its letters or its colours."""
    if word and clue:
        return _row(word, clue, False, spoken(word, clue))
    label = word or ", ".join([COLOUR_NAMES[colour] for colour in clue])
    return _row(word, clue, False, label)


def blank_row(length: int) -> Element:
    return _row(" " * length, "", False, "")


def _row(word: str, clue: str, hooked: bool, label: str) -> Element:
    row = dom.clone("row")
    pairs = zip(word or " " * len(clue), clue or " " * len(word))
    row.append(*[_tile(letter, colour, hooked) for letter, colour in pairs])
    row.setAttribute("aria-label" if label else "aria-hidden", label or "true")
    return row


def _tile(letter: str, colour: str, hooked: bool) -> Element:
    key = (letter, colour, hooked)
    if key not in _stock:
        tile = _stock[key] = dom.make("span", letter.strip(), {"class": "tile"})
        dom.set_attribute(tile, "data-clue", colour.strip() or None)
        if hooked:
            tile.setAttribute("data-testid", "tile")
            tile.setAttribute("data-letter", letter)
    return _stock[key].cloneNode(True)
