"""The one queue of requests to the worker, which answers them one at a time."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Protocol

from polydle.i18n import _, percent_text

if TYPE_CHECKING:
    from polydle.protocol import Ask, Failed, Replied, Request

MOST_TRIES = 3
"""How often a request is sent, so that one which kills the worker cannot do so for ever."""


class Worker(Protocol):
    """The search worker. It reports back through `SearchQueue.on_status` and `on_message`."""

    def is_stored(self) -> bool:
        """Whether it can start without a download."""

    def start(self) -> None:
        """Start it, unless it has started. After a failure, it starts again by itself."""

    def ask(self, message: Ask, attachment: object) -> None: ...
    def cancel(self) -> None: ...


class Search:
    """A place in the queue, from `Scope.search`. A new request replaces the one that it holds."""

    def __init__(self, queue: SearchQueue, run: Callable[..., Any]) -> None:
        self.queue = queue
        self._run = run

    def ask(
        self,
        request: Request,
        on_reply: Callable[[Any], None],
        on_failure: Callable[[str], None],
        attachment: object = None,
    ) -> None:
        """Queue a request. An attachment is an array of bytes that is too large to go in it.

        Neither callback is called before this returns. If the worker fails and then revives,
        replies follow the failure.
        """
        self.request, self.attachment, self.tries = request, attachment, 0
        self.on_reply: Callable[[Any], None] = lambda reply: self._run(on_reply, reply)
        self.on_failure: Callable[[str], None] = lambda trouble: self._run(on_failure, trouble)
        self.queue.add(self)

    def cancel(self) -> None:
        self.queue.cancel(self)


class SearchQueue:
    """Sends waiting searches to the worker, which it makes only when one is first needed."""

    def __init__(
        self,
        new_worker: Callable[[SearchQueue], Worker],
        set_timer: Callable[[int, Callable[[], None]], int],
        on_status: Callable[[], object],
    ) -> None:
        self._new_worker = new_worker
        self._made: Worker | None = None
        self._set_timer = set_timer
        self._on_status = on_status
        self._waiting: list[Search] = []
        self._running: Search | None = None
        self._sent = 0
        """The id of the latest request sent. Replies to any other are stale."""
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

    def status(self, working: str, loading: str = "") -> str:
        """What to tell a player who is waiting for a search, or first for the worker to load."""
        loading = loading or _("Loading the solver…")
        return working if self.ready else f"{loading} {percent_text(self.loaded)}"

    def warm_up(self) -> None:
        self._worker.start()

    def add(self, search: Search) -> None:
        self._waiting = [other for other in self._waiting if other is not search] + [search]
        self.warm_up()
        self._advance(replaced=search is self._running)
        if self.trouble:
            self._set_timer(0, self._report_trouble)

    def cancel(self, *searches: Search) -> None:
        self._waiting = [search for search in self._waiting if search not in searches]
        self._advance()

    def on_status(self, ready: bool, loaded: float, trouble: str) -> None:
        self.ready, self.loaded, self.trouble = ready, loaded, trouble
        self._running = None
        self._advance()
        self._report_trouble()
        self._on_status()

    def on_message(self, message: Replied | Failed) -> None:
        search = self._running
        if search is None or message["id"] != self._sent:
            return
        if "error" in message or message["reply"]["done"]:
            self.cancel(search)
        if "error" in message:
            search.on_failure(message["error"])
        else:
            search.on_reply(message["reply"])

    def _advance(self, replaced: bool = False) -> None:
        """Have the worker turn to the first search, unless it is on that very request already."""
        first = self._waiting[0] if self._waiting else None
        if not self.ready or (first is self._running and not replaced):
            return
        self._running = first
        if first is None:
            self._worker.cancel()
        else:
            first.tries += 1
            self._sent += 1
            self._worker.ask({"id": self._sent, "request": first.request}, first.attachment)

    def _report_trouble(self) -> None:
        if self.trouble:
            failed = self._waiting
            self._waiting = [search for search in failed if search.tries < MOST_TRIES]
            for search in failed:
                search.on_failure(self.trouble)
