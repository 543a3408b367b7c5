"""A finished game's moves, packed for a link. docs/reference.md gives the format.

A move that is an answer is sent as its board's number, and any other as its index in the
dictionary. So only someone who has the puzzle's words can unpack them.
"""

from __future__ import annotations

from collections.abc import Callable

from polydle.game.codes import Digits, Writer
from polydle.game.game import Game
from polydle.game.standing import Standing
from polydle.words.errors import BadInput
from polydle.words.hard_mode import Difficulty

MOST_MOVES = 60
"""A longer game would not fit a link, so it is sent without its moves."""
LONGEST_TIME = 10**9


def packed_moves(game: Game, seconds: int) -> str:
    """A game's moves in base 36, or "" if there are too many. `seconds` is how long it took."""
    if len(game.moves) > MOST_MOVES:
        return ""
    writer = Writer()
    for word in game.moves:
        writer.put(word in game.answers, 2)
        if word in game.answers:
            writer.put(game.answers.index(word), len(game.answers))
        else:
            _put_index(writer, game.dictionary.index(word), game.dictionary.first_size)
    if game.rules.timed:  # An old save has no time for each board, so the final time stands in.
        solves, last = len(game.solved), 0
        for second in ([split // 100 for split in game.splits] + [seconds] * solves)[:solves]:
            second = min(max(second, last), LONGEST_TIME)
            writer.put_number(second - last)
            last = second
    return writer.digits()


def game_of(standing: Standing, ours: Game) -> Game | None:
    """A standing's game. `ours` is any game of its puzzle, and supplies the answers.

    It is None if no moves came, if this release lacks one of the words, or if the moves do not
    give the standing's score.
    """
    claimed, first_size = standing.result, ours.dictionary.first_size
    if not standing.moves or claimed.guesses > MOST_MOVES:
        return None
    digits = Digits(standing.moves, BadInput())
    try:
        game = take_moves(
            digits,
            ours,
            standing.difficulty,
            claimed.guesses,
            lambda: _take_index(digits, first_size),
        )
    except BadInput:
        return None
    adds_up = (len(game.solved), len(game.strikes)) == (standing.solved, claimed.strikes)
    return game if adds_up else None


def take_moves(
    digits: Digits, ours: Game, difficulty: Difficulty, count: int, take_index: Callable[[], int]
) -> Game:
    """Reads `count` moves and returns their game. A move that it would refuse means damage."""
    game, dictionary = ours.replayed([]), ours.dictionary
    game.difficulty = difficulty
    for _ in range(count):
        if digits.take(2):
            word = game.answers[digits.take(len(game.answers))]
        else:
            index = take_index()
            word = dictionary.word(index) if index < dictionary.size else ""
        if game.over or game.refusal_reason(word):
            raise digits.damaged
        game.play(word)
    game.give_up()
    if game.rules.timed:
        last = 0
        for _ in game.solved:
            last += digits.take_number()
            game.splits.append(100 * last)
    return game


def _put_index(writer: Writer, index: int, first_size: int) -> None:
    """The base never changes: one last digit stands for any added word, and a varint says which."""
    writer.put(min(index, first_size), first_size + 1)
    if index >= first_size:
        writer.put_number(index - first_size)


def _take_index(digits: Digits, first_size: int) -> int:
    index = digits.take(first_size + 1)
    return index + digits.take_number() if index == first_size else index
