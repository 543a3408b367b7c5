"""A row that shows the word being typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.ui.kit.tiles import typed_tile

if TYPE_CHECKING:
    from polydle.browser.dom import Element


class Entry:
    """It holds a tile for each letter so far, and CSS draws the empty places.

    There is one on every board, so a letter and an Enter must each cost it a single change.
    """

    def __init__(self, root: Element) -> None:
        self.root = root
        self._typed = self._flag = ""

    def draw(self, typed: str, flag: str) -> None:
        before, self._typed = self._typed, typed
        if len(typed) == len(before) + 1 and typed.startswith(before):
            self.root.append(typed_tile(typed[-1]))
        elif typed != before:
            self.root.replaceChildren(*[typed_tile(letter) for letter in typed])
        if flag != self._flag:
            self._flag = flag
            if flag:
                self.root.setAttribute("data-flag", flag)
            else:
                self.root.removeAttribute("data-flag")
