"""Lines of words with their chances, and charts of the groups that a guess splits them into."""

from collections.abc import Iterator

from polydle.app.screen import Screen
from polydle.app.split import Split
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _, ngettext
from polydle.solver.odds import Group, Odds
from polydle.ui.kit.tiles import picture_row
from polydle.ui.kit.view import ROOT, View, button
from polydle.ui.kit.word_list import definition_link
from polydle.words.nouns import WordSet
from polydle.words.phrases import percent

_FIRST_FEW, _MORE_GROUPS, _MORE_WORDS = 6, 24, 120


class Paged:
    """The first few of an element's children, and a button for more. A list holds groups."""

    def __init__(
        self, screen: Screen, name: str, root: Element, items: Iterator[Element], count: int
    ) -> None:
        self._screen, self._name, self.root = screen, name, root
        self._items, self._count = items, count
        self._is_list = root.tagName == "OL"
        self._more = dom.make("li" if self._is_list else "span")
        self._added = 0
        self.draw()

    def draw(self) -> None:
        wanted = self._screen.shown.get(self._name, _FIRST_FEW)
        wanted = self._count if self._count <= wanted + 1 else wanted
        if wanted <= self._added:
            return
        added = [next(self._items) for _item in range(wanted - self._added)]
        had_focus, self._added = self._more.contains(dom.document.activeElement), wanted
        self._more.remove()
        self.root.append(*added)
        if had_focus:
            dom.focus_in_place(added[0].querySelector("a") or added[0])
        if wanted < self._count:
            left, step = self._count - wanted, _MORE_GROUPS if self._is_list else _MORE_WORDS
            more = button(self._more_label(left), "show-more", self._name, wanted + step)
            more.className = "link"
            self._more.replaceChildren(more)
            self.root.append(self._more)

    def _more_label(self, left: int) -> str:
        if self._is_list:
            return ngettext("{count} more group", "{count} more groups", left)
        # Translators: a button that shows more words.
        return ngettext("{count} more", "{count} more", left)


def word_line(
    screen: Screen, name: str, odds: Odds, words: WordSet, answer: str, with_chances: bool = True
) -> Paged:
    """A set of words, the likeliest first, each a link to its definition."""
    dictionary = odds.dictionary

    def link(index: int, chance: float) -> Element:
        word = dictionary.word(index)
        link = definition_link(word)
        note = ("↺ " if odds.past >> index & 1 else "") + (percent(chance) if with_chances else "")
        dom.set_attribute(link, "data-note", note or None)
        link.toggleAttribute("data-rare", index >= dictionary.common_count)
        link.toggleAttribute("data-answer", word == answer)
        return link

    line = dom.make("p", "", {"class": "word-line", "translate": "no"})
    links = (link(index, chance) for index, chance in odds.chances(words))
    return Paged(screen, name, line, links, dictionary.count(words))


class SplitView(View):
    """A bar and a line of words for each group. The answer's group is always among those shown."""

    def __init__(self, screen: Screen, name: str, split: Split) -> None:
        super().__init__("groups")
        self._screen, self._name, self._split = screen, name, split
        self._paged: list[Paged] = []

    def draw(self) -> None:
        groups = self._split.groups
        if groups and not self._paged:
            self.text(
                "caption",
                ngettext("{count} group.", "{count} groups, the likeliest first.", len(groups)),
            )
            items = map(self._group, groups)
            self._paged.append(
                Paged(self._screen, self._name, self.part("groups"), items, len(groups))
            )
            for place, group in enumerate(groups):
                if group.clue == self._split.answers_clue:
                    self.text("fell", _("The answer fell in group {number}.", number=place + 1))
                    self.fill("answers", [self._group(group)] if place >= _FIRST_FEW else [])
        for paged in self._paged:
            paged.draw()

    def _group(self, group: Group) -> Element:
        view, split = View("group"), self._split
        words = ngettext("{count} word", "{count} words", split.odds.dictionary.count(group.words))
        view.fill("clue", [picture_row(split.guess, group.clue)])
        view.text("value", f"{percent(group.chance)} · {words}")
        view.style("value", "--share", f"{100 * group.chance / split.groups[0].chance:.0f}%")
        view.flag(ROOT, "data-answer", group.clue == split.answers_clue)
        name = f"{self._name} {group.clue}"
        self._paged.append(
            word_line(self._screen, name, split.odds, group.words, split.answer, False)
        )
        view.root.append(self._paged[-1].root)
        return view.root
