"""The Analyse screen."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.opener_judge import OpenerJudge
from polydle.app.reading_job import ReadingJob
from polydle.app.review_links import typed_game_steps
from polydle.browser import dom, location, transfer
from polydle.browser.clock import Task
from polydle.game.calendar import spelled
from polydle.saves.reviews import Grade
from polydle.ui.kit.line_chart import LineChart
from polydle.ui.kit.screen import Context, Screen
from polydle.ui.kit.view import View
from polydle.words.catalogue import DEFAULT
from polydle.words.errors import BadInput
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.browser.dom import Element

_CHARTED, _LISTED = 60, 5


class AnalyseScreen(Screen):
    name = "analyse"
    title = "Analyse a game"

    def __init__(self, context: Context) -> None:
        super().__init__(context, "analyse")
        self._judge = OpenerJudge(context.data, context.searches, self._draw_opener)
        self._text_job = ReadingJob(Task(), context.notice.say, context.notice.complain)
        self._chart = LineChart("Your latest reviews", "skill", "luck")
        self._listed = _LISTED
        self.actions = {
            "analyse": self._analyse,
            "choose-file": lambda _: self.part("file").click(),
            "read-file": lambda chooser: self.on_incoming(transfer.chosen_file(chooser)),
            "judge": self._judge_opener,
            "forget": self._forget,
            "more-grades": self._show_more,
        }
        dictionary = context.data.dictionary
        if dictionary.id != DEFAULT:
            self.attribute("game", "placeholder", dictionary.example + " …")
            self.attribute("opener", "placeholder", dictionary.example)
        self.fill("chart", [self._chart.root])

    def opened(self) -> None:
        self.draw()
        if not dom.saving_data():
            self.context.searches.warm_up()

    def closed(self) -> None:
        self._judge.cancel()
        self._text_job.cancel()

    def on_incoming(self, item: object) -> None:
        self.pass_to_solver(item)

    def on_stored(self) -> None:
        self.draw()

    def on_worker(self) -> None:
        self._draw_opener()

    def draw(self) -> None:
        grades = self.context.data.reviews.all()
        recent = grades[-_CHARTED:]
        self.show("history", bool(grades))
        self.show("chart", len(grades) > 1)
        self.show("more", len(grades) > self._listed)
        if not grades:
            return
        self.text("count", f"{len(grades):,}")
        self.text("skill", f"{sum([grade.skill for grade in grades]) / len(grades):.0f}")
        self.text("luck", f"{sum([grade.luck for grade in grades]) / len(grades):.0f}")
        lines = ([g.skill / 100 for g in recent], [g.luck / 100 for g in recent])
        ends = [(at, spelled(recent[at].date)[:-5]) for at in (0, len(recent) - 1)]
        self._chart.draw(lines, len(recent) - 1, [(0, "0"), (0.5, "50"), (1, "100")], ends)
        self.fill("grades", [_grade(grade) for grade in reversed(grades[-self._listed :])])

    def _analyse(self, _form: Element) -> None:
        text, answer = self.part("game").value, self.part("answer").value
        steps = typed_game_steps(text, answer, self.context.data.dictionary)
        self._text_job.start(steps, location.go)

    def _forget(self, button: Element) -> None:
        data = self.context.data
        data.reviews.forget(button.getAttribute("data-link"))
        self.draw()
        self.context.notice.say("", data.reviews.record.confirmation("Removed from your history."))

    def _show_more(self, _button: Element) -> None:
        self._listed += _CHARTED
        self.draw()

    def _judge_opener(self, _form: Element) -> None:
        self.context.notice.say()
        try:
            self._judge.ask(self.part("opener").value)
        except BadInput as problem:  # The page's own message may be out of sight.
            self.text("verdict", str(problem))
            raise
        self.part("opener").blur()  # A phone's keyboard would cover the reply.

    def _draw_opener(self) -> None:
        judge = self._judge
        self.text("verdict", judge.verdict())
        self.boolean("verdict", "aria-busy", judge.working)
        self.show("openers", bool(judge.figures))
        rows = [dom.make("tr") for _ in judge.figures]
        for row, figures in zip(rows, judge.figures):
            row.append(dom.make("th", capitals(" + ".join(figures["words"])), {"scope": "row"}))
            cells = f"{figures['expected']:.2f} {figures['left']:.1f} {figures['bits']:.2f}"
            if len(figures["words"]) < len(judge.figures[0]["words"]):
                cells = cells.split()[0] + " – –"  # One guess tells less than two, of course.
            row.append(*[dom.make("td", cell) for cell in cells.split()])
        self.fill("figures", rows)
        if rows:
            dom.bring_into_view(self.part("verdict"), self.part("openers"))
            self.context.notice.say("", judge.verdict())


def _grade(grade: Grade) -> Element:
    view = View("unfinished")
    view.attribute("link", "href", grade.link)
    view.text("title", grade.label)
    view.text("note", f"Skill {grade.skill} · Luck {grade.luck} · {spelled(grade.date)}")
    view.attribute("delete", "data-action", "forget")
    view.attribute("delete", "data-link", grade.link)
    view.attribute("delete", "aria-label", f"Remove {grade.label} from your history")
    return view.root
