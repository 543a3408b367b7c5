"""Speed: find the words as fast as you can."""

from __future__ import annotations

from polydle.game.result import Result
from polydle.game.rules import Rules
from polydle.game.wording import Wording
from polydle.words.phrases import clock_text


class Speed(Rules):
    timed = True

    def score(self, result: Result) -> int:
        return result.seconds


class SpeedWording(Wording):
    title = "Speed"
    tagline = "Race the clock. Use as many guesses as you like."
    aim = "The clock starts at your first key."
    help = (
        "Guesses are free and only time counts. The clock starts at your first key and does not "
        "pause, even if you leave the page.",
    )
    unit = "times"
    score_step = 5

    def score_text(self, score: int) -> str:
        return clock_text(score)

    def short_score(self, score: float) -> str:
        return clock_text(round(score))
