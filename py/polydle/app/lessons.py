"""Teaching in place: a line after a move, at the moment that it matters, and only ever once."""

from __future__ import annotations

from polydle.game.game import Game
from polydle.game.rules import CLUE
from polydle.saves.device import Device

_FOR_ANY_GAME = (("tiles", "✓ is the right place. • is in the word, but elsewhere."),)
_FOR_MANY_BOARDS = (
    ("keys", "A key's colours lie where their boards do."),
    ("select", "Tap a board to see only its colours on the keys."),
)


def next_lesson(game: Game, device: Device) -> str:
    """What to teach after the last move, if anything. It then counts as taught."""
    if game.over or game.verdicts[-1] != CLUE:
        return ""
    mode = game.puzzle.mode
    lessons = [(f"{mode.name}{at}", text) for at, text in enumerate(mode.wording.lessons)]
    lessons += _FOR_ANY_GAME + (_FOR_MANY_BOARDS if game.left > 1 else ())
    taught = device.lessons_taught()
    for name, text in lessons:
        if name not in taught:
            device.note_lesson(name)
            return text
    return ""
