"""One board: what is known of its word, its rows, and the guess being typed."""

from polydle.app.game.geometry import Point
from polydle.app.game.grid import describe, describe_known
from polydle.app.game.screen import GameScreen
from polydle.app.game.viewport import Viewport
from polydle.browser.dom import Element
from polydle.i18n import _, number_text
from polydle.ui.game.entry import Entry
from polydle.ui.kit.tiles import game_row
from polydle.ui.kit.view import ROOT, Keyed, View

_SMALL_GAME = 8
"""A game of up to this many boards keeps its folded rows in the DOM, as a hook for every move."""


class BoardView(View):
    def __init__(self, screen: GameScreen, viewport: Viewport, index: int) -> None:
        super().__init__("board")
        self._play, self._grid, self._viewport = screen.play, screen.grid, viewport
        self._game, self._index = viewport.game, index
        self._rows = Keyed(self.part("rows"), self._row)
        self._entry: Entry | None = Entry(self.part("entry"))
        self._keeps_folded = len(self._game.answers) <= _SMALL_GAME and viewport.fold == "auto"
        self._folded_away: set[int] = set()
        self._has_folded = False
        self._fresh_turn = -1
        self._shape: tuple[object, ...] = ()
        self._row_count = 0
        self.root.setAttribute("data-index", str(index))
        self.root.setAttribute("data-args", f"[{index}]")
        self.root.setAttribute("aria-label", _("Board {board}", board=index + 1))
        self.text("number", str(index + 1))

    def place(self, corner: Point | None, is_leaving: bool) -> None:
        """Put it at a corner, or with None, hide it. One that `is_leaving` fades from there."""
        if self.changed("place", (corner, is_leaving)):
            self.show(ROOT, corner is not None)
            self.flag(ROOT, "data-leaving", is_leaving)
            if corner:
                self.style(ROOT, "inset", f"{corner[1]}px auto auto {corner[0]}px")

    def draw(self, window: tuple[int, int] | None, turns_over: bool, is_unfolded: bool) -> None:
        """Draw its rows, or only those in a `window`. A new row moves if it `turns_over`."""
        game, index, is_new = self._game, self._index, not self._shape
        count = game.row_count(index)
        shape = (count, game.over, self._viewport.geometry.room, window, is_unfolded)
        if shape == self._shape:
            return
        has_moved = not is_new and self._row_count < count == len(game.moves)
        self._fresh_turn = count - 1 if has_moved and turns_over else -1
        self._shape, self._row_count = shape, count
        if self._entry and (game.over or game.is_solved(index)):
            self._draw_end(self._entry)
        elif is_new:
            self.draw_pins()
        self._draw_rows(window, is_unfolded)

    def draw_entry(self, typed: str, flag: str) -> None:
        if self._entry:
            self._entry.draw(typed, flag)

    def draw_pins(self) -> None:
        """Show above the rows the letters that are known, placed or not."""
        game, index = self._game, self._index
        known = game.coverage.progress(game.answers[index]) + len(game.revealed)
        if self._entry and self.changed("known", known):
            greens, loose = game.known(index)
            has_long_number = index + 1 >= 100  # It leaves no room for commas.
            self.text("loose", (" " if has_long_number else ", ").join(loose))
            self.attribute("head", "aria-label", describe_known(index, greens, loose))
            if any(greens):
                self.text("greens", "".join([letter or "·" for letter in greens]))
            if any(greens) and self._play.settings.is_on("ghosts"):
                self.attribute("entry", "data-ghost", "\n".join(greens))

    def _draw_end(self, entry: Entry) -> None:
        game, index = self._game, self._index
        entry.root.remove()
        self._entry = None
        self.boolean(ROOT, "data-solved", game.is_solved(index))
        self.flag(ROOT, "data-missed", not game.is_solved(index))
        self.flag(ROOT, "data-just-solved", game.solved_on[index] == self._fresh_turn)
        self.text("greens", game.dictionary.written(game.answers[index]))
        self.text("loose", "")
        self.attribute("head", "aria-label", describe(game, index))

    def _draw_rows(self, window: tuple[int, int] | None, is_unfolded: bool) -> None:
        turns = self._grid.turns(self._index)
        folded = self._row_count - len(turns)
        self._has_folded = self._has_folded or folded > 0
        if self._has_folded:
            self.attribute("count", "data-folded", number_text(folded) if folded else None)
            self._draw_folding(turns, is_unfolded and folded > 0)
        elif window:
            start, stop = [min(len(turns), edge) for edge in window]
            self._rows.show(turns[start:stop])
            before, after = [f"calc({rows} * var(--row))" for rows in (start, len(turns) - stop)]
            self.style("rows", "padding", f"{before} 0 {after}")
        else:
            self._rows.show(turns)

    def _draw_folding(self, turns: list[int], scrolls: bool) -> None:
        """Show these rows. Any others in the DOM are hidden, or if it `scrolls`, above them."""
        if self._keeps_folded:
            kept = list(range(self._row_count))
        else:
            kept = self._grid.unfolded_turns(self._index) if scrolls else turns
        self._rows.show(kept)
        folded = set(kept) - set(turns)
        for turn in (folded ^ self._folded_away) & set(kept):
            self._rows.items[turn].toggleAttribute("data-folded", turn in folded)
        self._folded_away = folded
        self.attribute("rows", "tabindex", "0" if scrolls else None)
        if scrolls:
            self.part("rows").scrollTop = 1_000_000

    def _row(self, turn: int) -> Element:
        game, fresh = self._game, turn == self._fresh_turn
        word = game.moves[turn]
        return game_row(word, game.clue(self._index, turn), game.verdicts[turn], fresh)
