"""From a link to a game: its save if it has one, or else a fresh deal."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link
from polydle.app.saves import Save
from polydle.browser.clock import Task
from polydle.game.dealing import Deal, dealing
from polydle.game.puzzle import Puzzle
from polydle.ui.game.screen import GameScreen
from polydle.ui.screen import Screen

if TYPE_CHECKING:
    from polydle.ui.shell import Shell

_BEFORE_PROGRESS_MS = 150


def open_game(shell: Shell, link: Link) -> Screen:
    puzzle = link.puzzle(shell.today)
    save = shell.saves.load(puzzle)
    if save:  # It opens even if the clock has since gone back past its date.
        return GameScreen(shell, puzzle, save)
    puzzle.check_released(shell.today)
    return DealingScreen(shell, puzzle)


class DealingScreen(Screen):
    """Most deals are over before this is ever painted."""

    name = "dealing"
    takes_input = False

    def __init__(self, shell: Shell, puzzle: Puzzle) -> None:
        super().__init__(shell, "dealing")
        self._puzzle = puzzle
        self._task = Task()

    def opened(self) -> None:
        steps = dealing(self._puzzle, self.shell.dictionary)
        self._task.run(steps, self._begin, self._show_progress, _BEFORE_PROGRESS_MS)

    def closed(self) -> None:
        self._task.cancel()

    def _show_progress(self, done: float | Deal) -> None:
        self.attribute("progress", "value", "1" if isinstance(done, Deal) else str(done))

    def _begin(self, dealt: Deal) -> None:
        save = self.shell.saves.load(self._puzzle) or Save(dealt.answers, dealt.opener, [])
        self.shell.show(GameScreen(self.shell, self._puzzle, save))
