"""What to guess next, for the solver and for hints alike.

Advice comes from the quickest source that has it: the build's own answer for an empty sheet, or
else the worker, with Quick standing in for as long as that is slow or down.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from polydle.app.openings import opening
from polydle.app.searches import SearchQueue
from polydle.solver import quick
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Callable

    from polydle.app.tasks import Task
    from polydle.protocol import AssessReply, AssessRequest, RankRequest, Suggestion

PENDING, READY, FAILED = "pending", "ready", "failed"
QUICK = "quick"
_RANK, _ASSESS = "rank", "assess"


class Question:
    """A request for the worker, and for Quick the set of words left on each open board."""

    def __init__(self, request: RankRequest, boards: list[int], quick_only: bool = False) -> None:
        self.request = request
        self.boards = boards
        self.strategy: str = QUICK if quick_only else request["strategy"]
        self.common_only = False
        """Whether any other word would be void, and so must not be suggested."""
        self.past = 0
        """The request's past answers as a set, for Quick."""

    def is_like(self, other: Question) -> bool:
        return (self.request, self.strategy) == (other.request, other.strategy)


class Adviser:
    """`patience` is how many ms a worker that is up may take before Quick stands in."""

    def __init__(
        self,
        dictionary: Dictionary,
        searches: SearchQueue,
        task: Task,
        patience: int,
        on_change: Callable[[], None],
    ) -> None:
        self._dictionary = dictionary
        self._searches = searches
        self._task = task
        self._patience = patience
        self._on_change = on_change
        self._question: Question | None = None
        self.forget()

    def forget(self) -> None:
        """Drops the question, and all work on it."""
        self._task.cancel()
        self._searches.cancel(_RANK, _ASSESS)
        self._question = None
        self.state = PENDING
        self.source = ""
        """The strategy that the suggestions came from, or "" while there are none yet."""
        self.trouble = ""
        self.suggestions: list[dict[str, Any]] = []
        """As `protocol.Suggestion`, except that Quick gives only `word` and `candidate`."""
        self.assessing = ""
        """The word that the player has asked about, until its figures come."""
        self.assessment: Suggestion | None = None
        self.assessment_trouble = ""

    # The ranking

    def ask(self, question: Question) -> None:
        """Asking the same again changes nothing."""
        if self._question and question.is_like(self._question):
            return
        self.forget()
        self._question = question
        known, request = _opening(question, self._dictionary), question.request
        is_exact = not (request.get("past") or request.get("any_word"))
        if (known and is_exact) or not question.boards:
            self._receive(question, known, True)
        elif question.strategy == QUICK:
            self._run_quick(question)
        else:
            self._search(question)
            if known:  # It is a better stand-in than Quick.
                self._receive(question, known, False)
        self._on_change()

    def settle(self) -> None:
        """Stops refining, and keeps the ranking so far."""
        self._searches.cancel(_RANK)
        self.state, self.trouble = FAILED, "Stopped."
        self._on_change()

    def _search(self, question: Question) -> None:
        def fail(trouble: str) -> None:
            self.state, self.trouble = FAILED, trouble
            if self.source != QUICK:
                self._run_quick(question)
            self._on_change()

        def receive(reply: Any) -> None:
            self._receive(question, reply["suggestions"], reply["done"])

        self._searches.ask(_RANK, question.request, receive, fail)
        if self._searches.ready:
            self._task.later(self._patience, lambda: self._run_quick(question))
        else:
            self._run_quick(question)

    def _run_quick(self, question: Question) -> None:
        def receive(suggestions: list[dict[str, Any]]) -> None:
            self.source, self.suggestions = QUICK, suggestions
            self.state = READY if question.strategy == QUICK else self.state
            self._on_change()

        dismissed, limit = question.request["dismissed"], question.request["limit"]
        steps = quick.ranking(self._dictionary, question.boards, dismissed, limit, question.past)
        self._task.run(steps, receive)

    def _receive(self, question: Question, suggestions: list[dict[str, Any]], done: bool) -> None:
        if question.common_only:
            suggestions = [one for one in suggestions if self._dictionary.is_common(one["word"])]
        self._task.cancel()
        self.source, self.suggestions = question.strategy, suggestions
        self.state, self.trouble = READY if done else PENDING, ""
        self._on_change()

    # One word of the player's

    def assess(self, word: str) -> None:
        def receive(reply: AssessReply) -> None:
            self.assessing, self.assessment, self.assessment_trouble = "", reply["suggestion"], ""
            self._on_change()

        def fail(trouble: str) -> None:
            self.assessment_trouble = trouble
            self._on_change()

        if self._question:
            request: dict[str, Any] = dict(self._question.request)
            request.update({"kind": "assess", "word": word})
            self.assessing, self.assessment, self.assessment_trouble = word, None, ""
            self._searches.ask(_ASSESS, cast("AssessRequest", request), receive, fail)
            self._on_change()


def _opening(question: Question, dictionary: Dictionary) -> list[dict[str, Any]]:
    request = question.request
    if request["rows"] or request["pool"] != "wordle":
        return []
    suggestions = opening(dictionary, question.strategy, request["difficulty"], request["boards"])
    return [entry for entry in suggestions if entry["word"] not in request["dismissed"]]
