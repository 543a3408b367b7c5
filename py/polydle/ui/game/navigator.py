"""Numbered chips, 32 to a page, that show how each board stands and jump to it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.game.game import Game
from polydle.ui.kit.view import ROOT, View

if TYPE_CHECKING:
    from collections.abc import Iterator

    from polydle.browser.dom import Element

PAGE = 32


class Navigator(View):
    """One chip is a tab stop, and the arrow keys move it with the selection."""

    def __init__(self, root: Element, boards: int) -> None:
        super().__init__(root)
        self._boards = boards
        self._chips: list[View] = []
        self._placed: object = None
        self._stop = 0
        self.first = 0
        """The first board on the page."""
        self.show("pager", boards > PAGE)

    def set_up(self, sideways: bool, has_choice: bool) -> None:
        """A few boards in a grid are all in view, and need no navigator."""
        needed = has_choice and self._boards > (2 if sideways else 4)
        self._chips = [View("chip") for _ in range(min(self._boards, PAGE) if needed else 0)]
        self._placed = None
        self.fill("chips", [chip.root for chip in self._chips])
        self.show(ROOT, needed)

    def draw(self, game: Game, in_view: list[int], selected: int | None) -> None:
        anchor = (in_view or [0])[len(in_view) // 2] if selected is None else selected
        visible, first = len(game.visible_boards()), anchor // PAGE * PAGE
        turned = self._placed is None or first != self.first
        self.first, self._stop = first, anchor - first
        if (in_view, selected, visible) != self._placed:
            self._placed = (in_view, selected, visible)
            self._draw_places(in_view if len(in_view) < self._boards else [], selected, visible)
        if turned:
            for at in range(len(self._chips)):
                self._draw_chip(game, at, certain=False)

    def keep_focus(self) -> None:
        """If the focus is on a chip, moves it to the selected one."""
        if self.part("chips").contains(dom.document.activeElement):
            self._chips[self._stop].root.focus()

    def _draw_places(self, in_view: list[int], selected: int | None, visible: int) -> None:
        last = min(self.first + PAGE, self._boards)
        self.text("range", f"{self.first + 1:,}–{last:,} of {self._boards:,}")
        for at, chip in enumerate(self._chips):
            board = self.first + at
            chip.show(ROOT, board < visible)
            chip.attribute(ROOT, "tabindex", "0" if at == self._stop else "-1")
            chip.boolean(ROOT, "aria-pressed", board == selected)
            chip.flag(ROOT, "data-in-view", board in in_view)

    def drawing_knowledge(self, game: Game) -> Iterator[None]:
        """In short steps, as finding the certain boards takes a moment."""
        for at in range(min(len(self._chips), len(game.visible_boards()) - self.first)):
            board = self.first + at
            is_open = not (game.over or game.is_solved(board))
            self._draw_chip(game, at, is_open and game.is_certain(board))
            yield None

    def _draw_chip(self, game: Game, at: int, certain: bool) -> None:
        chip, board = self._chips[at], self.first + at
        if board >= len(game.visible_boards()):
            return
        solved = game.is_solved(board)
        known = game.coverage.progress(game.answers[board]) / (2 * game.dictionary.length)
        standing = ", solved" if solved else ", certain" if certain else ""
        chip.text(ROOT, str(board + 1))
        chip.attribute(ROOT, "data-index", str(board))
        chip.attribute(ROOT, "aria-label", f"Board {board + 1}{standing}")
        chip.boolean(ROOT, "data-solved", solved)
        chip.flag(ROOT, "data-missed", game.over and not solved)
        chip.flag(ROOT, "data-certain", certain)
        chip.style(ROOT, "--known", f"{100 * known:.0f}%")
