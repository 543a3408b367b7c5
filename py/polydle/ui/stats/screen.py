"""One mode and size: its statistics, and its archive as a calendar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.dailies import in_menu_order, usual_puzzle
from polydle.app.links import Link, puzzle_link, series_link
from polydle.browser import dom, location
from polydle.game.calendar import days_after, month_days, month_title, weekday
from polydle.game.puzzle import Puzzle, parse_boards, parse_mode
from polydle.game.stats import Stats
from polydle.ui.kit.figures import figures
from polydle.ui.kit.menus import mode_options
from polydle.ui.kit.puzzle_tile import puzzle_tile
from polydle.ui.kit.screen import Context, Screen
from polydle.words.catalogue import is_own

if TYPE_CHECKING:
    from polydle.browser.dom import Element


class StatsScreen(Screen):
    """The link's date, if it has one, chooses the month."""

    name = "stats"
    title = "Statistics and archive"

    def __init__(self, context: Context, link: Link) -> None:
        super().__init__(context, "stats")
        played = self._played()
        usual = played[0] if played else usual_puzzle(context.data.dictionary, context.today)
        self._puzzle = link.puzzle(context.today) if link.path else usual
        self._month = min(self._puzzle.date or context.today, context.today)
        self._to_archive = link.screen == "archive"
        self.fill("mode", mode_options(context.data.dictionary))
        self.part("mode").value = self._puzzle.mode.name
        self.part("boards").value = str(self._puzzle.boards)
        self.show("archive", not is_own(link.dictionary))
        self.actions = {"choose": self._choose, "month": self._turn_month}

    def opened(self) -> None:
        self.draw()
        if self._to_archive:
            self.part("archive").scrollIntoView()

    def draw(self) -> None:
        puzzle, context = self._puzzle, self.context
        self.text("title", puzzle.title())
        played = self._played()
        self.fill("played", [self._series_link(other) for other in played])
        self.show("played", any(other.series != puzzle.series for other in played))
        stats = Stats(puzzle, context.data.results.all(puzzle.series), context.today)
        self.fill("stats", [figures(stats)])
        self._draw_month()

    def on_new_day(self) -> None:
        self.draw()

    def on_stored(self) -> None:
        self.draw()

    def _played(self) -> list[Puzzle]:
        data = self.context.data
        return in_menu_order(data.in_use(data.results.puzzles(self.context.today)))

    def _series_link(self, puzzle: Puzzle) -> Element:
        link = dom.make(
            "a", puzzle.title(), {"class": "button", "href": series_link(puzzle, "stats")}
        )
        if puzzle.series == self._puzzle.series:
            link.setAttribute("aria-current", "true")
        return link

    def _draw_month(self) -> None:
        context, chosen = self.context, self._puzzle
        days = month_days(self._month)
        played = context.data.results.matching(chosen.series, self._month[:8])
        results = {result.when: result for result in played}
        started = [puzzle.key for puzzle in context.data.games.unfinished()]
        tiles = [dom.make("span") for _ in range(weekday(days[0]))]
        for day in [day for day in days if day <= context.today]:
            puzzle = chosen.on(day)
            link, face, name = puzzle_link(puzzle), str(int(day[8:])), puzzle.occasion()
            tiles.append(
                puzzle_tile(puzzle, link, face, results.get(day), puzzle.key in started, name)
            )
        self.text("month", month_title(self._month))
        self.boolean("later", "aria-disabled", days[-1] >= context.today)
        self.fill("days", tiles)

    def _turn_month(self, button: Element) -> None:
        days = month_days(self._month)
        forward = button.getAttribute("data-value") == "1"
        month = days_after(days[-1], 1) if forward else days_after(days[0], -1)
        if "1000" < month <= self.context.today:
            self._month = month
            location.replace(puzzle_link(self._puzzle.on(month), "archive"))
            self._draw_month()
            self.context.notice.say("", month_title(month))

    def _choose(self, _control: Element) -> None:
        mode, boards = parse_mode(self.part("mode").value), parse_boards(self.part("boards").value)
        self._puzzle = Puzzle(mode, boards, self._month, self._puzzle.dictionary)
        location.replace(series_link(self._puzzle, "stats"))
        self.context.notice.say("", self._puzzle.title())
        self.draw()
