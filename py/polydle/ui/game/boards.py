"""The scrolling area. Its cost follows what is in view, not the size of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.lineup import Lineup
from polydle.game.game import Game
from polydle.ui.game.board import Board, Look
from polydle.ui.game.geometry import Geometry
from polydle.ui.view import ROOT, Keyed, View

if TYPE_CHECKING:
    from polydle.browser.dom import Element

ALL_MOUNTED = 32
"""Up to this many boards are all in the DOM. With more, only those near the view are."""
_ALL_ROWS = 48
"""Likewise for rows, where every board is there."""


class Boards(View):
    def __init__(self, scroller: Element, game: Game, look: Look) -> None:
        super().__init__(scroller)
        self.game = game
        self.look = look
        self.lineup = Lineup(game, look.hide_solved, look.sort)
        self.in_view: list[int] = []
        self.fill("track", [])
        self.flag("track", "data-folded", look.fold)
        self._mounted = Keyed(self.part("track"), lambda index: Board(game, index, look))
        self._geometry = Geometry(1, game.dictionary.length, 0, 0)
        self._left = self._above_bottom = 0
        self.measure()

    def measure(self) -> bool:
        """Reads the size and scroll position, and says whether they changed.

        Nothing else here makes the browser lay out.
        """
        root, before = self.root, self._viewport()
        boards, won = len(self.game.answers), not self.game.left
        length = self.game.dictionary.length
        self._geometry = Geometry(boards, length, root.clientWidth, root.clientHeight, won)
        self._left, self._above_bottom = int(root.scrollLeft), max(0, -int(root.scrollTop))
        return self._viewport() != before

    def _viewport(self) -> tuple[int, ...]:
        return self._geometry.width, self._geometry.height, self._left, self._above_bottom

    def mounted(self) -> list[int]:
        return self._mounted.keys

    def view(self, board: int) -> Board:
        view: Board = self._mounted.items[board]
        return view

    def draw(self, selected: int | None) -> None:
        self.lineup.update()
        geometry, lined_up = self._geometry, self.lineup.boards
        slots = geometry.slots_in_view(self._left, len(lined_up))
        self.in_view = lined_up[slots.start : slots.stop]
        nearest, farthest = geometry.rows_in_view(self._above_bottom)
        if len(self.game.answers) <= ALL_MOUNTED:
            first, boards = 0, self._every_board()
            if len(self.game.moves) <= _ALL_ROWS:
                nearest, farthest = 0, _ALL_ROWS
        else:
            first = max(0, slots.start - 1)
            boards = lined_up[first : slots.stop + 1]
        self.style(ROOT, "--cell", f"{geometry.cell}px")
        self.style(ROOT, "--margin", f"{geometry.margin}px")
        self.style("track", "width", f"{len(lined_up) * geometry.pitch}px")
        self.style("track", "padding-left", f"{first * geometry.pitch}px")
        self._mounted.show(boards)
        for board in boards:
            view = self.view(board)
            view.draw((nearest, farthest), geometry.cell)
            view.flag(ROOT, "data-selected", board == selected)

    def _every_board(self) -> list[int]:
        """Hidden boards stay in the DOM: in their place, or after those that are sorted."""
        if not self.look.sort:
            return list(range(len(self.game.answers)))
        return self.lineup.boards + (self.game.solved if self.look.hide_solved else [])

    def draw_entry(self, typed: str, flag: str, flagged: int | None) -> None:
        """Shows the guess on the boards in view. The flag is for one board, or with None, all."""
        for board in self.in_view:
            self.view(board).draw_entry(typed, flag if flagged in (None, board) else "")

    def shake(self) -> None:
        for board in self.in_view:
            self.view(board).flag("entry", "data-refused", True)

    def reveal(self, board: int) -> None:
        """Scrolls a board into view, unless it is hidden."""
        self.lineup.update()
        slot = self.lineup.slot(board)
        left = self._left if slot is None else self._geometry.scroll_to_show(slot, self._left)
        if left != self._left:
            self._left = self.root.scrollLeft = left

    def follow_typing(self) -> bool:
        """Brings the newest row and an open board into view. True if that took scrolling."""
        before = (self._left, self._above_bottom)
        if self._above_bottom:
            self._above_bottom = self.root.scrollTop = 0
        if self.in_view and all(self.game.is_solved(board) for board in self.in_view):
            board = self.next_open(self.in_view[0])
            if board is not None:
                self.reveal(board)
        return before != (self._left, self._above_bottom)

    def next_open(self, board: int) -> int | None:
        """The next unsolved board along the line-up, going round at its end."""
        lined_up = self.lineup.boards
        slot = lined_up.index(board) if board in lined_up else -1
        for distance in range(1, len(lined_up) + 1):
            other = lined_up[(slot + distance) % len(lined_up)]
            if not self.game.is_solved(other):
                return other
        return None
