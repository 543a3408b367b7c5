"""What a game says as its target comes near, goes out of reach or passes."""

from __future__ import annotations

from polydle.game.game import Game
from polydle.i18n import _, ngettext


def target_news(game: Game) -> str:
    """What the last move did to the target, or "" if nothing changed."""
    target, guesses = game.progress().target, len(game.moves)
    if game.over or not target:
        return ""
    if guesses == target:
        return _("Target missed. There is no limit, so play on.")
    if guesses == target - 1 and game.left == 1:
        return _("One guess left to finish on target.")
    if game.spare_guesses == -1 and not game.solved_by(guesses - 1):
        return ngettext(
            "The target of {count} guess is now out of reach.",
            "The target of {count} guesses is now out of reach.",
            target,
        )
    return ""
