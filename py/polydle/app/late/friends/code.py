"""The code in a shared link: the sender's standing, and then those of the friends that they know.

It can be read without the puzzle's words, so a chat's links are taken in with nothing to deal or
download. docs/reference.md gives the format, and `first_code.py` reads version 1.
"""

from __future__ import annotations

from polydle.app.late.friends.moves import LONGEST_TIME
from polydle.app.late.names import NAME_BYTES, tidy_name
from polydle.game.codes import DIGITS, Reader, Writer
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.game.standing import ID_LENGTH, Standing
from polydle.i18n import _
from polydle.saves.tables import MOST_PLAYERS
from polydle.words.hard_mode import DIFFICULTIES

VERSION = 2
_HUNDREDTHS_OR_NONE = 101
_MOST_DIGITS_OF_MOVES = 500
_DAMAGED = _("The game in that link was cut short or altered on its way. Ask for it again.")
_NEWER = _("The game in that link comes from a newer version of Polydle. Update to open it.")


def code_of(puzzle: Puzzle, sender: Standing, others: list[Standing], room: int) -> str:
    """A code with the sender's game, and as much of the others' as fits in `room` characters.

    Scores come before moves, and the first of the others before the last.
    """
    carried = [sender]

    def fits(standings: list[Standing]) -> bool:
        return len(_written(puzzle, standings)) <= room

    for other in others[: MOST_PLAYERS - 1]:
        score = Standing(other.player, other.name, other.result, other.solved, other.difficulty)
        if not fits(carried + [score]):
            break
        carried.append(score)
    for at, other in enumerate(others[: len(carried) - 1], 1):
        if fits(carried[:at] + [other] + carried[at + 1 :]):
            carried[at] = other
    return _written(puzzle, carried)


def reader_of(code: str, puzzle: Puzzle) -> Reader:
    """Checks a code of either version, and raises `BadInput` if it is damaged or newer."""
    return Reader(code, puzzle.key, _DAMAGED, _NEWER, VERSION)


def take_standings(reader: Reader, puzzle: Puzzle) -> list[Standing]:
    """The standings in a code of version 2, the sender's first."""
    standings = [_take_standing(reader, puzzle) for _other in range(reader.take(MOST_PLAYERS) + 1)]
    for standing in standings[1:]:
        standing.is_first_hand = False
    return standings


def take_name(reader: Reader) -> str:
    encoded = bytes([reader.take(256) for _byte in range(reader.take(NAME_BYTES + 1))])
    try:
        return tidy_name(encoded.decode())
    except ValueError:
        raise reader.damaged from None


def take_hundredths(reader: Reader) -> int | None:
    digit = reader.take(_HUNDREDTHS_OR_NONE)
    return digit - 1 if digit else None


def _written(puzzle: Puzzle, standings: list[Standing]) -> str:
    writer = Writer()
    writer.put(len(standings) - 1, MOST_PLAYERS)
    for standing in standings:
        _put_standing(writer, puzzle, standing)
    return writer.code(puzzle.key, VERSION)


def _put_standing(writer: Writer, puzzle: Puzzle, standing: Standing) -> None:
    result, name = standing.result, tidy_name(standing.name).encode()
    _put_digits(writer, standing.player)
    writer.put(len(name), NAME_BYTES + 1)
    for byte in name:
        writer.put(byte, 256)
    writer.put(standing.difficulty, len(DIFFICULTIES))
    writer.put(standing.solved, puzzle.boards + 1)
    writer.put(result.strikes, puzzle.rules.strike_limit + 1)
    for number in (result.hints, result.seconds, result.guesses):
        writer.put_number(min(number, LONGEST_TIME))
    if puzzle.rules.timed:
        writer.put(0 if result.hundredths is None else result.hundredths + 1, _HUNDREDTHS_OR_NONE)
    writer.put_number(len(standing.moves))
    _put_digits(writer, standing.moves)


def _take_standing(reader: Reader, puzzle: Puzzle) -> Standing:
    player, name = _take_digits(reader, ID_LENGTH), take_name(reader)
    difficulty, solved = reader.take(len(DIFFICULTIES)), reader.take(puzzle.boards + 1)
    strikes = reader.take(puzzle.rules.strike_limit + 1)
    hints, seconds, guesses = [reader.take_number() for _figure in range(3)]
    hundredths = take_hundredths(reader) if puzzle.rules.timed else None
    won = solved == puzzle.boards
    result = Result(puzzle.when, won, guesses, seconds, strikes, hints, hundredths)
    standing, length = Standing(player, name, result, solved, difficulty), reader.take_number()
    if length > _MOST_DIGITS_OF_MOVES or not standing.is_possible(puzzle):
        raise reader.damaged
    standing.moves = _take_digits(reader, length)
    return standing


def _put_digits(writer: Writer, digits: str) -> None:
    """Adds a text in base 36 as one number, so its first character is the highest."""
    writer.put(int(digits or "0", len(DIGITS)), len(DIGITS) ** len(digits))


def _take_digits(reader: Reader, count: int) -> str:
    return "".join(reversed([DIGITS[reader.take(len(DIGITS))] for _digit in range(count)]))
