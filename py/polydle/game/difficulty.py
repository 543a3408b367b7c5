"""Hard mode in a game: a guess must keep faith with the clues of some board that is in view."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.words.hard_mode import ULTRA, why_not_allowed, why_not_possible

if TYPE_CHECKING:
    from polydle.game.game import Game

NAMES = ("", "hard mode", "ultra")
DESCRIPTIONS = (
    "Normal: any word may be played.",
    "Hard: reuse the letters that a board has found.",
    "Ultra: play only what could solve a board.",
)


def allows(game: Game, word: str) -> bool:
    traits, ultra = game.dictionary.traits_of(word), game.difficulty == ULTRA
    keeps = game.coverage.is_kept_by
    return any(keeps(game.answers[board], traits, ultra) for board in game.open_boards())


def why_refused(game: Game, word: str) -> str:
    """It names a clue of the board that asks least."""
    boards = game.open_boards()
    board = min([(game.coverage.progress(game.answers[board]), board) for board in boards])[1]
    history = [(game.moves[turn], game.clue(board, turn)) for turn in game.telling_turns([board])]
    why_not = why_not_possible if game.difficulty == ULTRA else why_not_allowed
    name = "Ultra" if game.difficulty == ULTRA else "Hard mode"
    where = f"it suits no board. On board {board + 1}, " if len(boards) > 1 else ""
    return f"{name}: {where}{why_not(word, history)}."
