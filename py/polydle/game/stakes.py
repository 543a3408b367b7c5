"""What a game says about its target: how it stands, and the moments at which that changes."""

from __future__ import annotations

from polydle.game.game import Game


def stakes(game: Game) -> str:
    """What the player is aiming for, in a game that is not over."""
    progress, spare = game.progress(), game.spare_guesses
    if not progress.target:
        return game.puzzle.wording.tagline
    if progress.has_passed_target or (spare is not None and spare < 0):
        return f"The target was {progress.target:,} guesses. There is no limit, so play on."
    if spare is None or not game.own_moves:
        return f"The target is {progress.target:,} guesses, but there is no limit."
    return f"The target is {progress.target:,} guesses. You can spare {spare:,} that solve nothing."


def target_news(game: Game) -> str:
    """What the last move did to the target, or "" if nothing changed."""
    target, guesses = game.progress().target, len(game.moves)
    if game.over or not target:
        return ""
    if guesses == target:
        return "Target missed. There is no limit, so play on."
    if guesses == target - 1 and game.left == 1:
        return "One guess left to finish on target."
    if game.spare_guesses == -1 and not game.solved_by(guesses - 1):
        return f"The target of {target:,} guesses is now out of reach."
    return ""
