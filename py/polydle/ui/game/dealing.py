"""From a link to a game: its save if it has one, or else a fresh deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link
from polydle.browser.clock import Task
from polydle.game.dealing import Deal, dealing
from polydle.game.puzzle import Puzzle
from polydle.saves.save import Save
from polydle.ui.game.screen import GameScreen
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.waiting import WaitingScreen

if TYPE_CHECKING:
    from collections.abc import Callable

    Show = Callable[[Callable[[], Screen]], None]
    """Puts a screen in place of the present one, given a way to make it."""

_BEFORE_PROGRESS_MS = 150


def open_game(context: Context, link: Link, show: Show) -> Screen:
    puzzle = link.puzzle(context.today)
    save = context.data.games.load(puzzle)
    if save:  # It opens even if the clock has since gone back past its date.
        return GameScreen(context, link, puzzle, save)
    puzzle.check_released(context.today)
    return DealingScreen(context, link, puzzle, show)


class DealingScreen(WaitingScreen):
    def __init__(self, context: Context, link: Link, puzzle: Puzzle, show: Show) -> None:
        self._steps = dealing(puzzle, context.data.dictionary)
        super().__init__(context, "Dealing…")
        self._link, self._puzzle = link, puzzle
        self._show = show
        self._task = Task()

    def opened(self) -> None:
        self._task.run(self._steps, self._begin, self._show_progress, _BEFORE_PROGRESS_MS)

    def closed(self) -> None:
        self._task.cancel()

    def _show_progress(self, done: float | Deal) -> None:
        self.show_progress(1 if isinstance(done, Deal) else done)

    def _begin(self, dealt: Deal) -> None:
        save = self.context.data.games.load(self._puzzle) or Save(dealt.answers, dealt.openers, [])
        self._show(lambda: GameScreen(self.context, self._link, self._puzzle, save))
