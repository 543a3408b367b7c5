"""Rows of tiles, cloned from a stock so that each costs few calls into JavaScript."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.game.rules import CLUE
from polydle.words.clues import COLOUR_NAMES, spoken

if TYPE_CHECKING:
    from polydle.browser.dom import Element

_MOST_ROWS = 200
_tiles: dict[tuple[str, str, bool], Element] = {}
_rows: dict[tuple[str, str, str], Element] = {}


def game_row(word: str, clue: str, verdict: str) -> Element:
    """A submitted row of a game. Many boards give a guess the same colours, and share the work."""
    key = (word, clue, verdict)
    if key not in _rows:
        if len(_rows) > _MOST_ROWS:
            _rows.clear()
        _rows[key] = _row("game-row", word, clue, verdict)
    return _rows[key].cloneNode(True)


def picture_row(word: str, clue: str, verdict: str = CLUE) -> Element:
    """A row that illustrates something, with no test hooks. It may lack letters or colours."""
    return _row("row", word, clue, verdict)


def typed_tile(letter: str) -> Element:
    return _tile(letter, " ", True)


def _row(template: str, word: str, clue: str, verdict: str) -> Element:
    row, hooked = dom.clone(template), template == "game-row"
    pairs = zip(word or " " * len(clue), clue or " " * len(word))
    row.append(*[_tile(letter, colour, hooked) for letter, colour in pairs])
    if verdict != CLUE:
        row.setAttribute("data-verdict", verdict)
        label = f"{word}: {verdict}, no clue"
    elif word and clue:
        label = spoken(word, clue)
    else:
        label = word or ", ".join([COLOUR_NAMES[colour] for colour in clue])
    row.setAttribute("aria-label", label)
    return row


def _tile(letter: str, colour: str, hooked: bool) -> Element:
    key = (letter, colour, hooked)
    if key not in _tiles:
        tile = _tiles[key] = dom.make("span", letter.strip(), {"class": "tile"})
        dom.set_attribute(tile, "data-clue", colour.strip() or None)
        if hooked:
            tile.setAttribute("data-testid", "tile")
            tile.setAttribute("data-letter", letter)
    return _tiles[key].cloneNode(True)
