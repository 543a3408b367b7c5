"""Speed: find the words as fast as you can."""

from __future__ import annotations

from polydle.game.result import Result
from polydle.game.rules import Rules
from polydle.game.stopwatch import race_text
from polydle.game.wording import Wording
from polydle.i18n import _
from polydle.words.phrases import clock_text

_TEN_MINUTES = 60_000


class Speed(Rules):
    timed = True

    def score(self, result: Result) -> int:
        return result.time


class SpeedWording(Wording):
    # Translators: the name of a mode. Keep it to one short word.
    title = _("Speed")
    tagline = _("Race the clock. Use as many guesses as you like.")
    aim = _("The clock starts at your first key.")
    help = (
        _(
            "Guesses are free and only time counts. The clock starts at your first key and does "
            "not pause, even if you leave the page. Under the clock is your best time, and then "
            "how far ahead of it or behind it you were at each word."
        ),
    )
    scores_note = _("Best and Average are the times of your wins.")
    score_step = 500

    def score_text(self, score: int) -> str:
        """A time from before hundredths were kept has none, and reads as it always did."""
        return race_text(score) if score % 100 else clock_text(score // 100)

    def result_text(self, result: Result, score: int) -> str:
        return clock_text(result.seconds) if result.hundredths is None else race_text(score)

    def short_score(self, score: float) -> str:
        """From ten minutes up it drops the hundredths, to fit a day of the calendar."""
        time = round(score)
        return self.score_text(time) if time < _TEN_MINUTES else clock_text(time // 100)

    def range_text(self, low: int, high: int) -> str:
        return f"{clock_text(low // 100)}–{clock_text(high // 100)}"
