"""Classic: as few guesses as you can."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.rules import Rules
from polydle.game.wording import Wording

if TYPE_CHECKING:
    from polydle.game.game import Game
    from polydle.game.result import Result


class Classic(Rules):
    def target(self, boards: int) -> int:
        return boards + 5

    def score(self, result: Result) -> int:
        return result.guesses


class ClassicWording(Wording):
    title = "Classic"
    tagline = "Fewest guesses. Aim for the number of words plus five."
    aim = "Find every word in as few guesses as you can."
    help = (
        "Use as few guesses as you can. The target is the number of words plus five, so you can "
        "spare five guesses that solve no board. There is no limit, but wins on target are "
        "counted apart and have a streak of their own.",
    )

    def tally(self, game: Game) -> str:
        return f"{len(game.moves):,}/{game.rules.target(len(game.answers)):,} guesses"
