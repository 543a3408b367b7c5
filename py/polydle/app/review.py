"""A review, as the worker's findings arrive."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.review_subjects import Subject
from polydle.app.searches import SearchQueue
from polydle.saves.reviews import Grade, Reviews

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Literal

    from polydle.protocol import ReviewReply, ReviewRequest, ReviewRow, RivalMove

_FIRST_GRADE = (
    "Skill and luck are as they were first graded. Each guess has been judged again, "
    "and the settings may have changed since."
)
_OTHER_TERMS = "Your history keeps this game's first grade. Remove it there to grade it afresh."


class Review:
    """Reviews with different topics wait for each other, and one replaces another of its own."""

    def __init__(
        self,
        request: ReviewRequest,
        searches: SearchQueue,
        on_change: Callable[[], None],
        topic: str = "review",
    ) -> None:
        self.request = request
        self._searches = searches
        self._on_change = on_change
        self._topic = topic
        self._reset()

    def _reset(self) -> None:
        self.rows: list[ReviewRow] = []
        self.rival: list[RivalMove] = []
        """The solver's own game on the same puzzle."""
        self.done = False
        self.halted = ""
        """Why it has stopped short, if it has."""
        self._grade: Grade | None = None
        """The grade in the history, which stands in for the averages of a complete review."""
        self._remark = ""

    @property
    def working(self) -> bool:
        return not (self.done or self.halted)

    def start(self) -> None:
        self._reset()
        self._searches.ask(self._topic, self.request, self._receive, self._fail)

    def cancel(self) -> None:
        self._searches.cancel(self._topic)
        if not self.done:
            self.halted = "Cancelled."

    def average(self, score: Literal["skill", "luck"]) -> float | None:
        if self._grade:
            return self._grade.skill if score == "skill" else self._grade.luck
        values = [row[score] for row in self.rows if score in row]
        return sum(values) / len(values) if values else None

    def note(self, subject: Subject, history: Reviews, today: str) -> None:
        """Adds a complete review to the history. If the game has a grade there, that stands."""
        skill, luck, grade = self.average("skill"), self.average("luck"), subject.grade
        if not (self.done and subject.label) or skill is None or luck is None:
            return
        if grade is None:
            history.note(subject.for_history(), today, skill, luck)
        elif f"{skill:.0f} {luck:.0f}" != f"{grade.skill} {grade.luck}":
            self._grade = None if subject.is_overruled else grade
            self._remark = _OTHER_TERMS if subject.is_overruled else _FIRST_GRADE

    def status(self) -> str:
        guesses = len(self.request.get("guesses") or self.request.get("rows", []))
        if not self.working:
            return self.halted or self._remark
        if not self._searches.ready:
            return f"Loading the solver ({100 * self._searches.loaded:.0f}%)…"
        if self.request.get("what_if"):
            return "Playing it out…"
        if len(self.rows) < guesses:
            return f"Judging guess {len(self.rows) + 1:,} of {guesses:,}…"
        return "The solver is playing its own game…"

    def _receive(self, reply: ReviewReply) -> None:
        if "start" in reply:  # It comes again if the worker had to be restarted.
            self._reset()
        elif "row" in reply:
            self.rows.append(reply["row"])
        elif "rival" in reply:
            self.rival.append(reply["rival"])
        self.done = reply["done"]
        self._on_change()

    def _fail(self, trouble: str) -> None:
        self.halted = trouble + " A review needs it."
        self._on_change()
