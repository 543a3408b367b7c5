"""Where a game's boards are, and which of them are in view.

The page tells it its size and scroll position. An open board in view keeps its place. The view
moves only when the player asks to see a board, or starts a word with no open board in view, and
once near the end of a large game, when the last few boards gather on one screen.
"""

from polydle.app.game.geometry import FEW, Geometry, Point
from polydle.app.game.lineup import Lineup
from polydle.game.game import Game
from polydle.saves.settings import Settings
from polydle.words.nouns import Board

_LAST_FEW = 8
"""When no more open boards than this are left, they gather on one screen if they can."""
_MANY = 2 * _LAST_FEW
"""The last few of so many boards gather even if all are in view, as they then grow much larger."""
_GATHERED_ROWS = 6
"""Gathered boards are sized as for a game this short. Most of their rows tell little, and fold."""


class Viewport:
    """A view of `size` pixels onto the boards. `scale` enlarges text."""

    def __init__(self, game: Game, settings: Settings, size: Point, scale: float) -> None:
        self.game = game
        self.fold = settings.get("fold")
        self.is_sorted = settings.is_on("sort")
        self.is_in_turn = game.rules.one_at_a_time and not game.over
        """Whether the one open board has all the room."""
        self._sideways = settings.get("boards") == "row"
        self._hide_solved = "on" if self.is_in_turn else settings.get("hide_solved")
        self._size, self._scale, self._covered = size, scale, 0
        self._moves = len(game.moves)
        self.lineup = Lineup(game, self.is_sorted)
        self.jumps = 0
        """Counts the times that it has changed `scroll` itself, which the page must then follow."""
        self.leaving: dict[Board, Point] = {}
        """The boards that the last move cleared out of the view, and where each is seen to go."""
        self._lay_out(1 if self.is_in_turn else len(game.answers))
        if self._hides_solved():
            self.lineup.drop(self.lineup.solved)
            self._gather_last_few()
        self._jump_to((0, 0))

    # The player's place

    def place(self) -> tuple[list[Board], Point]:
        """The boards that show, and how far the view is scrolled past the first of them."""
        x, y = self.geometry.corner(self.slots.start)
        return self.showing, (self.scroll[0] - x, self.scroll[1] - y)

    def return_to(self, boards: list[Board], past: Point) -> None:
        """Show what `place` once described, or as much of it as is still lined up."""
        geometry, lineup = self.geometry, self.lineup
        boards = [board for board in boards if board in lineup.boards]
        if not boards:
            return
        if self._hides_solved() and not (self.is_sorted or geometry.all_in_view):
            lineup.bring_together(boards, 1 if geometry.sideways else geometry.columns)
        slot = lineup.boards.index(boards[0])
        x, y = geometry.corner(slot)
        self._jump_to((x + min(past[0], geometry.box_width), y + min(past[1], geometry.box_height)))

    # Following the page

    def resize(self, size: Point, scale: float, selected: Board | None) -> None:
        """Lay out afresh. The first boards in view stay so, and `selected` stays in view."""
        old, self._size, self._scale = self.geometry, size, scale
        self._lay_out(max(old.boards, len(self.lineup.boards)))
        scroll = self.geometry.scroll_like(old, self.scroll)
        slot = None if selected is None else self.lineup.slot(selected)
        self._jump_to(scroll if slot is None else self.geometry.scroll_to_show(scroll, slot))

    def cover(self, pixels: int) -> None:
        """Note how much of the area's foot is covered. The boards can be scrolled clear of it."""
        self._covered = self.geometry.covered = pixels

    def scroll_to(self, scroll: Point) -> None:
        if scroll != self.scroll:
            self.leaving = {}
        self._look_from(scroll)

    def _jump_to(self, scroll: Point) -> None:
        self.jumps += 1
        self.leaving = {}
        self._look_from(scroll)

    def _look_from(self, scroll: Point) -> None:
        geometry, lined_up = self.geometry, self.lineup.boards
        self.scroll: Point = geometry.clamped(scroll, len(lined_up))
        self.slots = geometry.slots_in_view(self.scroll, len(lined_up))
        self.showing = lined_up[self.slots.start : self.slots.stop]
        """The boards of which more than a sliver shows."""
        mostly = geometry.slots_in_view(self.scroll, len(lined_up), mostly=True)
        self.in_view = lined_up[mostly.start : mostly.stop]
        """The boards of which about half or more shows."""

    # Following the game

    def follow_moves(self) -> None:
        """Make room for new rows, and give the places of solved boards to open ones."""
        if self._moves == len(self.game.moves):
            return
        self._moves, solved_earlier = len(self.game.moves), list(self.lineup.solved)
        geometry, scroll, seen = self.geometry, self.scroll, self.showing
        self.lineup.update()
        left, top = self._clear_solved(solved_earlier) if self._hides_solved() else scroll
        height = self.geometry.box_height
        self._fit_rows()
        top += (top + geometry.height) // height * (self.geometry.box_height - height)
        self._look_from((left, top))
        self.jumps += self.scroll != scroll
        gone = [board for board in seen if board not in self.showing + solved_earlier]
        last = len(self.showing) - 1  # Boards that have just gathered have fewer places.
        self.leaving = {
            board: self.geometry.corner(self.slots.start + min(seen.index(board), last))
            for board in gone
            if self.game.is_solved(board)
        }

    def _clear_solved(self, solved_earlier: list[Board]) -> Point:
        """Clear solved boards away, and return the scroll position that shows the same places."""
        geometry, lineup, (left, top) = self.geometry, self.lineup, self.scroll
        if self._gather_last_few():
            return 0, 0
        if self._hide_solved == "on":
            lineup.drop(solved_earlier)
        lineup.replace_solved(self.slots)
        if geometry.sideways:
            return left - lineup.drop_unseen(self.slots, 1) * geometry.box_width, top
        return left, top - lineup.drop_unseen(self.slots, geometry.columns) * geometry.box_height

    def _gather_last_few(self) -> bool:
        """Share the area among the open boards, if they are few and need it. True if it did."""
        left = self.game.left
        if left > _LAST_FEW or not (self._is_crowded() and self._geometry(left).all_in_view):
            return False
        if not self.geometry.all_in_view:  # Otherwise every board moves, and they keep their order.
            self.lineup.replace_solved(range(left))
        self.lineup.drop(self.lineup.solved)
        self._lay_out(left)
        return True

    def _is_crowded(self) -> bool:
        """Whether solved boards would take room that the open ones need."""
        is_mostly_solved = self.geometry.boards >= _MANY and self.game.left <= _LAST_FEW
        return is_mostly_solved or not self.geometry.all_in_view

    def bring_back_solved(self) -> None:
        """Line up the boards that were cleared away, as the game is over.

        They go behind the others, or if all can be in view, in their first places.
        """
        count, lineup = len(self.game.answers), self.lineup
        if len(lineup.boards) < count:
            first = [] if self._geometry(count).all_in_view else lineup.boards
            kept = set(first)
            lineup.boards = first + [board for board in range(count) if board not in kept]
            self.resize(self._size, self._scale, None)

    def follow_typing(self) -> None:
        """If every board in view is solved, bring on the next."""
        if self.game.over or not all(self.game.is_solved(board) for board in self.in_view):
            return
        board = self.lineup.next_open(self.slots.start)
        if board is not None:
            self._jump_to(self.geometry.corner(self.lineup.boards.index(board)))
            self.reveal(board)

    def reveal(self, board: Board) -> bool:
        """Scroll a board into view. False if it has been cleared away."""
        lineup = self.lineup
        if board not in lineup.boards:
            return False
        if lineup.slot(board) not in self.slots and self._hides_solved():  # The view moves anyway.
            lineup.drop([solved for solved in lineup.solved if solved != board])
        self._jump_to(self.geometry.scroll_to_show(self.scroll, lineup.boards.index(board)))
        return True

    def _geometry(self, boards: int) -> Geometry:
        length, rules = self.game.dictionary.length, self.game.rules
        count = len(self.game.answers)
        is_gathered = boards < count and count >= _MANY and not self.is_in_turn
        rows = _GATHERED_ROWS if is_gathered else rules.usual_guesses(count)
        return Geometry(boards, length, rows, self._size, self._scale, self._sideways)

    def _lay_out(self, boards: int) -> None:
        self.geometry = self._geometry(boards)
        self.geometry.covered = self._covered
        self._fit_rows()

    def _fit_rows(self) -> None:
        rows = len(self.game.moves) + (0 if self.game.over else 1)
        self.geometry.fit(rows, grow=self.fold == "off")

    def _hides_solved(self) -> bool:
        is_crowded = len(self.game.answers) > FEW and self._is_crowded()
        is_wanted = self._hide_solved == "on" or (self._hide_solved == "auto" and is_crowded)
        return is_wanted and not self.game.over
