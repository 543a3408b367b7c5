"""A list of words of any length, drawn a page at a time."""

from collections.abc import Iterator

from polydle.app.screen import Screen
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _, ngettext
from polydle.ui.kit.view import View
from polydle.ui.kit.words import language, mark_language, written
from polydle.words.phrases import capitals

_WIKTIONARY = "https://en.wiktionary.org/wiki/"
_ENTRIES = {"en": "#English", "es": "#Spanish", "pt": "#Portuguese", "fr": "#French"}
"""A word's page has an entry for each language that spells a word that way."""
_NEXT_PAGES = 240
_GROUP = 240
"""Words in one list element. The browser lays out only those near the view."""


def word_item(word: str, note: str) -> Element:
    item = dom.make("li", written(word))
    item.setAttribute("data-note", note)
    return item


def definition_link(word: str) -> Element:
    """The word itself, as a link to its definition."""
    return mark_language(_link(written(word), word))


def define_link(word: str) -> Element:
    """A link to the same place that says what it is for."""
    return _link(_("Define {word}", word=capitals(written(word))), word)


def _link(text: str, word: str) -> Element:
    """An ordinary link, which asks nothing of Wiktionary until it is followed."""
    entry = _WIKTIONARY + written(word) + _ENTRIES.get(language(), "")
    return dom.make("a", text, {"href": entry, "target": "_blank", "rel": "noopener noreferrer"})


class WordList(View):
    """A long list of words, as far as the screen's `shown` has asked for under its `name`."""

    def __init__(self, screen: Screen, name: str, parent: Element, first_page: int = 48) -> None:
        super().__init__("word-list")
        self._screen, self._name, self._first_page = screen, name, first_page
        self._task = screen.scope.task()
        self._count = self._added = 0
        parent.append(self.root)

    def start(self, items: Iterator[Element], count: int) -> None:
        """Replace the list. `items` is read only as far as the player goes."""
        self._task.cancel()
        self._items, self._count, self._added = items, count, 0
        self.fill("words", [])
        # Translators: a button under the start of a list of words.
        self.text("all", ngettext("Show all {count}", "Show all {count}", count))
        self.args("all", self._name, count)
        for _step in self._adding(min(count, self._first_page)):
            pass
        self.draw()

    def draw(self) -> None:
        wanted = min(self._count, max(self._first_page, self._screen.shown.get(self._name, 0)))
        self.args("more", self._name, wanted + _NEXT_PAGES)
        self.show("controls", wanted < self._count)
        self.show("more", wanted + _NEXT_PAGES < self._count)
        if self._added < wanted and not self._task.is_busy:
            self._task.run(self._adding(wanted))

    def _adding(self, wanted: int) -> Iterator[None]:
        while self._added < wanted:
            if self._added % _GROUP == 0:
                self._group = mark_language(dom.make("ol", "", {"class": "words"}))
                self.part("words").append(self._group)
            self._group.append(next(self._items))
            self._added += 1
            yield None
