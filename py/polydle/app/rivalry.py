"""A friend's game beside the player's, in words."""

from __future__ import annotations

from polydle.game.challenge import Challenge
from polydle.game.difficulty import NAMES
from polydle.game.game import Game
from polydle.game.result import Result


def standing(game: Game, result: Result, solved: int, difficulty: int) -> str:
    """Either player's score, such as "9 guesses, hard mode" or "3 of 4 solved"."""
    puzzle = game.puzzle
    score = puzzle.wording.score_text(puzzle.rules.score(result))
    score = score if result.won else f"{solved:,} of {puzzle.boards:,} solved"
    marks = [NAMES[difficulty]] * bool(difficulty) + ["hinted"] * bool(result.hints)
    return ", ".join([score] + marks)


def to_beat(rival: Challenge, game: Game) -> str:
    """It gives none of their words away."""
    return f"To beat: {rival.name}, {standing(game, rival.result, rival.solved, rival.difficulty)}"


def pace(rival: Challenge, game: Game, seconds: int) -> str:
    solved = rival.pace(len(game.moves), seconds)
    if solved is None or not (seconds if game.rules.timed else game.own_moves):
        return ""
    if len(game.answers) == 1:
        return "They had it by now" if solved else "They were still looking"
    return f"Solved by now: you {len(game.solved):,}, them {solved:,}"


def verdict(rival: Challenge, game: Game, ours: Result) -> str:
    """More boards win, and of two wins, the better score."""
    lead, by = len(game.solved) - rival.solved, ""
    if ours.won and rival.result.won:
        lead = game.rules.score(rival.result) - game.rules.score(ours)
        by = " by " + game.puzzle.wording.score_text(abs(lead))
    if not lead:
        return "A draw."
    return f"You win{by}." if lead > 0 else f"{rival.name} wins{by}."
