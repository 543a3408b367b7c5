"""The boards with their navigator, and selecting one: by a tap, an arrow key or its number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.play import Play
from polydle.browser import dom
from polydle.browser.clock import Task
from polydle.saves.settings import Settings
from polydle.ui.game.board import Look, describe
from polydle.ui.game.boards import Boards
from polydle.ui.game.in_turn import BoardsInTurn
from polydle.ui.game.navigator import PAGE, Navigator
from polydle.ui.kit.notice import Notice
from polydle.ui.kit.view import ROOT, View
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions

_TURN_OVER_MS = 150


class Field(View):
    """Call `set_up` once it is in the document. `on_select` must draw it."""

    def __init__(
        self,
        root: Element,
        play: Play,
        settings: Settings,
        notice: Notice,
        on_select: Callable[[], None],
    ) -> None:
        super().__init__(root)
        self._play = play
        self._settings = settings
        self._notice = notice
        self._on_select = on_select
        self._navigator = Navigator(self.part("navigator"), play.puzzle.boards)
        self._marked: int | None = None
        self._knowledge = Task()
        self._knowledge_drawn: object = None
        self.actions: Actions = {
            "select": self._toggle,
            "page": self._turn_page,
            "jump": self._jump,
        }

    def set_up(self, first: int = 0) -> None:
        look, game = Look(self._settings), self._play.game
        self._in_turn = game.rules.one_at_a_time and not game.over
        self._navigator.set_up(look.sideways, not self._in_turn)
        kind = BoardsInTurn if self._in_turn else Boards
        self.boards = kind(self.part("scroller"), game, look, first)
        self._marked = self._knowledge_drawn = None

    def set_up_again(self) -> None:
        """For new settings, or a game that has been replayed, with the same boards in view."""
        still_open = [
            board for board in self.boards.in_view if not self._play.game.is_solved(board)
        ]
        self.set_up(still_open[0] if still_open else 0)

    def stop(self) -> None:
        self._knowledge.cancel()

    def draw(self) -> None:
        play = self._play
        replayed = self.boards.game is not play.game  # Another tab's moves came before ours.
        if replayed or (self._in_turn and play.game.over):
            self.set_up_again()
        boards = self.boards
        boards.follow_moves()
        boards.draw(play.focus())
        if play.selected is not None and play.selected not in boards.in_view:
            play.selected = None  # What is out of sight must not rule the keys.
            boards.draw(None)
        if play.selected != self._marked:
            for board in (self._marked, play.selected):
                if board is not None and board in boards.mounted:
                    boards.mounted[board].flag(ROOT, "data-selected", board == play.selected)
            self._marked = play.selected
        self._navigator.draw(play.game, boards.in_view, play.selected)
        state = (
            len(play.game.moves),
            play.game.over,
            play.game.revealed,
            boards.in_view,
            self._navigator.first,
        )
        if state != self._knowledge_drawn:
            self._knowledge_drawn = state
            self._knowledge.soon(self._drawing_knowledge(), _TURN_OVER_MS)

    def _drawing_knowledge(self) -> Iterator[None]:
        """The pins and the navigator sum up a guess once it has turned over."""
        yield from self.boards.catching_up()
        yield from self._navigator.drawing_knowledge(self._play.game)

    # Selecting

    def point_at(self, board: int | None) -> bool:
        """Selects a board and brings it into view, unless it has been cleared away."""
        shown = board is None or self.boards.reveal(board)
        if shown and not self._play.game.shows_one_board:
            self._play.selected = board
        self._on_select()
        return shown

    def select(self, board: int | None) -> None:
        game, shown = self._play.game, self.point_at(board)
        self._navigator.keep_focus()
        if board is not None and not shown:
            self._notice.say(f"Board {board + 1} is solved: {capitals(game.answers[board])}.")
        else:
            self._notice.say("", "All boards." if board is None else describe(game, board))

    def step(self, step: int) -> None:
        lined_up, selected = self.boards.lineup.boards, self._play.selected
        if selected is None:
            self.select(self.boards.in_view[0 if step > 0 else -1])
        else:
            self.select(lined_up[(lined_up.index(selected) + step) % len(lined_up)])

    def _toggle(self, element: Element) -> None:
        board = int(element.getAttribute("data-index"))
        if not self._play.game.shows_one_board:
            self.select(None if board == self._play.selected else board)

    def _turn_page(self, button: Element) -> None:
        """Goes to the next page that has a board to show, round the ends if need be."""
        game, step = self._play.game, dom.number(button)
        count = len(game.visible_boards())
        start = self._navigator.first + (PAGE if step > 0 else -1)
        for distance in range(count + PAGE):
            board = (start + distance * step) % (count + PAGE)
            if board < count and (game.over or not game.is_solved(board)):
                self.select(board)
                return

    def _jump(self, _form: Element) -> None:
        field, count = self._navigator.part("jump"), len(self._play.game.visible_boards())
        digits = field.value.strip().replace(",", "")
        if not (digits.encode().isdigit() and 1 <= int(digits) <= count):
            raise BadInput(f"Boards are numbered from 1 to {count:,}.")
        field.value = ""
        self.boards.root.focus()
        self.select(int(digits) - 1)
