"""The two games of a finished challenge, side by side, each with its skill and luck."""

from polydle.app.game.challenge import score_text
from polydle.app.review import Review
from polydle.app.scope import Scope
from polydle.app.subject import GameSubject
from polydle.game.challenge import Challenge
from polydle.game.game import Game
from polydle.game.result import Result
from polydle.saves.data import PlayerData


class Side:
    """One player's column of a finished challenge. A link holds no `game` that was very long."""

    def __init__(
        self, scope: Scope, data: PlayerData, name: str, score: str, game: Game | None
    ) -> None:
        self.name, self.score, self.game = name, score, game
        is_judged = game and game.own_moves and not game.has_unlisted
        self.review = Review(scope, GameSubject(game, data).request) if game and is_judged else None

    def skill(self) -> str:
        review = self.review
        if not review:
            return "" if self.game else "Too long a game for a link to hold its moves."
        if not review.done:
            return review.halted or "Judging…"
        figures = [("Skill", review.average("skill")), ("Luck", review.average("luck"))]
        return " · ".join([f"{name} {value:.0f}" for name, value in figures if value is not None])


def sides(
    scope: Scope, data: PlayerData, game: Game, result: Result, friend: Challenge
) -> list[Side]:
    yours = score_text(game.puzzle, result, len(game.solved), game.difficulty)
    theirs = score_text(game.puzzle, friend.result, friend.solved, friend.difficulty)
    return [
        Side(scope, data, "You", yours, game),
        Side(scope, data, friend.name, theirs, friend.game),
    ]
