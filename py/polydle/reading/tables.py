"""Reads JSON, and tables with a header, by their structure: each record becomes one plain line."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from polydle.i18n import _
from polydle.reading.tokens import SQUARE_EMOJI, is_marks
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput

if TYPE_CHECKING:
    from collections.abc import Iterator

_GUESS_NAMES = ("guess", "my guess", "your guess", "guesses", "guessed", "played", "word", "words")
_CLUE_NAMES = ("clue", "colo", "result", "feedback", "pattern", "marks", "squares", "tiles")
"""How the name of a column of colours may start."""
_DEEPEST = 12
_LONGEST_RECORD = 2000


class Table:
    """Follows a text line by line. Under a header, it keeps only the guess and its colours."""

    def __init__(self, dictionary: Dictionary) -> None:
        self._dictionary = dictionary
        self._separator = ""
        self._names: list[str] = []

    def narrowed(self, line: str) -> str:
        if len(line) > _LONGEST_RECORD:
            return line
        if line.startswith("{"):  # JSON Lines
            return " ".join(json_lines(line, self._dictionary)) or line
        cells = _cells(line, self._separator) if self._names else []
        record = cells and len(cells) == len(self._names)
        narrowed = _record_line(self._names, cells, self._dictionary) if record else ""
        lower = line.lower()
        if not narrowed and ("guess" in lower or "word" in lower or "played" in lower):
            separator = max("\t;|,", key=lower.count)
            separator = separator if separator in lower else " "
            names = _cells(lower, separator)
            if self._is_header(names, separator):
                self._separator, self._names = separator, names
                return "heading"
        return narrowed or line

    def _is_header(self, names: list[str], separator: str) -> bool:
        """It names the guess and the colours, or else the guess and what cannot be one."""
        others = [name for name in names if name and name not in _GUESS_NAMES]
        if not any(name in _GUESS_NAMES for name in names) or any(map(_is_colours, others)):
            return False
        is_word = self._dictionary.is_well_formed
        are_names = all(name[2:].isalpha() and not is_word(name) for name in others)
        has_clue_name = any(name.startswith(_CLUE_NAMES) for name in others)
        return has_clue_name or (bool(others) and are_names and separator != " ")


def _cells(line: str, separator: str) -> list[str]:
    """One line of CSV. Neither MicroPython nor the browser has a parser, so this is the least."""
    parts = line.split('"')
    for at in range(1, len(parts), 2):  # These were in quotes.
        parts[at] = parts[at].replace(separator, "\u00a0")
    cells = "".join(parts).split(None if separator == " " else separator)
    return [cell.strip(" \t*`'") for cell in cells]


def _is_colours(cell: str) -> bool:
    marks = cell.lower().replace(" ", "")
    return len(marks) > 3 and (is_marks(marks) or marks[0] in SQUARE_EMOJI)


def _record_line(names: list[str], cells: list[str], dictionary: Dictionary) -> str:
    """The guess and its colours, or "" if the cells are not what their names say."""
    places = [names.index(name) for name in _GUESS_NAMES if name in names]
    places = [at for at in places if not cells[at].strip("#.").isdigit()]
    if not places:
        return ""
    guess = cells[places[0]]
    is_a_record = dictionary.is_well_formed(dictionary.fold(guess)) or any(map(_is_colours, cells))
    if not is_a_record or _is_colours(guess) or guess.endswith(":"):
        return ""
    others = [(name, cells[at]) for at, name in enumerate(names) if at != places[0]]
    kept = [cell for name, cell in others if name.startswith(_CLUE_NAMES)]
    if not any(map(_is_colours, kept)):
        kept = [cell for _name, cell in others if not dictionary.is_valid(dictionary.fold(cell))]
    return " ".join([guess] + kept)


def json_lines(text: str, dictionary: Dictionary) -> Iterator[str]:
    """If `text` is JSON, perhaps under a title or in a code fence, a line for each record."""
    starts = [("\n" + text).find("\n" + bracket) for bracket in "[{"]
    if max(starts) < 0 or '"' not in text:
        return
    start = min([at for at in starts if at >= 0])
    end = max(text.rfind("]"), text.rfind("}")) + 1
    source = text[start:end]
    for square in SQUARE_EMOJI[2:]:  # MicroPython does not join the two halves of an escape.
        source = source.replace(f"\\ud83d\\u{ord(square) - 0x11800:x}", square)
    try:
        value = json.loads(source)
    except (ValueError, RuntimeError):  # The second is for too much nesting.
        return
    yield from text[:start].split("\n")[:-1]
    yield from _Json(source, dictionary).lines(value, 0)
    yield text[end:]


class _Json:
    def __init__(self, source: str, dictionary: Dictionary) -> None:
        strings = source.split('"')
        self._places = dict(zip(reversed(strings), range(len(strings), 0, -1)))
        """Where each key first stands, since MicroPython's dicts have no order."""
        self._dictionary = dictionary

    def lines(self, value: Any, depth: int) -> Iterator[str]:
        if isinstance(value, list):
            for item in value:
                is_object = isinstance(item, dict)
                yield from self.lines(item, depth + 1) if is_object else [self._flat(item, depth)]
            return
        fields = [(key.lower(), value[key]) for key in self._keys(value, depth)]
        names = [name for name, _item in fields]
        holds_rows = any(_holds_rows(name, item) for name, item in fields)
        has_guess = any(name in _GUESS_NAMES for name in names)
        if not holds_rows and (has_guess or (depth and len(fields) > 1)):
            cells = [self._flat(item, depth) for _name, item in fields]
            yield _record_line(names, cells, self._dictionary) or " ".join(cells)
            return
        for name, item in fields:
            if isinstance(item, (dict, list)):
                yield from self.lines(item, depth + 1)
            else:  # The key of some colours may be their guess. Any other key is just talk.
                yield name + (" " if _is_colours(str(item)) else "_key ") + str(item)

    def _keys(self, value: dict[str, Any], depth: int) -> list[str]:
        if depth > _DEEPEST:
            raise BadInput(_("That JSON is nested too deeply to be a game."))
        return sorted(value, key=lambda key: (self._places.get(key, 0), key))

    def _flat(self, value: Any, depth: int) -> str:
        if isinstance(value, dict):
            value = [value[key] for key in self._keys(value, depth)]
        if isinstance(value, list) and depth <= _DEEPEST:
            return " ".join([self._flat(item, depth + 1) for item in value])
        return str(value) if type(value) in (str, int) else ""


def _holds_rows(name: str, value: Any) -> bool:
    """Whether a field is a game's rows or guesses, and not a part of one row."""
    if isinstance(value, list):
        return name in ("guesses", "words", "rows", "grid") or any(
            isinstance(item, dict) for item in value[:1]
        )
    return isinstance(value, dict) or (isinstance(value, str) and "\n" in value)
