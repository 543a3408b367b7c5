"""What a game says about each difficulty. The tuples are indexed by a `Difficulty`."""

from __future__ import annotations

from polydle.i18n import _
from polydle.words.hard_mode import ULTRA, Difficulty, why_not_allowed, why_not_possible
from polydle.words.nouns import Board, BoardRow, Word

# Translators: the levels of difficulty. At most 8 letters.
TITLES = (_("Normal"), _("Hard"), _("Ultra"))
# Translators: labels after a score, as in "7 guesses · hard mode".
NAMES = ("", _("hard mode"), _("ultra"))
DESCRIPTIONS = (
    _("Normal: any word may be played."),
    _("Hard: reuse the letters that a board has found."),
    _("Ultra: play only what could solve a board."),
)


def why_refused(
    word: Word, difficulty: Difficulty, rows: list[BoardRow], board: Board | None
) -> str:
    """The message for a word that breaks a clue in `rows`. It names `board`, if one is given."""
    is_ultra = difficulty == ULTRA
    fault = why_not_possible(word, rows) if is_ultra else why_not_allowed(word, rows)
    if board is None:
        # Translators: a sentence follows, such as "Letter 1 must be L."
        opening = _("Ultra:") if is_ultra else _("Hard mode:")
    else:
        refusal = _("Not allowed in Ultra.") if is_ultra else _("Not allowed in hard mode.")
        # Translators: a sentence follows, such as "Letter 1 must be L."
        opening = refusal + " " + _("Board {board}:", board=board + 1)
    return f"{opening} {fault}"
