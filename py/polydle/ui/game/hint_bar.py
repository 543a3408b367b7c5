"""The bar of hints. Each has a button of its own, and nothing else spends one."""

from polydle.app.game.hints import GUESS, STEPS, Hints
from polydle.ui.kit.view import ROOT, View
from polydle.words.phrases import capitals


class HintBar(View):
    def draw(self, hints: Hints) -> None:
        self.show(ROOT, hints.is_open)
        if not hints.is_open:
            return
        steps, guess = hints.steps(), hints.guess() if hints.showing == GUESS else ""
        for step in STEPS:
            self.show(step, step in steps and not (step == GUESS and guess))
            self.flag(step, "data-taken", step in hints.taken)
        self.text("text", hints.text())
        self.boolean("text", "aria-busy", hints.is_working())
        self.show("use", bool(guess))
        self.text("use", f"Type {capitals(guess)}")
