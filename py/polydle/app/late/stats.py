"""One mode and size: its statistics, and its archive as a calendar."""

from polydle.app.app import App
from polydle.app.dailies import in_menu_order, usual_puzzle
from polydle.app.routes import Route, puzzle_route, series_route
from polydle.app.screen import Screen
from polydle.game.calendar import days_after, month_days, month_title
from polydle.game.puzzle import Puzzle, parse_boards, parse_mode
from polydle.game.stats import Stats


class StatsScreen(Screen):
    name = "stats"
    title = "Statistics and archive"

    def __init__(self, app: App, route: Route) -> None:
        data, today = app.data, app.today
        usual = (_played(app) + [usual_puzzle(data.dictionary, today)])[0]
        self.puzzle = route.puzzle(today) if route.path else usual
        super().__init__(app.new_scope())
        self.app = app
        self.month = min(self.puzzle.date or today, today)
        """Any date in the month that the calendar shows."""
        self.fields = {"mode": self.puzzle.mode.name, "boards": str(self.puzzle.boards)}
        self.scope.on("choose", self._choose)
        self.scope.on("month", self._turn_month)
        self.on_stored()
        if route.screen == "archive":
            app.cue("scroll-to", "archive")

    def on_stored(self) -> None:
        results = self.app.data.results.all(self.puzzle.series)
        self.played = _played(self.app)
        self.stats = Stats(self.puzzle, results, self.app.today)

    def on_new_day(self) -> None:
        self.on_stored()

    def _turn_month(self, step: int) -> None:
        days = month_days(self.month)
        month = days_after(days[-1] if step > 0 else days[0], step)
        if "1000" < month <= self.app.today:
            self.month = month
            self.app.replace_route(puzzle_route(self.puzzle.on(month), "archive"))
            self.app.notice.say("", month_title(month))

    def _choose(self, mode: str = "") -> None:
        boards = parse_boards(self.fields["boards"])
        self.puzzle = Puzzle(
            parse_mode(mode or self.fields["mode"]), boards, self.month, self.puzzle.dictionary
        )
        self.app.replace_route(series_route(self.puzzle, "stats"))
        self.app.notice.say("", self.puzzle.title())
        self.on_stored()


def _played(app: App) -> list[Puzzle]:
    return in_menu_order(app.data.in_use(app.data.results.puzzles(app.today)))
