"""What to guess next, for the solver and for hints alike.

Advice comes from the quickest source that has it: the build's own answer for an empty sheet, or
else the worker, with Quick standing in for as long as that is slow or down.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from polydle.app.openings import opening
from polydle.app.scope import Scope
from polydle.solver import quick
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import WordSet

if TYPE_CHECKING:
    from polydle.protocol import AssessReply, AssessRequest, RankRequest, Suggestion

PENDING, READY, FAILED = "pending", "ready", "failed"
QUICK = "quick"


class Question:
    """A request for the worker, with what Quick needs to answer it instead."""

    def __init__(
        self,
        request: RankRequest,
        boards: list[WordSet],
        quick_only: bool = False,
        common_only: bool = False,
        past: WordSet = 0,
    ) -> None:
        self.request = request
        self.boards = boards
        """The set of words left on each open board."""
        self.strategy: str = QUICK if quick_only else request["strategy"]
        self.common_only = common_only
        """Whether any other word would be void, and so must not be suggested."""
        self.past = past
        """The request's past answers, as a set."""


class Adviser:
    """Answers one question. `patience` is how many ms the worker has before Quick stands in."""

    def __init__(
        self, scope: Scope, dictionary: Dictionary, question: Question, patience: int
    ) -> None:
        self.scope = scope
        self.question = question
        self._dictionary = dictionary
        self._task, self._ranking, self._assessing = scope.task(), scope.search(), scope.search()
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
        self._begin(patience)

    def _begin(self, patience: int) -> None:
        question, request = self.question, self.question.request
        known = self._opening()
        is_exact = not (request.get("past") or request.get("any_word"))
        if (known and is_exact) or not question.boards:
            self._receive({"suggestions": known, "done": True})
        elif question.strategy == QUICK:
            self._run_quick()
        else:
            self._ranking.ask(request, self._receive, self._fail)
            if known:  # The usual opening is a better stand-in than Quick.
                self._receive({"suggestions": known, "done": False})
            elif self._ranking.queue.ready:
                self._task.later(patience, self._run_quick)
            else:
                self._run_quick()

    def _opening(self) -> list[dict[str, Any]]:
        request, strategy = self.question.request, self.question.strategy
        if request["rows"] or "among" in request or request["pool"] != "wordle":
            return []
        built = opening(self._dictionary, strategy, request["difficulty"], request["boards"])
        return [entry for entry in built if entry["word"] not in request["dismissed"]]

    def stop_refining(self) -> None:
        """Stop the search, and keep the ranking so far."""
        self._ranking.cancel()
        self.state, self.trouble = FAILED, "Stopped."

    def _receive(self, reply: dict[str, Any]) -> None:
        suggestions = reply["suggestions"]
        if self.question.common_only:
            suggestions = [one for one in suggestions if self._dictionary.is_common(one["word"])]
        self._task.cancel()
        self.source, self.suggestions = self.question.strategy, suggestions
        self.state, self.trouble = READY if reply["done"] else PENDING, ""

    def _fail(self, trouble: str) -> None:
        self.state, self.trouble = FAILED, trouble
        if self.source != QUICK:
            self._run_quick()

    def _run_quick(self) -> None:
        def receive(suggestions: list[dict[str, Any]]) -> None:
            self.source, self.suggestions = QUICK, suggestions
            self.state = READY if question.strategy == QUICK else self.state

        question = self.question
        dismissed, limit = question.request["dismissed"], question.request["limit"]
        steps = quick.ranking(self._dictionary, question.boards, dismissed, limit, question.past)
        self._task.run(steps, receive)

    def assess(self, word: str) -> None:
        """Ask how a word of the player's own would do in the same position."""

        def receive(reply: AssessReply) -> None:
            self.assessing, self.assessment, self.assessment_trouble = "", reply["suggestion"], ""

        def fail(trouble: str) -> None:
            self.assessment_trouble = trouble

        request = cast("AssessRequest", dict(self.question.request, kind="assess", word=word))
        self.assessing, self.assessment, self.assessment_trouble = word, None, ""
        self._assessing.ask(request, receive, fail)
