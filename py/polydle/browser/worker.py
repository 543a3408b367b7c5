"""The page's side of the search worker: starting it, asking it, and replacing it when it dies.

The messages, JSON both ways, are described in polydle.protocol.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

import js
from pyscript import PyWorker, document

from polydle.browser.backoff import Backoff
from polydle.browser.download import runtime_download
from polydle.browser.release import RELEASE, address
from polydle.browser.watchdog import Watchdog

if TYPE_CHECKING:
    from collections.abc import Callable

    Json = dict[str, Any]

BOOT_SECONDS = 40  # after the download, which has a watchdog of its own
SILENCE_SECONDS = 8  # a searching worker sends a heartbeat every second
MOST_TRIES = 3  # so that a request that kills the worker cannot do so for ever

NOT_DOWNLOADED = "The solver could not be downloaded."
NOT_STARTED = "The solver could not start."
STOPPED = "The solver stopped responding."


class Question:
    def __init__(
        self,
        number: int,
        request: Json,
        on_reply: Callable[[Json], None],
        on_failure: Callable[[str], None],
    ) -> None:
        self.number, self.request = number, request
        self.on_reply, self.on_failure = on_reply, on_failure
        self.tries = 0


class SearchWorker:
    """`on_status(state, fraction)` hears `loading` with the download's progress, `ready`, `failed`.

    Inside, it goes idle -> downloading -> booting -> ready, and from any of those to failed,
    from which it starts again by itself.
    """

    def __init__(self, on_status: Callable[[str, float], None]) -> None:
        self._on_status = on_status
        self._stage = "idle"
        self._trouble = ""
        self._worker: Any = None
        self._question: Question | None = None
        self._asked = 0
        self._watchdog = Watchdog(self._on_death)
        self._backoff = Backoff(self._download)
        runtime_download.watchers.append(self._on_download)

    def start(self) -> None:
        if self._backoff.exhausted:
            self._backoff.reset()
            self._download()
        elif self._stage == "idle":
            if document.documentElement.hasAttribute("data-runtime-stored"):
                self._boot()
            else:
                self._download()

    def ask(
        self, request: Json, on_reply: Callable[[Json], None], on_failure: Callable[[str], None]
    ) -> None:
        """Replace any earlier request. Replies can follow a failure, once the worker is back."""
        self._asked += 1
        self._question = Question(self._asked, request, on_reply, on_failure)
        self.start()
        if self._stage == "ready":
            self._send()
        elif self._stage == "failed":
            js.setTimeout(self._report_failure, 0)  # never call back before `ask` has returned

    def cancel(self) -> None:
        if self._question and self._stage == "ready":
            self._worker.postMessage("{}")
            self._watchdog.stop()
        self._question = None

    def _download(self) -> None:
        self._stage = "downloading"
        runtime_download.start()
        self._on_status("loading", 0.0)

    def _on_download(self, event: str, fraction: float) -> None:
        if self._stage != "downloading":
            return
        if event == "failed":
            self._fail(NOT_DOWNLOADED)
        elif event == "done":
            self._boot()
        else:
            self._on_status("loading", fraction)

    def _boot(self) -> None:
        self._stage = "booting"
        self._worker = PyWorker(
            RELEASE["worker"],
            type="pyodide",
            version=address(RELEASE["loader"]),
            config={"sync_main_only": True},  # it never touches the DOM, so needs no shared memory
        )
        self._worker.onmessage = self._on_message
        self._worker.ready.catch(self._on_death)
        # If it timed out before, this device may just be slow.
        self._watchdog.watch(BOOT_SECONDS * (1 + self._backoff.failures))
        self._on_status("loading", 1.0)

    def _send(self) -> None:
        if question := self._question:
            question.tries += 1
            message = {"id": question.number, "request": question.request}
            self._worker.postMessage(json.dumps(message))
            self._watchdog.watch(SILENCE_SECONDS)

    def _on_message(self, event: Any) -> None:
        if not isinstance(event.data, str):  # PyScript passes on whatever stopped the interpreter
            self._on_death()
            return
        self._watchdog.feed()
        message = json.loads(event.data)
        if "ready" in message:
            self._watchdog.stop()
            self._stage = "ready"
            self._send()
            self._on_status("ready", 1.0)
        elif self._question and message.get("id") == self._question.number:
            self._deliver(self._question, message)

    def _deliver(self, question: Question, message: Json) -> None:
        if "error" in message or message["reply"]["done"]:
            self._question = None
            self._watchdog.stop()
            self._backoff.reset()
        if "error" in message:
            question.on_failure(message["error"])
        else:
            question.on_reply(message["reply"])

    def _on_death(self, _error: object = None) -> None:
        if self._worker:
            self._worker.onmessage = None
            self._worker.terminate()
            self._worker = None
            self._watchdog.stop()
            self._fail(STOPPED if self._stage == "ready" else NOT_STARTED)

    def _fail(self, trouble: str) -> None:
        self._stage, self._trouble = "failed", trouble
        self._backoff.schedule()
        self._on_status("failed", 0.0)
        self._report_failure()

    def _report_failure(self) -> None:
        if (question := self._question) and self._stage == "failed":
            if question.tries >= MOST_TRIES:
                self._question = None
            question.on_failure(self._trouble)
