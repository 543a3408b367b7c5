"""The drawing of statistics and the archive."""

from polydle.app.late.stats import StatsScreen
from polydle.app.routes import puzzle_route, series_route
from polydle.browser import dom
from polydle.browser.dom import Element
from polydle.game.calendar import month_days, month_title, weekday
from polydle.game.puzzle import Puzzle
from polydle.ui.kit.figures import figures
from polydle.ui.kit.menus import mode_options
from polydle.ui.kit.puzzle_tile import puzzle_tile
from polydle.ui.kit.view import ScreenView
from polydle.words.catalogue import is_own


class StatsView(ScreenView):
    def __init__(self, screen: StatsScreen) -> None:
        super().__init__("stats")
        self._screen = screen
        self.fill("mode", mode_options(screen.app.data.dictionary))
        self.show("archive", not is_own(screen.puzzle.dictionary))

    def draw(self) -> None:
        screen = self._screen
        if self.changed("stats", screen.stats):
            self.text("title", screen.puzzle.title())
            self.fill("played", [self._series_link(other) for other in screen.played])
            self.show(
                "played", any(other.series != screen.puzzle.series for other in screen.played)
            )
            self.fill("stats", [figures(screen.stats)])
        if self.changed("month", (screen.stats, screen.month)):
            self._draw_month(screen.month)

    def _series_link(self, puzzle: Puzzle) -> Element:
        address = series_route(puzzle, "stats").link()
        link = dom.make("a", puzzle.title(), {"class": "button", "href": address})
        if puzzle.series == self._screen.puzzle.series:
            link.setAttribute("aria-current", "true")
        return link

    def _draw_month(self, month: str) -> None:
        app, chosen, days = self._screen.app, self._screen.puzzle, month_days(month)
        results = {one.when: one for one in app.data.results.matching(chosen.series, month[:8])}
        started = [puzzle.key for puzzle in app.data.games.unfinished()]
        tiles = [dom.make("span") for _ in range(weekday(days[0]))]
        for day in [day for day in days if day <= app.today]:
            puzzle = chosen.on(day)
            link, face, name = puzzle_route(puzzle).link(), str(int(day[8:])), puzzle.occasion()
            tiles.append(
                puzzle_tile(puzzle, link, face, results.get(day), puzzle.key in started, name)
            )
        self.text("month", month_title(month))
        self.boolean("later", "aria-disabled", days[-1] >= app.today)
        self.fill("days", tiles)
