"""Numbered chips, a page at a time, that show how each board stands and jump to it."""

from collections.abc import Iterator

from polydle.app.game.screen import GameScreen
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.i18n import _
from polydle.ui.kit.view import ROOT, Keyed, View


class Navigator(View):
    """One chip is a tab stop, and the arrow keys move it with the selection."""

    def __init__(self, root: Element, screen: GameScreen) -> None:
        super().__init__(root)
        self._play, self._grid, self._boards = screen.play, screen.grid, screen.play.puzzle.boards
        self._chips = Keyed(self.part("chips"), lambda _at: View("chip"))
        self._first = 0
        self.show("pager", self._boards > self._grid.page_size)
        self.flag(ROOT, "data-paged", self._boards > self._grid.page_size)

    def draw(self) -> None:
        grid, selected, anchor = self._grid, self._play.selected, self._grid.anchor()
        in_view = grid.viewport.in_view if grid.viewport else []
        self._first = first = anchor // grid.page_size * grid.page_size
        count = min(grid.page_size, self._boards - first) if grid.needs_navigator() else 0
        if self.changed("page", (first, count)):
            self._chips.show(list(range(count)))
            # Translators: which boards are listed, as in "21–40 of 500".
            listed = _(
                "{first}–{last} of {all}", first=first + 1, last=first + count, all=self._boards
            )
            self.text("range", listed)
            for at in range(count):
                self._draw_chip(at, certain=False)
        if self.changed("places", (first, count, in_view, selected)):
            for at, chip in self._chips.items.items():
                chip.attribute(ROOT, "tabindex", "0" if first + at == anchor else "-1")
                chip.boolean(ROOT, "aria-pressed", first + at == selected)
                chip.flag(
                    ROOT, "data-in-view", first + at in in_view and len(in_view) < self._boards
                )
        if self.changed("selected", selected) and self.part("chips").contains(
            dom.document.activeElement
        ):
            self._chips.items[anchor - first].root.focus()

    def drawing_knowledge(self) -> Iterator[None]:
        """Fill the chips in short steps, as finding the certain boards takes a moment."""
        for at in self._chips.keys:
            self._draw_chip(at, self._grid.is_ringed(self._first + at))
            yield None

    def _draw_chip(self, at: int, certain: bool) -> None:
        game, chip, board = self._play.game, self._chips.items[at], self._first + at
        solved = game.is_solved(board)
        known = game.coverage.progress(game.answers[board]) / (2 * game.dictionary.length)
        chip.text(ROOT, str(board + 1))
        chip.attribute(ROOT, "data-args", f"[{board}]")
        chip.attribute(ROOT, "aria-label", _chip_label(board + 1, solved, certain))
        chip.boolean(ROOT, "data-solved", solved)
        chip.flag(ROOT, "data-missed", game.over and not solved)
        chip.flag(ROOT, "data-certain", certain)
        chip.style(ROOT, "--known", f"{100 * known:.0f}%")


def _chip_label(number: int, solved: bool, certain: bool) -> str:
    if solved:
        return _("Board {board}, solved", board=number)
    if certain:
        # Translators: only one word fits this board.
        return _("Board {board}, certain", board=number)
    return _("Board {board}", board=number)
