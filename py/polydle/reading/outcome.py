"""What a reader found, whether in text or in a picture."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Iterable

    Row = tuple[str, list[str]]
    """A guess, or "" if there was none to read, and its clue on each board."""


class Reading:
    def __init__(
        self, rows: list[Row], doubtful: Iterable[int] = (), remarks: Iterable[str] = ()
    ) -> None:
        self.rows = rows
        self.doubtful = list(doubtful)
        """The rows that the player should check, counted from 0."""
        self.remarks = list(remarks)
        """Sentences for the player, such as how many lines were skipped."""


class PictureReading(Reading):
    def __init__(
        self,
        rows: list[Row],
        doubtful: Iterable[int] = (),
        remarks: Iterable[str] = (),
        spelled: Iterable[str] = (),
    ) -> None:
        super().__init__(rows, doubtful, remarks)
        self.spelled = list(spelled)
        """Each row's letters as the tiles show them, before the word list corrects any.

        A tile that could not be read is a space.
        """
