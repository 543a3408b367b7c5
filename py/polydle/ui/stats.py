"""One mode and size: its statistics, and its archive as a calendar."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.app.links import Link, puzzle_link
from polydle.app.saves import OPEN
from polydle.browser import dom, location
from polydle.game.calendar import days_after, month_days, month_title, weekday
from polydle.game.puzzle import Puzzle, parse_boards, parse_mode, parse_puzzle
from polydle.game.stats import Stats
from polydle.ui.figures import figures
from polydle.ui.puzzle_tile import mark_tile
from polydle.ui.screen import Screen
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from polydle.browser.dom import Element
    from polydle.ui.shell import Shell


class StatsScreen(Screen):
    """The link's date, if it has one, chooses the month."""

    name = "stats"
    title = "Statistics and archive"

    def __init__(self, shell: Shell, link: Link) -> None:
        super().__init__(shell, "stats")
        played = self._played()
        unplayed = link.puzzle(shell.today)
        self._puzzle = played[0] if played and not link.path else unplayed
        self._month = min(self._puzzle.date or shell.today, shell.today)
        self._to_archive = link.screen == "archive"
        self.part("mode").value = self._puzzle.mode.name
        self.part("boards").value = str(self._puzzle.boards)
        self.actions = {"choose": self._choose, "month": self._turn_month}

    def opened(self) -> None:
        self.draw()
        if self._to_archive:
            self.part("archive").scrollIntoView()

    def draw(self) -> None:
        puzzle, shell = self._puzzle, self.shell
        self.text("title", puzzle.title())
        self.fill("played", [self._series_link(other) for other in self._played()])
        stats = Stats(puzzle.mode, shell.results.all(puzzle.series), shell.today)
        self.fill("stats", [figures(stats)])
        self._draw_month()

    def on_new_day(self) -> None:
        self.draw()

    def on_stored(self) -> None:
        self.draw()

    def _played(self) -> list[Puzzle]:
        puzzles = []
        for series in self.shell.results.series():
            try:
                puzzles.append(parse_puzzle(f"{series}/{self.shell.today}"))
            except BadInput:
                continue  # A newer release may have modes that this one lacks.
        return sorted(puzzles, key=lambda puzzle: (puzzle.mode.name, puzzle.boards))

    def _series_link(self, puzzle: Puzzle) -> Element:
        link = dom.make(
            "a", puzzle.title(), {"class": "button", "href": "#/stats/" + puzzle.series}
        )
        if puzzle.series == self._puzzle.series:
            link.setAttribute("aria-current", "true")
        return link

    def _draw_month(self) -> None:
        shell, chosen = self.shell, self._puzzle
        days = month_days(self._month)
        results = {r.when: r for r in shell.results.matching(chosen.series, self._month[:8])}
        started = shell.vault.names(OPEN + chosen.series + "/")
        tiles = [dom.make("span") for _ in range(weekday(days[0]))]
        for day in [day for day in days if day <= shell.today]:
            puzzle = Puzzle(chosen.mode, chosen.boards, day)
            tile, face = dom.make("a", "", {"href": puzzle_link(puzzle)}), str(int(day[8:]))
            mark_tile(tile, face, puzzle.occasion(), puzzle.mode, results.get(day), day in started)
            tiles.append(tile)
        self.text("month", month_title(self._month))
        self.boolean("later", "aria-disabled", days[-1] >= shell.today)
        self.fill("days", tiles)

    def _turn_month(self, button: Element) -> None:
        days = month_days(self._month)
        forward = button.getAttribute("data-value") == "1"
        month = days_after(days[-1], 1) if forward else days_after(days[0], -1)
        if "1000" < month <= self.shell.today:
            self._month = month
            location.replace(f"#/archive/{self._puzzle.series}/{month}")
            self._draw_month()
            self.shell.notice.say("", month_title(month))

    def _choose(self, _control: Element) -> None:
        mode, boards = parse_mode(self.part("mode").value), parse_boards(self.part("boards").value)
        self._puzzle = Puzzle(mode, boards, self._month)
        location.replace("#/stats/" + self._puzzle.series)
        self.shell.notice.say("", self._puzzle.title())
        self.draw()
