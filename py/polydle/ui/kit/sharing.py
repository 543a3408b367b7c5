"""Handing text to the player: by the share sheet, else the clipboard, else a selected field."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import transfer
from polydle.ui.kit.notice import Notice

if TYPE_CHECKING:
    from polydle.browser.dom import Element


class Sharing:
    """`field` is a hidden text area."""

    def __init__(self, field: Element, notice: Notice) -> None:
        self._field = field
        self._notice = notice

    def share(self, text: str) -> None:
        transfer.share(text, lambda: self.copy(text))

    def copy(self, text: str) -> None:
        copied = "Copied. Paste it anywhere."
        transfer.copy(text, lambda: self._notice.say(copied), lambda: self._select(text))

    def _select(self, text: str) -> None:
        self._field.hidden, self._field.value = False, text
        self._field.focus()
        self._field.select()
        self._notice.say("Your result is selected, ready to copy.")
