"""Classic: find the words in as few guesses as you can."""

from __future__ import annotations

from polydle.game.result import Progress, Result
from polydle.game.rules import Rules
from polydle.game.wording import Wording


class Classic(Rules):
    def target(self, boards: int) -> int:
        return boards + 5

    def score(self, result: Result) -> int:
        return result.guesses


class ClassicWording(Wording):
    title = "Classic"
    tagline = "Find the words in as few guesses as you can."
    aim = "Each guess goes on every board. Solve them all."
    aim_of_one = "Find the word in as few guesses as you can."
    help = (
        "The target is the number of words plus five. With four words, 3/9 at the top means that "
        "you have made three guesses, and the target is nine. You can play on past it, but wins "
        "on target are counted apart and have a streak of their own.",
    )

    def tally(self, progress: Progress) -> tuple[str, str]:
        label = "target missed" if progress.has_passed_target else "guesses"
        return f"{progress.guesses:,}/{progress.target:,}", label
