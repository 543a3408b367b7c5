"""What a solved sheet offers: its review, its definition, and a place among the past answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.solve import Solve
from polydle.saves.past import PastAnswers
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.view import ROOT, View
from polydle.ui.kit.word_list import definition_link
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions


class Ending(View):
    def __init__(self, root: Element, solve: Solve, past: PastAnswers, notice: Notice) -> None:
        super().__init__(root)
        self._solve = solve
        self._past = past
        self._notice = notice
        self.actions: Actions = {"add-past": self._add}

    def draw(self) -> None:
        solve, answer = self._solve, self._answer()
        self.show(ROOT, solve.sheet.is_finished())
        self.attribute("analyse", "href", "#/review" + solve.link()[1:])
        self.show("add-past", bool(answer) and answer not in self._past.words())
        self.text("add-past", answer and f"Add {capitals(answer)} to past answers")
        links = [definition_link(answer, solve.dictionary, "Define")] if answer else []
        self.fill("define", links)

    def _answer(self) -> str:
        """Only a game of one board can have been a Wordle."""
        sheet = self._solve.sheet
        return self._solve.answer(0) if sheet.boards == 1 and sheet.is_finished() else ""

    def _add(self, _button: Element) -> None:
        self._past.add([self._answer()])
        self._solve.read_past()
        self.draw()
        news = f"{capitals(self._answer())} is among your past answers."
        self._notice.say(self._past.record.confirmation(news))
