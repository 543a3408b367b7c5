"""Selecting a board: by tapping it or its chip, with the arrow keys, or by its number."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.ui.game.board import describe
from polydle.ui.game.navigator import PAGE
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.game.screen import GameScreen


class Selection:
    def __init__(self, screen: GameScreen) -> None:
        self._screen = screen
        self._play = screen.play
        screen.actions["select"] = self._toggle
        screen.actions["page"] = self._turn_page
        screen.actions["jump"] = self._jump

    def set(self, board: int | None) -> None:
        screen, game = self._screen, self._play.game
        if board is not None and screen.boards.lineup.slot(board) is None:
            screen.shell.notice.say(f"Board {board + 1} is solved: {game.answers[board].upper()}.")
            return
        self._play.selected = board
        if board is not None:
            screen.boards.reveal(board)
        screen.draw_view()
        screen.navigator.keep_focus()
        screen.shell.notice.say("", "All boards." if board is None else describe(game, board))

    def step(self, step: int) -> None:
        boards, selected = self._screen.boards, self._play.selected
        lined_up = boards.lineup.boards
        if selected in lined_up:
            self.set(lined_up[(lined_up.index(selected) + step) % len(lined_up)])
        else:
            self.set(boards.in_view[0 if step > 0 else -1])

    def follow_move(self) -> None:
        """A selected board that has just been solved passes the selection to the next."""
        play, boards = self._play, self._screen.boards
        if play.selected is not None and play.game.is_solved(play.selected):
            play.selected = boards.next_open(play.selected)
        if play.selected is not None:
            boards.reveal(play.selected)

    def _toggle(self, element: Element) -> None:
        board = int(element.getAttribute("data-index"))
        if self._play.puzzle.boards > 1:
            self.set(None if board == self._play.selected else board)

    def _turn_page(self, button: Element) -> None:
        """Goes to the next page that has a board to show, round the ends if need be."""
        screen, step, count = self._screen, dom.number(button), self._play.puzzle.boards
        start = screen.navigator.first + (PAGE if step > 0 else -1)
        for distance in range(count + PAGE):
            board = (start + distance * step) % (count + PAGE)
            if board < count and screen.boards.lineup.slot(board) is not None:
                self.set(board)
                return

    def _jump(self, _form: Element) -> None:
        field, count = self._screen.navigator.part("jump"), self._play.puzzle.boards
        digits = field.value.strip().replace(",", "")
        if not (digits.encode().isdigit() and 1 <= int(digits) <= count):
            raise BadInput(f"Boards are numbered from 1 to {count:,}.")
        field.value = ""
        self._screen.boards.root.focus()
        self.set(int(digits) - 1)
