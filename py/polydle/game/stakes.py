"""What a game says as its target comes near, goes out of reach or passes."""

from __future__ import annotations

from polydle.game.game import Game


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
