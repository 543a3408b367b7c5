"""The fields of a JSON request, checked as they are read."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from polydle.search.pool import named_pool
from polydle.search.position import Position
from polydle.search.ranking import STRATEGIES
from polydle.words.clues import SKIPPED, is_clue, is_word
from polydle.words.errors import BadInput, quoted

_MOST_BOARDS = 10_000
_MOST_SUGGESTIONS = 100


@dataclass(frozen=True)
class Fields:
    fields: Mapping[str, Any]

    def choice(self, name: str, options: tuple[str, ...]) -> str:
        """A field that names one of `options`, by default the first."""
        value = str(self.fields.get(name, options[0]))
        if value not in options:
            raise BadInput(f"{quoted(value)} is not a {name}: choose {' or '.join(options)}.")
        return value

    def count(self, name: str, default: int, most: int) -> int:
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
    def limit(self) -> int:
        return self.count("limit", 10, _MOST_SUGGESTIONS)

    @property
    def word(self) -> str:
        return _word(self.fields.get("word", ""))

    @property
    def dismissed(self) -> list[str]:
        return self.words("dismissed")

    def words(self, name: str) -> list[str]:
        return [_word(word) for word in self._list(name)]

    @property
    def rows(self) -> list[tuple[str, list[str]]]:
        return [_row(row, self.boards) for row in self._list("rows")]

    def start(self) -> Position:
        """The position before the first row."""
        pool = named_pool(self.choice("pool", ("wordle", "game")))
        start = Position.start(pool, self.boards, hard=bool(self.fields.get("hard")))
        return start.among([*map(str, self._list("among"))]) if "among" in self.fields else start

    def position(self) -> Position:
        """The position after the last row."""
        position = self.start()
        for guess, clues in self.rows:
            position = position.after(guess, clues)
        return position

    def _list(self, name: str) -> list[object]:
        value = self.fields.get(name, [])
        if not isinstance(value, list | tuple):
            raise BadInput(f"“{name}” must be a list.")
        return list(value)


def _word(value: object) -> str:
    if not isinstance(value, str) or not is_word(value):
        raise BadInput(f"{quoted(str(value))} is not five letters from a to z.")
    return value


def _row(value: object, boards: int) -> tuple[str, list[str]]:
    match value:
        case [guess, [*clues]] if len(clues) == boards:
            for clue in set(map(str, clues)):
                if clue != SKIPPED and not is_clue(clue):
                    raise BadInput(f"{quoted(clue)} is not a clue: use five of b, y and g.")
            return _word(guess), [str(clue) for clue in clues]
    raise BadInput(f"A row must be a guess and a list of {boards:,} clues, one for each board.")
