"""One board: what is known of its word, its rows, and the guess being typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.game import Game
from polydle.saves.settings import Settings
from polydle.ui.game.entry import Entry
from polydle.ui.kit.tiles import game_row
from polydle.ui.kit.view import ROOT, Keyed, View
from polydle.words.phrases import shouted

if TYPE_CHECKING:
    from polydle.browser.dom import Element

MANY = 9
"""From so many boards up, solved ones are cleared away and folded rows leave the DOM."""


class Look:
    """The settings that shape boards."""

    def __init__(self, settings: Settings) -> None:
        self.hide_solved = settings.get("hide_solved")
        self.fold = settings.get("fold")
        self.ghosts = settings.is_on("ghosts")
        self.sort = settings.is_on("sort")
        self.sideways = settings.get("boards") == "row"
        self.wedges = self.sideways or settings.get("marks") == "wedges"


def describe(game: Game, board: int) -> str:
    """What is known of a board, in words."""
    if game.is_solved(board):
        return f"Board {board + 1}, solved: {game.answers[board]}."
    if game.over:
        return f"Board {board + 1}, missed: {game.answers[board]}."
    return _describe_known(board, *game.coverage.known(game.answers[board]))


def _describe_known(board: int, greens: list[str], loose: list[str]) -> str:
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
        self._keeps_folded = len(game.answers) < MANY and look.fold == "auto"
        self._folded_away: list[int] = []
        self._first_move = len(game.moves)
        self._drawn: object = None
        self._progress = -1
        self.entry: Entry | None = Entry(self.part("entry"))
        self.row_count = 0
        """How many rows stand above the entry."""
        self.root.setAttribute("data-index", str(index))
        self.root.setAttribute("aria-label", f"Board {index + 1}")
        self.text("number", str(index + 1))

    def draw(self, room: int, window: tuple[int, int] | None) -> None:
        """It has `room` for so many rows. Given a `window` on them, padding stands for the rest."""
        game = self._game
        state = (game.row_count(self._index), game.over, room, window)
        if state == self._drawn:
            return
        is_new, self._drawn = self._drawn is None, state
        if self.entry and (game.over or game.is_solved(self._index)):
            self._draw_end(self.entry)
        elif is_new:
            self.draw_pins()
        self._draw_rows(room - 1 if self.entry else room, window)

    def draw_pins(self) -> None:
        coverage, answer = self._game.coverage, self._game.answers[self._index]
        progress = coverage.progress(answer)
        if progress == self._progress or not self.entry:
            return
        self._progress = progress
        greens, loose = coverage.known(answer)
        self.text("loose", ", ".join(loose))
        self.attribute("head", "aria-label", _describe_known(self._index, greens, loose))
        if any(greens):
            self.text("greens", "".join([letter or "·" for letter in greens]))
            if self._look.ghosts:
                self.attribute("entry", "data-ghost", "".join([green or " " for green in greens]))

    def _draw_end(self, entry: Entry) -> None:
        game, index = self._game, self._index
        entry.root.remove()
        self.entry = None
        self.boolean(ROOT, "data-solved", game.is_solved(index))
        self.flag(ROOT, "data-missed", not game.is_solved(index))
        self.flag(ROOT, "data-just-solved", self._is_fresh(game.solved_on[index]))
        self.text("greens", game.answers[index])
        self.text("loose", "")
        self.attribute("head", "aria-label", describe(game, index))

    def _draw_rows(self, room: int, window: tuple[int, int] | None) -> None:
        count = self._game.row_count(self._index)
        folding = self._look.fold == "on" or count > room
        turns = self._game.folded_rows(self._index, room) if folding else range(count)
        self.row_count = len(turns)
        if folding or self._folded_away:
            folded = count - len(turns)
            self.attribute("count", "data-folded", f"{folded:,}" if folded else None)
        if self._keeps_folded and (folding or self._folded_away):
            self._hide_all_but(list(turns), count)
        elif window:
            start, stop = [min(len(turns), edge) for edge in window]
            self._rows.show(list(turns[start:stop]))
            before, after = [f"calc({rows} * var(--row))" for rows in (start, len(turns) - stop)]
            self.style("rows", "padding", f"{before} 0 {after}")
        else:
            self._rows.show(list(turns))

    def _hide_all_but(self, turns: list[int], count: int) -> None:
        """A small game has a `row` hook for each of its moves, folded or not."""
        self._rows.show(list(range(count)))
        folded = [turn for turn in range(count) if turn not in turns]
        for turn in set(folded) ^ set(self._folded_away):
            self._rows.items[turn].hidden = turn in folded
        self._folded_away = folded

    def _is_fresh(self, turn: int) -> bool:
        """Only the move just made is animated, and only on a board that was there to see it."""
        return self._first_move <= turn == len(self._game.moves) - 1

    def _row(self, turn: int) -> Element:
        game, fresh = self._game, self._is_fresh(turn)
        return game_row(game.moves[turn], game.clue(self._index, turn), game.verdicts[turn], fresh)
