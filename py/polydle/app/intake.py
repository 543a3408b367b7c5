"""A game coming into the sheet from outside. It is one undo step, and says what it did."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.reading_job import ReadingJob
from polydle.app.searches import SearchQueue
from polydle.app.solve import Solve
from polydle.reading.found import Reading
from polydle.reading.text import reading_steps
from polydle.solver.merge import merged, replaced
from polydle.solver.sheet import Sheet
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.protocol import PictureReply, PictureRequest
    from polydle.solver.sheet import Row

_TOPIC = "picture"
_HOW_TO_MEND = "Tap × to type a word again."
_EMPTY_BOARD = "That picture shows a board with no guesses on it yet."


class Source:
    """A picture, if there was one, and those of the rows read that the player should check."""

    def __init__(self, picture: Any, doubtful: list[Row]) -> None:
        self.picture = picture
        self.doubtful = doubtful


class Intake:
    def __init__(
        self,
        solve: Solve,
        searches: SearchQueue,
        text_job: ReadingJob,
        on_change: Callable[[], None],
        on_trouble: Callable[[str], None],
    ) -> None:
        self._solve = solve
        self._searches = searches
        self._text_job = text_job
        self._on_change = on_change
        self._on_trouble = on_trouble
        self._reading: Any = None
        self._outcome: tuple[Sheet | None, str, bool] = (None, "", False)
        """The sheet that the last paste left, what it did, and whether that was a change."""

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def news(self) -> str:
        """It stands until the next edit."""
        searches, (sheet, text, _) = self._searches, self._outcome
        if not self.is_reading:
            return text if sheet is self._solve.sheet else ""
        loading = f"Loading the picture reader ({100 * searches.loaded:.0f}%)…"
        return "Reading the picture…" if searches.ready else loading

    def can_undo(self) -> bool:
        sheet, _, changed = self._outcome
        return changed and sheet is self._solve.sheet and not self.is_reading

    def picture(self) -> Any:
        """The one being read, or that the sheet's rows came from."""
        source = self._solve.sheet.source
        return self._reading if self.is_reading else source and source.picture

    def doubtful(self) -> list[Row]:
        """A row that has been edited since is no longer equal to any of these."""
        source = self._solve.sheet.source
        return source.doubtful if source else []

    def close_picture(self) -> None:
        source = self._solve.sheet.source
        source.picture, source.doubtful = None, []
        self._outcome = (None, "", False)

    def cancel(self) -> None:
        self._reading = None
        self._searches.cancel(_TOPIC)
        self._text_job.cancel()

    def take_text(self, text: str) -> None:
        self._text_job.start(reading_steps(text, self._solve.dictionary), self._take_rows)

    def _take_rows(self, reading: Reading) -> None:
        sheet, said = merged(self._solve.sheet, reading.rows)
        doubtful = [reading.rows[at] for at in reading.doubtful]
        if doubtful and sheet is not self._solve.sheet:
            sheet.source = Source(None, doubtful)
            said += " " + _doubts([at for at, line in enumerate(sheet.lines) if line in doubtful])
        self._adopt(sheet, [said] + reading.remarks)

    def take_picture(self, picture: Any, width: int, pixels: Any) -> None:
        self._reading = picture
        request: PictureRequest = {"kind": "picture", "width": width}
        self._searches.ask(_TOPIC, request, self._receive, self._fail, pixels)
        self._on_change()

    def _receive(self, reply: PictureReply) -> None:
        rows = [(word, list(clues)) for word, clues in reply["rows"]]
        try:
            if not rows:
                raise BadInput(_EMPTY_BOARD)
            sheet, said = replaced(self._solve.sheet, rows)
        except BadInput as problem:
            self._fail(str(problem))
            return
        sheet.copied = len(rows)
        sheet.source = Source(self._reading, [sheet.lines[at] for at in reply["doubtful"]])
        self._reading = None
        self._adopt(sheet, [said, _doubts(reply["doubtful"]), _HOW_TO_MEND] + reply["remarks"])

    def _fail(self, trouble: str) -> None:
        self.cancel()
        self._on_change()
        self._on_trouble(trouble)

    def _adopt(self, sheet: Sheet, sentences: list[str]) -> None:
        solve, before = self._solve, self._solve.sheet
        solve.replace(sheet)
        self._outcome = (solve.sheet, " ".join(sentences), solve.sheet is not before)
        self._on_change()


def _doubts(rows: list[int]) -> str:
    numbers = ", ".join([str(row + 1) for row in rows])
    doubt = f"Row {numbers} is in doubt." if len(rows) == 1 else f"Rows {numbers} are in doubt."
    return doubt if rows else "Check them."
