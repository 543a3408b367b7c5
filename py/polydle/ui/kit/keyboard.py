"""The on-screen keyboard, whose keys show what each board knows of their letter."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.saves.settings import Settings
from polydle.ui.kit.key_marks import Marks
from polydle.ui.kit.view import ROOT, View
from polydle.words.clues import COLOUR_NAMES, GRAY, GREEN, YELLOW
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from polydle.browser.dom import Element

_LAYOUTS = {
    "qwerty": ("qwertyuiop", "asdfghjkl", "zxcvbnm"),
    "azerty": ("azertyuiop", "qsdfghjklm", "wxcvbn"),
    "qwertz": ("qwertzuiop", "asdfghjkl", "yxcvbnm"),
    "abc": ("abcdefghij", "klmnopqrs", "tuvwxyz"),
}


class Keyboard(View):
    """Its keys are no tab stops: whoever can press Tab has letters to press too."""

    def __init__(self, settings: Settings, dictionary: Dictionary) -> None:
        super().__init__("keyboard")
        self._settings = settings
        self._alphabet = dictionary.alphabet
        self._own_layout = dictionary.key_rows
        self._letters = [View(_key(letter, dom.make("span", letter))) for letter in self._alphabet]
        self._enter = _key("enter", "Enter")
        self._erase = _key("backspace", dom.clone("erase-icon"))
        self._erase.setAttribute("aria-label", "Backspace")
        self._shape: object = None
        self._painted: list[object] = [None] * len(self._alphabet)
        self.arrange()

    def arrange(self) -> None:
        layout = list(_LAYOUTS.get(self._settings.get("layout"), ()))
        if set("".join(layout)) != set(self._alphabet):
            layout = self._own_layout
        lines = [
            [self._letters[self._alphabet.index(letter)].root for letter in line] for line in layout
        ]
        swapped = self._settings.is_on("swap")
        left, right = (self._erase, self._enter) if swapped else (self._enter, self._erase)
        lines[-1] = [left] + lines[-1] + [right]
        rows = [dom.make("div") for _ in lines]
        for row, keys in zip(rows, lines):
            row.append(*keys)
        self.fill(ROOT, rows)

    def paint(self, marks: Marks) -> None:
        style = marks.style()
        shape = (style, marks.places, marks.columns)
        reshaped, self._shape = shape != self._shape, shape
        if reshaped:
            self.attribute(ROOT, "data-marks", style)
            self.style(ROOT, "--mark-columns", str(marks.columns or 1))
            self.style(ROOT, "--mark-lines", str(marks.lines or 1))
        for letter, tried in enumerate(marks.tried):
            found = marks.found.get(letter, []) if tried else None
            if found != self._painted[letter] or (reshaped and found):
                self._painted[letter] = found
                self._paint_key(letter, marks, style == "plain")

    def _paint_key(self, letter: int, marks: Marks, plain: bool) -> None:
        key, found = self._letters[letter], marks.found.get(letter)
        if found and not plain:
            colour, said = None, _by_board(found)
            key.style(ROOT, "--marks", marks.background(letter))
        else:
            colour = found[0][2] if found else GRAY if marks.tried[letter] else None
            said = ", " + COLOUR_NAMES[colour] if colour else ""
        key.flag(ROOT, "data-marked", bool(found and not plain))
        key.attribute(ROOT, "data-clue", colour)
        key.attribute(ROOT, "aria-label", self._alphabet[letter] + said)


def _by_board(found: list[tuple[int, int, str]]) -> str:
    said = ""
    for wanted in (GREEN, YELLOW):
        numbers = [str(number) for _, number, colour in found if colour == wanted]
        if numbers:
            said += f", {COLOUR_NAMES[wanted]} on " + " ".join(numbers)
    return said


def _key(name: str, face: Element) -> Element:
    key = dom.clone("key")
    key.setAttribute("data-key", name)
    key.append(face)
    return key
