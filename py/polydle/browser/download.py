"""Downloads the worker's runtime, Pyodide and NumPy, once for both the worker and offline use."""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Any

import js
from pyscript.ffi import to_js

from polydle.browser.guard import optional
from polydle.browser.release import RELEASE, address
from polydle.browser.watchdog import Watchdog

if TYPE_CHECKING:
    from collections.abc import Callable

STALL_SECONDS = 30


class Download:
    """Fetches the files that Cache Storage lacks, so a second try resumes at the broken file.

    Each watcher hears `(event, fraction)`, the event being `progress`, `done` or `failed`.
    """

    def __init__(self, sizes: dict[str, int]) -> None:
        self._sizes = sizes
        self._total = sum(sizes.values())
        self._received = 0
        self._running = False
        self.watchers: list[Callable[[str, float], None]] = []

    def start(self) -> None:
        if not self._running:
            self._running = True
            self._task = asyncio.create_task(self._run())

    async def is_stored(self) -> bool:
        """Whether every file is in Cache Storage."""
        return not await self._missing(await _open_cache())

    async def _missing(self, cache: Any) -> list[str]:
        keys = await _or_none(cache.keys()) if cache else None
        stored = {request.url for request in keys or ()}
        return [name for name in self._sizes if address(name) not in stored]

    async def _run(self) -> None:
        cache = await _open_cache()
        missing = await self._missing(cache)
        self._received = self._total - sum(self._sizes[name] for name in missing)
        event = "done"
        try:
            for name in missing:
                await self._fetch(name, cache)
        except Exception:  # whatever went wrong, the remedy is to try again
            event = "failed"
        self._running = False
        self._tell(event)

    async def _fetch(self, name: str, cache: Any) -> None:
        request = js.AbortController.new()
        watchdog = Watchdog(lambda: request.abort())
        watchdog.watch(STALL_SECONDS)
        try:
            # The service worker lets requests for the runtime with this cache mode go past it.
            response = await js.fetch(name, to_js({"cache": "no-cache", "signal": request.signal}))
            copy = response.clone()
            if not response.ok or await self._read(response, watchdog) != self._sizes[name]:
                raise OSError(name + " is missing or damaged")
        finally:
            watchdog.stop()
        if cache:  # without one, or if it is full, the worker finds the file in the HTTP cache
            await _or_none(cache.put(name, copy))

    async def _read(self, response: Any, watchdog: Watchdog) -> int:
        """Read a body to its end, reporting each further percent, and return its size."""
        reader = response.body.getReader()
        start = self._received
        while not (chunk := await reader.read()).done:
            watchdog.feed()
            before = self._percent()
            self._received += chunk.value.length
            if self._percent() != before:
                self._tell("progress")
        return self._received - start

    def _percent(self) -> int:
        return min(100, int(self._received / self._total * 100))

    def _tell(self, event: str) -> None:
        for watcher in self.watchers:
            watcher(event, self._percent() / 100)


async def _open_cache() -> Any:
    """The service worker's cache, or None where storage is blocked or the site is not HTTPS."""
    caches = optional(js.window, "caches")
    return await _or_none(caches.open("polydle:" + address("./"))) if caches else None


async def _or_none(promise: Any) -> Any:
    """A promise's value, or None if it is rejected."""
    try:
        return await promise
    except Exception:
        return None


runtime_download = Download(RELEASE["runtime"])
