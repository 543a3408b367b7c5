"""Where the player stands on a puzzle: new, playing or done."""

from __future__ import annotations

from polydle.game.modes import Mode
from polydle.game.stats import Result

NEW, PLAYING, DONE = "new", "playing", "done"


def standing(mode: Mode, result: Result | None, started: bool) -> tuple[str, str, str]:
    """The state, a word or two for a small tile, and the same in full."""
    if result:
        brief = "✓ " + mode.short_score(result.score(mode)) if result.won else "lost"
        return DONE, brief + "*" * (result.hints > 0), "done: " + result.summary(mode)
    return (PLAYING, "playing", "in progress") if started else (NEW, "new", "new")
