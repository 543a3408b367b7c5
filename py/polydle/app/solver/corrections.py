"""The ways out of a dead end: tiles to recolour, or the row to remove."""

from polydle.app.scope import Scope
from polydle.app.solver.solve import Solve
from polydle.i18n import _
from polydle.solver.dead_end import DeadEnd

_TITLES = (
    _("Check each row against the game"),
    _("One tile would mend it"),
    _("Two tiles would mend it"),
)


class Corrections:
    """For a sheet with a board that no word fits: the selected one, or else the first.

    Fixes are offered only beside their own board's rows.
    """

    def __init__(self, scope: Scope, solve: Solve) -> None:
        self._solve = solve
        sheet, stuck = solve.sheet, solve.stuck_boards()
        self.is_in_view = solve.selected in stuck
        board = solve.selected if self.is_in_view else stuck[0]
        self.dead_end = dead_end = DeadEnd(sheet, board, solve.dictionary, solve.odds.possible)
        self.fixes = dead_end.corrections() if self.is_in_view else []
        tiles = len(self.fixes[0].tiles) if self.fixes else 0
        self.title = _TITLES[tiles] if self.is_in_view else ""
        self.offers_removal = self.is_in_view and tiles != 1
        is_untouched = sheet.lines[dead_end.row][1][board] == sheet.all_gray
        self.offers_win = self.is_in_view and is_untouched and dead_end.could_have_won()
        """Whether the row to blame may be the answer, added without its greens."""
        scope.on("mend", self._mend)

    def _mend(self, number: int) -> None:
        self._solve.change(self.fixes[number].applied(self._solve.sheet, self.dead_end.board))
        self._solve.select_what_matters()
