"""The Next guess panel, and on a phone its top word beside the keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.adviser import FAILED, PENDING, QUICK, READY
from polydle.app.searches import SearchQueue
from polydle.app.solve import Solve
from polydle.browser import dom
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.view import ROOT, Keyed, View
from polydle.ui.kit.word_list import definition_link
from polydle.ui.solver.suggestion import SuggestionView
from polydle.words.phrases import capitals, counted

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.kit.groups import Charts
    from polydle.ui.kit.view import Actions

_FIRST_FEW = 4
_METHODS = {
    "fewest": "Ranked by guesses to finish.",
    "best": "Ranked by what one guess can tell. It may take more guesses in all.",
    QUICK: "Ranked by shared letters and positions.",
}


class Suggestions(View):
    def __init__(
        self, root: Element, glance: Element, solve: Solve, searches: SearchQueue, notice: Notice
    ) -> None:
        super().__init__(root)
        self._glance = View(glance)
        self._solve = solve
        self._searches = searches
        self._notice = notice
        self._ranked = Keyed(self.part("ranked"), _ranked_suggestion)
        self._assessed = Keyed(self.part("assessed"), SuggestionView)
        self._show_all = False
        self._charts: Charts | None = None
        self._charted: object = None
        self._remark = ""
        self.actions: Actions = {
            "split": self._toggle_chart,
            "page-on": self._page_on,
            "dismiss": self._dismiss,
            "restore": lambda _: solve.restore_dismissed(),
            "more-suggestions": self._toggle_all,
            "stop-search": lambda _: solve.adviser.settle(),
            "ask": self._ask,
        }

    def stop(self) -> None:
        self._close_charts()

    def draw(self, visible: bool) -> None:
        """While it is not `visible`, it holds no word at all."""
        adviser, solve = self._solve.adviser, self._solve
        answer = solve.is_answer()
        entries = adviser.suggestions[: 1 if answer else None] if visible else []
        if self._charted != (solve.sheet.rows, solve.selected, solve.odds):
            self._close_charts()
        self.show(ROOT, visible)
        self.attribute(ROOT, "data-state", adviser.state)
        self._ranked.show([entry["word"] for entry in entries])
        for entry in entries:
            self._draw_entry(self._ranked, entry, answer and entry["candidate"])
        self.text("title", "The answer" if answer else "Next guess")
        self.flag("ranked", "data-all", self._show_all)
        self.show("more", len(entries) > _FIRST_FEW)
        self.text("more", "Fewer suggestions" if self._show_all else "More suggestions")
        self.show("restore", bool(solve.dismissed))
        self.text("restore", "Bring back " + counted(len(solve.dismissed), "dismissed word"))
        self._draw_status()
        self._draw_assessment(visible)
        self._draw_glance(entries[0]["word"] if entries else "", answer)

    def _draw_entry(self, views: Keyed, entry: Any, is_answer: bool) -> None:
        solve, word = self._solve, entry["word"]
        if views is self._ranked and solve.adviser.state != READY:  # It may be a lower bound.
            entry = {name: value for name, value in entry.items() if name != "expected"}
        views.items[word].text("word", solve.dictionary.written(word))
        views.items[word].draw(entry, solve.sheet.boards > 1, word in solve.past, is_answer)

    def _draw_status(self) -> None:
        adviser, searches, solve = self._solve.adviser, self._searches, self._solve
        strategy = solve.strategy()
        waiting = adviser.state == PENDING and strategy != QUICK
        standing_in = "Quick stands in" if adviser.source == QUICK else ""
        if adviser.state == FAILED:
            status = f"{adviser.trouble} {standing_in or 'This is the ranking so far'}."
        elif waiting and not searches.ready:
            stage = f"loads ({100 * searches.loaded:.0f}%)" if searches.loaded < 1 else "starts"
            status = f"{standing_in or 'This will do'} while the search {stage}…"
        elif waiting:
            status = f"{standing_in} while the search runs…" if standing_in else "Looking ahead…"
        elif not solve.live_boards():
            status = "Nothing to suggest." if solve.sheet.open_boards() else "Solved."
        else:
            status = "Only one word fits." if solve.is_answer() else _METHODS[strategy]
            if status == _METHODS["fewest"] and solve.option("any_word") == "off":
                status += " A common word wins a near tie."
        self.text("status", status)
        self.show("stop", waiting and adviser.source == strategy)
        self.show("progress", waiting and not (searches.ready or searches.trouble))
        self.attribute("progress", "value", str(searches.loaded))

    def _draw_assessment(self, visible: bool) -> None:
        adviser = self._solve.adviser
        assessment, word = adviser.assessment if visible else None, capitals(adviser.assessing)
        is_new = assessment and assessment["word"] not in self._assessed.keys
        self.show("ask", bool(self._solve.live_boards()))
        working = adviser.assessment_trouble or (word and f"Working out {word}…")
        self.text("assessing", working or (self._remark if assessment else ""))
        self._assessed.show([assessment["word"]] if assessment else [])
        if assessment:
            self._draw_entry(self._assessed, assessment, False)
            self._assessed.items[assessment["word"]].show("dismiss", False)
        if is_new:
            dom.bring_into_view(self.part("assessed"), self.part("ask"))

    def _draw_glance(self, word: str, answer: bool) -> None:
        standing_in = self._solve.adviser.source != self._solve.strategy()
        lead = "It's" if answer else "Quick: try" if standing_in else "Try"
        self._glance.show(ROOT, bool(word))
        self._glance.text(ROOT, f"{lead} {capitals(self._solve.dictionary.written(word))}")
        self._glance.attribute(ROOT, "data-word", word)

    def _toggle_chart(self, button: Element) -> None:
        views = self._assessed if self.part("assessed").contains(button) else self._ranked
        word = button.getAttribute("data-word")
        view = views.items[word]
        view.show_chart([] if view.is_open else self._chart(word))
        if view.is_open:
            view.root.scrollIntoView()

    def _chart(self, word: str) -> list[Element]:
        """Of the selected board, or if that is closed, of the first that is open."""
        from polydle.ui.kit.groups import Charts

        solve, live = self._solve, self._solve.live_boards()
        self._charts = self._charts or Charts(lambda: solve.odds)
        board = solve.selected if solve.selected in live else live[0]
        where = f"On board {solve.sheet.numbers[board]}. " if solve.sheet.boards > 1 else ""
        heading = dom.make("p", where, {"class": "aside"})
        heading.append(definition_link(word, solve.dictionary, "Define"))
        return [heading, self._charts.groups(word, solve.words(board))]

    def _close_charts(self) -> None:
        solve = self._solve
        self._charted = (solve.sheet.rows, solve.selected, solve.odds)
        if self._charts:
            self._charts.clear()
            for views in (self._ranked, self._assessed):
                for view in views.items.values():
                    view.show_chart([])

    def _page_on(self, button: Element) -> None:
        if self._charts:
            self._charts.actions["page-on"](button)

    def _toggle_all(self, _button: Element) -> None:
        self._show_all = not self._show_all
        self.draw(True)

    def _dismiss(self, button: Element) -> None:
        word = button.getAttribute("data-word")
        self._solve.dismiss(word)
        self._notice.say("", f"{word} dismissed.")

    def _ask(self, _form: Element) -> None:
        field = self.part("asked")
        self._remark = self._solve.assess(field.value)
        self._notice.say("", self._remark + " Its figures come before this form.")
        field.blur()  # A phone's keyboard would cover the reply.
        dom.bring_into_view(self.part("assessing"), self.part("ask"))


def _ranked_suggestion(word: str) -> SuggestionView:
    view = SuggestionView(word)
    view.attribute(ROOT, "data-testid", "suggestion")
    return view
