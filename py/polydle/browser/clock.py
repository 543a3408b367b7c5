"""Wall time, the local date, and timers."""

from __future__ import annotations

import time
from typing import TYPE_CHECKING, Any

import js

from polydle.game.calendar import date_text

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

SLICE_MS = 10


def now() -> int:
    """The wall time in milliseconds. `Date.now()` would wrap at 32 bits on its way to Python."""
    return time.time_ns() // 1_000_000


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
_tickets = iter(range(1, 1 << 29))


def _fire(ticket: int) -> None:
    if ticket in _waiting:
        _waiting.pop(ticket)()


class Task:
    """One job at a time, done later or in slices so that the page never blocks.

    Only `_fire` is ever handed to JavaScript, which would keep an action, and with it a whole
    screen, alive until its own next collection.
    """

    def __init__(self) -> None:
        self._ticket = 0

    def cancel(self) -> None:
        _waiting.pop(self._ticket, None)

    def later(self, milliseconds: int, action: Callable[[], None]) -> None:
        self.cancel()
        self._ticket = next(_tickets)
        _waiting[self._ticket] = action
        js.setTimeout(_fire, milliseconds, self._ticket)

    def soon(self, steps: Iterator[Any], milliseconds: int = 0) -> None:
        """Works through `steps`, but not before what has just changed can be painted."""
        self.later(milliseconds, lambda: self.run(steps, lambda _last: None))

    def run(
        self,
        steps: Iterator[Any],
        on_done: Callable[[Any], None],
        on_pause: Callable[[Any], None] | None = None,
        first_slice: int = SLICE_MS,
    ) -> None:
        """Starts on `steps` at once. Both callbacks get the latest value that it yielded."""
        self.cancel()
        latest = None

        def work(budget: int = SLICE_MS) -> None:
            nonlocal latest
            deadline = js.performance.now() + budget
            for latest in steps:
                if js.performance.now() > deadline:
                    self.later(0, work)
                    if on_pause:
                        on_pause(latest)
                    return
            on_done(latest)

        work(first_slice)
