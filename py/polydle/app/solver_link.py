"""Carries a game's clues across to the solver."""

from __future__ import annotations

from polydle.app.sheet_links import sheet_link
from polydle.game.explain import forced_board
from polydle.game.game import Game
from polydle.game.rules import CLUE
from polydle.solver.sheet import MAX_BOARDS, MAX_ROWS, Sheet
from polydle.words.clues import SKIPPED
from polydle.words.hard_mode import ULTRA


def solver_link(game: Game, first: int = 0) -> str:
    """The whole game if a sheet can hold it, or else the boards from `first` on."""
    boards = _boards(game, first)
    turns = [turn for turn, verdict in enumerate(game.verdicts) if verdict == CLUE]
    if len(turns) > MAX_ROWS:
        winning = [game.solved_on[board] for board in boards if game.is_solved(board)]
        kept = set(game.telling_turns(boards) + winning)
        turns = [turn for turn in turns if turn in kept]
    rows = [(game.moves[turn], [_clue(game, board, turn) for board in boards]) for turn in turns]
    sheet = Sheet(game.dictionary.length, len(boards), rows)
    sheet.numbers = [board + 1 for board in boards]
    # Where a guess must be an answer, Quick is the strategy that suggests nothing else.
    options = {"words": "common", "strategy": "quick"} if game.rules.common_words_only else {}
    if game.difficulty:
        options["hard"] = "on"
    if game.difficulty == ULTRA:
        options["strategy"] = "quick"
    return sheet_link(sheet, options, game.dictionary)


def _boards(game: Game, first: int) -> list[int]:
    visible = list(game.visible_boards())
    if len(visible) <= MAX_BOARDS and not game.shows_one_board:
        return visible
    boards = game.open_boards() or visible
    boards = [b for b in boards if b >= first] + [b for b in boards if b < first]
    chosen = boards[:MAX_BOARDS]
    if game.rules.always_forced and game.left:
        forced = forced_board(game, boards)
        chosen[-1] = chosen[-1] if forced in chosen else forced
    return sorted(chosen)


def _clue(game: Game, board: int, turn: int) -> str:
    return game.clue(board, turn) if turn < game.row_count(board) else SKIPPED
