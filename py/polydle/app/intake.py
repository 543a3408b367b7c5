"""A game coming into the sheet from outside. It is one undo step, and says what it did."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.reading_job import ReadingJob
from polydle.app.searches import SearchQueue
from polydle.app.solve import Solve
from polydle.reading.found import PictureReading, Reading
from polydle.reading.other_dictionary import best_fit, of_length, seems_to_be_in, worth_consulting
from polydle.reading.text import reading_steps
from polydle.solver.merge import merged, replaced
from polydle.solver.sheet import Sheet
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.protocol import PictureReply, PictureRequest
    from polydle.solver.sheet import Row
    from polydle.words.dictionary import Dictionary

    FetchDictionaries = Callable[[list[str], Callable[[list[Dictionary]], None]], None]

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
        fetch_dictionaries: FetchDictionaries,
    ) -> None:
        self._solve = solve
        self._searches = searches
        self._text_job = text_job
        self._on_change = on_change
        self._on_trouble = on_trouble
        self._fetch_dictionaries = fetch_dictionaries
        self._offer: tuple[Sheet | None, str] = (None, "")
        """The sheet that the last picture left, and the id of a dictionary that fits it better."""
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

    def offered_dictionary(self) -> str:
        """The id of a dictionary in which to read the picture again, or "". An edit ends it."""
        sheet, id = self._offer
        return id if sheet is self._solve.sheet else ""

    def accept_offer(self) -> str:
        """Take the picture's rows back off this sheet, and return the id of the dictionary."""
        id = self.offered_dictionary()
        if self.can_undo():
            self._solve.history.undo()
        return id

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
        self._offer = (None, "")
        self._outcome = (None, "", False)

    def cancel(self) -> None:
        self._reading, self._offer = None, (None, "")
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
        if reply["length"] != self._solve.dictionary.length:
            self._fail(" ".join(reply["remarks"]), of_length(reply["length"]))
            return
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
        self._look_for_a_better_dictionary(PictureReading(rows, spelled=reply["spelled"]))

    def _look_for_a_better_dictionary(self, reading: PictureReading) -> None:
        """Offer another dictionary if it fits the picture. Others are fetched only if needed."""
        in_use, sheet = self._solve.dictionary, self._solve.sheet
        self._offer = (sheet, "")

        def choose(others: list[Dictionary]) -> None:
            is_still_wanted = self._offer[0] is sheet and self._solve.sheet is sheet
            id = best_fit(reading, in_use, others) if is_still_wanted else ""
            if id:
                self._offer = (sheet, id)
                self._outcome = (sheet, seems_to_be_in(id), self._outcome[2])
                self._on_change()

        ids = worth_consulting(reading, in_use)
        if ids:
            self._fetch_dictionaries(ids, choose)

    def _fail(self, trouble: str, offered_dictionary: str = "") -> None:
        self.cancel()
        if offered_dictionary:
            self._offer, self._outcome = (self._solve.sheet, offered_dictionary), (None, "", False)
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
