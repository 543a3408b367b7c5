"""Recognises the second half of a double tap, when the first half has changed what it lands on.

A control can delete its own row, change its label, or end the game and so swap the keyboard for
links. A second tap in the same place was then aimed at something that is no longer there.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Callable

_WITHIN_MS = 400
_WITHIN_PIXELS = 30
_CONTROLS = "[data-action], a, button, label, summary"
_ROWS = "li, .line"
"""Rows that may read alike give `data-line` a value that changes when one of them goes."""
_MADE_FOR_REPEATS = ".key, [data-action=tile]"
"""A key types double letters, and a tile steps through its colours, however they are redrawn."""


class _Tap:
    """Where and when a click was made, and on what."""

    def __init__(self, event: Any) -> None:
        self.x, self.y, self.time = event.clientX, event.clientY, event.timeStamp
        self.control = _control(event.target)
        self.wording = _wording(self.control)
        self.may_repeat = bool(self.control.closest(_MADE_FOR_REPEATS))


class DoubleTaps:
    """`element_at(x, y)` gives the topmost element at a point of the window, or None."""

    def __init__(self, element_at: Callable[[float, float], Any]) -> None:
        self._element_at = element_at
        self._last: _Tap | None = None
        self._by_mouse = True

    def note_pointer(self, event: Any) -> None:
        """Takes a `pointerdown` event. Safari's clicks do not tell a finger from a mouse."""
        self._by_mouse = event.pointerType == "mouse"

    def note_click(self, event: Any) -> None:
        """Takes a click that is about to be acted on."""
        is_from_keyboard = not event.detail
        self._last = None if is_from_keyboard else _Tap(event)

    def is_stray(self, event: Any) -> bool:
        """Whether a `mousedown` or `click` repeats a tap whose control has since changed."""
        first = self._last
        if first is None or not self._repeats(first, event):
            return False
        if first.may_repeat and event.target.closest(_MADE_FOR_REPEATS):
            return False
        element = self._element_at(first.x, first.y)
        control = _control(element) if element else None
        is_same = control and control.isSameNode(first.control)
        return not (is_same and _wording(control) == first.wording)

    def _repeats(self, first: _Tap, event: Any) -> bool:
        """The system counts a mouse's clicks. For a finger, only time and distance can tell."""
        if event.detail < (2 if self._by_mouse else 1):
            return False
        distance = max(abs(event.clientX - first.x), abs(event.clientY - first.y))
        return bool(event.timeStamp - first.time < _WITHIN_MS and distance <= _WITHIN_PIXELS)


def _control(element: Any) -> Any:
    """The control that an element is part of, or else the element itself."""
    return element.closest(_CONTROLS) or element


def _wording(control: Any) -> tuple[str, str]:
    """What a control says that it does, and to what: the text of its row, and its label."""
    if not control.matches(_CONTROLS):
        return "", ""
    row = control.closest(_ROWS) or control
    row_text = row.textContent + (row.getAttribute("data-line") or "")
    label = control.getAttribute("aria-label") or ""
    return row_text, label
