"""Telling the player what works offline, and offering a new release."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom
from polydle.browser.offline import Offline
from polydle.ui.view import ROOT, View

if TYPE_CHECKING:
    from polydle.ui.shell import Shell

_WORDING = {
    "none": "Saving for offline use…",
    "play": "The game works offline. Saving the solver too…",
    "saving-data": "The game works offline. To save data, the solver's search (6 MB) is held back.",
    "ready": "✓ Ready to work offline.",
    "unavailable": "This browser will not keep the site for offline use.",
}


class Updates:
    def __init__(self, shell: Shell) -> None:
        self._home = View(shell.home)
        self._offer = View(dom.by_id("update-offer"))
        offline = Offline(self._show)
        shell.actions["update"] = lambda _: offline.apply_update()
        shell.actions["update-later"] = lambda _: self._offer.show(ROOT, False)
        shell.actions["fetch-solver"] = lambda _: offline.fetch_solver()
        offline.start()

    def _show(self, state: str, update_waiting: bool) -> None:
        self._home.text("offline", _WORDING[state])
        self._home.show("fetch", state == "saving-data")
        self._offer.show(ROOT, update_waiting)
