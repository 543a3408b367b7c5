"""The review screen. Rows appear as the worker judges them."""

from __future__ import annotations

from polydle.app.app import App
from polydle.app.late.review import explaining, wording
from polydle.app.late.review.comparison import Comparison
from polydle.app.late.review.retry import RetryScreen
from polydle.app.late.review.sheet_subject import subject_of
from polydle.app.review import Review
from polydle.app.router import go
from polydle.app.routes import Route
from polydle.app.screen import Screen
from polydle.app.sharing import offer_sharing
from polydle.i18n import _, pgettext
from polydle.words.nouns import Turn

_KEPT = 3
"""How many finished reviews are kept as they were left, for the player to come back to."""


def open_review(app: App, route: Route) -> Screen:
    """A review, or if its link names a turn, that turn to try again."""
    return ReviewScreen(app, route) if route.turn is None else RetryScreen(app, route)


class ReviewScreen(Screen):
    """The lesson and the rows of a game or a sheet, with any turns that the player has opened."""

    name = "review"
    title = pgettext("noun", "Review")
    review: Review

    def __init__(self, app: App, route: Route) -> None:
        self.subject = subject_of(route, app.data, app.today)
        super().__init__(app.new_scope())
        self.app, self._route = app, route
        self._judging = self.scope.child()
        offer_sharing(app, self, self._share_text)
        self.scope.on("cancel", lambda: self.review.cancel())
        self.scope.on("restart", self._start)
        self.scope.on("compare", self._compare)
        self.scope.on("choose-board", lambda turn, board: self.comparisons[turn].choose(int(board)))
        self.scope.on("what-if", self._ask_what_if)
        self.scope.on("try-again", self._try_again)
        self._last_used: Turn | None = None
        earlier = [one for one in app.left_reviews if self.subject.is_same_as(one.subject)]
        if earlier:
            self._resume(earlier[0])
        else:
            self._start()

    def _resume(self, earlier: ReviewScreen) -> None:
        """Show a finished review as the player left it, without judging it again."""
        self.review = earlier.review
        self.fields, self.shown, self._last_used = {}, earlier.shown, earlier._last_used
        self.comparisons: dict[Turn, Comparison] = {}
        """For each turn that the player has opened."""
        for turn, comparison in earlier.comparisons.items():
            self._add_comparison(turn).resume(comparison)
            self.fields[f"what-if-{turn}"] = earlier.fields.get(f"what-if-{turn}", "")
        self.review.add_to_history(self.subject, self.app.data.reviews, self.app.today)
        if self._last_used is not None:
            self.app.cue("reveal", f"row-{self._last_used}")

    def on_hide(self) -> None:
        if self.review.done:
            others = [
                one for one in self.app.left_reviews if not self.subject.is_same_as(one.subject)
            ]
            self.app.left_reviews = [self] + others[: _KEPT - 1]

    def _start(self) -> None:
        self._judging = self.scope.child(self._judging)
        self.comparisons, self.fields, self.shown = {}, {}, {}
        self.review = Review(self._judging, self.subject.request, self._finish)

    def settle(self) -> None:
        if any(turn >= len(self.review.rows) for turn in self.comparisons):
            self._start()  # The worker was restarted, and the rows that were open have gone.

    def _finish(self) -> None:
        self.review.add_to_history(self.subject, self.app.data.reviews, self.app.today)
        lesson = self.review.lesson
        text = explaining.lesson_text(lesson, self.review, self.subject) if lesson else ""
        self.app.notice.say("", (_("The review is complete.") + " " + text).strip())

    def _compare(self, turn: Turn) -> None:
        """Open a turn's comparison, or fold it away."""
        comparison = self.comparisons.get(turn)
        if comparison:
            comparison.is_open = not comparison.is_open
        else:
            comparison = self._add_comparison(turn)
        self._last_used = turn if comparison.is_open else None

    def _add_comparison(self, turn: Turn) -> Comparison:
        row = self.review.rows[turn]
        self.comparisons[turn] = Comparison(self._judging, self.subject, turn, row)
        return self.comparisons[turn]

    def _try_again(self, turn: Turn, is_from_its_row: bool = True) -> None:
        self._last_used = turn if is_from_its_row else None
        go(self.app, self._route.but(turn=str(turn + 1)))

    def _ask_what_if(self, turn: Turn) -> None:
        self.app.notice.say()
        self.comparisons[turn].ask_what_if(self.fields.get(f"what-if-{turn}", ""))
        self.app.put_keyboard_away("rows")

    def _share_text(self) -> str:
        link = Route("analyse", "", self.subject.dictionary.id).link()
        return wording.share_text(self.subject, self.review, self.app.platform.full_address(link))

    def setting(self, name: str) -> str | None:
        if name == "hard" and self._route.screen == "review/solve":
            return "on" if self.subject.request["difficulty"] else "off"
        return None

    def on_setting(self, name: str) -> None:
        """Judge again if the terms have changed. Hard mode chosen here overrules the link's."""
        app = self.app
        if name == "hard" and self._route.screen == "review/solve":
            self._route = self._route.but(difficulty=app.data.settings.solver_difficulty())
            app.replace_route(self._route)
        subject = subject_of(self._route, app.data, app.today)
        if subject.request != self.subject.request:
            self.subject = subject
            self._start()
