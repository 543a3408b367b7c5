"""Numbered chips that jump to a board and show which are solved, 32 to a page."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.game.game import Game
from polydle.ui.view import ROOT, View

if TYPE_CHECKING:
    from polydle.browser.dom import Element

PAGE = 32


class Navigator(View):
    """One chip is a tab stop, and the arrow keys move it with the selection."""

    def __init__(self, root: Element, boards: int) -> None:
        super().__init__(root)
        self._boards = boards
        self._chips = [View("chip") for _ in range(min(boards, PAGE))]
        self._drawn: list[object] = [None] * len(self._chips)
        self._stop = 0
        self.first = 0
        """The first board on the page."""
        self.fill("chips", [chip.root for chip in self._chips])
        self.show(ROOT, boards > 2)
        self.show("pager", boards > PAGE)

    def draw(self, game: Game, in_view: list[int], selected: int | None) -> None:
        anchor = selected if selected in in_view else (in_view or [0])[len(in_view) // 2]
        self.first = (anchor or 0) // PAGE * PAGE
        self._stop = (anchor or 0) - self.first
        last = min(self.first + PAGE, self._boards)
        self.text("range", f"{self.first + 1:,}–{last:,} of {self._boards:,}")
        for at, chip in enumerate(self._chips):
            board = self.first + at
            solved = board < last and game.is_solved(board)
            state = (board, solved, board in in_view, board == selected, at == self._stop)
            if state != self._drawn[at]:
                self._drawn[at] = state
                self._draw_chip(chip, *state)

    def keep_focus(self) -> None:
        """If the focus is on a chip, moves it to the selected one."""
        if self.part("chips").contains(dom.document.activeElement):
            self._chips[self._stop].root.focus()

    def _draw_chip(
        self, chip: View, board: int, solved: bool, in_view: bool, selected: bool, stop: bool
    ) -> None:
        chip.show(ROOT, board < self._boards)
        chip.text(ROOT, str(board + 1))
        chip.attribute(ROOT, "data-index", str(board))
        chip.attribute(ROOT, "aria-label", f"Board {board + 1}" + ", solved" * solved)
        chip.attribute(ROOT, "tabindex", "0" if stop else "-1")
        chip.boolean(ROOT, "data-solved", solved)
        chip.boolean(ROOT, "aria-pressed", selected)
        chip.flag(ROOT, "data-in-view", in_view)
