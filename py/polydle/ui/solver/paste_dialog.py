"""A box to paste a game into, for phones, where there is nowhere else to paste."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.reading.text import MAX_BYTES, TOO_LONG, read_text
from polydle.solver.sheet import Sheet, sheet_of
from polydle.ui.kit.dialog import Dialog
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.words.dictionary import Dictionary


def parse_game(text: str, dictionary: Dictionary) -> Sheet:
    """From the first row with no word, the colours wait for their words."""
    sheet = sheet_of(read_text(text, dictionary).rows, dictionary.length)
    worded = ([word for word, _ in sheet.rows] + [""]).index("")
    waiting = [clues for _, clues in sheet.rows[worded:]]
    return Sheet(sheet.length, sheet.boards, sheet.rows[:worded], None, waiting)


class PasteDialog(Dialog):
    def __init__(self, dictionary: Dictionary, on_sheet: Callable[[Sheet], None]) -> None:
        super().__init__("paste")
        self._on_sheet = on_sheet
        self._dictionary = dictionary
        self.actions["read-paste"] = self._read

    def _read(self, _form: Element) -> None:
        field = self.part("text")
        if field.textLength > MAX_BYTES:
            raise BadInput(TOO_LONG)
        self._on_sheet(parse_game(field.value, self._dictionary))
