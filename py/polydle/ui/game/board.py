"""One board: what is known of its word, its rows, and the guess being typed."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.game import Game
from polydle.saves.settings import Settings
from polydle.ui.game.entry import Entry
from polydle.ui.kit.tiles import game_row
from polydle.ui.kit.view import ROOT, Keyed, View
from polydle.words.phrases import capitals, shouted

if TYPE_CHECKING:
    from polydle.browser.dom import Element

MANY = 9
"""From so many boards up, solved ones are cleared away and folded rows leave the DOM."""
_MOST_UNFOLDED = 48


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
    return _describe_known(board, *game.known(board))


def _describe_known(board: int, greens: list[str], loose: list[str]) -> str:
    pattern = " ".join([capitals(letter) or "blank" for letter in greens]) if any(greens) else ""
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
        self._fresh_turn = -1
        self._drawn: tuple[int, object] | None = None
        self._progress = -1
        self.is_folded = False
        self.entry: Entry | None = Entry(self.part("entry"))
        self.row_count = 0
        """How many rows stand above the entry."""
        self.root.setAttribute("data-index", str(index))
        self.root.setAttribute("aria-label", f"Board {index + 1}")
        self.text("number", str(index + 1))

    def draw(self, room: int, window: tuple[int, int] | None, unfolded: bool, seen: bool) -> None:
        """It has `room` for so many rows. Given a `window` on them, padding stands for the rest.

        If it is `unfolded`, rows that do not fit scroll within it. If it is `seen`, it moves.
        """
        game, before = self._game, self._drawn
        count = game.row_count(self._index)
        self._drawn = (count, (game.over, room, window, unfolded))
        if self._drawn == before:
            return
        moved = before is not None and before[0] < count == len(game.moves)
        self._fresh_turn = count - 1 if moved and seen else -1
        if self.entry and (game.over or game.is_solved(self._index)):
            self._draw_end(self.entry)
        elif before is None:
            self.draw_pins()
        room -= self.entry is not None
        self._draw_rows(max(room, _MOST_UNFOLDED) if unfolded else room, window)
        scrolls, self.row_count = self.row_count > room, min(self.row_count, room)
        self.attribute("rows", "tabindex", "0" if scrolls else None)
        if scrolls:
            self.part("rows").scrollTop = 1_000_000

    def draw_pins(self) -> None:
        coverage, answer = self._game.coverage, self._game.answers[self._index]
        progress = coverage.progress(answer) + len(self._game.revealed)
        if progress == self._progress or not self.entry:
            return
        self._progress = progress
        greens, loose = self._game.known(self._index)
        self.text("loose", ", ".join(loose))
        self.attribute("head", "aria-label", _describe_known(self._index, greens, loose))
        if any(greens):
            self.text("greens", "".join([letter or "·" for letter in greens]))
            if self._look.ghosts:
                self.attribute("entry", "data-ghost", "\n".join(greens))

    def _draw_end(self, entry: Entry) -> None:
        game, index = self._game, self._index
        entry.root.remove()
        self.entry = None
        self.boolean(ROOT, "data-solved", game.is_solved(index))
        self.flag(ROOT, "data-missed", not game.is_solved(index))
        self.flag(ROOT, "data-just-solved", game.solved_on[index] == self._fresh_turn)
        self.text("greens", game.dictionary.written(game.answers[index]))
        self.text("loose", "")
        self.attribute("head", "aria-label", describe(game, index))

    def _draw_rows(self, room: int, window: tuple[int, int] | None) -> None:
        game, always = self._game, self._look.fold == "on"
        count, was_folded = game.row_count(self._index), self.is_folded
        folding = always or count > room
        turns = game.folded_rows(self._index, room, not always) if folding else range(count)
        self.row_count, self.is_folded = len(turns), len(turns) < count
        if self.is_folded or was_folded:
            folded = f"{count - len(turns):,}" if self.is_folded else None
            self.attribute("count", "data-folded", folded)
        if self._keeps_folded and (self.is_folded or was_folded):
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

    def _row(self, turn: int) -> Element:
        game, fresh = self._game, turn == self._fresh_turn
        word = game.moves[turn]
        row = game_row(word, game.clue(self._index, turn), game.verdicts[turn], fresh)
        written = game.dictionary.written(word) if word == game.answers[self._index] else word
        if written != word and len(written) == len(word):  # An answer is shown with its accents.
            for at, letter in enumerate(written):
                row.children.item(at).textContent = letter
        return row
