"""The on-screen keyboard, whose keys show a wedge for each board."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.settings import Settings
from polydle.browser import dom
from polydle.ui.view import ROOT, View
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
_PAINT = {"": "var(--key)", GRAY: "var(--spent)", YELLOW: "var(--yellow)", GREEN: "var(--green)"}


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
        self._boards: list[int] = []
        self._colours: list[tuple[str, ...]] = [()] * len(self._alphabet)
        self.arrange()

    def arrange(self) -> None:
        layout = list(_LAYOUTS[self._settings.get("layout")])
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

    def paint(self, boards: list[int], colours: list[list[str]]) -> None:
        """Takes, for each of `boards`, the colour of every letter of the alphabet."""
        same_boards = boards == self._boards
        self._boards = boards
        for letter, across in enumerate(zip(*colours)):
            if across != self._colours[letter] or not same_boards:
                self._colours[letter] = across
                self._paint_key(letter, across)

    def _paint_key(self, letter: int, colours: tuple[str, ...]) -> None:
        key = self._letters[letter]
        whole = len(colours) == 1 or colours.count(GRAY) == len(colours)
        wedged = any(colours) and not whole
        key.attribute(ROOT, "data-clue", colours[0] or None if whole else None)
        key.attribute(ROOT, "class", "key wedged" if wedged else "key")
        key.attribute(ROOT, "aria-label", self._alphabet[letter] + self._describe(colours))
        if wedged:
            key.style(ROOT, "--wedges", _wedges(colours))

    def _describe(self, colours: tuple[str, ...]) -> str:
        if len(colours) == 1 or not any(colours):
            return ", " + COLOUR_NAMES[colours[0]] if colours[0] else ""
        said = ""
        for wanted in (GREEN, YELLOW):
            if wanted in colours:
                boards = [
                    str(b + 1) for b, colour in zip(self._boards, colours) if colour == wanted
                ]
                said += f", {COLOUR_NAMES[wanted]} on " + " ".join(boards)
        return said or ", gray"


def _key(name: str, face: Element) -> Element:
    key = dom.clone("key")
    key.setAttribute("data-key", name)
    key.append(face)
    return key


def _wedges(colours: tuple[str, ...]) -> str:
    """Clockwise from 9 o'clock, except that two boards take the left and right halves."""
    count = len(colours)
    stops = [
        f"{_PAINT[colours[end - 1]]} 0 {360 * end / count:.1f}deg"
        for end in range(1, count + 1)
        if end == count or colours[end] != colours[end - 1]
    ]
    return f"conic-gradient(from {180 if count == 2 else 270}deg, {', '.join(stops)})"
