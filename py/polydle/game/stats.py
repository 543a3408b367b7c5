"""The statistics of one mode and size."""

from __future__ import annotations

from polydle.game.calendar import day_number
from polydle.game.puzzle import SEED_PREFIX, Puzzle
from polydle.game.result import Result
from polydle.words.nouns import Date

_MOST_BARS = 8


class Wins:
    """How many games were won, and their streaks, which count dailies by their own date."""

    def __init__(self, wins: list[Result], today: Date, played_today: bool) -> None:
        days = {day_number(win.when) for win in wins if not win.when.startswith(SEED_PREFIX)}
        self.count = len(wins)
        self.longest_streak = max([0] + [_run(days, day) for day in days if day + 1 not in days])
        self.streak = _current_streak(days, day_number(today), played_today)


class Stats:
    """The statistics of `puzzle`'s series, given all its results. Only wins have scores."""

    def __init__(self, puzzle: Puzzle, results: list[Result], today: Date) -> None:
        rules = puzzle.rules
        wins = [result for result in results if result.won]
        played_today = any(result.when == today for result in results)
        self.puzzle = puzzle
        self.played = len(results)
        self.hinted = sum([result.hints > 0 for result in results])
        self.wins = Wins(wins, today, played_today)
        self.on_target: Wins | None = None
        if rules.target(puzzle.boards):
            on_target = [win for win in wins if rules.is_on_target(win, puzzle.boards)]
            self.on_target = Wins(on_target, today, played_today)
        self.scores = [rules.score(result) for result in wins]
        unaided = [rules.score(result) for result in wins if not result.hints]
        self.best = min(unaided) if unaided else None
        self.average = sum(self.scores) / len(wins) if wins else None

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


def _current_streak(days: set[int], today: int, played_today: bool) -> int:
    """The streak that is still alive, given the day numbers of the wins.

    It may end yesterday if today's puzzle is still to be played, or tomorrow for a traveller.
    """
    if today not in days:
        return 0 if played_today else _run(days, today - 1)
    return _run(days, today + 1 if today + 1 in days else today)
