"""One saved game. A save is a replay: the answers, the moves and the stopwatch."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from polydle.game.game import Game
from polydle.game.made import MOST_WORDS
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.game.stopwatch import Stopwatch
from polydle.saves.formats import Damaged, JsonFormat, Unreadable
from polydle.saves.steps import outcome
from polydle.words.dictionary import Dictionary
from polydle.words.hard_mode import NORMAL, ULTRA, Difficulty

if TYPE_CHECKING:
    from collections.abc import Generator

_MOVES_A_STEP = 100
_LARGEST = 10**15


def _to_version_2(fields: dict[str, Any]) -> dict[str, Any]:
    fields.update({"leap": 0, "gave_up": False, "serial": 0, "revealed": []})
    return fields


def _to_version_3(fields: dict[str, Any]) -> dict[str, Any]:
    fields.update({"difficulty": NORMAL, "solve_seconds": [], "challenge": ""})
    return fields


def _to_version_4(fields: dict[str, Any]) -> dict[str, Any]:
    splits = [100 * second for second in _numbers(fields.pop("solve_seconds", None))]
    fields.update({"splits": splits, "whole_seconds": True, "hints_seen": ""})
    return fields


FORMAT = JsonFormat(_to_version_2, _to_version_3, _to_version_4)


class Save:
    """A game as it is stored. docs/saves.md describes each field."""

    def __init__(self, answers: list[str], openers: list[str], moves: list[str]) -> None:
        self.answers = answers
        self.openers = openers
        self.moves = moves
        self.stopwatch = Stopwatch()
        self.hints = 0
        self.hints_seen: list[str] = []
        """The latest turn's hints, each as `TURN/STEP`. Seeing one of them again is free."""
        self.revealed: list[int] = []
        self.gave_up = False
        self.difficulty = NORMAL
        self.splits: list[int] = []
        self.in_whole_seconds = False
        """Whether it was timed before hundredths were kept. Once finished, it keeps that time."""
        self.challenge = ""
        """The code of a friend's game, from a release that had no tables."""
        self.serial = 0
        """Its place among the games finished on this device, from 1. It is 0 for any other."""

    def replay(self, puzzle: Puzzle, dictionary: Dictionary) -> Game:
        """Plays the moves again, and returns the game that they make."""
        return outcome(self.replaying(puzzle, dictionary))

    def replaying(self, puzzle: Puzzle, dictionary: Dictionary) -> Generator[int, None, Game]:
        """Does `replay` in short steps."""
        game = Game(puzzle, self.answers, self.openers, dictionary)
        game.revealed, game.difficulty = self.revealed, self.difficulty
        game.splits = self.splits
        for start in range(0, len(self.moves), _MOVES_A_STEP):
            game.play_all(self.moves[start : start + _MOVES_A_STEP])
            yield 0
        if self.gave_up:
            game.give_up()
        return game

    def result(self, game: Game) -> Result | None:
        """The result of this save's replayed `game`, or None if that is not over."""
        return self.result_so_far(game) if game.over else None

    def result_so_far(self, game: Game) -> Result:
        seconds, hundredths = divmod(self.stopwatch.time, 100)
        is_exact = game.rules.timed and not self.in_whole_seconds
        return game.result(seconds, self.hints, hundredths if is_exact else None)

    def includes(self, other: Save) -> bool:
        """Whether every move of another copy was made here too."""
        return not set(other.moves) - set(self.moves)

    def progress(self) -> tuple[list[str], int, Difficulty]:
        """The moves, hints and difficulty. A merge that changes any of them must be stored."""
        return self.moves, self.hints, self.difficulty

    def merged(self, other: Save, timed: bool, now: int) -> Save:
        """A save with every move of both copies, ours first, and the longer of their times."""
        if other.answers != self.answers:
            return self
        both = Save(self.answers, self.openers, _joined(self.moves, other.moves))
        both.stopwatch = self.stopwatch.longer(other.stopwatch, timed, now)
        both.hints = max(self.hints, other.hints)
        both.hints_seen = _joined(self.hints_seen, other.hints_seen)
        both.revealed = _joined(self.revealed, other.revealed)
        both.gave_up = self.gave_up or other.gave_up
        both.serial, both.challenge = self.serial, self.challenge or other.challenge
        both.splits = self.splits + other.splits[len(self.splits) :]
        # The game is as hard as the easiest rule under which any of its moves was made.
        begun = [copy for copy in (self, other) if len(copy.moves) > len(copy.openers)]
        both.difficulty = min([copy.difficulty for copy in begun or [other]])
        return both

    def encode(self) -> str:
        return FORMAT.write(
            {
                "answers": " ".join(self.answers),
                "opener": " ".join(self.openers),
                "moves": " ".join(self.moves),
                "elapsed": self.stopwatch.elapsed,
                "at": self.stopwatch.at,
                "leap": self.stopwatch.leap,
                "hints": self.hints,
                "hints_seen": " ".join(self.hints_seen),
                "revealed": self.revealed,
                "gave_up": self.gave_up,
                "difficulty": self.difficulty,
                "splits": self.splits,
                "whole_seconds": self.in_whole_seconds,
                "challenge": self.challenge,
                "serial": self.serial,
            }
        )


def decode_save(text: str, puzzle: Puzzle, dictionary: Dictionary) -> Save:
    field = FORMAT.read(text).get
    save = Save(*[_words(field(name), dictionary) for name in ("answers", "opener", "moves")])
    leap = _number(field("leap"), -_LARGEST)
    save.stopwatch = Stopwatch(_number(field("elapsed")), _number(field("at")), leap)
    save.hints, save.serial = _number(field("hints")), _number(field("serial"))
    save.revealed = _numbers(field("revealed"))
    save.gave_up = field("gave_up") is True
    save.difficulty, save.challenge = _number(field("difficulty")), str(field("challenge"))
    save.splits, save.in_whole_seconds = _numbers(field("splits")), field("whole_seconds") is True
    save.hints_seen = str(field("hints_seen")).split()
    if save.difficulty > ULTRA:
        raise Damaged
    if not len(save.answers) == len(set(save.answers)) == puzzle.boards:
        raise Damaged
    if len(save.openers) != puzzle.rules.openers:
        raise Damaged
    return save


def adds_nothing(text: str, to_text: str) -> bool:
    """Whether one stored game has no move, hint, surrender or easier level that another lacks.

    It compares the two without their dictionary.
    """
    try:
        theirs, ours = FORMAT.read(text).get, FORMAT.read(to_text).get
        has_more_hints = _number(theirs("hints")) > _number(ours("hints"))
        is_easier = _number(theirs("difficulty")) < _number(ours("difficulty"))
    except Unreadable:
        return False
    new_moves = set(str(theirs("moves")).split()) - set(str(ours("moves")).split())
    has_dropped = is_easier and theirs("moves") != theirs("opener")
    return not (new_moves or has_more_hints or has_dropped or theirs("gave_up") != ours("gave_up"))


def age_rank(text: str) -> tuple[int, int]:
    """A key that sorts finished games oldest first: by serial, and by the clock only after that."""
    fields = FORMAT.read(text)
    return _number(fields.get("serial")), _number(fields.get("at"))


def unaided_time(text: str) -> int | None:
    """How many ms a finished race took, if it was won with no hint."""
    field = FORMAT.read(text).get
    return None if field("gave_up") or field("hints") else _number(field("elapsed"))


def _joined(ours: list[Any], theirs: list[Any]) -> list[Any]:
    """Our items, and then those of theirs that we lack."""
    known = set(ours)
    return ours + [item for item in theirs if item not in known]


def _words(text: object, dictionary: Dictionary) -> list[str]:
    """Splits a field into words. As none is played twice, their number has a bound."""
    if not isinstance(text, str) or text.count(" ") > dictionary.size + MOST_WORDS:
        raise Damaged
    words = text.split()
    if max(dictionary.alphabet) <= "~":  # There may be thousands, and ASCII can be checked in bulk.
        letters_fit = set(text.encode()) <= set((dictionary.alphabet + " ").encode())
        well_formed = letters_fit and set(map(len, words)) <= {dictionary.length}
    else:
        words = dictionary.fold(text).split()  # An earlier release kept final letters, such as ς.
        well_formed = all(map(dictionary.is_well_formed, words))
    if not well_formed:
        raise Damaged
    return words


def _numbers(numbers: object) -> list[int]:
    if not isinstance(numbers, list):
        raise Damaged
    return [_number(number) for number in numbers]


def _number(number: object, least: int = 0) -> int:
    if type(number) is not int or not least <= number < _LARGEST:
        raise Damaged
    return number
