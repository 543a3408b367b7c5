"""Undo and redo for a sheet."""

from __future__ import annotations

from polydle.solver.sheet import Sheet

_MOST_STEPS = 300


class History:
    def __init__(self, sheet: Sheet) -> None:
        self.sheet = sheet
        self.past: list[Sheet] = []
        self.future: list[Sheet] = []

    def change(self, sheet: Sheet) -> None:
        """Makes `sheet` current, as one step."""
        now = self.sheet
        if (sheet.rows, sheet.draft, sheet.waiting) != (now.rows, now.draft, now.waiting):
            self.past.append(now)
            del self.past[:-_MOST_STEPS]
            self.sheet = sheet
            self.future = []

    def add_draft(self) -> None:
        """Adds the draft. Typing and colouring it become part of that one step."""
        added = self.sheet.with_draft_added()
        while self.past and _differ_by_draft(self.past[-1], self.sheet):
            self.sheet = self.past.pop()
        self.change(added)

    def undo(self) -> None:
        if self.past:
            self.future.append(self.sheet)
            self.sheet = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.sheet)
            self.sheet = self.future.pop()


def _differ_by_draft(one: Sheet, other: Sheet) -> bool:
    return one.rows is other.rows and one.waiting == other.waiting
