"""A friend's game against the player's, in words."""

from polydle.game.challenge import Challenge
from polydle.game.difficulty import NAMES
from polydle.game.game import Game
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.words.hard_mode import Difficulty


def to_beat(friend: Challenge, game: Game) -> str:
    """The friend's score, which gives none of their words away."""
    score = score_text(game.puzzle, friend.result, friend.solved, friend.difficulty)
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
    if have_both_won and game.rules.timed and None in (ours.hundredths, friend.result.hundredths):
        lead = 100 * (friend.result.seconds - ours.seconds)  # One was timed in whole seconds.
    elif have_both_won:
        lead = game.rules.score(friend.result) - game.rules.score(ours)
    if not lead:
        return "A draw."
    if not have_both_won:
        return "You win." if lead > 0 else f"{friend.name} wins."
    margin = game.puzzle.wording.score_text(abs(lead))
    return f"You win by {margin}." if lead > 0 else f"{friend.name} wins by {margin}."


def score_text(puzzle: Puzzle, result: Result, solved: int, difficulty: Difficulty) -> str:
    """Such as "9 guesses, hard mode" or "3 of 4 solved"."""
    score = puzzle.score_text(result)
    score = score if result.won else f"{solved:,} of {puzzle.boards:,} solved"
    return ", ".join(filter(None, [score, NAMES[difficulty], "hinted" if result.hints else ""]))
