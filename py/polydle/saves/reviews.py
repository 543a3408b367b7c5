"""The skill and luck of the finished games that have been reviewed."""

from __future__ import annotations

from polydle.game.calendar import is_date
from polydle.saves.formats import JsonFormat
from polydle.saves.record import Record
from polydle.saves.store import Store

KEY = "reviews"
FORMAT = JsonFormat()
KEPT = 600
"""Past this many, the oldest sixth go. The record is read whole after every game."""


class Grade:
    """`link` opens the review, and `date` is when it was first made. `serial` orders a day's."""

    def __init__(self, link: str, date: str, serial: int, skill: int, luck: int, label: str):
        self.link = link
        self.date, self.serial = date, serial
        self.skill, self.luck = skill, luck
        self.label = label


class Reviews:
    def __init__(self, store: Store) -> None:
        self.record = Record(store, KEY, FORMAT, "Your history of reviews")

    def all(self) -> list[Grade]:
        """The oldest first."""
        grades = [_decoded(link, text) for link, text in self.record.all().items()]
        ranked = {(grade.date, grade.serial, grade.link): grade for grade in grades if grade}
        return [ranked[rank] for rank in sorted(ranked)]

    def note(self, link: str, today: str, skill: float, luck: float, label: str) -> None:
        """A game that is reviewed again takes the new figures, and keeps its place."""
        known = self.record.all()
        first = _decoded(link, known.get(link, ""))
        todays = sum([text.startswith(today) for text in known.values()])
        date, serial = (first.date, first.serial) if first else (today, todays)
        self.record.set(link, f"{date} {serial} {skill:.0f} {luck:.0f} {label}")
        if len(known) >= KEPT:
            oldest = [grade.link for grade in self.all()[: -KEPT * 5 // 6]]
            if oldest:
                self.record.remove(oldest)

    def forget(self, link: str) -> None:
        self.record.remove([link])


def _decoded(link: str, text: str) -> Grade | None:
    fields = text.split(" ", 4)
    if len(fields) < 5 or not (link.startswith("#/review/") and is_date(fields[0])):
        return None
    if not all(len(number) < 9 and number.encode().isdigit() for number in fields[1:4]):
        return None
    serial, skill, luck = [int(number) for number in fields[1:4]]
    return Grade(link, fields[0], serial, min(skill, 100), min(luck, 100), fields[4])
