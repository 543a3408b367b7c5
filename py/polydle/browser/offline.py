"""Working offline and taking updates: the page's side of static/scripts/sw.js.

The service worker caches the small part of the site, which is enough to play. The page then
fetches the big part, the search worker's runtime.
"""

from __future__ import annotations

import asyncio
from typing import TYPE_CHECKING, Any

import js
from pyscript import document
from pyscript.ffi import to_js

from polydle.browser.backoff import Backoff
from polydle.browser.download import runtime_download
from polydle.browser.guard import optional
from polydle.browser.release import RELEASE, START

if TYPE_CHECKING:
    from collections.abc import Callable

UPDATE_CHECK_MS = 60 * 60 * 1000


class Offline:
    """Keeps the site cached, and calls `on_change(state, update_waiting)` as that goes on.

    The state is `none`, `play` (the small part), `saving-data` (the same, and Save-Data holds
    the rest back), `ready` (everything) or `unavailable` (this browser will not cache the site).
    """

    def __init__(self, on_change: Callable[[str, bool], None]) -> None:
        self._on_change = on_change
        self._workers = optional(js.navigator, "serviceWorker")
        self._registration: Any = None
        self._state = "none"
        self._outdated = False  # another tab has taken an update
        self._published: tuple[str, bool] | None = None
        self._saving_data = bool(optional(optional(js.navigator, "connection"), "saveData"))
        self._backoff = Backoff(self._refresh)

    def start(self) -> None:
        if self._workers is None:
            self._publish("unavailable")
            return
        self._workers.onmessage = self._on_greeting
        self._workers.oncontrollerchange = self._follow_workers
        runtime_download.watchers.append(self._on_download)
        document.addEventListener("visibilitychange", self._refresh)
        js.setInterval(self._refresh, UPDATE_CHECK_MS)
        self._publish("none")
        self._refresh()

    def fetch_solver(self) -> None:
        """Cache the big part now, despite Save-Data."""
        self._saving_data = False
        self._follow_workers()

    def apply_update(self) -> None:
        """Reload this tab into the new release. Other tabs carry on, and are offered it."""
        waiting = optional(self._registration, "waiting")
        if waiting is None:
            js.location.reload()
        else:
            waiting.onstatechange = _reload_when_settled
            waiting.postMessage(to_js({"activate": True}))

    def _refresh(self, _event: object = None) -> None:
        """Registers the service worker, or checks for an update if the tab is in view."""
        if not document.hidden or self._registration is None:
            self._task = asyncio.create_task(self._register())

    async def _register(self) -> None:
        """Install the service worker, or look for a newer one."""
        try:
            self._registration = await self._workers.register("sw.js")
            if optional(self._registration, "scope") is None:
                self._publish("unavailable")
                return
            self._registration.onupdatefound = self._follow_workers
            self._follow_workers()
            if self._registration.active:
                await self._registration.update()
        except Exception as error:
            if "TypeError" not in repr(error):  # which is how a network failure arrives
                self._publish("unavailable" if self._state == "none" else self._state)
            elif self._state == "none":
                self._backoff.schedule()

    def _follow_workers(self, _event: object = None) -> None:
        """Catches up after a service worker changes state, and tells the active one our release."""
        installing = optional(self._registration, "installing")
        active = optional(self._registration, "active")
        if installing:
            installing.onstatechange = self._follow_workers
        if active:
            used = START.catalogueUrl + " " + START.dictionaryUrl
            active.postMessage(to_js({"release": RELEASE["id"], "used": used}))
        elif not installing and not optional(self._registration, "waiting"):
            self._backoff.schedule()  # the first installation broke off
        self._publish(self._state)

    def _on_greeting(self, event: Any) -> None:
        """Takes the service worker's answer: its release, and whether the small part is cached."""
        if event.data.release != RELEASE["id"]:
            self._outdated = self._workers.controller is not None
            self._publish(self._state)
        elif event.data.stored:
            self._task = asyncio.create_task(self._complete(fetch=True))
        else:
            self._publish("none")
            self._backoff.schedule()

    async def _complete(self, fetch: bool) -> None:
        """Checks for the big part once the small one is cached, and with `fetch`, downloads it."""
        if await runtime_download.is_stored():
            self._backoff.reset()
            self._publish("ready")
        elif self._saving_data:
            self._publish("saving-data")
        else:
            self._publish("play")
            if fetch:
                runtime_download.start()

    def _on_download(self, event: str, _fraction: float) -> None:
        if event == "failed":
            self._backoff.schedule()
        elif event == "done" and self._state in ("play", "saving-data"):
            # If it is still not stored, storage is full, and fetching it again will not help.
            self._task = asyncio.create_task(self._complete(fetch=False))

    def _publish(self, state: str) -> None:
        """Sets the state, and tells the page if it has changed or an update has begun to wait."""
        self._state = state
        waiting = optional(self._registration, "waiting") and self._registration.active
        news = (state, self._outdated or bool(waiting))
        if news != self._published:
            self._published = news
            document.documentElement.setAttribute("data-offline", state)
            self._on_change(*news)


def _reload_when_settled(event: Any) -> None:
    if event.target.state in ("activated", "redundant"):
        js.location.reload()
