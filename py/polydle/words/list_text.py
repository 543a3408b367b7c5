"""The entries of a list, as an editor, a spreadsheet or a script saved it.

It is not for MicroPython.
"""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from polydle.words.errors import BadInput, quoted

MOST_BYTES = 10_000_000

_SEPARATORS = re.compile(r"[\s,;|\[\]，、،]+")
_QUOTES = "\"'“”‘’„«»"
_NUMBER = re.compile(r"[-+]?[\d.]*\d(e[-+]?\d+)?[.):%]?")
_COMMENT = re.compile(r"(#|//|^\s*```).*")
"""Markdown's fence is among them, as it comes along with a list copied from a chat."""
_BULLETS = ("", "-", "*", "•")
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b\u200e\u200f\u2060\x1a]")
_MOST_TITLE_LINES = 10
_SAMPLE_ENTRIES = 1000
_MOST_COLUMNS_ALONE = 3
_WORD_COLUMN = re.compile(
    r"(word|answer|solution|mot|palabra|palavra)s?|guess(es)?|wort|wörter|слов[оа]|kelime"
)


class Entry(NamedTuple):
    line: int
    text: str


def cleaned(text: str) -> str:
    """With accents composed, and without the invisible characters that copying brings along."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def read_entries(text: str) -> tuple[Iterator[Entry], list[str]]:
    """A lower-case list's entries, and the lines of any heading above them.

    Under a table's header, only the columns that it names as words are read. The entries are found
    as they are needed, so that a list that is far too long can be refused early.
    """
    lines = text.splitlines()
    sample = list(islice(_entries(_uncommented(lines), 1), _SAMPLE_ENTRIES))
    usual = commonest(len(entry.text) for entry in sample)
    has_begun = False
    for number, line in enumerate(_uncommented(lines[:_MOST_TITLE_LINES]), 1):
        delimiter = max(",;\t|", key=line.count)
        names = [cell.strip(_QUOTES + " ") for cell in line.split(delimiter)]
        columns = [at for at, name in enumerate(names) if _WORD_COLUMN.fullmatch(name)]
        if columns and _is_header(names, usual, has_begun, sample[-1].line > number):
            rows = _in_columns(_uncommented(lines[number:]), delimiter, columns)
            return _entries(rows, number + 1), [*_uncommented(lines[:number])]
        has_begun = has_begun or (len(line.strip()) == usual and line.strip().isalpha())
    return _entries(_uncommented(lines), 1), []


def commonest(numbers: Iterable[int]) -> int:
    counts = Counter(numbers)
    return max(counts, key=counts.__getitem__, default=0)


def _is_header(names: list[str], usual_length: int, has_begun: bool, has_rows: bool) -> bool:
    """GUESS or WORDS may just be in the list, which the rest of its line and its place show."""
    names = [name for name in names if name]
    if any(map(_NUMBER.fullmatch, names)) or all(len(name) == usual_length for name in names):
        return False
    return not has_begun if len(names) == 1 else has_rows or len(names) <= _MOST_COLUMNS_ALONE


def _uncommented(lines: Iterable[str]) -> Iterator[str]:
    return (line if line.isalpha() else _COMMENT.sub("", line) for line in lines)


def _in_columns(lines: Iterable[str], delimiter: str, columns: list[int]) -> Iterator[str]:
    for line in lines:
        try:
            row = next(csv.reader([line], delimiter=delimiter))
        except csv.Error:
            raise BadInput(f"{quoted(line)} is too long to be a row of a table.") from None
        yield " ".join(row[at] for at in columns if at < len(row))


def _entries(lines: Iterable[str], first_line: int) -> Iterator[Entry]:
    """All but bullets, and numbers such as a rank or a count."""
    for number, line in enumerate(lines, first_line):
        if line.isalpha():  # Nearly every line of a long list is.
            yield Entry(number, line)
            continue
        for field in _SEPARATORS.split(line):
            text = field.strip(_QUOTES)
            if text not in _BULLETS and not _NUMBER.fullmatch(text):
                yield Entry(number, text)
