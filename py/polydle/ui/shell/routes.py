"""Which screen a link opens. A screen's code is imported only when it is first needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link
from polydle.ui.kit.screen import Context, Screen
from polydle.words.errors import BadInput, quoted

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.game.dealing import Show


def screen_for(fragment: str, context: Context, home: Element, show: Show) -> Screen:
    try:
        return _open(Link(fragment), context, home, show)
    except BadInput as problem:
        return ProblemScreen(context, str(problem))


def _open(link: Link, context: Context, home: Element, show: Show) -> Screen:
    if link.screen == "":
        from polydle.ui.home.screen import HomeScreen

        return HomeScreen(context, home)
    if link.screen == "play":
        from polydle.ui.game.dealing import open_game

        return open_game(context, link, show)
    if link.screen == "solve":
        from polydle.ui.solver.screen import SolverScreen

        return SolverScreen(context, link)
    if link.screen == "review":
        from polydle.ui.review.screen import ReviewScreen

        return ReviewScreen(context, link)
    if link.screen in ("stats", "archive"):
        from polydle.ui.stats.screen import StatsScreen

        return StatsScreen(context, link)
    if link.screen == "help":
        from polydle.ui.help.screen import HelpScreen

        return HelpScreen(context)
    raise BadInput(f"There is no page called {quoted(link.screen)}.")


class ProblemScreen(Screen):
    name = "problem"
    title = "That link doesn't open"

    def __init__(self, context: Context, problem: str) -> None:
        super().__init__(context, "problem")
        self._problem = problem

    def opened(self) -> None:
        self.context.notice.complain(self._problem)
