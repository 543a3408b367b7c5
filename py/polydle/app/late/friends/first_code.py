"""Reads a code of version 1, which held one game and a name, but no id.

Its score comes from replaying its moves, so reading it takes the puzzle's words.
"""

from __future__ import annotations

from hashlib import sha256

from polydle.app.late.friends.code import take_hundredths, take_name
from polydle.app.late.friends.moves import MOST_MOVES, packed_moves, take_moves
from polydle.game.codes import DIGITS, Reader
from polydle.game.game import Game
from polydle.game.result import Result
from polydle.game.standing import ID_LENGTH, Standing
from polydle.words.hard_mode import DIFFICULTIES

_MADE_UP = "0"
"""How the ids begin that are made up here. No random id has this character."""


def take_first_standing(reader: Reader, ours: Game, known: list[Standing]) -> Standing:
    """The standing in the code. `ours` is any game of its puzzle, and `known` its table.

    Its id comes from its name, so that one friend's games add up. If there is no name, or the
    table has another game under that name, it comes from the game too.
    """
    standing = _take_standing(reader, ours)
    standing.player = _id_from(standing.name)
    namesakes = [one for one in known if one.player == standing.player]
    if not (standing.name and all(is_same_game(one, standing) for one in namesakes)):
        result = standing.result
        game = f"{ours.puzzle.key}/{result.guesses}/{result.seconds}/{standing.moves}"
        standing.player = _id_from(f"{standing.name}/{game}")
    return standing


def has_made_up_id(standing: Standing) -> bool:
    return standing.player.startswith(_MADE_UP)


def is_same_game(one: Standing, other: Standing) -> bool:
    """Whether the two have the same figures, and the same moves if both have theirs."""
    have_other_moves = one.moves and other.moves and one.moves != other.moves
    return one.result.__dict__ == other.result.__dict__ and not have_other_moves


def _take_standing(reader: Reader, ours: Game) -> Standing:
    """A code may end before its last digit, the hundredths, which then reads as None."""
    puzzle, first_size = ours.puzzle, ours.dictionary.first_size
    name, difficulty = take_name(reader), reader.take(len(DIFFICULTIES))
    hints, seconds, guesses = [reader.take_number() for _ in range(3)]
    if guesses <= MOST_MOVES:
        game = take_moves(reader, ours, difficulty, guesses, lambda: reader.take(first_size))
        solved, strikes, moves = len(game.solved), len(game.strikes), packed_moves(game, seconds)
    else:
        solved, strikes, moves = reader.take(puzzle.boards + 1), reader.take_number(), ""
    won = solved == puzzle.boards
    result = Result(puzzle.when, won, guesses, seconds, strikes, hints, take_hundredths(reader))
    standing = Standing("", name, result, solved, difficulty, moves)
    if not standing.is_possible(puzzle):
        raise reader.damaged
    return standing


def _id_from(text: str) -> str:
    digest = sha256(text.encode()).digest()[: ID_LENGTH - len(_MADE_UP)]
    return _MADE_UP + "".join([DIGITS[byte % len(DIGITS)] for byte in digest])
