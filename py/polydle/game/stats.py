"""Results, and the statistics of one mode and size."""

from __future__ import annotations

from polydle.game.calendar import day_number
from polydle.game.modes import Mode
from polydle.game.puzzle import SEED_PREFIX

_MOST_BARS = 8


class Result:
    """What is kept of a finished game for ever."""

    def __init__(
        self, when: str, won: bool, guesses: int, seconds: int, strikes: int, hints: int
    ) -> None:
        self.when = when
        self.won = won
        self.guesses = guesses
        self.seconds = seconds
        self.strikes = strikes
        self.hints = hints

    def score(self, mode: Mode) -> int:
        return mode.score(self.guesses, self.seconds, self.strikes)

    def summary(self, mode: Mode) -> str:
        """Such as "9 guesses, hinted"."""
        outcome = mode.score_text(self.score(mode)) if self.won else "Lost"
        return outcome + (", hinted" if self.hints else "")


class Stats:
    """Scores are those of wins. Streaks count dailies by their own date."""

    def __init__(self, mode: Mode, results: list[Result], today: str) -> None:
        wins = [result for result in results if result.won]
        self.mode = mode
        self.played = len(results)
        self.won = len(wins)
        self.hinted = sum([result.hints > 0 for result in results])
        self.scores = [result.score(mode) for result in wins]
        unaided = [result.score(mode) for result in wins if not result.hints]
        self.best = min(unaided) if unaided else None
        self.average = sum(self.scores) / len(wins) if wins else None
        days = {day_number(win.when) for win in wins if not win.when.startswith(SEED_PREFIX)}
        self.longest_streak = max([0] + [_run(days, day) for day in days if day + 1 not in days])
        lost_today = any(result.when == today and not result.won for result in results)
        self.streak = _current_streak(days, day_number(today), lost_today)

    def distribution(self) -> list[tuple[int, int, int]]:
        """Bars of equal width: the lowest score, the highest, and how many wins."""
        if not self.scores:
            return []
        step = self.mode.score_step
        low = min(self.scores) // step * step
        high = max(max(self.scores), min(low + 3 * step, self.mode.worst_win))  # Never a lone bar.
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


def _current_streak(days: set[int], today: int, lost_today: bool) -> int:
    """Today's puzzle may still be to come, and a traveller may have played tomorrow's."""
    if today not in days:
        return 0 if lost_today else _run(days, today - 1)
    return _run(days, today + 1 if today + 1 in days else today)
