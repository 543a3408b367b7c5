"""Analyse: a form for a finished game, the history of reviews, habits, and the judge of openers."""

from typing import Any

from polydle.app.app import App
from polydle.app.late.habits import Habits
from polydle.app.late.opener_judge import OpenerJudge
from polydle.app.late.typed_games import reviewing
from polydle.app.router import go, paste_into_solver
from polydle.app.routes import Route
from polydle.app.screen import Screen
from polydle.i18n import _


class AnalyseScreen(Screen):
    """The way into a review of a game played elsewhere, and what the reviews so far add up to."""

    name = "analyse"
    title = _("Analyse a game")

    def __init__(self, app: App, _route: Route) -> None:
        super().__init__(app.new_scope())
        self.app = app
        self.fields = app.form(self.name, {"game": "", "answer": "", "opener": "", "boards": "1"})
        self.habits = Habits(app, self.scope)
        self.judge = OpenerJudge(app, self, self.habits.give_way)
        self._reading = self.scope.task()
        self.scope.on("analyse", self._analyse)
        self.scope.on("read-file", self.on_paste)
        self.scope.on("delete", self._forget)
        self.grades = app.data.reviews.all()
        app.warm_up()

    def on_stored(self) -> None:
        self.grades = self.app.data.reviews.all()
        self.habits.read()

    def settle(self) -> None:
        self.habits.settle()

    def on_paste(self, item: Any) -> None:
        paste_into_solver(self.app, item)

    def _analyse(self) -> None:
        app = self.app
        steps = reviewing(self.fields["game"], self.fields["answer"], app.data.dictionary)
        self._reading.run(app.notice.tracking(steps), lambda route: go(app, route))

    def _forget(self, link: str) -> None:
        reviews = self.app.data.reviews
        reviews.forget(link)
        self.on_stored()
        self.app.notice.say("", reviews.record.confirmation(_("Removed from your history.")))
