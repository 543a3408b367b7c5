"""A review as the worker's findings arrive, for its own screen, a result or a "what if?"."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.scope import Action, Scope
from polydle.app.subject import Subject
from polydle.i18n import _
from polydle.saves.reviews import Grade, Reviews

if TYPE_CHECKING:
    from typing import Literal

    from polydle.protocol import Lesson, ReviewReply, ReviewRequest, ReviewRow, RivalMove

_FIRST_GRADE = _(
    "This game keeps the skill and luck with which it was first graded. "
    "Each guess has been judged again, so its own figures may differ."
)
_OTHER_TERMS = _("Your history keeps this game's first grade. Remove it there to grade it afresh.")


class Review:
    """Runs a review in the worker and collects its rows. `on_done` is called after the last."""

    def __init__(self, scope: Scope, request: ReviewRequest, on_done: Action | None = None) -> None:
        self.scope = scope
        self.request = request
        self._on_done = on_done
        self._clear()
        self._search = scope.search()
        self._search.ask(request, self._receive, self._fail)

    def _clear(self) -> None:
        self.rows: list[ReviewRow] = []
        self.lesson: Lesson | None = None
        """It comes with the last row."""
        self.rival: list[RivalMove] = []
        """The solver's own game on the same puzzle."""
        self._first_grade: Grade | None = None
        self._remark = ""
        self.done = False
        self.halted = ""
        """Why it has stopped short, if it has."""

    @property
    def working(self) -> bool:
        return not (self.done or self.halted)

    def cancel(self) -> None:
        self._search.cancel()
        self.halted = "" if self.done else _("Cancelled.")

    def average(self, score: Literal["skill", "luck"]) -> float | None:
        """The mean score of the rows, or for a game that is in the history, its first grade."""
        if self._first_grade:
            return self._first_grade.skill if score == "skill" else self._first_grade.luck
        values = [row[score] for row in self.rows if score in row]
        return sum(values) / len(values) if values else None

    def add_to_history(self, subject: Subject, history: Reviews, today: str) -> None:
        """Add a complete review to the history. If the game has a grade there, that stands."""
        self._first_grade, self._remark = None, ""
        skill, luck, grade = self.average("skill"), self.average("luck"), subject.grade
        if not subject.label:
            return
        is_its_grade = grade is not None and not subject.is_overruled
        if grade is None and skill is not None and luck is not None:
            is_its_grade = history.note(subject.for_history(), today, skill, luck)
        if is_its_grade and self.lesson:
            history.note_habits(subject.review_link, self.lesson["habits"])
        if grade and f"{skill or 0:.0f} {luck or 0:.0f}" != f"{grade.skill} {grade.luck}":
            self._first_grade = None if subject.is_overruled else grade
            self._remark = _OTHER_TERMS if subject.is_overruled else _FIRST_GRADE

    def status(self) -> str:
        """What it is doing, or why it has stopped short."""
        guesses = len(self.request.get("guesses") or self.request.get("rows", []))
        if self.request.get("what_if"):
            doing = _("Playing it out…")
        elif len(self.rows) < guesses:
            doing = _("Judging guess {turn} of {total}…", turn=len(self.rows) + 1, total=guesses)
        else:
            doing = _("The solver is playing its own game…")
        return self._search.queue.status(doing) if self.working else self.halted or self._remark

    def _receive(self, reply: ReviewReply) -> None:
        if "start" in reply:  # It comes again if the worker had to be restarted.
            self._clear()
        elif "row" in reply:
            self.rows.append(reply["row"])
            self.lesson = reply.get("lesson")
        elif "rival" in reply:
            self.rival.append(reply["rival"])
        self.done = reply["done"]
        if self.done and self._on_done:
            self._on_done()

    def _fail(self, trouble: str) -> None:
        self.halted = trouble + " " + _("A review needs the solver.")
