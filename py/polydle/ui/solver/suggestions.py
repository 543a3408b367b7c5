"""The Compare guesses panel: the ranking, the player's own word, and their charts."""

from typing import Any

from polydle.app.adviser import READY
from polydle.app.solver.screen import SolverScreen
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _, ngettext, number_text
from polydle.ui.kit.charts import SplitView
from polydle.ui.kit.view import ROOT, Keyed, View
from polydle.ui.kit.word_list import define_link
from polydle.ui.kit.words import draw_word
from polydle.words.phrases import capitals


class Suggestions(View):
    def __init__(self, root: Element, screen: SolverScreen) -> None:
        super().__init__(root)
        self._screen, self._advice = screen, screen.advice
        self._ranked = Keyed(self.part("ranked"), lambda word: Suggestion(screen, "ranked", word))
        self._assessed = Keyed(
            self.part("assessed"), lambda word: Suggestion(screen, "assessed", word)
        )

    def draw(self, visible: bool) -> None:
        """Draw it. While it is not `visible`, it holds no word at all."""
        advice, adviser, solve = self._advice, self._advice.adviser, self._screen.solve
        entries = advice.suggestions() if visible else []
        assessed = [adviser.assessment] if visible and adviser.assessment else []
        self.show(ROOT, visible)
        self.attribute(ROOT, "data-state", adviser.state)
        for views, shown in ((self._ranked, entries), (self._assessed, assessed)):
            views.show([entry["word"] for entry in shown])
            for entry in shown:
                views.items[entry["word"]].draw(entry)
        self.flag(ROOT, "data-open", advice.is_open)
        self.boolean("unfold", "aria-expanded", advice.is_open)
        self.show("restore", bool(solve.dismissed))
        self.text(
            "restore",
            ngettext(
                "Bring back {count} dismissed word",
                "Bring back {count} dismissed words",
                len(solve.dismissed),
            ),
        )
        searches, is_searching = self._screen.app.searches, advice.is_searching()
        self.text("status", advice.status())
        self.show("stop", is_searching and adviser.source == solve.strategy())
        self.show("progress", is_searching and not (searches.ready or searches.trouble))
        self.attribute("progress", "value", str(searches.loaded))
        self.text("assessing", advice.assessment_status() if visible else "")
        if self.changed("assessed", self._assessed.keys) and assessed:
            dom.bring_into_view(self.part("assessed"), self.part("ask"))


class Suggestion(View):
    """One word of the list named. Quick gives only the word, Best its bits, Fewest its guesses."""

    def __init__(self, screen: SolverScreen, list_name: str, word: str) -> None:
        super().__init__("suggestion")
        self._screen, self._word, self._key = screen, word, (list_name, word)
        self._is_ranked = list_name == "ranked"
        self._chart: SplitView | None = None
        self.attribute(ROOT, "data-word", word)
        self.attribute(ROOT, "data-testid", "suggestion" if self._is_ranked else None)
        draw_word(self, "word", word)
        self.args("pick", word)
        self.args("split", list_name, word)
        self.args("dismiss", word)
        self.show("dismiss", self._is_ranked)
        name = capitals(word)
        self.attribute("split", "aria-label", _("How {word} splits the words left", word=name))
        self.attribute("dismiss", "aria-label", _("Dismiss {word}", word=name))

    def draw(self, entry: Any) -> None:
        advice, solve = self._screen.advice, self._screen.solve
        split = advice.charts.get(self._key)
        if self.changed("entry", (advice.adviser, advice.adviser.state, entry)):
            self._draw_figures(entry)
        if self.changed("chart", split):
            self._chart = SplitView(self._screen, " ".join(self._key), split) if split else None
            self.boolean("split", "aria-expanded", bool(split))
            self.show("chart", bool(split))
            self.fill("chart", [])
            if self._chart:
                number = solve.sheet.numbers[advice.charted_board()]
                where = _("On board {board}.", board=number) + " " if solve.sheet.boards > 1 else ""
                heading = dom.make("p", where, {"class": "aside"})
                heading.append(define_link(self._word))
                self._chart.draw()
                self.fill("chart", [heading, self._chart.root])
                dom.bring_into_view(self.root)
        if self._chart:
            self._chart.draw()

    def _draw_figures(self, entry: Any) -> None:
        advice = self._screen.advice
        is_answer = self._is_ranked and advice.is_down_to_one and entry["candidate"]
        role = _("is the answer") if is_answer else advice.role(entry)
        is_final = advice.adviser.state == READY or not self._is_ranked  # Or it may be too low.
        figures = []
        if "expected" in entry and is_final:
            figures.append(_("{guesses} guesses to go", guesses=number_text(entry["expected"], 2)))
        if "bits" in entry:
            figures.append(_("{bits} bits", bits=number_text(entry["bits"], 2)))
            # Translators: the most words that this guess could leave.
            figures.append(ngettext("at most {count} left", "at most {count} left", entry["worst"]))
        self.flag(ROOT, "data-candidate", entry["candidate"])
        self.attribute(ROOT, "data-bits", str(round(entry["bits"], 4)) if "bits" in entry else None)
        past = " · ↺ " + _("past answer") if self._word in self._screen.solve.past else ""
        self.text("role", role + past)
        self.text("figures", "" if is_answer else " · ".join(figures))
