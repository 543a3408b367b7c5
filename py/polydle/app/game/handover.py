"""Carries a game's clues across to the solver."""

from polydle.app.routes import Route
from polydle.game.explain import forced_board
from polydle.game.game import Game
from polydle.game.rules import CLUE
from polydle.solver.sheet import MAX_BOARDS, MAX_ROWS, sheet_of
from polydle.words.clues import SKIPPED
from polydle.words.hard_mode import HARD, ULTRA
from polydle.words.nouns import Board, Turn


def handover_route(game: Game, first: int = 0) -> Route:
    """The sheet of the whole game if a sheet can hold it, or else the boards from `first` on."""
    boards = _boards(game, first)
    turns = [turn for turn, verdict in enumerate(game.verdicts) if verdict == CLUE]
    if len(turns) > MAX_ROWS:
        winning = [game.solved_on[board] for board in boards if game.is_solved(board)]
        kept = set(game.telling_turns(boards) + winning)
        turns = [turn for turn in turns if turn in kept]
    rows = [(game.moves[turn], [_clue(game, board, turn) for board in boards]) for turn in turns]
    sheet = sheet_of(rows, game.dictionary.length, len(boards))
    common_only = game.rules.common_words_only
    must_fit = common_only or game.difficulty == ULTRA  # Only Quick suggests nothing but answers.
    route = Route(
        "solve",
        dictionary=game.dictionary.id,
        difficulty=HARD if game.difficulty else None,
        strategy="quick" if must_fit else None,
        common_only=common_only,
    )
    return route.with_sheet(sheet.with_numbers([board + 1 for board in boards]))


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


def _clue(game: Game, board: Board, turn: Turn) -> str:
    return game.clue(board, turn) if turn < game.row_count(board) else SKIPPED
