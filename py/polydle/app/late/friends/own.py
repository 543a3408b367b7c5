"""The player's own standing on a puzzle. As in statistics, only their first game of it counts."""

from __future__ import annotations

from polydle.app.late.friends.moves import packed_moves
from polydle.game.game import Game
from polydle.game.puzzle import Puzzle
from polydle.game.standing import Standing
from polydle.saves.data import PlayerData
from polydle.saves.formats import Unreadable
from polydle.saves.games import FINISHED, Games
from polydle.saves.save import FORMAT
from polydle.words.dictionary import Dictionary
from polydle.words.hard_mode import DIFFICULTIES, NORMAL


class OwnGame:
    """A standing that has no id or name yet, and its `game` if the moves are at hand."""

    def __init__(self, standing: Standing, game: Game | None = None) -> None:
        self.standing, self.game = standing, game


def own_game(data: PlayerData, puzzle: Puzzle, dictionary: Dictionary | None) -> OwnGame | None:
    """The player's finished game, if there is one. With its `dictionary`, it is replayed."""
    counted = data.results.find(puzzle)
    save = None
    if dictionary and data.games.is_finished(puzzle):
        save = Games(data.store, dictionary, data.now).load(puzzle)
    if dictionary and save:
        game = save.replay(puzzle, dictionary)
        result = save.result_so_far(game)
        if not counted or (counted.guesses, counted.seconds) == (result.guesses, result.seconds):
            moves = packed_moves(game, result.seconds)
            return OwnGame(Standing("", "", result, len(game.solved), game.difficulty, moves), game)
    if counted is None:
        return None
    standing = Standing("", "", counted, puzzle.boards if counted.won else 0, NORMAL)
    _fill_in(standing, data.store.get(FINISHED + puzzle.key) or "", puzzle.boards)
    return OwnGame(standing)


def _fill_in(standing: Standing, saved: str, boards: int) -> None:
    """Adds what a result lacks from its stored game, which this reads without the dictionary."""
    try:
        field = FORMAT.read(saved).get
    except Unreadable:
        return
    moves, answers = str(field("moves")).split(), str(field("answers")).split()
    if len(moves) == standing.result.guesses and field("difficulty") in DIFFICULTIES:
        standing.difficulty = int(str(field("difficulty")))
        if not standing.result.won:
            standing.solved = min(len(set(moves) & set(answers)), boards - 1)
