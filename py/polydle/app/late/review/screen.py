"""The review screen. Rows appear as the worker judges them."""

from polydle.app.app import App
from polydle.app.late.review import wording
from polydle.app.late.review.comparison import Comparison
from polydle.app.late.review.sheet_subject import subject_of
from polydle.app.review import Review
from polydle.app.routes import Route
from polydle.app.screen import Screen
from polydle.app.sharing import offer_sharing
from polydle.words.nouns import Turn


class ReviewScreen(Screen):
    name = "review"
    title = "Review"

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
        self._start()

    def _start(self) -> None:
        self._judging = self.scope.child(self._judging)
        self.odds = self.subject.odds()
        self.comparisons: dict[int, Comparison] = {}
        """For each turn that the player has opened."""
        self.fields, self.shown = {}, {}
        self.review = Review(self._judging, self.subject.request, self._finish)

    def settle(self) -> None:
        if any(turn >= len(self.review.rows) for turn in self.comparisons):
            self._start()  # The worker was restarted, and the rows that were open have gone.

    def _finish(self) -> None:
        self.review.add_to_history(self.subject, self.app.data.reviews, self.app.today)
        self.app.notice.say("", "The review is complete.")

    def _compare(self, turn: Turn) -> None:
        if turn not in self.comparisons:
            row = self.review.rows[turn]
            self.comparisons[turn] = Comparison(self._judging, self.subject, self.odds, turn, row)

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
