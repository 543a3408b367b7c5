"""A friend's game beside the player's."""

from polydle.app.review import Review
from polydle.app.scope import Scope
from polydle.app.subject import GameSubject
from polydle.game.challenge import Challenge
from polydle.game.difficulty import NAMES
from polydle.game.game import Game
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.saves.data import PlayerData
from polydle.words.hard_mode import Difficulty


class Side:
    """One player's column of a finished challenge. A link holds no `game` that was very long."""

    def __init__(
        self, scope: Scope, data: PlayerData, name: str, score: str, game: Game | None
    ) -> None:
        self.name, self.score, self.game = name, score, game
        is_judged = game and game.own_moves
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
    yours = _score(game.puzzle, result, len(game.solved), game.difficulty)
    theirs = _score(game.puzzle, friend.result, friend.solved, friend.difficulty)
    return [
        Side(scope, data, "You", yours, game),
        Side(scope, data, friend.name, theirs, friend.game),
    ]


def to_beat(friend: Challenge, game: Game) -> str:
    """The friend's score, which gives none of their words away."""
    score = _score(game.puzzle, friend.result, friend.solved, friend.difficulty)
    return f"To beat: {friend.name}, {score}"


def pace(friend: Challenge, game: Game, seconds: int) -> str:
    """How far the friend had got by this point of their game."""
    solved = friend.pace(len(game.moves), seconds)
    if solved is None or not (seconds if game.rules.timed else game.own_moves):
        return ""
    if len(game.answers) == 1:
        return "They had it by now" if solved else "They were still looking"
    return f"Solved by now: you {len(game.solved):,}, them {solved:,}"


def who_won(friend: Challenge, game: Game, ours: Result) -> str:
    """Whoever solved more boards wins. If both solved all, the better score does."""
    have_both_won = ours.won and friend.result.won
    lead = len(game.solved) - friend.solved
    if have_both_won:
        lead = game.rules.score(friend.result) - game.rules.score(ours)
    if not lead:
        return "A draw."
    if not have_both_won:
        return "You win." if lead > 0 else f"{friend.name} wins."
    margin = game.puzzle.wording.score_text(abs(lead))
    return f"You win by {margin}." if lead > 0 else f"{friend.name} wins by {margin}."


def _score(puzzle: Puzzle, result: Result, solved: int, difficulty: Difficulty) -> str:
    """Such as "9 guesses, hard mode" or "3 of 4 solved"."""
    score = puzzle.wording.score_text(puzzle.rules.score(result))
    score = score if result.won else f"{solved:,} of {puzzle.boards:,} solved"
    return ", ".join(filter(None, [score, NAMES[difficulty], "hinted" if result.hints else ""]))
