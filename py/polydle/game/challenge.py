"""A finished game packed into a link, for a friend to beat. docs/reference.md gives the format.

A move that is an answer is sent as its board's number, and any other as its index in the
dictionary. The score is worked out by replaying the moves. A game of more than `MOST_MOVES` would
not fit a link, so only its figures are sent, and they have to be trusted.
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
_HUNDREDTHS_OR_NONE = 101
_DAMAGED = "The challenge in that link was cut short or altered on its way. Ask for it again."
_NEWER = "The challenge in that link comes from a newer version of Polydle. Update to open it."


class Challenge:
    """A friend's finished game. `game` is None if it was too long to send with its moves."""

    def __init__(
        self, name: str, result: Result, solved: int, difficulty: Difficulty, game: Game | None
    ) -> None:
        self.name = name or "Your friend"
        runs_right_to_left = any(0x590 <= ord(char) < 0x900 for char in name)
        if runs_right_to_left:  # These marks keep it from reordering the sentence around it.
            self.name = f"\u2068{name}\u2069"
        self.solved = solved
        self.result = result
        self.difficulty = difficulty
        self.game = game

    def pace(self, guesses: int, seconds: int) -> int | None:
        """How many boards the friend had solved by that guess, or in a timed game, by that second.

        None if their moves were not sent.
        """
        if self.game is None:
            return None
        if self.game.rules.timed:
            return sum([split // 100 <= seconds for split in self.game.splits])
        return sum([turn < guesses for turn in self.game.solve_turns])


def tidy_name(name: str) -> str:
    """A name as one short line, with no character that is invisible or reverses nearby text."""
    kept = "".join([char if _is_plain(ord(char)) else " " for char in name[:200]])
    kept = " ".join(kept.split())[:LONGEST_NAME]
    while len(kept.encode()) > _NAME_BYTES:
        kept = kept[:-1]
    return kept.strip()


def challenge_code(game: Game, result: Result, name: str) -> str:
    """The code that carries a finished game and its player's name in a link."""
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
    writer.put(0 if result.hundredths is None else result.hundredths + 1, _HUNDREDTHS_OR_NONE)
    return writer.code(game.puzzle.key)


def read_challenge(code: str, ours: Game) -> Challenge:
    """The challenge in a code. `ours` is any game of its puzzle, and supplies the answers."""
    reader = Reader(code, ours.puzzle.key, _DAMAGED, _NEWER)
    encoded = bytes([reader.take(256) for _ in range(reader.take(_NAME_BYTES + 1))])
    try:
        name = tidy_name(encoded.decode())
    except ValueError:
        raise reader.damaged from None
    difficulty = reader.take(len(DIFFICULTIES))
    hints, seconds, guesses = [reader.take_number() for _ in range(3)]
    if guesses <= MOST_MOVES:
        game = _take_moves(reader, ours, difficulty, guesses)
        result = game.result(seconds, hints, _take_hundredths(reader))
        return Challenge(name, result, len(game.solved), difficulty, game)
    solved = reader.take(len(ours.answers) + 1)
    won = solved == len(ours.answers)
    strikes, hundredths = reader.take_number(), _take_hundredths(reader)
    result = Result(ours.puzzle.when, won, guesses, seconds, strikes, hints, hundredths)
    if not ours.rules.can_end_in(result, len(ours.answers)):
        raise reader.damaged
    return Challenge(name, result, solved, difficulty, None)


def _take_hundredths(reader: Reader) -> int | None:
    """Reads a code's last digit. A code that ends before it gives 0, which stands for None."""
    digit = reader.take(_HUNDREDTHS_OR_NONE)
    return digit - 1 if digit else None


def _put_moves(writer: Writer, game: Game, seconds: int) -> None:
    for word in game.moves:
        writer.put(word in game.answers, 2)
        if word in game.answers:
            writer.put(game.answers.index(word), len(game.answers))
        else:
            writer.put(game.dictionary.index(word), game.dictionary.first_size)
    if game.rules.timed:  # An old save has no time for each board, so the final time stands in.
        solves, last = len(game.solved), 0
        for second in ([split // 100 for split in game.splits] + [seconds] * solves)[:solves]:
            second = min(max(second, last), _LONGEST_TIME)
            writer.put_number(second - last)
            last = second


def _take_moves(reader: Reader, ours: Game, difficulty: Difficulty, count: int) -> Game:
    """Reads `count` moves and returns their game. A move that it would refuse means damage."""
    game, dictionary = ours.replayed([]), ours.dictionary
    game.difficulty = difficulty
    for _ in range(count):
        if reader.take(2):
            word = game.answers[reader.take(len(game.answers))]
        else:
            word = dictionary.word(reader.take(dictionary.first_size))
        if game.over or game.refusal_reason(word):
            raise reader.damaged
        game.play(word)
    game.give_up()
    if game.rules.timed:
        last = 0
        for _ in game.solved:
            last += reader.take_number()
            game.splits.append(100 * last)
    return game


def _is_plain(code: int) -> bool:
    """Whether a code point may stand in a name: it is a real character, and can be seen."""
    is_control = code < 0x20 or 0x7F <= code < 0xA0
    may_be_invisible = 0x200B <= code < 0x2010 or 0x2028 <= code < 0x2070
    is_invalid = 0xD800 <= code < 0xE000 or code > 0x10FFFF
    return not (is_control or may_be_invisible or is_invalid)
