"""The life of the search worker: downloading it, starting it, and replacing it when it dies.

The messages, JSON both ways, are described in polydle.protocol.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from pyscript import PyWorker, document

from polydle.browser.backoff import Backoff
from polydle.browser.bundles import to_base64
from polydle.browser.download import runtime_download
from polydle.browser.release import RELEASE, START, address
from polydle.browser.watchdog import Watchdog
from polydle.i18n import _
from polydle.words.catalogue import DEFAULT
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.protocol import Ask, Failed, Replied

BOOT_SECONDS = 40  # after the download, which has a watchdog of its own
SILENCE_SECONDS = 8  # a searching worker sends a heartbeat every second
SLOWEST_READ_BYTES = 50_000
"""The fewest bytes of a list that a worker reads in a second. It sends no heartbeat meanwhile."""

NOT_DOWNLOADED = _("The solver could not be downloaded.")
NOT_STARTED = _("The solver could not start.")
STOPPED = _("The solver stopped responding.")


class SearchWorker:
    """The page's handle on the worker.

    `on_status` is told whether it is ready, how much has been downloaded, and any trouble.
    `dictionary` returns the one that the page is using.

    Inside, it goes idle -> downloading -> booting -> ready, and from any of those to failed,
    from which it starts again by itself.
    """

    def __init__(
        self,
        on_status: Callable[[bool, float, str], None],
        on_message: Callable[[Replied | Failed], None],
        dictionary: Callable[[], Dictionary],
    ) -> None:
        self._dictionary = dictionary
        self._its_dictionary = DEFAULT
        self._on_status = on_status
        self._on_message = on_message
        self._stage = "idle"
        self._worker: Any = None
        self._watchdog = Watchdog(self._on_death)
        self._backoff = Backoff(self._download)
        runtime_download.watchers.append(self._on_download)

    def is_stored(self) -> bool:
        """Whether the worker's runtime is already cached, so that starting it needs no download."""
        return bool(document.documentElement.matches("[data-runtime-stored], [data-offline=ready]"))

    def start(self) -> None:
        """Starts the worker if it is idle, or tries afresh if it had given up."""
        if self._backoff.exhausted:
            self._backoff.reset()
            self._download()
        elif self._stage == "idle":
            if self.is_stored():
                self._boot()
            else:
                self._download()

    def ask(self, message: Ask, attachment: Any) -> None:
        """Sends a request, after its attachment and any change of dictionary."""
        dictionary = self._dictionary()
        if message["request"].get("kind") == "pack":
            self._its_dictionary = ""  # It is not known until the reply comes.
        elif dictionary.id != self._its_dictionary:
            self._its_dictionary = dictionary.id
            packed = "" if dictionary.id == DEFAULT else to_base64(dictionary.packed)
            self._worker.postMessage('{"dictionary": "' + packed + '"}')
        if attachment is not None:
            self._worker.postMessage(attachment)
        self._worker.postMessage(json.dumps(message))
        has_text = attachment is not None and message["request"].get("kind") != "picture"
        reading = attachment.length // SLOWEST_READ_BYTES if has_text else 0
        self._watchdog.watch(SILENCE_SECONDS + reading)

    def cancel(self) -> None:
        self._worker.postMessage("{}")
        self._watchdog.stop()

    def _download(self) -> None:
        self._stage = "downloading"
        runtime_download.start()
        self._on_status(False, 0.0, "")

    def _on_download(self, event: str, fraction: float) -> None:
        if self._stage != "downloading":
            return
        if event == "failed":
            self._fail(NOT_DOWNLOADED)
        elif event == "done":
            self._boot()
        else:
            self._on_status(False, fraction, "")

    def _boot(self) -> None:
        self._stage, self._its_dictionary = "booting", DEFAULT
        query = START.catalogueUrl and "?catalogue=" + START.catalogueUrl
        self._worker = PyWorker(
            RELEASE["worker"],
            type="pyodide",
            version=address(RELEASE["loader"] + query),
            config={"sync_main_only": True},  # it never touches the DOM, so needs no shared memory
        )
        self._worker.onmessage = self._receive
        self._worker.ready.catch(self._on_death)
        # Wait longer after each failure, since this device may just be slow.
        self._watchdog.watch(BOOT_SECONDS * (1 + self._backoff.failures))
        self._on_status(False, 1.0, "")

    def _receive(self, event: Any) -> None:
        if not isinstance(event.data, str):  # It is the error that stopped the interpreter.
            self._on_death()
            return
        self._watchdog.feed()
        text, _, bulk = event.data.partition("\n")
        message = json.loads(text)
        if bulk:
            message["reply"]["bulk"] = bulk
        if "ready" in message:
            self._watchdog.stop()
            self._stage = "ready"
            self._on_status(True, 1.0, "")
        elif "id" in message:
            if "error" in message or message["reply"]["done"]:
                self._backoff.reset()
            if not self._its_dictionary:  # It keeps what it has packed, which is slow to send back.
                self._its_dictionary = message.get("reply", {}).get("id", "")
            self._on_message(message)

    def _on_death(self, _error: object = None) -> None:
        if self._worker:
            self._worker.onmessage = None
            self._worker.terminate()
            self._worker = None
            self._watchdog.stop()
            self._fail(STOPPED if self._stage == "ready" else NOT_STARTED)

    def _fail(self, trouble: str) -> None:
        self._stage = "failed"
        self._backoff.schedule()
        self._on_status(False, 0.0, trouble)
