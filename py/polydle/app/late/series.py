"""One series, which is a mode and a size: its statistics, and its past days as a calendar."""

from polydle.app.app import App
from polydle.app.dailies import in_menu_order, usual_puzzle
from polydle.app.late.counting import counting_stats
from polydle.app.routes import Route, puzzle_route, series_route
from polydle.app.screen import Screen
from polydle.game.calendar import days_after, month_days, month_title
from polydle.game.puzzle import SEED_PREFIX, Puzzle
from polydle.game.stats import Stats
from polydle.i18n import _
from polydle.words.catalogue import is_own


class SeriesScreen(Screen):
    name = "series"
    title = _("Statistics and past days")

    def __init__(self, app: App, route: Route) -> None:
        self.puzzle = route.puzzle(app.today) if route.path else _first_played(app)
        super().__init__(app.new_scope())
        self.app = app
        self.has_dailies = not is_own(self.puzzle.dictionary)
        practice = self.puzzle.on(SEED_PREFIX + app.platform.random_seed())
        self.play_route = series_route(self.puzzle) if self.has_dailies else puzzle_route(practice)
        self.month = min(self.puzzle.date or app.today, app.today)
        """Any date in the month that the calendar shows."""
        self.stats: Stats | None = None
        """None until the results have been counted."""
        self._opens_on_calendar = route.screen == "archive"
        self._counting = self.scope.task()
        self.scope.on("month", self._turn_month)
        self.on_stored()

    def on_stored(self) -> None:
        self._counting.run(counting_stats(self.app, self.puzzle), self._show)

    def on_new_day(self) -> None:
        self.on_stored()

    def _show(self, stats: Stats) -> None:
        if self._opens_on_calendar and self.stats is None:
            self.app.cue("scroll-to", "archive")
        self.stats = stats

    def _turn_month(self, step: int) -> None:
        days = month_days(self.month)
        month = days_after(days[-1] if step > 0 else days[0], step)
        if "1000" < month <= self.app.today:
            self.month = month
            self.app.replace_route(puzzle_route(self.puzzle.on(month), "archive"))
            self.app.notice.say("", month_title(month))


def _first_played(app: App) -> Puzzle:
    """The series for a link that names none: the first that was played, or else the usual one."""
    played = in_menu_order(app.data.in_use(app.data.results.puzzles(app.today)))
    return played[0] if played else usual_puzzle(app.data.dictionary, app.today)
