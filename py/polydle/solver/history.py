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
        if (sheet.lines, sheet.draft, sheet.source) != (now.lines, now.draft, now.source):
            self.past.append(now)
            del self.past[:-_MOST_STEPS]
            self.sheet = sheet
            self.future = []

    def add_draft(self) -> None:
        """Adds the draft. Typing and colouring it become part of that one step."""
        added = self.sheet.with_draft_added()
        while self.past and self.past[-1].lines is self.sheet.lines:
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

    def has_other_rows(self) -> bool:
        """Whether undo or redo could bring back some rows, and not only letters."""
        return any(sheet.lines for sheet in self.past + self.future)

    def earlier_clue(self, row: int, board: int) -> str:
        """The colours that a line had before the last edit, if that changed them."""
        now, before = self.sheet, self.past[-1] if self.past else self.sheet
        shapes = [(sheet.turn, len(sheet.lines), sheet.boards) for sheet in (before, now)]
        if shapes[0] != shapes[1]:
            return ""
        (word, clues), (old_word, old_clues) = now.line(row), before.line(row)
        return old_clues[board] if word == old_word and clues[board] != old_clues[board] else ""
