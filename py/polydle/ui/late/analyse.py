"""The drawing of Analyse."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.late.analyse import AnalyseScreen
from polydle.app.late.history_label import label_text
from polydle.app.late.review.wording import skill_and_luck
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.game.calendar import spelled
from polydle.i18n import _, number_text, pgettext
from polydle.saves.reviews import Grade
from polydle.ui.kit.list_item import removable_item
from polydle.ui.kit.view import ScreenView, View
from polydle.ui.kit.words import written
from polydle.ui.late.line_chart import LineChart
from polydle.words.catalogue import DEFAULT
from polydle.words.phrases import capitals

if TYPE_CHECKING:
    from polydle.protocol import OpenerFigures

_CHARTED, _FIRST_LISTED = 60, 5


class AnalyseView(ScreenView):
    """The form, the habit, the history with its chart, and the judge of openers."""

    def __init__(self, screen: AnalyseScreen) -> None:
        super().__init__("analyse")
        self._screen, dictionary = screen, screen.app.data.dictionary
        self._chart = LineChart(
            _("Your latest reviews"),
            pgettext("chart legend", "skill"),
            pgettext("chart legend", "luck"),
        )
        self.fill("chart", [self._chart.root])
        # The examples are words of the dictionary, whatever the language of the interface.
        game, opener = dictionary.example + " …", dictionary.example
        if dictionary.id == DEFAULT:
            game, opener = "crane moist hotel", "adieu story"
        self.attribute("game", "placeholder", game)
        self.attribute("opener", "placeholder", opener)

    def draw(self) -> None:
        grades, judge = self._screen.grades, self._screen.judge
        listed = self._screen.shown.get("grades", _FIRST_LISTED)
        self.show("history", bool(grades))
        if grades and self.changed("grades", (grades, listed)):
            self._draw_history(grades, listed)
        self._draw_habit()
        self.text("judgement", judge.text())
        self.boolean("judgement", "aria-busy", judge.working)
        self.show("openers", bool(judge.figures))
        if self.changed("figures", judge.figures):
            self.fill("figures", _opener_rows(*judge.figures) if judge.figures else [])

    def _draw_habit(self) -> None:
        habits = self._screen.habits
        self.show("habits", bool(self._screen.grades))
        self.flag("habit", "data-found", habits.habit is not None)
        self.show("habit-heading", habits.habit is not None)
        self.text("habit-heading", habits.heading())
        self.text("habit-text", habits.text())
        if self.changed("positions", habits.positions):
            self.fill("positions", [_position(*position) for position in habits.positions])

    def _draw_history(self, grades: list[Grade], listed: int) -> None:
        recent = grades[-_CHARTED:]
        self.text("count", number_text(len(grades)))
        self.text("skill", number_text(sum([grade.skill for grade in grades]) / len(grades)))
        self.text("luck", number_text(sum([grade.luck for grade in grades]) / len(grades)))
        lines = ([g.skill / 100 for g in recent], [g.luck / 100 for g in recent])
        ends = [(at, spelled(recent[at].date)) for at in (0, len(recent) - 1)]
        self._chart.draw(lines, len(recent) - 1, [(0, "0"), (0.5, "50"), (1, "100")], ends)
        self.show("chart", len(grades) > 1)
        today = self._screen.app.today
        self.fill("grades", [_grade(grade, today) for grade in reversed(grades[-listed:])])
        self.show("more", len(grades) > listed)
        self.args("more", "grades", listed + _CHARTED)


def _position(title: str, note: str, link: str) -> Element:
    view = View("habit-position")
    view.attribute("link", "href", link)
    view.text("title", title)
    view.text("note", note)
    return view.root


def _grade(grade: Grade, today: str) -> Element:
    label = label_text(grade, today)
    note = skill_and_luck(grade.skill, grade.luck) + " · " + spelled(grade.date)
    # Translators: {game} is like "HOTEL, 4 guesses".
    removal = _("Remove {game} from your history", game=label)
    return removable_item(label, note, grade.link, removal, grade.link).root


def _opener_rows(yours: OpenerFigures, solvers: OpenerFigures) -> list[Element]:
    """The player's opener, and then the solver's unless it is the same."""
    shown = [yours] if yours["words"] == solvers["words"] else [yours, solvers]
    return [_opener(figures, yours) for figures in shown]


def _opener(figures: OpenerFigures, yours: OpenerFigures) -> Element:
    cells = [
        number_text(figures["expected"], 2),
        number_text(figures["left"], 1),
        number_text(figures["bits"], 2),
    ]
    if len(figures["words"]) < len(yours["words"]):
        cells = [cells[0], "–", "–"]  # One guess tells less than several, of course.
    row = dom.make("tr")
    opener = capitals(" + ".join([written(word) for word in figures["words"]]))
    row.append(dom.make("th", opener, {"scope": "row"}))
    row.append(*[dom.make("td", cell) for cell in cells])
    return row
