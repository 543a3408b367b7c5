"""A row that shows the word being typed."""

from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.ui.kit.tiles import typed_tile


class Entry:
    """The row, with a tile for each letter so far. CSS draws the empty places.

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
            dom.set_attribute(self.root, "data-flag", flag or None)
