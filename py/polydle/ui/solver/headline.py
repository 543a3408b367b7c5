"""The suggestion that the solver leads with, its reason, and beside it the likeliest answer."""

from polydle.app.solver.screen import SolverScreen
from polydle.i18n import _
from polydle.ui.kit.view import ROOT, View
from polydle.ui.kit.words import draw_word


def draw_headline(view: View, screen: SolverScreen, visible: bool) -> None:
    """Draw it. While it is not `visible`, it holds no word at all."""
    advice, solve = screen.advice, screen.solve
    headline = advice.headline if visible else None
    is_awaited = visible and advice.is_awaited()  # It keeps its room, so that nothing jumps.
    view.show(ROOT, bool(headline) or is_awaited)
    word, likeliest = (headline.word, headline.likeliest) if headline else ("", "")
    view.attribute(ROOT, "data-word", word or None)
    view.text("lead-label", advice.headline_label())
    view.text("reason", headline.reason if headline else "")
    view.flag("lead", "disabled", not word)
    view.show("likeliest", bool(likeliest))
    for part, its_word in (("lead", word), ("likeliest", likeliest)):
        draw_word(view, part + "-word", its_word)
        view.args(part, its_word)
    if headline and solve.sheet.boards > 1:
        board = solve.sheet.numbers[headline.board]
        view.text("likeliest-label", _("Likeliest on board {board}", board=board))
    else:
        view.text("likeliest-label", _("Likeliest answer"))
