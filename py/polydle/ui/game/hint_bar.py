"""The bar of hints. Each has a button of its own, and nothing else spends one."""

from polydle.app.game.hints import GUESS, STEPS, Hints
from polydle.i18n import _
from polydle.ui.kit.view import View
from polydle.ui.kit.words import written
from polydle.words.phrases import capitals


def draw_hints(bar: View, hints: Hints) -> None:
    steps, guess = hints.steps(), hints.guess() if hints.showing == GUESS else ""
    for step in STEPS:
        bar.show(step, step in steps and not (step == GUESS and guess))
        bar.flag(step, "data-taken", step in hints.taken)
    bar.show("to-solver", hints.offers_solver())
    bar.text("text", hints.text())
    bar.boolean("text", "aria-busy", hints.is_working())
    bar.show("use", bool(guess))
    # Translators: a button that types the suggested word for the player.
    bar.text("use", _("Type {word}", word=capitals(written(guess))))
