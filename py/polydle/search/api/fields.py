"""The fields of a JSON request, checked as they are read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from polydle.search.core.checks import check_row, check_word
from polydle.search.core.pool import POOLS, pool_of, with_past
from polydle.search.core.position import Position
from polydle.search.ranking import STRATEGIES
from polydle.search.review.replay import Transcript
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted
from polydle.words.hard_mode import DIFFICULTIES, HARD, NORMAL, ULTRA, Difficulty
from polydle.words.nouns import Row, Word

_MOST_BOARDS = 10_000
_MOST_SUGGESTIONS = 100


@dataclass(frozen=True)
class Fields:
    """A request. Each property reads one field, and raises `BadInput` if it is malformed."""

    fields: Mapping[str, Any]
    dictionary: Dictionary

    def choice(self, name: str, options: tuple[str, ...]) -> str:
        """The value of a field that must be one of `options`. The first is the default."""
        value = str(self.fields.get(name, options[0]))
        if value not in options:
            # Not translated: only a program or the command can cause this.
            raise BadInput(f"{quoted(value)} is not a {name}: choose {' or '.join(options)}.")
        return value

    def count(self, name: str, default: int, most: int) -> int:
        """The value of a field that must be a whole number from 1 to `most`."""
        value = self.fields.get(name, default)
        if not isinstance(value, int) or not 1 <= value <= most:
            raise BadInput(f"“{name}” must be a whole number from 1 to {most:,}.")
        return value

    @property
    def strategy(self) -> str:
        return self.choice("strategy", STRATEGIES)

    @property
    def boards(self) -> int:
        return self.count("boards", 1, _MOST_BOARDS)

    @property
    def difficulty(self) -> Difficulty:
        """The field "difficulty", or without it, what the flags "ultra" and "hard" say."""
        if "difficulty" not in self.fields:
            if self.fields.get("ultra"):
                return ULTRA
            return HARD if self.fields.get("hard") else NORMAL
        value = self.fields["difficulty"]
        if not isinstance(value, int) or value not in DIFFICULTIES:
            raise BadInput("“difficulty” must be 0 for normal, 1 for hard mode or 2 for Ultra.")
        return value

    @property
    def limit(self) -> int:
        return self.count("limit", 10, _MOST_SUGGESTIONS)

    @property
    def word(self) -> Word:
        return check_word(self.fields.get("word", ""), self.dictionary)

    @property
    def dismissed(self) -> list[Word]:
        return self.words("dismissed")

    def words(self, name: str) -> list[Word]:
        """The value of a field that must be a list of well-formed words."""
        return [check_word(word, self.dictionary) for word in self._list(name)]

    @property
    def rows(self) -> list[Row]:
        return [self._row(row) for row in self._list("rows")]

    def start(self) -> Position:
        """The position before the first row."""
        pool = pool_of(self.dictionary, self.choice("pool", tuple(POOLS)))
        pool = with_past(pool, [*map(str, self._list("past"))])
        start = Position.start(pool, self.boards, any_word=bool(self.fields.get("any_word")))
        start = replace(start, difficulty=self.difficulty)
        return start.among([*map(str, self._list("among"))]) if "among" in self.fields else start

    def position(self) -> Position:
        """The position after the last row."""
        position = self.start()
        for guess, clues in self.rows:
            position = position.after(guess, clues)
        return position

    def transcript(self) -> Transcript:
        """The game or the sheet to review."""
        answers, guesses, void, opener = map(self.words, ("answers", "guesses", "void", "opener"))
        flags = (bool(self.fields.get(name)) for name in ("in_sequence", "what_if", "no_rival"))
        return Transcript(self.rows, answers, guesses, void, opener, self.first_word, *flags)

    @property
    def first_word(self) -> Word | None:
        """The word of the first suggestion in "first": the solver's opener, if it is known."""
        match self._list("first"):
            case []:
                return None
            case [{"word": word}, *_]:
                return check_word(word, self.dictionary)
        raise BadInput("“first” must be a list of suggestions.")

    def _list(self, name: str) -> list[object]:
        value = self.fields.get(name, [])
        if not isinstance(value, list | tuple):
            raise BadInput(f"“{name}” must be a list.")
        return list(value)

    def _row(self, value: object) -> Row:
        match value:
            case [guess, [*clues]] if len(clues) == self.boards:
                row = str(guess), [str(clue) for clue in clues]
                check_row(*row, self.dictionary)
                return row
        raise BadInput(
            # Not translated: only a program or the command can cause this.
            f"A row must be a guess and a list of {self.boards:,} clues, one for each board."
        )
