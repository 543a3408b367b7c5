"""Wall time, the local date, and timers."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

import js

from polydle.game.calendar import date_text

if TYPE_CHECKING:
    from collections.abc import Callable


def now() -> int:
    """The wall time in milliseconds. `Date.now()` would wrap at 32 bits on its way to Python."""
    return time.time_ns() // 1_000_000


def uptime() -> float:
    return float(js.performance.now())


def today() -> str:
    date = js.Date.new()
    return date_text(date.getFullYear(), date.getMonth() + 1, date.getDate())


def minutes_to_midnight() -> int:
    """The minutes left today, rounded up, allowing for a change to or from summer time."""
    date = js.Date.new()
    midnight = js.Date.new(date.getFullYear(), date.getMonth(), date.getDate() + 1)
    change = midnight.getTimezoneOffset() - date.getTimezoneOffset()
    return int(60 * (24 - date.getHours()) - date.getMinutes() + change)


def random_seed() -> str:
    letters = "abcdefghjkmnpqrstuvwxyz23456789"
    return "".join(letters[int(js.Math.random() * len(letters))] for _ in range(7))


def every(milliseconds: int, action: Callable[[], None]) -> None:
    js.setInterval(action, milliseconds)


_waiting: dict[int, Callable[[], None]] = {}
_timers = iter(range(1, 1 << 29))


def set_timer(milliseconds: int, action: Callable[[], None]) -> int:
    """Call `action` later, and return a number for `clear_timer`.

    Only `_fire` is handed to JavaScript, which would keep an action, and with it a whole screen,
    alive until its own next collection.
    """
    timer = next(_timers)
    _waiting[timer] = action
    js.setTimeout(_fire, milliseconds, timer)
    return timer


def clear_timer(timer: int) -> None:
    _waiting.pop(timer, None)


def _fire(timer: int) -> None:
    if timer in _waiting:
        _waiting.pop(timer)()
