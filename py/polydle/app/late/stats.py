"""The overview of statistics: a line for each series that has been played, and their totals."""

from collections.abc import Iterator

from polydle.app.app import App
from polydle.app.dailies import in_menu_order
from polydle.app.late.counting import counting_stats
from polydle.app.late.series import SeriesScreen
from polydle.app.routes import Route
from polydle.app.screen import Screen
from polydle.game.puzzle import Puzzle
from polydle.game.stats import Stats
from polydle.i18n import _, ngettext
from polydle.words.catalogue import CATALOGUE, is_own


def open_stats(app: App, route: Route) -> Screen:
    """The series that the link names, or the overview if it names none."""
    return SeriesScreen(app, route) if route.path else StatsScreen(app)


class Summary:
    """The few figures that the overview keeps of one series."""

    def __init__(self, stats: Stats) -> None:
        self.played, self.won = stats.played, stats.wins.count
        self.streak, self.longest_streak = stats.wins.streak, stats.wins.longest_streak
        self.record = ngettext(
            "Won {won} of {count} game", "Won {won} of {count} games", self.played, won=self.won
        )
        score_text = stats.puzzle.wording.score_text
        self.best = "" if stats.best is None else _("Best: {score}", score=score_text(stats.best))


class StatsScreen(Screen):
    name = "stats"
    title = _("Statistics")

    def __init__(self, app: App) -> None:
        super().__init__(app.new_scope())
        self.app = app
        self.has_dailies = not is_own(app.data.dictionary.id)
        self.summaries: dict[str, Summary] = {}
        """By series. They arrive one by one, since there may be years of results to count."""
        self.totals: tuple[int, int, int] | None = None
        """The games played, the games won and the longest streak, once all have been counted."""
        self._counting = self.scope.task()
        self.on_stored()

    def on_stored(self) -> None:
        data = self.app.data
        titles = [(listing.id, listing.title) for listing in CATALOGUE]
        titles += [(own.id, own.name) for own in data.lists.all()]
        self._titles = dict(titles)
        ids = [data.dictionary.id] + [id for id, _title in titles if id != data.dictionary.id]
        puzzles = data.results.puzzles(self.app.today)
        self.played: list[Puzzle] = []
        """A puzzle of each series that has results, with those of the dictionary in use first."""
        for id in ids:
            self.played += in_menu_order([one for one in puzzles if one.dictionary == id])
        self._counting.run(self._counting_all())

    def on_new_day(self) -> None:
        self.on_stored()

    def dictionary_note(self, puzzle: Puzzle) -> str:
        """The name of a series' dictionary, unless that is the one in use."""
        is_in_use = puzzle.dictionary == self.app.data.dictionary.id
        return "" if is_in_use else self._titles[puzzle.dictionary]

    def _counting_all(self) -> Iterator[None]:
        played = won = longest = 0
        for puzzle in self.played:
            for stats in counting_stats(self.app, puzzle):
                if stats:
                    summary = self.summaries[puzzle.series] = Summary(stats)
                    played, won = played + summary.played, won + summary.won
                    longest = max(longest, summary.longest_streak)
                yield None
        self.totals = (played, won, longest)
