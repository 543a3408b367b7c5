"""Trying again after a failure: soon, then less often, and whenever the network returns."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable

DELAYS_SECONDS = (1, 2, 4, 8, 15, 30, 60)


class Backoff:
    """Calls `retry` after each failure, waiting longer each time."""

    def __init__(self, retry: Callable[[], None]) -> None:
        self._retry = retry
        self._timer: int | None = None
        self._retry_is_due = False
        self.failures = 0
        js.window.addEventListener("online", self._fire)

    @property
    def exhausted(self) -> bool:
        """Whether its delays have run out, so that it will retry only when the network returns."""
        return self._retry_is_due and self._timer is None

    def schedule(self) -> None:
        """Counts a failure and arranges a retry, unless one is already due."""
        if self._retry_is_due:
            return
        self._retry_is_due = True
        if self.failures < len(DELAYS_SECONDS):
            self._timer = js.setTimeout(self._fire, DELAYS_SECONDS[self.failures] * 1000)
        self.failures += 1

    def reset(self) -> None:
        """Cancels any retry, and forgets the failures."""
        self._cancel()
        self.failures = 0

    def _cancel(self) -> None:
        js.clearTimeout(self._timer)
        self._timer, self._retry_is_due = None, False

    def _fire(self, _event: object = None) -> None:
        if self._retry_is_due:
            self._cancel()
            self._retry()
