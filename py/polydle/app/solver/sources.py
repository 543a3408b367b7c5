"""What a sheet's rows were read from, kept for as long as the player should check them."""

from typing import Any

from polydle.app.app import App
from polydle.app.scope import Action, Scope
from polydle.app.solver.solve import Solve
from polydle.i18n import all_of, ngettext
from polydle.solver.sheet import Line, Sheet


def doubts(rows: list[int]) -> str:
    """A sentence that names the rows in doubt, counted from 0."""
    numbers = all_of([str(row + 1) for row in rows])
    return ngettext("Row {rows} is in doubt.", "Rows {rows} are in doubt.", len(rows), rows=numbers)


class Sources:
    """The picture and the doubtful rows of each paste, and the paste that is being read.

    Each has a number, which its sheet carries as `source`, so undo brings it back too.
    The reading itself is in `app/late/paste.py`.
    """

    def __init__(self, app: App, scope: Scope, solve: Solve) -> None:
        self._app, self._screen_scope, self._solve = app, scope, solve
        self._kept: list[tuple[Any, list[Line]]] = [(None, [])]
        """The picture and the doubtful rows of each paste. Number 0 is the link's rows."""
        self._pasted: Sheet | None = None
        self._reading = scope.child()
        self._offer: tuple[Sheet | None, str] = (None, "")
        self.is_enlarged = False
        self.picture_in_hand: Any = None
        self.while_reading: Action = lambda: None
        """Keeps the message up to date while the worker loads."""
        scope.on("enlarge", self._toggle_size)
        scope.on("looks-right", self._confirm)

    def begin(self) -> Scope:
        """Drop whatever is being read, and return the scope in which to read the next paste."""
        self._finish_reading()
        self._offer = (None, "")
        self._reading = self._screen_scope.child(self._reading)
        return self._reading

    def show_picture(self, picture: Any) -> None:
        """Show a picture while it is being read."""
        self.picture_in_hand, self.is_enlarged = picture, False
        self._turn_to_sheet()

    def adopt(self, sheet: Sheet, sentences: list[str], doubtful: list[Line]) -> None:
        """Put a sheet that was read in place of the current one, as one step."""
        solve, before = self._solve, self._solve.sheet
        if self.picture_in_hand is not None or doubtful:
            sheet = sheet.with_source(len(self._kept))
            self._kept.append((self.picture_in_hand, doubtful))
        solve.replace(sheet, " ".join(sentences))
        self._pasted = None if solve.sheet is before else solve.sheet
        self._finish_reading()
        self._turn_to_sheet()
        if self.picture() is None:  # With a picture, the message stays in view by itself.
            self._app.cue("reveal", "below-sheet")
        self.point_at_doubt()

    def restore(self, doubtful: list[Line]) -> None:
        """Put back the doubts that the sheet had before a reload. Its picture is not kept."""
        self._kept[0] = (None, doubtful)

    def point_at_doubt(self) -> None:
        """Bring the first row in doubt into view."""
        self._app.cue("reveal", "doubt")

    def rows_in_doubt(self) -> list[int]:
        doubtful, lines = self.doubtful(), self._solve.sheet.lines
        return [at for at, line in enumerate(lines) if line in doubtful] if doubtful else []

    def offer(self, label: str, action: Action) -> None:
        """Offer another way to read the last paste, until the next edit."""
        self._offer = (self._solve.sheet, label)
        self._reading.on("reread", action)

    def offered(self) -> str:
        return self._offer[1] if self._offer[0] is self._solve.sheet else ""

    def can_undo(self) -> bool:
        """Whether the last change was a paste."""
        return self._pasted is self._solve.sheet and self.picture_in_hand is None

    def awaits_check(self) -> bool:
        """Whether there is a picture to compare the rows with, or a row in doubt."""
        has_cause = self.picture() is not None or bool(self.rows_in_doubt())
        return has_cause and self.picture_in_hand is None

    def picture(self) -> Any:
        """The picture that is being read, or that the sheet's rows came from."""
        return self.picture_in_hand or self._kept[self._solve.sheet.source][0]

    def doubtful(self) -> list[Line]:
        """The rows to check. One that has been edited since no longer equals any of them."""
        return self._kept[self._solve.sheet.source][1]

    def _finish_reading(self) -> None:
        self.picture_in_hand, self.while_reading = None, lambda: None

    def _turn_to_sheet(self) -> None:
        self._app.close_dialog()
        self._app.cue("focus-in-place", "sheet")  # Enter will be meant for the guess.
        self._app.cue("reveal", "top")

    def _toggle_size(self) -> None:
        self.is_enlarged = not self.is_enlarged

    def _confirm(self) -> None:
        """The player has checked the rows, so the picture and the doubts can go."""
        self._kept[self._solve.sheet.source], self._pasted = (None, []), None
        self._solve.refresh()
        self.begin()
