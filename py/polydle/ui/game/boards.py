"""The scrolling area of boards. Its cost follows what is in view, not the size of the game."""

from collections.abc import Iterator

from polydle.app.game.grid import MOST_ROWS
from polydle.app.game.screen import GameScreen
from polydle.app.game.viewport import Viewport
from polydle.browser.dom import Element
from polydle.ui.game.board import BoardView
from polydle.ui.kit.view import ROOT, Keyed, View

_ALL_BOARDS = 32
"""Up to this many boards are all in the DOM. With more, only those near the view are."""


class Boards(View):
    def __init__(self, scroller: Element, screen: GameScreen, viewport: Viewport) -> None:
        super().__init__(scroller)
        self._screen, self._viewport, self._game = screen, viewport, viewport.game
        self.fill("track", [])
        self.flag(ROOT, "data-growing", viewport.fold == "off")
        self._keyed = Keyed(self.part("track"), lambda index: BoardView(screen, viewport, index))
        self._boards: dict[int, BoardView] = self._keyed.items
        self._showing: list[int] = []
        self._selected: int | None = None
        self.changed("counts", None)

    def draw(self) -> None:
        viewport, selected = self._viewport, self._screen.play.selected
        self._unfolded = self._screen.play.focus()
        self._draw_sizes()
        if self.changed("jumps", viewport.jumps):
            self.root.scrollTo(*viewport.scroll)
        for slot in self._mount():
            self._draw_board(slot)
        for board in self._showing if self._showing != viewport.showing else []:
            if board in self._boards and board not in viewport.showing:
                self._boards[board].draw_entry("", "")
        for marked in (self._selected, selected):
            if marked in self._boards:
                self._boards[marked].flag(ROOT, "data-selected", marked == selected)
        self._showing, self._selected = viewport.showing, selected

    def draw_entries(self, typed: str, flag: str, flagged: int | None) -> None:
        """Show the guess on the boards in view. The flag is for one board, or with None, all."""
        if self.changed("entries", (typed, flag, flagged, self._showing)):
            for board in self._showing:
                self._boards[board].draw_entry(typed, flag if flagged in (None, board) else "")

    def draw_counts(self) -> None:
        """Show how many words fit each board, while a hint says so."""
        hints = self._screen.hints
        if self.changed("counts", hints and hints.shows_counts() and self._keyed.keys):
            for board, view in self._boards.items():
                count = hints.count(board) if hints else None
                view.text("count", "" if count is None else f"{count:,}")

    def catching_up(self) -> Iterator[None]:
        """Draw in short steps what a move leaves for later: pins, and rows that are out of view."""
        for board in self._keyed.keys:
            slot = self._viewport.lineup.slot(board)
            if slot is not None:
                self._draw_board(slot)
                self._boards[board].draw_pins()
            yield None

    def _draw_board(self, slot: int) -> None:
        viewport, window = self._viewport, None
        if viewport.fold == "off" and len(self._game.moves) > MOST_ROWS:
            window = viewport.geometry.rows_near_view(viewport.scroll, slot)
        is_seen = viewport.slots.start <= slot < viewport.slots.stop
        board = viewport.lineup.boards[slot]
        self._boards[board].draw(window, is_seen, board == self._unfolded)

    def _draw_sizes(self) -> None:
        geometry = self._viewport.geometry
        width, height = geometry.extent(len(self._viewport.lineup.boards))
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

    def _mount(self) -> range:
        """Put the right boards in the DOM, and return the slots of those to draw at once."""
        viewport, game, lined_up = self._viewport, self._game, self._viewport.lineup.boards
        if viewport.is_in_turn:
            self._mount_in_turn(lined_up[0])
        elif len(game.answers) > _ALL_BOARDS:
            spare = 1 if viewport.geometry.sideways else viewport.geometry.columns
            start = max(0, viewport.slots.start - spare)
            left, top = viewport.geometry.corner(start)
            self.style("track", "padding", f"{top}px 0 0 {left}px")
            self._keyed.show(lined_up[start : viewport.slots.stop + spare])
            return viewport.slots
        else:
            every = list(game.visible_boards())
            gone = [b for b in every if b not in lined_up] if len(lined_up) < len(every) else []
            self._keyed.show(lined_up + gone if viewport.is_sorted else every)
            for board in game.solved:
                self._boards[board].show(ROOT, board not in gone)
            for board in gone:
                self._boards[board].draw(None, False)
        return range(len(lined_up))

    def _mount_in_turn(self, current: int) -> None:
        """Show the open board. One that was just solved is seen to leave, over it."""
        leaving = [board for board in self._showing if board != current]
        if leaving or not self._boards:
            earlier = list(range(current)) if len(self._game.answers) <= _ALL_BOARDS else leaving
            self._keyed.show(earlier + [current])
            for board in earlier:
                self._boards[board].draw(None, board in leaving)
                self._boards[board].flag(ROOT, "data-leaving", board in leaving)
                self._boards[board].show(ROOT, board in leaving)
