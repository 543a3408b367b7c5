"""Getting a dictionary onto the page: one of ours from the site, or the player's from storage."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser import transfer
from polydle.browser.bundles import Bundle, from_base64
from polydle.browser.download import Download
from polydle.browser.release import RELEASE
from polydle.ui.kit.screen import Context
from polydle.ui.kit.waiting import WaitingScreen
from polydle.words.catalogue import is_own, listing_of
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.protocol import PackReply, PackRequest

_TOPIC = "pack"


class DictionaryScreen(WaitingScreen):
    """It stands in while a dictionary comes, and hands it to `on_ready`."""

    def __init__(self, context: Context, id: str, on_ready: Callable[[Dictionary], None]) -> None:
        self._own = context.data.lists.find(id) if is_own(id) else None
        self._name = self._own.name if self._own else listing_of(id).title
        super().__init__(context, f"Loading {self._name}…")
        self._id = id
        self._on_ready = on_ready

    def opened(self) -> None:
        if self._own:  # Only the worker can index a list.
            request: PackRequest = {"kind": "pack", "id": self._id}
            words = transfer.utf_8(self._own.text)
            self.context.searches.ask(_TOPIC, request, self._unpack, self.fail, words)
        else:
            url, size = RELEASE["dictionaries"][self._id]
            self._bundle, self._download = Bundle(url), Download({url: size})
            self._download.watchers.append(self._on_download)
            self._download.start()

    def closed(self) -> None:
        self.context.searches.cancel(_TOPIC)

    def on_worker(self) -> None:
        if self._own:
            self.show_progress(self.context.searches.loaded)

    def _unpack(self, reply: PackReply) -> None:
        self._on_ready(Dictionary(from_base64(reply["bulk"])))

    def _on_download(self, event: str, fraction: float) -> None:
        self.show_progress(fraction)
        if event == "done":
            self._bundle.load(self._read)
        elif event == "failed":
            self._read(False)

    def _read(self, worked: bool) -> None:
        if not self.root.isConnected:
            return
        if worked:
            with open(self._id + ".bin", "rb") as file:
                self._on_ready(Dictionary(file.read()))
        else:
            self.fail(f"{self._name} could not be downloaded. It needs a connection, just once.")
