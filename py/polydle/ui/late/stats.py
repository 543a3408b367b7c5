"""The drawing of the overview of statistics."""

from polydle.app.dailies import streak_text
from polydle.app.late.stats import StatsScreen
from polydle.app.routes import series_route
from polydle.game.puzzle import Puzzle
from polydle.i18n import number_text
from polydle.ui.kit.view import ScreenView, View

_LINES_A_PAGE = 50
_TOTALS = ("total-played", "total-won", "longest-streak")


class StatsView(ScreenView):
    def __init__(self, screen: StatsScreen) -> None:
        super().__init__("stats")
        self._screen = screen
        self.show("past-days", screen.has_dailies)

    def draw(self) -> None:
        screen = self._screen
        wanted = screen.shown.get("series", _LINES_A_PAGE)
        puzzles = screen.played[:wanted]
        self.show("empty", not puzzles)
        self.show("overview", bool(puzzles))
        self.show("more", len(screen.played) > wanted)
        self.args("more", "series", wanted + _LINES_A_PAGE)
        if self.changed("lines", [puzzle.series for puzzle in puzzles]):
            self._lines = [self._line(puzzle) for puzzle in puzzles]
            self.fill("lines", [line.root for line in self._lines])
        for puzzle, line in zip(puzzles, self._lines):
            summary = screen.summaries.get(puzzle.series)
            if summary and line.changed("summary", summary):
                line.text("record", summary.record)
                line.text("best", summary.best)
                line.text("streak", streak_text(summary.streak))
        for part, total in zip(_TOTALS, screen.totals or ()):
            self.text(part, number_text(total))

    def _line(self, puzzle: Puzzle) -> View:
        line = View("series-line")
        line.link("link", series_route(puzzle, "stats"))
        line.text("title", puzzle.title())
        line.text("dictionary", self._screen.dictionary_note(puzzle))
        return line
