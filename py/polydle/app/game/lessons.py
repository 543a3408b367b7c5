"""Teaching in place: a line after a move, at the moment that it matters, and only ever once."""

from collections.abc import Callable

from polydle.app.game.geometry import FEW
from polydle.app.key_marks import MOST_MARKS
from polydle.game.game import Game
from polydle.game.rules import CLUE
from polydle.i18n import _
from polydle.saves.device import Device

_TILES = _("✓ is the right place. • is in the word, but elsewhere.")
_KEYS = _("Each key shows a colour for each board.")
_SELECTING = _("Tap or click a board to see only its key colours.")
_NAVIGATOR = _(
    "The numbers at the top fill as you find letters. A ring means that only one common word fits."
)
_FOLDING = _("+1 means that a board has hidden a row. Tap the board and scroll it to see them all.")


def next_lesson(game: Game, device: Device, has_folded_rows: Callable[[], bool]) -> str:
    """What to teach after the last move, if anything. It then counts as taught."""
    if game.over or game.verdicts[-1] != CLUE:
        return ""
    taught = device.lessons_taught()
    mode, many = game.puzzle.mode, game.left > 1 and not game.shows_one_board
    has_rings = not (game.rules.always_forced or game.rules.timed)
    lessons = [(f"{mode.name}{at}", text, True) for at, text in enumerate(mode.wording.lessons)]
    lessons += [
        ("tiles", _TILES, True),
        ("keys", _KEYS, many and game.left <= MOST_MARKS),
        ("select", _SELECTING, many),
        ("folding", _FOLDING, many and "folding" not in taught and has_folded_rows()),
        ("navigator", _NAVIGATOR, many and game.left > FEW and has_rings),
    ]
    for name, text, applies in lessons:
        if applies and name not in taught:
            device.note_lesson(name)
            return text
    return ""
