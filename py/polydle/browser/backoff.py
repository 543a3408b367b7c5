"""Trying again after a failure: soon, then less often, and whenever the network returns."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

if TYPE_CHECKING:
    from collections.abc import Callable

DELAYS_SECONDS = (1, 2, 4, 8, 15, 30, 60)


class Backoff:
    def __init__(self, retry: Callable[[], None]) -> None:
        self._retry = retry
        self._timer: int | None = None
        self._owed = False
        self.failures = 0
        js.window.addEventListener("online", self._fire)

    @property
    def exhausted(self) -> bool:
        """Whether it has stopped trying by the clock, and waits only for the network."""
        return self._owed and self._timer is None

    def schedule(self) -> None:
        if self._owed:
            return
        self._owed = True
        if self.failures < len(DELAYS_SECONDS):
            self._timer = js.setTimeout(self._fire, DELAYS_SECONDS[self.failures] * 1000)
        self.failures += 1

    def reset(self) -> None:
        self._cancel()
        self.failures = 0

    def _cancel(self) -> None:
        js.clearTimeout(self._timer)
        self._timer, self._owed = None, False

    def _fire(self, _event: object = None) -> None:
        if self._owed:
            self._cancel()
            self._retry()
