"""Telling the player what works offline, and offering a new release."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import dom, location
from polydle.browser.offline import Offline
from polydle.saves.store import Store
from polydle.ui.kit.view import ROOT, View

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.browser.dom import Element
    from polydle.ui.kit.view import Actions

_WORDING = {
    "none": "Saving for offline use…",
    "play": "The game works offline. Saving the solver too…",
    "saving-data": "The game works offline. To save data, the solver's search (6 MB) is held back.",
    "ready": "✓ Ready to work offline.",
    "unavailable": "This browser will not keep the site for offline use.",
}
_SAFE = "A new version is ready. Your games are kept."
_UNSAFE = "A new version is ready, but updating would lose what this browser could not store."


class Updates:
    def __init__(self, home: Element, store: Store, before_reload: Callable[[str], None]) -> None:
        def update(_button: Element) -> None:
            before_reload(location.fragment())
            offline.apply_update()

        self._home = View(home)
        self._offer = View(dom.by_id("update-offer"))
        offline = Offline(self._show)
        self.actions: Actions = {
            "update": update,
            "update-later": lambda _: self._offer.show(ROOT, False),
            "fetch-solver": lambda _: offline.fetch_solver(),
        }
        self._store = store
        store.watchers.append(self._draw_offer)
        self._draw_offer()
        offline.start()

    def _draw_offer(self) -> None:
        """An update reloads the page, which loses whatever could not be stored."""
        is_safe = self._store.all_saved
        self._offer.text("promise", _SAFE if is_safe else _UNSAFE)
        self._offer.show("export", not is_safe)
        self._offer.text("update", "Update" if is_safe else "Update anyway")

    def _show(self, state: str, update_waiting: bool) -> None:
        self._home.text("offline", _WORDING[state])
        self._home.show("fetch", state == "saving-data")
        self._offer.show(ROOT, update_waiting)
