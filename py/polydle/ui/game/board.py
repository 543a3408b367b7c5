"""One board: what is known of its word, its rows, and the guess being typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.game import PLAYING, Game
from polydle.ui.tiles import blank_row, game_row
from polydle.ui.view import ROOT, Keyed, View
from polydle.words.phrases import shouted

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element

_MOST_BLANKS = 8
"""With more boards than this, rows to spare are not drawn."""


class Look:
    """The settings that shape boards, as they apply to one game."""

    def __init__(self, game: Game, is_on: Callable[[str, int], bool]) -> None:
        boards = len(game.answers)
        self.hide_solved = is_on("hide_solved", boards) and game.status == PLAYING
        self.fold = is_on("fold", boards)
        self.ghosts = is_on("ghosts", boards)
        self.sort = is_on("sort", boards)


def describe(game: Game, board: int) -> str:
    """What is known of a board, in words."""
    if game.is_solved(board):
        return f"Board {board + 1}, solved: {game.answers[board]}."
    greens, loose = game.coverage.known(game.answers[board])
    pattern = " ".join([letter.upper() or "blank" for letter in greens]) if any(greens) else ""
    also = " Unplaced: " + shouted(loose) + "." if loose else ""
    return f"Board {board + 1}: {pattern or 'no greens'}.{also}"


class Board(View):
    def __init__(self, game: Game, index: int, look: Look) -> None:
        super().__init__("board")
        self._game = game
        self._index = index
        self._look = look
        self._rows = Keyed(self.part("rows"), self._row)
        self._blanks: Keyed | None = None
        self._cells = [View("entry-tile") for _ in range(game.dictionary.length)]
        self.fill("entry", [cell.root for cell in self._cells])
        self._turns: list[int] | range = []
        self._keys: list[str] = []
        self._moves_seen = self._progress_seen = self._keys_seen = -1
        self._window = (0, 0, 0, 0)
        self._entry = ("", "")
        self.root.setAttribute("data-index", str(index))
        self.root.setAttribute("aria-label", f"Board {index + 1}")
        self.text("number", str(index + 1))

    def draw(self, rows_in_view: tuple[int, int], cell: int) -> None:
        game = self._game
        if self._moves_seen != len(game.moves):
            self._moves_seen = len(game.moves)
            self._draw_state()
        self._draw_rows(rows_in_view, cell)

    def draw_entry(self, typed: str, flag: str) -> None:
        before, flag_before = self._entry
        if (typed, flag) == self._entry:
            return
        self._entry = (typed, flag)
        for at, cell in enumerate(self._cells):
            letter = typed[at : at + 1]
            if letter != before[at : at + 1]:
                cell.text(ROOT, letter)
                cell.attribute(ROOT, "data-letter", letter or None)
        if flag != flag_before:
            self.attribute("entry", "data-flag", flag or None)
            self.flag("entry", "data-refused", False)
        self.attribute("entry", "aria-label", "Your guess: " + (typed or "empty"))

    def key_colours(self) -> list[str]:
        """Each letter's colour here. They stop changing once the board is solved."""
        game = self._game
        if self._keys_seen != len(game.coverage.turns):
            self._keys_seen = len(game.coverage.turns)
            answer, last = game.answers[self._index], game.row_count(self._index) - 1
            self._keys = game.coverage.key_colours(answer, last)
        return self._keys

    def _draw_state(self) -> None:
        game, index = self._game, self._index
        solved, count = game.is_solved(index), game.row_count(index)
        typing = game.status == PLAYING and not solved
        self._turns = game.telling_rows(index) if self._look.fold else range(count)
        folded = count - len(self._turns)
        self.attribute("rows", "data-folded", f"{folded:,}" if folded else None)
        self.boolean(ROOT, "data-solved", solved)
        self.show(ROOT, not (solved and self._look.hide_solved))
        self.show("entry", typing)
        progress = -2 if solved else game.coverage.progress(game.answers[index])
        if progress != self._progress_seen:
            self._progress_seen = progress
            self._draw_known()
        if len(game.answers) <= _MOST_BLANKS and not self._look.fold:
            spare = game.mode.usual_rows(len(game.answers)) - count - 1 if typing else 0
            self._blanks = self._blanks or Keyed(self.part("blanks"), self._blank_row)
            self._blanks.show(list(range(spare)))

    def _draw_known(self) -> None:
        game = self._game
        greens, loose = game.coverage.known(game.answers[self._index])
        self.text("greens", "".join([letter or "·" for letter in greens]) if any(greens) else "")
        self.text("loose", "".join(loose))
        self.attribute("head", "aria-label", describe(game, self._index))
        for cell, letter in zip(self._cells, greens):
            if letter and self._look.ghosts:
                cell.attribute(ROOT, "data-ghost", letter)

    def _draw_rows(self, rows_in_view: tuple[int, int], cell: int) -> None:
        """Padding stands in for rows out of view. Folded boards end level; others start level."""
        count = len(self._turns)
        bottom = count if self._look.fold else len(self._game.moves)
        start, stop = [max(0, min(count, bottom - distance)) for distance in reversed(rows_in_view)]
        window = (start, stop, self._moves_seen, cell)
        if window != self._window:
            self._window = window
            self._rows.show(list(self._turns[start:stop]))
            self.style("rows", "padding", f"{start * cell}px 0 {(count - stop) * cell}px")

    def _row(self, turn: int) -> Element:
        game = self._game
        return game_row(game.moves[turn], game.clue(self._index, turn), game.verdicts[turn])

    def _blank_row(self, _number: int) -> Element:
        return blank_row(self._game.dictionary.length)
