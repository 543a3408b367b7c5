"""A timer that fires when a download or the worker has been silent for too long."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable


class Watchdog:
    """Calls `on_silence` once if `feed` is not called in time.

    It counts ticks instead of reading the clock, so that a frozen tab or a sleeping laptop
    does not pass for silence.
    """

    def __init__(self, on_silence: Callable[[], None]) -> None:
        self._on_silence = on_silence
        self._timer: int | None = None
        self._limit = self._silent = 0

    def watch(self, seconds: int) -> None:
        """Starts watching for this long a silence. If it already is, the silence so far counts."""
        self._limit = seconds
        if self._timer is None:
            self._silent = 0
            self._timer = js.setInterval(self._tick, 1000)

    def feed(self) -> None:
        """Notes a sign of life, which starts the count again."""
        self._silent = 0

    def stop(self) -> None:
        js.clearInterval(self._timer)
        self._timer = None

    def _tick(self) -> None:
        self._silent += 1
        if self._silent >= self._limit:
            self.stop()
            self._on_silence()
