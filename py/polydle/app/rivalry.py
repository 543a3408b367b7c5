"""A friend's game beside the player's, in words."""

from __future__ import annotations

from polydle.game.challenge import Challenge
from polydle.game.difficulty import NAMES
from polydle.game.game import Game
from polydle.game.result import Result


def to_beat(rival: Challenge, game: Game) -> str:
    """The friend's score. It gives none of their words away."""
    result, puzzle = rival.result, game.puzzle
    marks = [NAMES[rival.difficulty]] * bool(rival.difficulty) + ["hinted"] * bool(result.hints)
    score = puzzle.wording.score_text(puzzle.rules.score(result)) if result.won else "lost"
    lead = f"To beat: {rival.name}, " if result.won else rival.name + " "
    return lead + ", ".join([score] + marks)


def pace(rival: Challenge, game: Game, seconds: int) -> str:
    solved = rival.pace(len(game.moves), seconds)
    if solved is None or not (seconds if game.rules.timed else game.own_moves):
        return ""
    return f"Solved by now: you {len(game.solved):,}, them {solved:,}"


def verdict(rival: Challenge, game: Game, ours: Result) -> str:
    theirs, score = rival.result, game.rules.score
    if not (ours.won or theirs.won):
        return "Neither of you solved it."
    margin = score(theirs) - score(ours) if ours.won == theirs.won else 0
    by = " by " + game.puzzle.wording.score_text(abs(margin)) if margin else ""
    if ours.won == theirs.won and not margin:
        return "A draw."
    return f"You win{by}." if margin > 0 or not theirs.won else f"{rival.name} wins{by}."
