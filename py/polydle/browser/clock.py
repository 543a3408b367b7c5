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
    """Milliseconds. `Date.now()` would wrap at 32 bits on its way to MicroPython."""
    return time.time_ns() // 1_000_000


def today() -> str:
    date = js.Date.new()
    return date_text(date.getFullYear(), date.getMonth() + 1, date.getDate())


def random_seed() -> str:
    letters = "abcdefghjkmnpqrstuvwxyz23456789"
    return "".join(letters[int(js.Math.random() * len(letters))] for _ in range(7))


def every(milliseconds: int, action: Callable[[], None]) -> None:
    js.setInterval(action, milliseconds)


_waiting: dict[int, tuple[Task, Callable[[], None]]] = {}


def _fire(task: int) -> None:
    _waiting.pop(task)[1]()


class Task:
    """One job at a time, done later or in slices so that the page never blocks.

    Only `_fire` is ever handed to JavaScript, which would keep an action, and with it a whole
    screen, alive until its own next collection.
    """

    def __init__(self) -> None:
        self._timer: int | None = None

    def cancel(self) -> None:
        if _waiting.pop(id(self), None):
            js.clearTimeout(self._timer)

    def later(self, milliseconds: int, action: Callable[[], None]) -> None:
        self.cancel()
        _waiting[id(self)] = (self, action)
        self._timer = js.setTimeout(_fire, milliseconds, id(self))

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
