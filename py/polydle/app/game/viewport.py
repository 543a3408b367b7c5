"""Where a game's boards are, and which of them are in view.

The page tells it its size and scroll position. It scrolls by itself only when the player asks to
see a board, or starts a word with no open board in view.
"""

from polydle.app.game.geometry import Geometry
from polydle.app.game.lineup import Lineup
from polydle.game.game import Game
from polydle.saves.settings import Settings
from polydle.words.nouns import Board

MANY = 9
"""From so many boards up, solved ones are cleared away and folded rows leave the page."""


class Viewport:
    """A view of `size` pixels onto the boards, opening on `first`. `scale` enlarges text."""

    def __init__(
        self, game: Game, settings: Settings, size: tuple[int, int], scale: float, first: int
    ) -> None:
        self.game = game
        self.fold = settings.get("fold")
        self.is_sorted = settings.is_on("sort")
        self.is_in_turn = game.rules.one_at_a_time and not game.over
        """Whether the one open board has all the room."""
        self._sideways = settings.get("boards") == "row"
        self._hide_solved = "on" if self.is_in_turn else settings.get("hide_solved")
        self._size, self._scale = size, scale
        self._moves = len(game.moves)
        self.lineup = Lineup(game, self.is_sorted)
        self.jumps = 0
        """Counts the times that it has changed `scroll` itself, which the page must then follow."""
        self._lay_out(len(game.answers))
        if self._hides_solved():
            self._clear_solved()
        slot = self.lineup.slot(first) or 0
        self._jump_to(self.geometry.scroll_to_show(self.geometry.corner(slot), slot))

    def resize(self, size: tuple[int, int], scale: float, selected: Board | None) -> None:
        """Lay out afresh. The first boards in view stay so, and `selected` stays in view."""
        old, self._size, self._scale = self.geometry, size, scale
        self._lay_out(old.boards)
        scroll = self.geometry.scroll_like(old, self.scroll)
        slot = None if selected is None else self.lineup.slot(selected)
        self._jump_to(scroll if slot is None else self.geometry.scroll_to_show(scroll, slot))

    def scroll_to(self, scroll: tuple[int, int]) -> None:
        geometry, lined_up = self.geometry, self.lineup.boards
        self.scroll = geometry.clamped(scroll, len(lined_up))
        self.slots = geometry.slots_in_view(self.scroll, len(lined_up))
        self.showing = lined_up[self.slots.start : self.slots.stop]
        """The boards of which more than a sliver shows."""
        mostly = geometry.slots_in_view(self.scroll, len(lined_up), mostly=True)
        self.in_view = lined_up[mostly.start : mostly.stop]
        """The boards of which about half or more shows."""

    def follow_moves(self) -> None:
        """Make room for new rows and clear solved boards away, while the view stays put."""
        geometry, lineup = self.geometry, self.lineup
        if self._moves == len(self.game.moves):
            return
        self._moves, solved_earlier = len(self.game.moves), list(lineup.solved)
        lineup.update()
        left, top = self.scroll
        if self._hides_solved() and self._hide_solved == "on":
            lineup.drop(list(lineup.solved) if self.is_in_turn else solved_earlier)
        if self._hides_solved() and lineup.solved and geometry.sideways:
            left -= lineup.drop_unseen(self.slots, 1) * geometry.box_width
        elif self._hides_solved() and lineup.solved:
            top -= lineup.drop_unseen(self.slots, geometry.columns) * geometry.box_height
        height = geometry.box_height
        self._fit_rows()
        top += (top + geometry.height) // height * (geometry.box_height - height)
        self.jumps += (left, top) != self.scroll
        self.scroll_to((left, top))

    def follow_typing(self) -> None:
        """If every board in view is solved, bring on the next."""
        if self.game.over or not all(self.game.is_solved(board) for board in self.in_view):
            return
        board = self.lineup.next_open(self.slots.start)
        if self._hides_solved():
            self._clear_solved()
        if board is not None:
            self.reveal(board)

    def reveal(self, board: Board) -> bool:
        """Scroll a board into view. False if it has been cleared away."""
        if self.game.over and board not in self.lineup.boards:
            self.lineup = Lineup(self.game, self.is_sorted)
            self._lay_out(len(self.game.answers))
        lineup = self.lineup
        if board not in lineup.boards:
            return False
        if lineup.slot(board) not in self.slots and self._hides_solved():  # The view moves anyway.
            lineup.drop([solved for solved in lineup.solved if solved != board])
        self._jump_to(self.geometry.scroll_to_show(self.scroll, lineup.boards.index(board)))
        return True

    def _jump_to(self, scroll: tuple[int, int]) -> None:
        self.jumps += 1
        self.scroll_to(scroll)

    def _lay_out(self, boards: int) -> None:
        game, boards = self.game, 1 if self.is_in_turn else boards
        length, rows = game.dictionary.length, game.rules.usual_guesses(len(game.answers))
        self.geometry = Geometry(boards, length, rows, self._size, self._scale, self._sideways)
        self._fit_rows()

    def _fit_rows(self) -> None:
        rows = len(self.game.moves) + (0 if self.game.over else 1)
        self.geometry.fit(0 if self.fold == "on" else rows, grow=self.fold == "off")

    def _clear_solved(self) -> None:
        """Drop every solved board, and share the room among the rest."""
        self.lineup.drop(self.lineup.solved)
        self._lay_out(self.game.left)

    def _hides_solved(self) -> bool:
        is_crowded = len(self.game.answers) >= MANY and not self.geometry.all_in_view
        is_wanted = self._hide_solved == "on" or (self._hide_solved == "auto" and is_crowded)
        return is_wanted and not self.game.over
