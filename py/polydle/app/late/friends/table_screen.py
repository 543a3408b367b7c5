"""One puzzle's table, away from its game. It is how a maker sees the solvers' games."""

from __future__ import annotations

from polydle.app.app import App
from polydle.app.late.friends.panel import TablePanel
from polydle.app.late.friends.share import share
from polydle.app.screen import Screen
from polydle.game.dealing import Deal, dealing
from polydle.game.game import Game
from polydle.game.puzzle import Puzzle

_FIRST_SLICE_MS = 150


class TableScreen(Screen):
    name = "table"

    def __init__(self, app: App, puzzle: Puzzle) -> None:
        super().__init__(app.new_scope())
        puzzle.check_released(app.today)
        self.app, self.puzzle, self.title = app, puzzle, puzzle.title()
        self.panel: TablePanel | None = None
        """It is None until the puzzle has been dealt, which reading friends' guesses takes."""
        self._wanted: str | None = None
        self.scope.on("compare", self._want)  # The panel takes this action over.
        self.scope.on("share", lambda: share(app, [puzzle]))
        self.scope.task().run(dealing(puzzle, app.data.dictionary), self._show, _FIRST_SLICE_MS)

    def _want(self, player: str) -> None:
        self._wanted = player

    def _show(self, dealt: Deal) -> None:
        game = Game(self.puzzle, dealt.answers, dealt.openers, self.app.data.dictionary)
        self.panel = TablePanel(self.app, self.scope, game)
        self.panel.open(self._wanted)

    def on_stored(self) -> None:
        if self.panel:
            self.panel.read()
