"""The groups into which a guess splits the words left, and a word's link to its definition."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.browser.clock import Task
from polydle.solver.odds import Group, Odds
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ROOT, View
from polydle.ui.kit.word_list import definition_link
from polydle.words.clues import score
from polydle.words.phrases import counted, percent

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions

_FIRST_GROUPS, _MORE_GROUPS = 6, 24
_FIRST_WORDS, _MORE_WORDS = 6, 120


class Charts:
    """Draws a screen's charts and lists of words. Each is long, so it starts with its top."""

    def __init__(self, odds: Callable[[], Odds]) -> None:
        self._odds = odds
        self._tasks: list[Task] = []
        self._pages: list[Callable[[Element], None]] = []
        self.actions: Actions = {"page-on": lambda button: self._pages[dom.number(button)](button)}

    def clear(self) -> None:
        """For when every chart has left the screen."""
        for task in self._tasks:
            task.cancel()
        self._tasks, self._pages = [], []

    def words(self, words: int, with_chances: bool = True, answer: str = "") -> Element:
        odds, line = self._odds(), dom.make("p", "", {"class": "word-line", "translate": "no"})
        dictionary = odds.dictionary

        def link(index: int, chance: float) -> Element:
            word = dictionary.word(index)
            link = definition_link(word, dictionary)
            note = "↺ " * (odds.past >> index & 1) + percent(chance) * with_chances
            dom.set_attribute(link, "data-note", note or None)
            link.toggleAttribute("data-rare", index >= dictionary.common_count)
            link.toggleAttribute("data-answer", word == answer)
            return link

        links = (link(index, chance) for index, chance in odds.chances(words))
        self._paged(line, links, dictionary.count(words), _FIRST_WORDS, _MORE_WORDS, "")
        return line

    def groups(self, guess: str, words: int, answer: str = "") -> Element:
        """The answer's group is always among those shown."""
        view, task, fell = View("groups"), Task(), score(guess, answer) if answer else ""

        def draw(groups: list[Group]) -> None:
            most = groups[0].chance
            view.text("caption", f"{counted(len(groups), 'group')}, the likeliest first.")
            items = (self._group(guess, g, most, answer * (g.clue == fell)) for g in groups)
            self._paged(view.part("groups"), items, len(groups), _FIRST_GROUPS, _MORE_GROUPS, "li")
            for place, group in enumerate(groups):
                if group.clue == fell:
                    view.text("fell", f"The answer fell in number {place + 1}.")
                    if place >= _FIRST_GROUPS:
                        view.fill("answers", [self._group(guess, group, most, answer)])

        self._tasks.append(task)
        if words:
            task.run(self._odds().grouping(words, guess), draw)
        return view.root

    def _group(self, guess: str, group: Group, most: float, answer: str) -> Element:
        view, count = View("group"), self._odds().dictionary.count(group.words)
        view.fill("clue", [picture_row(guess, group.clue)])
        view.text("value", f"{percent(group.chance)} · {counted(count, 'word')}")
        view.style("value", "--share", f"{100 * group.chance / most:.0f}%")
        view.flag(ROOT, "data-answer", bool(answer))
        view.root.append(self.words(group.words, False, answer))
        return view.root

    def _paged(
        self, parent: Element, items: Iterator[Element], count: int, first: int, more: int, tag: str
    ) -> None:
        """Draws the `first` items, and a button for `more`. In a list, it stands in a `tag`."""
        drawn = count if count <= first + 1 else first
        parent.append(*[next(items) for _ in range(drawn)])
        if drawn == count:
            return

        def page_on(_button: Element) -> None:
            before = holder.previousElementSibling
            holder.remove()
            self._paged(parent, items, count - drawn, more, more, tag)
            after = before.nextElementSibling
            dom.focus_in_place(after.querySelector("a") or after)

        address = {"class": "link", "data-action": "page-on", "data-value": str(len(self._pages))}
        holder = dom.make(tag or "span")
        label = counted(count - drawn, "more group") if tag else f"{count - drawn:,} more"
        holder.append(dom.make("button", label, address))
        parent.append(holder)
        self._pages.append(page_on)
