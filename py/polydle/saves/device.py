"""Facts about this browser alone, such as the lessons that it has shown. None is exported."""

from __future__ import annotations

from polydle.game.calendar import is_date
from polydle.saves.formats import JsonFormat
from polydle.saves.record import Record
from polydle.saves.store import Store

KEY = "device"
FORMAT = JsonFormat()


class Device:
    def __init__(self, store: Store) -> None:
        self._record = Record(store, KEY, FORMAT, "This browser's record")

    def last_export(self) -> str | None:
        date = self._record.all().get("exported", "")
        return date if is_date(date) else None

    def note_export(self, today: str) -> None:
        self._record.set("exported", today)

    def lessons_taught(self) -> list[str]:
        return self._record.all().get("lessons", "").split()

    def note_lesson(self, name: str) -> None:
        self._record.set("lessons", " ".join(self.lessons_taught() + [name]))

    def name(self) -> str:
        """What the player last called themselves in a challenge."""
        return self._record.all().get("name", "")

    def note_name(self, name: str) -> None:
        self._record.set("name", name)

    def count_finish(self) -> int:
        """Counts one more game finished here, and returns its number."""
        before = self._record.all().get("finished", "")
        number = int(before) + 1 if before.encode().isdigit() else 1
        self._record.set("finished", str(number))
        return number
