"""Which screen a link opens. A screen's code is imported only when it is first needed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link
from polydle.ui.screen import Screen
from polydle.words.errors import BadInput, quoted

if TYPE_CHECKING:
    from polydle.ui.shell import Shell


def screen_for(shell: Shell, fragment: str) -> Screen:
    try:
        return _open(shell, Link(fragment))
    except BadInput as problem:
        return ProblemScreen(shell, str(problem))


def _open(shell: Shell, link: Link) -> Screen:
    if link.screen == "":
        from polydle.ui.home import HomeScreen

        return HomeScreen(shell)
    if link.screen == "play":
        from polydle.ui.game.opening import open_game

        return open_game(shell, link)
    if link.screen == "solve":
        from polydle.ui.solver.screen import SolverScreen

        return SolverScreen(shell, link)
    if link.screen == "review":
        from polydle.ui.review.screen import ReviewScreen

        return ReviewScreen(shell, link)
    if link.screen in ("stats", "archive"):
        from polydle.ui.stats import StatsScreen

        return StatsScreen(shell, link)
    if link.screen == "help":
        return HelpScreen(shell, "help")
    raise BadInput(f"There is no page called {quoted(link.screen)}.")


class HelpScreen(Screen):
    name = "help"
    title = "How to play"


class ProblemScreen(Screen):
    name = "problem"
    title = "That link doesn't open"

    def __init__(self, shell: Shell, problem: str) -> None:
        super().__init__(shell, "problem")
        self._problem = problem

    def opened(self) -> None:
        self.shell.notice.complain(self._problem)
