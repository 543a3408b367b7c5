"""Facts about this browser alone, such as the lessons that it has shown. None is exported."""

from __future__ import annotations

from polydle.game.calendar import is_date
from polydle.game.puzzle import Puzzle
from polydle.i18n import _
from polydle.saves.formats import JsonFormat
from polydle.saves.record import Record
from polydle.saves.store import Store

KEY = "device"
FORMAT = JsonFormat()
KEPT_MADE = 200
"""How many of the latest rounds that were made here are remembered."""
KEPT_SENT = 100
"""How many of the latest puzzles that were shared are remembered."""
_MARK_LENGTH = 10
"""A made puzzle is known by the end of its code, which holds the checksum of all its words."""


class Device:
    def __init__(self, store: Store) -> None:
        self._record = Record(
            store, KEY, FORMAT, _("What Polydle noted about this browser could not be read.")
        )

    def last_export(self) -> str | None:
        date = self._record.all().get("exported", "")
        return date if is_date(date) else None

    def note_export(self, today: str) -> None:
        self._record.set("exported", today)

    def first_language(self) -> str:
        """The browser's language at the first visit, if Polydle had it and it was not English."""
        return self._record.all().get("language", "")

    def note_first_language(self, id: str) -> None:
        self._record.set("language", id)

    def lessons_taught(self) -> list[str]:
        return self._record.all().get("lessons", "").split()

    def note_lesson(self, name: str) -> None:
        self._record.set("lessons", " ".join(self.lessons_taught() + [name]))

    def name(self) -> str:
        """What the player called themselves, in a release that kept the name here."""
        return self._record.all().get("name", "")

    def has_sent(self, puzzle: Puzzle) -> bool:
        """Whether the player has shared their game of this puzzle."""
        return puzzle.key in self._sent_keys()

    def note_sent(self, puzzle: Puzzle) -> None:
        if not self.has_sent(puzzle):
            self._record.set("sent", "\n".join((self._sent_keys() + [puzzle.key])[-KEPT_SENT:]))

    def _sent_keys(self) -> list[str]:
        return self._record.all().get("sent", "").split("\n")

    def has_made(self, puzzle: Puzzle) -> bool:
        """Whether this puzzle's words were chosen in Make here, in whichever mode."""
        return puzzle.is_made and puzzle.when[-_MARK_LENGTH:] in self._made_marks()

    def note_made(self, puzzles: list[Puzzle]) -> None:
        new = [puzzle.when[-_MARK_LENGTH:] for puzzle in puzzles]
        marks = [mark for mark in self._made_marks() if mark not in new] + new
        self._record.set("made", " ".join(marks[-KEPT_MADE:]))

    def _made_marks(self) -> list[str]:
        return self._record.all().get("made", "").split()

    def count_finish(self) -> int:
        """Counts one more game finished here, and returns its number."""
        before = self._record.all().get("finished", "")
        number = int(before) + 1 if before.encode().isdigit() else 1
        self._record.set("finished", str(number))
        return number
