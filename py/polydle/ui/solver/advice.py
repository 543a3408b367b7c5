"""Gets suggestions for a sheet from the quickest source that has them, and says which it was."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.app.openings import opening
from polydle.app.solve import SUGGESTIONS, Solve
from polydle.browser.clock import Task
from polydle.solver import quick
from polydle.words.dictionary import is_single

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.ui.shell import Shell

    Json = dict[str, Any]

PENDING, READY, FAILED = "pending", "ready", "failed"
_PATIENCE_MS = 120
"""A worker that is up usually answers within this, and Quick would only flicker."""


class Advice:
    """The build's openings, then the worker, with Quick standing in while that is slow or dead."""

    def __init__(self, shell: Shell, solve: Solve, on_change: Callable[[], None]) -> None:
        self._shell = shell
        self._solve = solve
        self._on_change = on_change
        self._task = Task()
        self._request: Json = {}
        self._asked_word = ""
        self.state = PENDING
        self.source = ""
        """The strategy that the suggestions came from, or "" while there are none yet."""
        self.trouble = ""
        self.suggestions: list[Json] = []
        self.assessed: Json | None = None

    def refresh(self) -> None:
        """Starts a search if the question has changed, which cancels the last."""
        request = self._solve.request()
        if request == self._request:
            return
        self.stop()
        self._request, self._asked_word, self.assessed = request, "", None
        self.state, self.source, self.trouble, self.suggestions = PENDING, "", "", []
        known = self._opening()
        if known or not self._solve.live_boards():
            self._receive({"suggestions": known, "done": True})
        elif request["strategy"] == "quick":
            self._run_quick()
        else:
            self._shell.worker.ask(request, self._receive, self._fail)
            if self._shell.worker_status[0] == "ready":
                self._task.later(_PATIENCE_MS, self._run_quick)
            else:
                self._run_quick()
        self._on_change()

    def stop(self) -> None:
        self._task.cancel()
        self._shell.stop_search()

    def settle(self) -> None:
        """Stops refining, and keeps the ranking so far."""
        self._shell.stop_search()
        self.state, self.trouble = FAILED, "Stopped."
        self._on_change()

    def assess(self, word: str) -> None:
        """The worker takes one request at a time, so this waits for the ranking."""
        self._asked_word, self.assessed = word, None
        if self.state != PENDING:
            self._send_word()

    def is_answer(self) -> bool:
        """Whether the top suggestion is the last word left on the only open board."""
        solve = self._solve
        boards = solve.live_boards()
        return len(boards) == 1 and is_single(solve.words(boards[0]))

    def _opening(self) -> list[Json]:
        request = self._request
        if request["rows"]:
            return []
        suggestions = opening(request["strategy"], request["hard"], request["boards"])
        return [entry for entry in suggestions if entry["word"] not in request["dismissed"]]

    def _run_quick(self) -> None:
        solve = self._solve
        boards = [solve.words(board) for board in solve.live_boards()]
        steps = quick.ranking(solve.dictionary, boards, solve.dismissed, SUGGESTIONS)
        self._task.run(steps, self._receive_quick)

    def _receive_quick(self, suggestions: list[Json]) -> None:
        if self._request["strategy"] == "quick":
            self._receive({"suggestions": suggestions, "done": True})
        else:
            self.source, self.suggestions = "quick", suggestions
            self._on_change()

    def _receive(self, reply: Json) -> None:
        self._task.cancel()
        self.source, self.suggestions = self._request["strategy"], reply["suggestions"]
        self.state, self.trouble = READY if reply["done"] else PENDING, ""
        if reply["done"] and self._asked_word:
            self._send_word()
        self._on_change()

    def _fail(self, trouble: str) -> None:
        self.state, self.trouble = FAILED, trouble
        if self.source != "quick":
            self._run_quick()
        self._on_change()

    def _send_word(self) -> None:
        request = self._request.copy()
        request.update({"kind": "assess", "word": self._asked_word})
        if request["strategy"] == "quick":
            request["strategy"] = "best"
        self._shell.worker.ask(request, self._receive_word, self._shell.notice.complain)

    def _receive_word(self, reply: Json) -> None:
        if reply["done"]:
            self.assessed, self._asked_word = reply["suggestion"], ""
            self._on_change()
