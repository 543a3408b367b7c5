"""The scrolling area of boards. Its cost follows what is in view, not the size of the game."""

from collections.abc import Iterator

from polydle.app.game.grid import MOST_ROWS
from polydle.app.game.screen import GameScreen
from polydle.app.game.viewport import Viewport
from polydle.browser.dom import Element
from polydle.i18n import number_text
from polydle.ui.game.board import BoardView
from polydle.ui.kit.view import ROOT, Keyed, View

_ALL_BOARDS = 32
"""Up to this many boards are all in the DOM. With more, only those near the view are."""
_MOST_TURNING = 12
"""With more boards in view, only a winning row turns over. Each animation delays the guess."""
_SMALL_TILE = 26
"""A tile narrower or lower than this has to move its letter aside for the clue's mark."""


class Boards(View):
    def __init__(self, scroller: Element, screen: GameScreen, viewport: Viewport) -> None:
        super().__init__(scroller)
        self._screen, self._viewport, self._game = screen, viewport, viewport.game
        self.fill("track", [])
        self.flag(ROOT, "data-growing", viewport.fold == "off")
        self._keyed = Keyed(self.part("track"), lambda index: BoardView(screen, viewport, index))
        self._boards: dict[int, BoardView] = self._keyed.items
        self._slots: dict[int, int] = {}
        """The slot of each lined-up board that is in the DOM."""
        self._showing: list[int] = []
        self._selected: int | None = None
        self.changed("counts", None)

    def draw(self) -> None:
        viewport, selected = self._viewport, self._screen.play.selected
        self._unfolded = self._screen.play.focus()
        self._draw_sizes()
        self._mount()
        if self.changed("jumps", viewport.jumps):
            self.root.scrollTo(*viewport.scroll)
        has_all = len(self._game.answers) <= _ALL_BOARDS
        for board in self._keyed.keys if has_all else viewport.showing + list(viewport.leaving):
            self._draw_board(board)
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
                view.text("count", "" if count is None else number_text(count))

    def catching_up(self) -> Iterator[None]:
        """Draw in short steps what a move leaves for later: pins, and rows that are out of view."""
        for board in self._keyed.keys:
            if board in self._slots:
                self._draw_board(board)
                self._boards[board].draw_pins()
            yield None

    def _draw_board(self, board: int) -> None:
        viewport, slot, window = self._viewport, self._slots.get(board), None
        if slot is not None and viewport.fold == "off" and len(self._game.moves) > MOST_ROWS:
            window = viewport.geometry.rows_near_view(viewport.scroll, slot)
        is_few = len(self._showing) <= _MOST_TURNING
        turns_over = board in self._showing and (is_few or self._game.is_solved(board))
        self._boards[board].draw(window, turns_over, board == self._unfolded)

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
            ("margin-top", geometry.margin()),
            ("padding-bottom", geometry.covered),
        ):
            self.style("track", name, f"{pixels}px")
        is_small = min(geometry.tile_width, geometry.tile_height) < _SMALL_TILE
        self.flag("track", "data-small", is_small)
        self.flag("track", "data-large", geometry.is_large)

    def _mount(self) -> None:
        """Put the right boards in the DOM, in the order of their numbers, each in its place."""
        viewport, game, lined_up = self._viewport, self._game, self._viewport.lineup.boards
        geometry, leaving = viewport.geometry, viewport.leaving
        has_all, start, stop = len(game.answers) <= _ALL_BOARDS, 0, len(lined_up)
        if not has_all:
            spare = 1 if geometry.sideways else geometry.columns
            start, stop = max(0, viewport.slots.start - spare), viewport.slots.stop + spare
        near, box = lined_up[start:stop], (geometry.box_width, geometry.box_height)
        if not self.changed("places", (near, start, leaving, box, geometry.columns)):
            return
        self._slots = {board: start + at for at, board in enumerate(near)}
        mounted = game.visible_boards() if has_all else sorted(set(near + list(leaving)))
        self._keyed.show(list(mounted))
        for board, view in self._boards.items():
            slot = self._slots.get(board)
            corner = None if slot is None else geometry.corner(slot)
            view.place(leaving.get(board, corner), board in leaving)
