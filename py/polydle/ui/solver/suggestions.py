"""The Next guess panel, and on a phone its top word beside the keyboard."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.adviser import FAILED, PENDING, QUICK
from polydle.app.searches import SearchQueue
from polydle.app.solve import Solve
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.view import ROOT, Keyed, View
from polydle.ui.solver.suggestion import SuggestionView
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions

_FIRST_FEW = 4
_METHODS = {
    "fewest": "Ranked by guesses to finish.",
    "best": "Ranked by expected information.",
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
        self.attribute("asked", "maxlength", str(solve.dictionary.length))
        self.actions: Actions = {
            "split": self._toggle_chart,
            "dismiss": self._dismiss,
            "restore": lambda _: solve.restore_dismissed(),
            "more-suggestions": self._toggle_all,
            "stop-search": lambda _: solve.adviser.settle(),
            "ask": self._ask,
        }

    def draw(self) -> None:
        adviser, solve = self._solve.adviser, self._solve
        numbers, answer = solve.sheet.numbers, solve.is_answer()
        entries = adviser.suggestions[:1] if answer else adviser.suggestions
        self.attribute(ROOT, "data-state", adviser.state)
        self._ranked.show([entry["word"] for entry in entries])
        for entry in entries:
            self._ranked.items[entry["word"]].draw(entry, numbers, answer and entry["candidate"])
        self.text("title", "The answer" if answer else "Next guess")
        self.flag("ranked", "data-all", self._show_all)
        self.show("more", len(entries) > _FIRST_FEW)
        self.text("more", "Fewer suggestions" if self._show_all else "More suggestions")
        self.show("restore", bool(solve.dismissed))
        self.text("restore", "Bring back " + counted(len(solve.dismissed), "dismissed word"))
        self._draw_status()
        self._draw_assessment()
        self._draw_glance(entries[0]["word"] if entries else "", answer)

    def _draw_status(self) -> None:
        adviser, searches, solve = self._solve.adviser, self._searches, self._solve
        strategy = solve.option("strategy")
        waiting = adviser.state == PENDING and strategy != QUICK
        standing_in = "Quick stands in" if adviser.source == QUICK else ""
        if adviser.state == FAILED:
            status = f"{adviser.trouble} {standing_in or 'This is the ranking so far'}."
        elif waiting and not searches.ready:
            stage = f"loads ({100 * searches.loaded:.0f}%)" if searches.loaded < 1 else "starts"
            status = f"Quick stands in while {strategy[0].upper() + strategy[1:]} {stage}…"
        elif waiting:
            status = f"{standing_in} while the search runs…" if standing_in else "Looking ahead…"
        elif not solve.live_boards():
            status = "Nothing to suggest." if solve.sheet.open_boards() else "Solved."
        else:
            status = "Only one word fits." if solve.is_answer() else _METHODS[strategy]
        self.text("status", status)
        self.show("stop", waiting and adviser.source == strategy)
        self.show("progress", waiting and not (searches.ready or searches.trouble))
        self.attribute("progress", "value", str(searches.loaded))

    def _draw_assessment(self) -> None:
        adviser = self._solve.adviser
        assessment, word = adviser.assessment, adviser.assessing.upper()
        self.show("ask", bool(self._solve.live_boards()))
        self.text("assessing", adviser.assessment_trouble or (word and f"Working out {word}…"))
        self._assessed.show([assessment["word"]] if assessment else [])
        for view in self._assessed.items.values():
            view.draw(assessment, self._solve.sheet.numbers)
            view.show("dismiss", False)

    def _draw_glance(self, word: str, answer: bool) -> None:
        standing_in = self._solve.adviser.source != self._solve.option("strategy")
        lead = "It's" if answer else "Quick: try" if standing_in else "Try"
        self._glance.show(ROOT, bool(word))
        self._glance.text(ROOT, f"{lead} {word.upper()}")
        self._glance.attribute(ROOT, "data-word", word)

    def _toggle_chart(self, button: Element) -> None:
        views = self._assessed if self.part("assessed").contains(button) else self._ranked
        views.items[button.getAttribute("data-word")].toggle_chart()

    def _toggle_all(self, _button: Element) -> None:
        self._show_all = not self._show_all
        self.draw()

    def _dismiss(self, button: Element) -> None:
        word = button.getAttribute("data-word")
        self._solve.dismiss(word)
        self._notice.say("", f"{word} dismissed.")

    def _ask(self, _form: Element) -> None:
        remark = self._solve.assess(self.part("asked").value)
        self._notice.say(remark, "Its figures follow this form.")


def _ranked_suggestion(word: str) -> SuggestionView:
    view = SuggestionView(word)
    view.attribute(ROOT, "data-testid", "suggestion")
    return view
