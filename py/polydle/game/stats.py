"""The statistics of one mode and size."""

from __future__ import annotations

from polydle.game.calendar import day_number
from polydle.game.puzzle import SEED_PREFIX, Puzzle
from polydle.game.result import Result
from polydle.words.nouns import Date

_MOST_BARS = 8


class Wins:
    """How many games were won, and their streaks, which count dailies by their own date."""

    def __init__(self, today: Date) -> None:
        self.count = 0
        self._today = today
        self._has_played_today = False
        self._days: set[int] = set()

    def add(self, wins: list[Result], has_played_today: bool) -> None:
        self.count += len(wins)
        self._has_played_today = self._has_played_today or has_played_today
        self._days.update(
            [day_number(win.when) for win in wins if not win.when.startswith(SEED_PREFIX)]
        )

    @property
    def streak(self) -> int:
        """The streak that is still alive.

        It may end yesterday if today's puzzle is still to be played, or tomorrow for a traveller.
        """
        days, today = self._days, day_number(self._today)
        if today not in days:
            return 0 if self._has_played_today else _run(days, today - 1)
        return _run(days, today + 1 if today + 1 in days else today)

    @property
    def longest_streak(self) -> int:
        days = self._days
        return max([0] + [_run(days, day) for day in days if day + 1 not in days])


class Stats:
    """The statistics of `puzzle`'s series, given its results. Only wins have scores."""

    def __init__(self, puzzle: Puzzle, results: list[Result], today: Date) -> None:
        self.puzzle = puzzle
        self._today = today
        self.played = self.hinted = 0
        self.wins = Wins(today)
        self.on_target = Wins(today) if puzzle.rules.target(puzzle.boards) else None
        self.scores: list[int] = []
        self.best: int | None = None
        """The lowest score of a win without hints."""
        self.add(results)

    def add(self, results: list[Result]) -> None:
        """Counts more results, so that a long history can be counted a part at a time."""
        rules, boards = self.puzzle.rules, self.puzzle.boards
        wins = [result for result in results if result.won]
        has_played_today = self._today in [result.when for result in results]
        self.played += len(results)
        self.hinted += len([result for result in results if result.hints])
        self.wins.add(wins, has_played_today)
        if self.on_target:
            on_target = [win for win in wins if rules.is_on_target(win, boards)]
            self.on_target.add(on_target, has_played_today)
        scores = [rules.score(win) for win in wins]
        self.scores += scores
        unaided = [score for score, win in zip(scores, wins) if not win.hints]
        if unaided:
            self.best = min(unaided if self.best is None else unaided + [self.best])

    @property
    def average(self) -> float | None:
        return sum(self.scores) / len(self.scores) if self.scores else None

    def distribution(self) -> list[tuple[int, int, int]]:
        """The bars of a chart of scores, each as its lowest score, its highest and its wins."""
        if not self.scores:
            return []
        step, strike_limit = self.puzzle.wording.score_step, self.puzzle.rules.strike_limit
        low = min(self.scores) // step * step
        # Draw at least four bars, or with strikes, one for each number of them that can win.
        high = max(max(self.scores), strike_limit - 1 if strike_limit else low + 3 * step)
        width = ((high - low) // (step * _MOST_BARS) + 1) * step
        counts = [0] * ((high - low) // width + 1)
        for score in self.scores:
            counts[(score - low) // width] += 1
        return [(low + at * width, low + (at + 1) * width - 1, n) for at, n in enumerate(counts)]


def _run(days: set[int], last: int) -> int:
    """How many days in a row end on `last`."""
    first = last
    while first in days:
        first -= 1
    return last - first
