"""Carries a game's clues across to the solver."""

from __future__ import annotations

from polydle.app.sheet_links import sheet_link
from polydle.game.game import Game
from polydle.game.hints import clue_rows
from polydle.game.modes import CLUE
from polydle.solver.sheet import MAX_BOARDS, MAX_ROWS, Sheet
from polydle.words.clues import SKIPPED


def solver_link(game: Game, preferred: list[int]) -> str:
    """The whole game if a sheet can hold it, or else the first open boards of `preferred`."""
    boards = list(range(len(game.answers)))
    if len(boards) <= MAX_BOARDS and len(game.moves) <= MAX_ROWS:
        rows = [
            (word, [game.clue(b, turn) if turn < game.row_count(b) else SKIPPED for b in boards])
            for turn, word in enumerate(game.moves)
            if game.verdicts[turn] == CLUE
        ]
    else:
        boards = ([b for b in preferred if not game.is_solved(b)] or preferred)[:MAX_BOARDS]
        rows = clue_rows(game, boards)
    return sheet_link(Sheet(game.dictionary.length, len(boards), rows), {})
