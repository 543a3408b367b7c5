"""The one queue of requests to the search worker, which answers them one at a time.

Each request has a *topic*, such as the solver's ranking. A new request replaces an older one on
the same topic, and waits its turn behind any other.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.app.tasks import Task
    from polydle.protocol import Ask, Failed, Replied, Request

MOST_TRIES = 3
"""So that a request which kills the worker cannot do so for ever."""


class Worker(Protocol):
    """It reports back through `SearchQueue.on_status` and `SearchQueue.on_message`."""

    def is_stored(self) -> bool:
        """Whether it can start without a download."""

    def start(self) -> None:
        """Does nothing if it has started. After a failure, it starts again by itself."""

    def ask(self, message: Ask, attachment: object) -> None: ...

    def cancel(self) -> None: ...


class _Search:
    def __init__(
        self,
        number: int,
        topic: str,
        request: Request,
        on_reply: Callable[[Any], None],
        on_failure: Callable[[str], None],
    ) -> None:
        self.number, self.topic, self.request = number, topic, request
        self.on_reply, self.on_failure = on_reply, on_failure
        self.attachment: object = None
        self.tries = 0


class SearchQueue:
    """The worker is made only when it is first needed. `on_change` hears of its status."""

    def __init__(
        self, new_worker: Callable[[SearchQueue], Worker], task: Task, on_change: Callable[[], None]
    ) -> None:
        self._new_worker = new_worker
        self._made: Worker | None = None
        self._task = task
        self._on_change = on_change
        self._waiting: list[_Search] = []
        self._running: _Search | None = None
        self._asked = 0
        self.ready = False
        self.loaded = 0.0
        """How much of the worker's download has arrived."""
        self.trouble = ""
        """Why the worker is down, while it is."""

    @property
    def _worker(self) -> Worker:
        self._made = self._made or self._new_worker(self)
        return self._made

    def is_at_hand(self) -> bool:
        """Whether a search would cost the player no download."""
        return self.ready or self._worker.is_stored()

    def warm_up(self) -> None:
        self._worker.start()

    def ask(
        self,
        topic: str,
        request: Request,
        on_reply: Callable[[Any], None],
        on_failure: Callable[[str], None],
        attachment: object = None,
    ) -> None:
        """Neither is called before this returns. Replies follow a failure if the worker revives.

        An attachment is a JavaScript array of bytes, too large to go in the request.
        """
        self._asked += 1
        search = _Search(self._asked, topic, request, on_reply, on_failure)
        search.attachment = attachment
        self._waiting = [other for other in self._waiting if other.topic != topic] + [search]
        self.warm_up()
        self._advance()
        if self.trouble:
            self._task.later(0, self._report_trouble)

    def cancel(self, *topics: str) -> None:
        self._waiting = [search for search in self._waiting if search.topic not in topics]
        self._advance()

    # News from the worker

    def on_status(self, ready: bool, loaded: float, trouble: str) -> None:
        self.ready, self.loaded, self.trouble = ready, loaded, trouble
        self._running = None
        self._advance()
        self._report_trouble()
        self._on_change()

    def on_message(self, message: Replied | Failed) -> None:
        search = self._running
        if search is None or message["id"] != search.number:
            return
        if "error" in message or message["reply"]["done"]:
            self.cancel(search.topic)
        if "error" in message:
            search.on_failure(message["error"])
        else:
            search.on_reply(message["reply"])

    def _advance(self) -> None:
        first = self._waiting[0] if self._waiting else None
        if not self.ready or first is self._running:
            return
        self._running = first
        if first is None:
            self._worker.cancel()
        else:
            first.tries += 1
            self._worker.ask({"id": first.number, "request": first.request}, first.attachment)

    def _report_trouble(self) -> None:
        if self.trouble:
            told = self._waiting
            self._waiting = [search for search in told if search.tries < MOST_TRIES]
            for search in told:
                search.on_failure(self.trouble)
