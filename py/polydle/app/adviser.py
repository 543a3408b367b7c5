"""What to guess next, for the solver and for hints alike.

Advice comes from the quickest source that has it: a known answer for an empty sheet, or else the
worker, with the stand-in's advice for as long as that is slow or down.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, cast

from polydle.app.openings import opening
from polydle.app.scope import Scope
from polydle.i18n import _
from polydle.solver import quick, stand_in
from polydle.solver.odds import DealtOdds, Odds
from polydle.words.dictionary import Dictionary
from polydle.words.nouns import WordSet

if TYPE_CHECKING:
    from polydle.protocol import AssessReply, AssessRequest, RankRequest, Suggestion

PENDING, READY, FAILED = "pending", "ready", "failed"
QUICK, STAND_IN = "quick", "stand-in"


class Question:
    """A request for the worker, with what the page needs to answer it instead."""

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
    """Answers one question.

    `patience` is how many ms the worker has before the stand-in starts. `remembered` is the answer
    that the worker gave to this very question before, if that was kept.
    """

    def __init__(
        self,
        scope: Scope,
        dictionary: Dictionary,
        question: Question,
        patience: int,
        remembered: list[dict[str, Any]] | None = None,
    ) -> None:
        self.scope = scope
        self.question = question
        self._dictionary = dictionary
        self._task, self._ranking, self._assessing = scope.task(), scope.search(), scope.search()
        self.state = PENDING
        self.source = ""
        """The strategy that the suggestions came from, or STAND_IN. At first it is empty."""
        self.trouble = ""
        self.suggestions: list[dict[str, Any]] = []
        """As `protocol.Suggestion`, except that the page's own have only `word` and `candidate`."""
        self.assessing = ""
        """The word that the player has asked about, until its figures come."""
        self.assessment: Suggestion | None = None
        self.assessment_trouble = ""
        if remembered:
            self._receive({"suggestions": remembered, "done": True})
        else:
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
            if known:  # The usual opening is the best stand-in.
                self._receive({"suggestions": known, "done": False})
            else:  # Even a worker that is down gets a timer, so that the key is drawn first.
                self._task.later(patience if self._ranking.queue.ready else 0, self._stand_in)

    def _opening(self) -> list[dict[str, Any]]:
        request, strategy = self.question.request, self.question.strategy
        if request["rows"] or "among" in request or request["pool"] != "wordle":
            return []
        built = opening(self._dictionary, strategy, request["difficulty"], request["boards"])
        return [entry for entry in built if entry["word"] not in request["dismissed"]]

    def stop_refining(self) -> None:
        """Stop the search, and keep the ranking so far."""
        self._ranking.cancel()
        self.state, self.trouble = FAILED, _("Stopped.")

    def _receive(self, reply: dict[str, Any]) -> None:
        self._task.cancel()
        self._show(self.question.strategy, reply["suggestions"])
        self.state, self.trouble = READY if reply["done"] else PENDING, ""

    def _show(self, source: str, suggestions: list[dict[str, Any]]) -> None:
        """Take these suggestions, less any that is vulgar or that the game would count as void."""
        dictionary, common_only = self._dictionary, self.question.common_only
        self.source = source
        self.suggestions = [
            one
            for one in suggestions
            if not dictionary.is_vulgar(one["word"])
            and (dictionary.is_common(one["word"]) or not common_only)
        ]

    def _fail(self, trouble: str) -> None:
        self.state, self.trouble = FAILED, trouble
        if not self.suggestions:
            self._stand_in()

    def _run_quick(self) -> None:
        question = self.question
        dismissed, limit = question.request["dismissed"], question.request["limit"]
        steps = quick.ranking(self._dictionary, question.boards, dismissed, limit, question.past)
        self._task.run(steps, lambda ranked: self._receive({"suggestions": ranked, "done": True}))

    def _stand_in(self) -> None:
        question, request, dictionary = self.question, self.question.request, self._dictionary
        is_dealt = request["pool"] == "game"
        odds = DealtOdds(dictionary) if is_dealt else Odds(dictionary, question.past)
        steps = stand_in.ranking(odds, question.boards, request["dismissed"], request["limit"])
        self._task.run(steps, lambda ranked: self._show(STAND_IN, ranked))

    def assess(self, word: str) -> None:
        """Ask how a word of the player's own would do in the same position."""

        def receive(reply: AssessReply) -> None:
            self.assessing, self.assessment, self.assessment_trouble = "", reply["suggestion"], ""

        def fail(trouble: str) -> None:
            self.assessment_trouble = trouble

        request = cast("AssessRequest", dict(self.question.request, kind="assess", word=word))
        self.forget_assessment()
        self.assessing = word
        self._assessing.ask(request, receive, fail)

    def forget_assessment(self) -> None:
        self._assessing.cancel()
        self.assessing, self.assessment, self.assessment_trouble = "", None, ""
