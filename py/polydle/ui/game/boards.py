"""The scrolling area of boards. Its cost follows what is in view, not the size of the game.

It scrolls only when the player asks to see a board, or starts a word with no open board in view.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.geometry import Geometry
from polydle.app.lineup import Lineup
from polydle.browser import dom
from polydle.game.game import Game
from polydle.ui.game.board import MANY, Board, Look
from polydle.ui.kit.key_marks import Marks
from polydle.ui.kit.view import ROOT, Keyed, View

if TYPE_CHECKING:
    from collections.abc import Iterator

    from polydle.browser.dom import Element

ALL_BOARDS = 32
"""Up to this many boards are all in the DOM. With more, only those near the view are."""
_ALL_ROWS = 48
"""Likewise for rows that are never folded."""


class Boards(View):
    """It opens on the board `first`, if that is lined up."""

    def __init__(self, scroller: Element, game: Game, look: Look, first: int) -> None:
        super().__init__(scroller)
        self.game = game
        self.look = look
        self.lineup = Lineup(game, look.sort)
        self.in_view: list[int] = []
        """The boards of which about half or more shows."""
        self.fill("track", [])
        self.flag(ROOT, "data-growing", look.fold == "off")
        self._mounted = Keyed(self.part("track"), lambda index: Board(game, index, look))
        self.mounted: dict[int, Board] = self._mounted.items
        self._showing: list[int] = []
        self._slots = range(0)
        self._moves = len(game.moves)
        self._scroll = (0, 0)
        self._lay_out((scroller.clientWidth, scroller.clientHeight), len(game.answers))
        if self._hides_solved():
            self._clear_solved()
        slot = self.lineup.slot(first) or 0
        self._scroll_to(self._geometry.scroll_to_show(self._geometry.corner(slot), slot))

    def measure(self, selected: int | None) -> bool:
        """Reads the size and scroll position, and says whether they changed.

        At a new size, the boards that were first in view stay so, and `selected` stays in view.
        """
        root, old = self.root, self._geometry
        size = (root.clientWidth, root.clientHeight)
        if size == old.size:
            before, self._scroll = self._scroll, (int(root.scrollLeft), int(root.scrollTop))
            return self._scroll != before
        self._lay_out(size, old.boards)
        scroll = self._geometry.scroll_like(old, self._scroll)
        slot = None if selected is None else self.lineup.slot(selected)
        self._scroll_to(scroll if slot is None else self._geometry.scroll_to_show(scroll, slot))
        return True

    def _lay_out(self, size: tuple[int, int], boards: int) -> None:
        game, length = self.game, self.game.dictionary.length
        rows = game.rules.usual_guesses(len(game.answers))
        self._geometry = Geometry(boards, length, rows, size, dom.text_scale(), self.look.sideways)
        self._fit_rows()

    def _clear_solved(self) -> None:
        """Those that are left share the room afresh."""
        self.lineup.drop(self.lineup.solved)
        self._lay_out(self._geometry.size, self.game.left)

    # Where the boards are

    def follow_moves(self) -> None:
        """Makes room for new rows and clears solved boards away, while the view stays put."""
        game, geometry, lineup = self.game, self._geometry, self.lineup
        if self._moves == len(game.moves):
            return
        self._moves, earlier = len(game.moves), list(lineup.solved)
        lineup.update()
        left, top = self._scroll
        if self._hides_solved() and self.look.hide_solved == "on":
            lineup.drop(earlier)
        if self._hides_solved() and lineup.solved:
            together = 1 if geometry.sideways else geometry.columns
            gone = lineup.drop_unseen(self._slots, together)
            left -= gone * geometry.box_width * geometry.sideways
            top -= gone * geometry.box_height * (not geometry.sideways)
        height = geometry.box_height
        self._fit_rows()
        top += (top + geometry.height) // height * (geometry.box_height - height)
        if (left, top) != self._scroll:
            self._scroll_to((left, top))

    def reveal(self, board: int) -> bool:
        """Scrolls a board into view, unless it has been cleared away."""
        if self.game.over and board not in self.lineup.boards:
            self.lineup = Lineup(self.game, self.look.sort)
            self._lay_out(self._geometry.size, len(self.game.answers))
        geometry, lineup = self._geometry, self.lineup
        slot = lineup.slot(board)
        if slot is None:
            return False
        if slot not in self._slots and self._hides_solved():  # The view is moving anyway.
            lineup.drop([solved for solved in lineup.solved if solved != board])
        self._scroll_to(geometry.scroll_to_show(self._scroll, lineup.boards.index(board)))
        return True

    def follow_typing(self) -> bool:
        """If every board in view is solved, brings on the next. True if it did."""
        if self.game.over or not all(self.game.is_solved(board) for board in self.in_view):
            return False
        board = self.lineup.next_open(self._slots.start)
        if self._hides_solved():
            self._clear_solved()
        return board is not None and self.reveal(board)

    def _hides_solved(self) -> bool:
        many = len(self.game.answers) >= MANY and not self._geometry.all_in_view
        choice = self.look.hide_solved
        return not self.game.over and (choice == "on" or (choice == "auto" and many))

    def _fit_rows(self) -> None:
        rows = len(self.game.moves) + (not self.game.over)
        self._geometry.fit(0 if self.look.fold == "on" else rows, self.look.fold == "off")

    def _scroll_to(self, scroll: tuple[int, int]) -> None:
        self._draw_sizes()
        self._scroll = self._geometry.clamped(scroll, len(self.lineup.boards))
        self.root.scrollTo(*self._scroll)

    # Drawing

    def draw(self, unfolded: int | None) -> None:
        geometry, lined_up = self._geometry, self.lineup.boards
        scroll = geometry.clamped(self._scroll, len(lined_up))
        slots = self._slots = geometry.slots_in_view(scroll, len(lined_up))
        mostly = geometry.slots_in_view(scroll, len(lined_up), mostly=True)
        self.in_view = lined_up[mostly.start : mostly.stop]
        self._draw_sizes()
        near = self._mount(slots)
        for slot in slots if len(self.game.answers) > ALL_BOARDS else near:
            self._draw_board(slot, lined_up[slot] == unfolded)
        showing = lined_up[slots.start : slots.stop]
        if showing != self._showing:
            for board in self._showing:
                if board in self.mounted and board not in showing:
                    self._draw_entry(board, "", "")
            self._showing = showing

    def catching_up(self) -> Iterator[None]:
        """In short steps, what a move leaves for later: pins, and in a large game unseen rows."""
        for board in list(self.mounted):
            slot = self.lineup.slot(board) if board in self.mounted else None
            if slot is not None:
                if slot not in self._slots:
                    self._draw_board(slot, False)
                self.mounted[board].draw_pins()
            yield None

    def _draw_board(self, slot: int, unfolded: bool) -> None:
        geometry, window = self._geometry, None
        if self.look.fold == "off" and len(self.game.moves) > _ALL_ROWS:
            scroll = geometry.clamped(self._scroll, len(self.lineup.boards))
            window = geometry.rows_near_view(scroll, slot)
        board = self.mounted[self.lineup.boards[slot]]
        board.draw(geometry.room, window, unfolded, slot in self._slots)

    def _draw_sizes(self) -> None:
        geometry = self._geometry
        width, height = geometry.extent(len(self.lineup.boards))
        for name, pixels in (
            ("--cell", geometry.tile_width),
            ("--row", geometry.tile_height),
            ("--head", geometry.head),
            ("--box-width", geometry.box_width),
            ("--box-height", geometry.box_height),
            ("--foot", geometry.box_height - geometry.head - geometry.room * geometry.tile_height),
            ("width", width),
            ("height", height),
        ):
            self.style("track", name, f"{pixels}px")
        self.flag("track", "data-small", geometry.tile_height < 26)

    def _mount(self, slots: range) -> range:
        """Puts the boards near the view in the DOM, and returns their slots."""
        game, geometry, lined_up = self.game, self._geometry, self.lineup.boards
        if len(game.answers) > ALL_BOARDS:
            spare = 1 if geometry.sideways else geometry.columns
            near = range(max(0, slots.start - spare), min(len(lined_up), slots.stop + spare))
            left, top = geometry.corner(near.start)
            self.style("track", "padding", f"{top}px 0 0 {left}px")
            self._mounted.show(lined_up[near.start : near.stop])
            return near
        every = list(game.visible_boards())
        gone = [b for b in every if b not in lined_up] if len(lined_up) < len(every) else []
        self._mounted.show(lined_up + gone if self.look.sort else every)
        for board in game.solved:
            self.mounted[board].show(ROOT, board not in gone)
        for board in gone:
            self.mounted[board].draw(min(geometry.room, _ALL_ROWS), None, False, False)
        return range(len(lined_up))

    def draw_entries(self, typed: str, flag: str, flagged: int | None) -> None:
        """Shows the guess on the boards in view. The flag is for one board, or with None, all."""
        for board in self._showing:
            self._draw_entry(board, typed, flag if flagged in (None, board) else "")

    def _draw_entry(self, board: int, typed: str, flag: str) -> None:
        entry = self.mounted[board].entry
        if entry:
            entry.draw(typed, flag)

    def shows_an_entry(self) -> bool:
        """Whether some board has the whole of the guess in view."""
        scroll = self._geometry.clamped(self._scroll, len(self.lineup.boards))
        for slot, board in zip(self._slots, self._showing):
            view = self.mounted[board]
            if view.entry and self._geometry.shows_row(scroll, slot, view.row_count):
                return True
        return False

    def key_marks(self, selected: int | None) -> Marks:
        """Those of the selected board, or else of the open boards in view, where they lie."""
        game, columns = self.game, self._geometry.columns
        boards = self.in_view if selected is None else [selected]
        if len(game.answers) <= 4 and selected is None:
            boards = self.lineup.boards
        elif self.look.sideways and len(game.answers) <= ALL_BOARDS and selected is None:
            boards = game.open_boards()
        if all(game.is_solved(board) for board in boards):
            boards = game.open_boards()[: len(boards)]
        if self.look.wedges:
            boards, columns = [board for board in boards if not game.is_solved(board)], 0
        marks = Marks(game.coverage.tried_letters(), len(boards), columns)
        marks.as_map = len(game.answers) > 4
        for place, board in enumerate(boards):
            if not game.is_solved(board):
                marks.add(place, board + 1, game.coverage.best_colours(game.answers[board]))
        return marks
