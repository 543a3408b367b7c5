"""The drawing of a game. As in its controller, hints and the result are imported when needed."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from polydle.app.game.geometry import FEW
from polydle.app.game.play import MISFIT
from polydle.app.game.screen import GameScreen
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _
from polydle.ui.game.boards import Boards
from polydle.ui.game.entry import Entry
from polydle.ui.game.navigator import Navigator
from polydle.ui.game.status import Status
from polydle.ui.kit.keyboard import Keyboard
from polydle.ui.kit.view import ROOT, ScreenView, View

if TYPE_CHECKING:
    from polydle.ui.game.result import ResultView

_TURN_OVER_MS = 150
"""How long a new row takes to turn over. The pins and the navigator wait for it."""


class GameView(ScreenView):
    def __init__(self, screen: GameScreen) -> None:
        super().__init__("game")
        self._screen, play = screen, screen.play
        self._status = Status(screen)
        self.root.prepend(self._status.root)
        self._navigator = Navigator(self.part("navigator"), screen)
        self._keyboard = Keyboard(play.settings, play.game.dictionary, with_blank=True)
        self._entry = Entry(self.part("spare-entry"))
        self._hint_bar = View(self.part("hints"))
        self._result: ResultView | None = None
        self._summing_up = screen.scope.task()
        self.fill("keyboard", [self._keyboard.root])
        self.flag(ROOT, "data-single", play.puzzle.boards == 1)
        self.flag(ROOT, "data-many", play.puzzle.boards > FEW)

    def observed(self) -> list[Element]:
        return [self.root, self.part("scroller"), self.part("ledge")]

    def measurements(self) -> tuple[object, ...]:
        area = self.part("scroller")
        size = (area.clientWidth, area.clientHeight)
        scroll = (int(area.scrollLeft), int(area.scrollTop))
        is_cramped = self.root.scrollHeight > self.root.clientHeight + 1
        boards, ledge = area.getBoundingClientRect(), self.part("ledge").getBoundingClientRect()
        is_below = ledge.left < boards.right - 1  # On a phone on its side, it is beside them.
        covered = max(0, int(boards.bottom - ledge.top)) if is_below else 0
        return size, dom.text_scale(), scroll, is_cramped, covered

    def draw(self) -> None:
        screen, game, viewport = self._screen, self._screen.play.game, self._screen.grid.viewport
        moves = (game, len(game.moves), game.status, game.difficulty)
        if self.changed("moves", (moves, viewport)):
            self._draw_standing()
        self._status.draw_clock()
        self._hint_bar.show(ROOT, bool(screen.hints and screen.hints.is_open))
        if screen.hints and screen.hints.is_open:
            from polydle.ui.game.hint_bar import draw_hints

            draw_hints(self._hint_bar, screen.hints)
        if screen.result:
            from polydle.ui.game.result import ResultView

            self._result = self._result or ResultView(screen, screen.result, self.root)
            self._result.draw()
        if not viewport:
            return
        if self.changed("viewport", viewport):
            self._boards = Boards(self.part("scroller"), screen, viewport)
        if self.changed("view", (moves, viewport, screen.grid.changes(), game.revealed)):
            self._draw_view()
        self._boards.draw_counts()
        self._draw_typing()

    def _draw_standing(self) -> None:
        """Draw all that takes room from the boards, which is why it comes before measuring."""
        screen, game = self._screen, self._screen.play.game
        self.attribute(ROOT, "data-status", game.status)
        self.attribute(ROOT, "data-left", str(game.left))
        self.attribute(ROOT, "data-guesses", str(len(game.moves)))
        self.attribute(ROOT, "data-strikes", str(len(game.strikes)))
        self.flag(ROOT, "data-just-ended", screen.has_just_ended)
        self.show("keyboard", not game.over)
        self.show("navigator", screen.grid.needs_navigator())
        if not screen.grid.viewport:
            self._navigator.draw()
        self._status.draw()
        self._keyboard.draw()

    def _draw_view(self) -> None:
        """Draw all that depends on which boards are in view."""
        grid = self._screen.grid
        self._boards.draw()
        self._navigator.draw()
        self._has_spare_entry = grid.needs_spare_entry()
        self.show("spare-entry", self._has_spare_entry)
        if not self._screen.play.game.over:
            self._keyboard.paint(grid.key_marks())
        self._summing_up.later(_TURN_OVER_MS, lambda: self._summing_up.run(self._summaries()))

    def _summaries(self) -> Iterator[None]:
        yield from self._boards.catching_up()
        yield from self._navigator.drawing_knowledge()

    def _draw_typing(self) -> None:
        screen, typed, flag = self._screen, self._screen.play.typed, self._screen.flag
        self._boards.draw_entries(typed, flag, screen.play.focus() if flag == MISFIT else None)
        self._entry.draw(*((typed, flag) if self._has_spare_entry else ("", "")))
        self.text("typed", typed and _("Your guess: {letters}", letters=typed))
        shake = "odd" if screen.refusals % 2 else "even"  # An animation restarts only if renamed.
        self.attribute(ROOT, "data-refused", shake if screen.refusals else None)
