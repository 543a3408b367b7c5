"""The Next guess panel."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.solve import Solve
from polydle.solver.deduce import hard_mode_fault
from polydle.ui.solver.advice import FAILED, PENDING, Advice
from polydle.ui.solver.suggestion import Suggestion
from polydle.ui.view import ROOT, Keyed, View
from polydle.words.errors import BadInput
from polydle.words.phrases import counted, in_words

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.screen import Screen

_FIRST_FEW = 4
_METHODS = {
    "fewest": "Ranked by guesses to finish.",
    "best": "Ranked by expected information.",
    "quick": "Ranked by shared letters and positions.",
}


class Suggestions(View):
    def __init__(self, screen: Screen, solve: Solve) -> None:
        super().__init__(screen.part("suggestions"))
        self._screen = screen
        self._solve = solve
        self.attribute("asked", "maxlength", str(solve.dictionary.length))
        self.advice = Advice(screen.shell, solve, self.draw)
        self._ranked = Keyed(self.part("ranked"), self._new_suggestion)
        self._assessed = Keyed(self.part("assessed"), Suggestion)
        self._show_all = False
        screen.actions["split"] = self._toggle_chart
        screen.actions["dismiss"] = self._dismiss
        screen.actions["restore"] = self._restore
        screen.actions["more-suggestions"] = self._toggle_all
        screen.actions["stop-search"] = lambda _: self.advice.settle()
        screen.actions["ask"] = self._ask

    def draw(self) -> None:
        advice, solve = self.advice, self._solve
        many, answer = solve.sheet.boards > 1, advice.is_answer()
        entries = advice.suggestions[:1] if answer else advice.suggestions
        self.attribute(ROOT, "data-state", advice.state)
        self._ranked.show([entry["word"] for entry in entries])
        for entry in entries:
            self._ranked.items[entry["word"]].draw(entry, many, answer and entry["candidate"])
        self._assessed.show([advice.assessed["word"]] if advice.assessed else [])
        for view in self._assessed.items.values():
            view.draw(advice.assessed, many)
            view.show("dismiss", False)
        self.text("title", "The answer" if answer else "Next guess")
        self.flag("ranked", "data-all", self._show_all)
        self.show("more", len(entries) > _FIRST_FEW)
        self.text("more", "Fewer suggestions" if self._show_all else "More suggestions")
        self.show("restore", bool(solve.dismissed))
        self.text("restore", "Bring back " + counted(len(solve.dismissed), "dismissed word"))
        self.show("ask", bool(solve.live_boards()))
        self._draw_status()
        self._draw_glance(entries[0]["word"] if entries else "", answer)

    def _draw_status(self) -> None:
        advice, strategy = self.advice, self._solve.option("strategy")
        worker, fraction = self._screen.shell.worker_status
        waiting = advice.state == PENDING and strategy != "quick"
        standing_in = "Quick stands in" if advice.source == "quick" else ""
        if advice.state == FAILED:
            status = f"{advice.trouble} {standing_in or 'This is the ranking so far'}."
        elif waiting and worker != "ready":
            stage = f"loads ({100 * fraction:.0f}%)" if fraction < 1 else "starts"
            status = f"Quick stands in while {strategy[0].upper() + strategy[1:]} {stage}…"
        elif waiting:
            status = f"{standing_in} while the search runs…" if standing_in else "Looking ahead…"
        elif not self._solve.live_boards():
            status = "Nothing to suggest." if self._solve.sheet.open_boards() else "Solved."
        else:
            status = "Only one word fits." if advice.is_answer() else _METHODS[strategy]
        self.text("status", status)
        self.show("stop", waiting and advice.source == strategy)
        self.show("progress", waiting and worker == "loading")
        self.attribute("progress", "value", str(fraction))

    def _draw_glance(self, word: str, answer: bool) -> None:
        """On a phone the top suggestion also sits on the keyboard, in sight while typing."""
        standing_in = self.advice.source != self._solve.option("strategy")
        lead = "It's" if answer else "Quick: try" if standing_in else "Try"
        self._screen.show("glance-word", bool(word))
        self._screen.text("glance-word", f"{lead} {word.upper()}")
        self._screen.attribute("glance-word", "data-word", word)

    def _new_suggestion(self, word: str) -> Suggestion:
        view = Suggestion(word)
        view.attribute(ROOT, "data-testid", "suggestion")
        return view

    def _toggle_chart(self, button: Element) -> None:
        views = self._assessed if self.part("assessed").contains(button) else self._ranked
        views.items[button.getAttribute("data-word")].toggle_chart()

    def _toggle_all(self, _button: Element) -> None:
        self._show_all = not self._show_all
        self.draw()

    def _dismiss(self, button: Element) -> None:
        word = button.getAttribute("data-word")
        self._solve.dismissed.append(word)
        self._screen.shell.notice.say("", f"{word} dismissed.")
        self.advice.refresh()

    def _restore(self, _button: Element) -> None:
        self._solve.dismissed = []
        self.advice.refresh()

    def _ask(self, _form: Element) -> None:
        dictionary = self._solve.dictionary
        word = dictionary.fold(self.part("asked").value.strip())
        if not dictionary.is_well_formed(word):
            raise BadInput(f"Type {in_words(dictionary.length)} letters to see how they would do.")
        self.advice.assess(word)
        self.draw()
        hard = self._solve.option("hard") == "on"
        fault = hard_mode_fault(self._solve.sheet, word) if hard else None
        unknown = "" if dictionary.is_valid(word) else f"{word.upper()} is not in our list."
        self._screen.shell.notice.say(fault or unknown, f"The figures for {word} follow this form.")
