"""The bar of hints. Each has a button of its own, and nothing else spends one."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.hints import GUESS, STEPS, Hints
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.view import ROOT, View
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.ui.kit.view import Actions


class HintBar(View):
    def __init__(self, hints: Hints, notice: Notice, on_word: Callable[[str], None]) -> None:
        super().__init__("hints")
        self.hints = hints
        self._notice = notice
        self._said = ""
        self.actions: Actions = {
            "take-hint": lambda button: hints.take(button.getAttribute("data-part")),
            "use-hint": lambda _: on_word(hints.guess()),
        }

    def draw(self) -> None:
        hints = self.hints
        self.show(ROOT, hints.is_open)
        if not hints.is_open:
            self._said = ""
            return
        steps, text = hints.steps(), hints.text()
        guess = hints.guess() if hints.showing == GUESS else ""
        for step in STEPS:
            self.show(step, step in steps and not (step == GUESS and guess))
            self.flag(step, "data-taken", step in hints.taken)
        self.text("text", text)
        self.boolean("text", "aria-busy", hints.is_working())
        self.show("use", bool(guess))
        self.text("use", "Type " + capitals(guess))
        if text != self._said:
            self._said = text
            self._notice.say("", text)
