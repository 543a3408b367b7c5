"""Rows of tiles. A guess makes one on every board, so those are cloned from a stamp."""

from __future__ import annotations

from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.game.rules import CLUE, STRIKE
from polydle.i18n import _
from polydle.ui.kit.words import mark_language, on_tiles
from polydle.words.clues import COLOUR_NAMES, COLOURS, GREEN, spoken, spoken_form

_MOST_STAMPS = 100
_COLOURS = {ord(colour): colour for colour in COLOURS}
"""Clues are read as bytes here, since MicroPython is slow to take text apart."""
_NAMES = {ord(colour): COLOUR_NAMES[colour] for colour in COLOURS}
_tiles: dict[tuple[str, str, str], Element] = {}
_stamps: dict[tuple[str, str, bool], _Stamp] = {}


class _Stamp:
    """A guess's row, which is recoloured for each board in turn and then copied."""

    def __init__(self, word: str, verdict: str, fresh: bool) -> None:
        shown = on_tiles(word)
        self._colours, self._won = bytes(len(word)), GREEN * len(word)
        self._label = spoken_form(shown)
        tiles = [_tile(letter, face, " ") for letter, face in zip(word, shown)]
        row = _row("game-row", tiles, shown, "", verdict)
        row.toggleAttribute("data-fresh", fresh)
        # Looking a method up crosses into JavaScript just as calling it does, so it is done once.
        self._set_colours = [tile.setAttribute.bind(tile, "data-clue") for tile in tiles]
        self._set_label = row.setAttribute.bind(row, "aria-label")
        self._clone = row.cloneNode.bind(row, True)

    def copy(self, clue: str) -> Element:
        colours = clue.encode()
        if colours and colours != self._colours:
            for set_colour, old, new in zip(self._set_colours, self._colours, colours):
                if new != old:
                    set_colour(_COLOURS[new])
            self._set_label(self._label.format(*[_NAMES[colour] for colour in colours]))
            self._colours = colours
        row = self._clone()
        if clue == self._won:
            row.setAttribute("data-won", "")
        return row


def forget_tiles() -> None:
    """Drops what was kept for copying, as another dictionary has other accents and a `lang`."""
    _tiles.clear()
    _stamps.clear()


def game_row(word: str, clue: str, verdict: str, fresh: bool) -> Element:
    """A submitted row of a game. A `fresh` one turns over as it appears."""
    key = (word, verdict, fresh)
    if key not in _stamps:
        if len(_stamps) > _MOST_STAMPS:
            _stamps.clear()
        _stamps[key] = _Stamp(word, verdict, fresh)
    return _stamps[key].copy(clue)


def picture_row(word: str, clue: str, verdict: str = CLUE) -> Element:
    """A row that illustrates something, with no test hooks. It may lack letters or colours."""
    shown = on_tiles(word)
    pairs = zip(shown or " " * len(clue), clue or " " * len(word))
    return _row("row", [_tile("", *pair) for pair in pairs], shown, clue, verdict)


def typed_tile(letter: str) -> Element:
    return _tile(letter, letter, " ")


def _row(template: str, tiles: list[Element], word: str, clue: str, verdict: str) -> Element:
    row = dom.clone(template)
    row.append(*tiles)
    if verdict != CLUE:
        row.setAttribute("data-verdict", verdict)
        label = _clueless_label(word, verdict)
    elif word and clue:
        label = spoken(word, clue)
    else:
        label = word or ", ".join([COLOUR_NAMES[colour] for colour in clue])
    row.setAttribute("aria-label", label)
    return row


def _clueless_label(word: str, verdict: str) -> str:
    if verdict == STRIKE:
        # Translators: read aloud for a row in Perfect, where a wrong guess costs a strike.
        return _("{word}: strike, no clue", word=word)
    # Translators: read aloud for a row in Perfect whose word is too rare to count.
    return _("{word}: obscure, no clue", word=word)


def _tile(letter: str, face: str, colour: str) -> Element:
    """A tile that shows `face`. Its test hooks give the `letter` as it is played, if it has one."""
    key = (letter, face, colour)
    if key not in _tiles:
        tile = _tiles[key] = mark_language(dom.make("span", face.strip(), {"class": "tile"}))
        dom.set_attribute(tile, "data-clue", colour.strip() or None)
        if letter:
            tile.setAttribute("data-testid", "tile")
            tile.setAttribute("data-letter", letter)
    return _tiles[key].cloneNode(True)
