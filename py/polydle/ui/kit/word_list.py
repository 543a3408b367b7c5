"""A list of words of any length, drawn a page at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.browser.clock import Task
from polydle.ui.kit.view import View
from polydle.words.dictionary import Dictionary
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from collections.abc import Iterator

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions

_WIKTIONARY = "https://en.wiktionary.org/wiki/"
_FIRST_PAGE = 48
_NEXT_PAGES = 240
_GROUP = 240
"""Words in one list element. The browser lays out only those near the view."""


def word_item(word: str, note: str) -> Element:
    item = dom.make("li", word)
    item.setAttribute("data-note", note)
    return item


def definition_link(word: str, dictionary: Dictionary, verb: str = "") -> Element:
    """An ordinary link, which asks nothing of Wiktionary until it is followed."""
    written = dictionary.written(word)
    address = {"href": _WIKTIONARY + written, "target": "_blank", "rel": "noopener noreferrer"}
    return dom.make("a", f"{verb} {capitals(written)}" if verb else written, address)


class WordList(View):
    """`name` keeps its `actions` apart from those of another list on the screen."""

    def __init__(self, name: str) -> None:
        super().__init__("word-list")
        self._task = Task()
        self._items: Iterator[Element] = iter(())
        self._count = self._drawn = 0
        self._group: Element = None
        self.attribute("more", "data-action", "more-" + name)
        self.attribute("all", "data-action", "all-" + name)
        self.actions: Actions = {
            "more-" + name: lambda _: self._extend(_NEXT_PAGES),
            "all-" + name: lambda _: self._extend(self._count),
        }

    def start(self, items: Iterator[Element], count: int) -> None:
        """Replaces the list. `items` is read only as far as the player goes."""
        self._task.cancel()
        self._items, self._count, self._drawn = items, count, 0
        self.fill("words", [])
        self.text("all", f"Show all {count:,}")
        for _ in self._drawing(_FIRST_PAGE):
            pass
        self._show_controls()

    def stop(self) -> None:
        self._task.cancel()

    def _extend(self, more: int) -> None:
        self._task.run(self._drawing(more), lambda _: self._show_controls())

    def _drawing(self, more: int) -> Iterator[None]:
        for _ in range(min(more, self._count - self._drawn)):
            if self._drawn % _GROUP == 0:
                self._group = dom.make("ol", "", {"class": "words"})
                self.part("words").append(self._group)
            self._group.append(next(self._items))
            self._drawn += 1
            yield None

    def _show_controls(self) -> None:
        self.show("controls", self._drawn < self._count)
        self.show("more", self._drawn + _NEXT_PAGES < self._count)
