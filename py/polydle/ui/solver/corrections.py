"""The ways out of a dead end: tiles to recolour, or the row to remove."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.solve import Solve
from polydle.browser import dom
from polydle.solver.dead_end import Correction, DeadEnd
from polydle.ui.kit.view import ROOT, View
from polydle.words.phrases import capitals, counted

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions


class Corrections(View):
    """They stand only beside their own board's rows. Beside another's, a button leads there."""

    def __init__(self, root: Element, solve: Solve, on_edit: Callable[[], None]) -> None:
        super().__init__(root)
        self._solve = solve
        self._on_edit = on_edit
        self._offered: list[Correction] = []
        self.dead_end: DeadEnd | None = None
        self.actions: Actions = {
            "mend": self._mend,
            "drop-row": self._drop_row,
            "mark-won": self._mark_won,
        }

    def draw(self, without_counts: bool) -> None:
        solve = self._solve
        dead_end = self.dead_end = solve.dead_end()
        self.show(ROOT, dead_end is not None)
        if dead_end is None:
            self.fill("fixes", [])
            return
        if dead_end.board != solve.selected:
            number = solve.sheet.numbers[dead_end.board]
            self.text("title", "")
            self.fill("fixes", [_button(f"Check board {number}", "select", dead_end.board)])
            return
        self._offered = fixes = dead_end.corrections()
        buttons = [_button(fix.describe(solve.sheet), "mend", at) for at, fix in enumerate(fixes)]
        for button, fix in zip([] if without_counts else buttons, fixes):
            button.append(dom.make("small", counted(solve.dictionary.count(fix.words), "word")))
        tiles = len(fixes[0].tiles) if fixes else 0
        if tiles != 1:
            buttons.append(_button(f"Remove row {dead_end.row + 1}, to enter it again", "drop-row"))
        word, clues = solve.sheet.lines[dead_end.row]
        if clues[dead_end.board] == solve.sheet.all_gray and dead_end.could_have_won():
            buttons.insert(0, _button(f"{capitals(word)} was right: mark it solved", "mark-won"))
        titles = ("Check each row against the game", "One tile would", "Two tiles would")
        self.text("title", titles[tiles] + " mend it" * bool(tiles))
        self.fill("fixes", buttons)

    def _mend(self, button: Element) -> None:
        fix, board = self._offered[dom.number(button)], self._solve.selected
        self._solve.change(lambda sheet: fix.applied(sheet, board))
        self._on_edit()

    def _mark_won(self, _button: Element) -> None:
        if self.dead_end:
            self._solve.toggle_solved(self.dead_end.row, self.dead_end.board)
            self._on_edit()

    def _drop_row(self, _button: Element) -> None:
        if self.dead_end:
            self._solve.remove_row(self.dead_end.row)
            self._on_edit()


def _button(label: str, action: str, value: int = 0) -> Element:
    return dom.make("button", label, {"data-action": action, "data-value": str(value)})
