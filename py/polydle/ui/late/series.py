"""The drawing of one series: its statistics and its calendar."""

from polydle.app.late.series import SeriesScreen
from polydle.app.routes import puzzle_route
from polydle.browser import dom
from polydle.game.calendar import month_days, month_title, weekday
from polydle.i18n import _
from polydle.ui.kit.figures import figures
from polydle.ui.kit.puzzle_tile import puzzle_tile
from polydle.ui.kit.view import ScreenView


class SeriesView(ScreenView):
    def __init__(self, screen: SeriesScreen) -> None:
        super().__init__("series")
        self._screen = screen
        self.text("title", screen.puzzle.title())
        self.text("tagline", screen.puzzle.wording.tagline)
        self.link("play", screen.play_route)
        self.text("play", _("Today's game") if screen.has_dailies else _("Practice"))

    def draw(self) -> None:
        screen, stats = self._screen, self._screen.stats
        self.show("counting", stats is None)
        if stats is None:
            return
        if self.changed("stats", stats):
            self.show("unplayed", not stats.played)
            self.fill("stats", [figures(stats)] if stats.played else [])
            self.show("archive", screen.has_dailies)
        if self.changed("month", (stats, screen.month)):
            self._draw_month(screen.month)

    def _draw_month(self, month: str) -> None:
        app, chosen, days = self._screen.app, self._screen.puzzle, month_days(month)
        results = {one.when: one for one in app.data.results.matching(chosen.series, month[:8])}
        started = [puzzle.key for puzzle in app.data.games.unfinished()]
        tiles = [dom.make("span") for _day in range(weekday(days[0]))]
        for day in [day for day in days if day <= app.today]:
            puzzle = chosen.on(day)
            link, face, name = puzzle_route(puzzle).link(), str(int(day[8:])), puzzle.occasion()
            tiles.append(
                puzzle_tile(puzzle, link, face, results.get(day), puzzle.key in started, name)
            )
        self.text("month", month_title(month))
        self.boolean("later", "aria-disabled", days[-1] >= app.today)
        self.fill("days", tiles)
