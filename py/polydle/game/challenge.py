"""A finished game in a link, for a friend to beat. docs/reference.md gives the format.

A move that is an answer travels as its board, and any other as its index in the dictionary. The
score is not sent: it is what replaying the moves gives. Only a game too long for a link is
taken at its word.
"""

from __future__ import annotations

from polydle.game.codes import Reader, Writer
from polydle.game.game import Game
from polydle.game.result import Result
from polydle.words.hard_mode import DIFFICULTIES, Difficulty

MOST_MOVES = 60
LONGEST_NAME = 16
_NAME_BYTES = 32
_LONGEST_TIME = 10**9


class Challenge:
    """`game` is None where only the score came."""

    def __init__(
        self, name: str, result: Result, solved: int, difficulty: Difficulty, game: Game | None
    ) -> None:
        self.name = name or "Your friend"
        if any(0x590 <= ord(char) < 0x900 for char in name):  # It runs from right to left.
            self.name = f"\u2068{name}\u2069"
        self.solved = solved
        self.result = result
        self.difficulty = difficulty
        self.game = game

    def pace(self, guesses: int, seconds: int) -> int | None:
        """How many boards they had solved by that guess, or in a race, by that second."""
        if self.game is None:
            return None
        if self.game.rules.timed:
            return sum([second <= seconds for second in self.game.solve_seconds])
        return sum([turn < guesses for turn in self.game.solve_turns])


def tidy_name(name: str) -> str:
    """One short line, with no character that is invisible or reverses the text around it."""
    kept = "".join([char if _is_plain(ord(char)) else " " for char in name[:200]])
    kept = " ".join(kept.split())[:LONGEST_NAME]
    while len(kept.encode()) > _NAME_BYTES:
        kept = kept[:-1]
    return kept.strip()


def challenge_code(game: Game, result: Result, name: str) -> str:
    writer, encoded = Writer(), tidy_name(name).encode()
    writer.put(len(encoded), _NAME_BYTES + 1)
    for byte in encoded:
        writer.put(byte, 256)
    writer.put(game.difficulty, len(DIFFICULTIES))
    for number in (result.hints, min(result.seconds, _LONGEST_TIME), result.guesses):
        writer.put_number(number)
    if result.guesses > MOST_MOVES:
        writer.put(len(game.solved), len(game.answers) + 1)
        writer.put_number(result.strikes)
    else:
        _put_moves(writer, game, result.seconds)
    return writer.code(game.puzzle.key)


def read_challenge(code: str, ours: Game) -> Challenge:
    """`ours` is any game of the puzzle that the code is for."""
    reader = Reader(code, ours.puzzle.key, "The challenge in that link")
    encoded = bytes([reader.take(256) for _ in range(reader.take(_NAME_BYTES + 1))])
    try:
        name = tidy_name(encoded.decode())
    except ValueError:
        raise reader.damaged from None
    difficulty = reader.take(len(DIFFICULTIES))
    hints, seconds, guesses = [reader.take_number() for _ in range(3)]
    if guesses <= MOST_MOVES:
        game = _take_moves(reader, ours, difficulty, guesses)
        return Challenge(name, game.result(seconds, hints), len(game.solved), difficulty, game)
    solved = reader.take(len(ours.answers) + 1)
    won = solved == len(ours.answers)
    result = Result(ours.puzzle.when, won, guesses, seconds, reader.take_number(), hints)
    if not ours.rules.can_end_in(result, len(ours.answers)):
        raise reader.damaged
    return Challenge(name, result, solved, difficulty, None)


def _put_moves(writer: Writer, game: Game, seconds: int) -> None:
    for word in game.moves:
        writer.put(word in game.answers, 2)
        if word in game.answers:
            writer.put(game.answers.index(word), len(game.answers))
        else:
            writer.put(game.dictionary.index(word), game.dictionary.size)
    if game.rules.timed:  # A save from before these were kept has only the final time.
        solves, last = len(game.solved), 0
        for second in (game.solve_seconds + [seconds] * solves)[:solves]:
            second = min(max(second, last), _LONGEST_TIME)
            writer.put_number(second - last)
            last = second


def _take_moves(reader: Reader, ours: Game, difficulty: Difficulty, count: int) -> Game:
    game, dictionary = ours.replayed([]), ours.dictionary
    game.difficulty = difficulty
    for _ in range(count):
        if reader.take(2):
            word = game.answers[reader.take(len(game.answers))]
        else:
            word = dictionary.word(reader.take(dictionary.size))
        if game.over or game.refusal_reason(word):
            raise reader.damaged
        game.play(word)
    game.give_up()
    last = 0
    for _ in game.solved if game.rules.timed else []:
        last += reader.take_number()
        game.solve_seconds.append(last)
    return game


def _is_plain(code: int) -> bool:
    unseen = 0x7F <= code < 0xA0 or 0x200B <= code < 0x2010 or 0x2028 <= code < 0x2070
    return code >= 0x20 and not (unseen or 0xD800 <= code < 0xE000 or code > 0x10FFFF)
