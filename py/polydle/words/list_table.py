"""The words in a table with a header: CSV and its kin, or Markdown. It is not for MicroPython."""

import csv
import re
from collections.abc import Iterable, Iterator
from itertools import islice

from polydle.i18n import _, ngettext
from polydle.words.errors import BadInput
from polydle.words.list_fields import (
    WORD_FIELD,
    Unwrapped,
    commonest,
    examples,
    has_letter,
    skipped_heading,
    word_fields,
)

MOST_TITLE_LINES = 10
_SAMPLE_ROWS = 50
_MOST_COLUMNS_ALONE = 3
"""With no rows beneath it, a longer line is taken for a list."""
_DELIMITERS = ",;\t|"
_AROUND_A_NAME = " \"'“”*`:"
_NUMBER = re.compile(r"[\W_]*\d[\d\W_eETZ]*")
"""A rank, a count, a share or a date."""


class Header:
    """A line near the top, taken as the names of the columns beneath it."""

    def __init__(self, lines: list[str], at: int, preferred: re.Pattern[str]) -> None:
        self.at = at
        self.delimiter = max(_DELIMITERS, key=lines[at].count)
        (cells,) = _rows(lines[at : at + 1], self.delimiter)
        self.names = [cell.strip(_AROUND_A_NAME) for cell in cells]
        named = word_fields(self.names, preferred)
        self.word_columns = [column for column, name in enumerate(self.names) if name in named]
        below = (line for line in islice(lines, at + 1, None) if any(map(str.isalnum, line)))
        self._sample = list(_rows(islice(below, _SAMPLE_ROWS), self.delimiter))

    def is_real(self) -> bool:
        """Whether it is a header, and not a line of a list that happens to have GUESS in it."""
        names = [name for name in self.names if name]
        if len(names) < 2 or any(map(_NUMBER.fullmatch, names)):
            return False
        if not self._sample:
            lengths = list(map(len, self.names))
            stands_out = any(lengths.count(lengths[column]) == 1 for column in self.word_columns)
            return stands_out and len(names) <= _MOST_COLUMNS_ALONE
        has_words = any(self._mostly_filled(column) for column in self.word_columns)
        return self.heads_numbers() or (has_words and not self._is_more_of_the_same())

    def heads_numbers(self) -> bool:
        """Whether some name has numbers under it, from the very next row."""
        for column, name in enumerate(self.names):
            numbers = [bool(_NUMBER.fullmatch(cell)) for cell in self._cells(column)]
            if name and any(numbers[:1]) and 2 * sum(numbers) > len(numbers):
                return True
        return False

    def _cells(self, column: int) -> list[str]:
        return [row[column].strip() if column < len(row) else "" for row in self._sample]

    def _mostly_filled(self, column: int) -> bool:
        return 2 * sum(map(has_letter, self._cells(column))) > len(self._sample)

    def _is_more_of_the_same(self) -> bool:
        """Whether most of its names are as long as the words in each column below."""
        columns = [list(filter(None, self._cells(column))) for column in range(len(self.names))]
        lengths = {commonest(map(len, cells)) for cells in columns if cells}
        alike = [name for name in self.names if {len(name)} == lengths]
        return 2 * len(alike) > len(list(filter(None, self.names)))


def find_header(lines: list[str], preferred: re.Pattern[str] = WORD_FIELD) -> Header | None:
    """The likeliest header among the first lines, below any title."""
    filled = islice((at for at, line in enumerate(lines) if has_letter(line)), MOST_TITLE_LINES)
    tried = [Header(lines, at, preferred) for at in filled if _could_be_a_header(lines[at])]
    real = [header for header in tried if header.is_real()]
    return max(real, key=lambda one: (bool(one.word_columns), one.heads_numbers()), default=None)


def unwrap_table(lines: list[str], header: Header) -> Unwrapped:
    """The columns named for words, or else all of them. Each row keeps its line number."""
    below = lines[header.at + 1 :]
    remarks = [skipped_heading(lines[: header.at + 1])]
    if not header.word_columns:
        return Unwrapped("\n" * (header.at + 1) + "\n".join(below), remarks)
    kept, short_rows = [""] * (header.at + 1), []
    for row in _rows(below, header.delimiter):
        cells = [row[column] for column in header.word_columns if column < len(row)]
        is_header_again = [cell.strip(_AROUND_A_NAME) for cell in row] == header.names
        kept.append("" if is_header_again else " ".join(cells).replace("\n", " "))
        kept += [""] * "".join(row).count("\n")
        if not any(cells) and has_letter("".join(row)):
            short_rows.append(" ".join(row).strip())
    last = max((at for at, cell in enumerate(kept) if cell), default=0)
    if header.heads_numbers() and kept[last].strip().lower() == "total":
        kept[last] = ""
        remarks.append(_("Skipped the last row, “Total”, as the sum of the others."))
    if short_rows:
        remarks.append(
            ngettext(
                "Skipped {count} row with no word ({examples}).",
                "Skipped {count} rows with no word ({examples}).",
                len(short_rows),
                examples=examples(short_rows),
            )
        )
    return Unwrapped("\n".join(kept), remarks)


def _could_be_a_header(line: str) -> bool:
    return len(line) < 2000 and any(delimiter in line for delimiter in _DELIMITERS)


def _rows(lines: Iterable[str], delimiter: str) -> Iterator[list[str]]:
    """Only CSV quotes its cells. Elsewhere a quotation mark may well stand alone."""
    quote = None if delimiter == "|" else '"'
    ended = (line + "\n" for line in lines)
    try:
        yield from csv.reader(ended, delimiter=delimiter, quotechar=quote, skipinitialspace=True)
    except csv.Error:
        raise BadInput(_("A cell of that table is too long. Is a closing quote missing?")) from None
