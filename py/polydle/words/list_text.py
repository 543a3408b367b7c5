"""The entries of a list, as an editor, a spreadsheet or a script saved it.

It is not for MicroPython.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import chain, groupby, islice
from typing import NamedTuple

from polydle.i18n import _
from polydle.words.dictionary import SHORTEST
from polydle.words.list_fields import WORD_FIELD, Unwrapped, commonest, examples, skipped_heading
from polydle.words.list_json import unwrap_code, unwrap_json
from polydle.words.list_table import MOST_TITLE_LINES, find_header, unwrap_table

_SEPARATORS = re.compile(r"[\s,;|\[\]，、،]+")
_QUOTES = "\"'“”‘’„«»"
_NUMBER = re.compile(r"[-+#]?[\d.]*\d(e[-+]?\d+)?[.):%]?")
_COMMENT = re.compile(r"(#(?!\d)|//|^\s*```).*")
"""Markdown's fence is among them, and a number such as #12 is not."""
_BULLETS = ("", "-", "*", "•")
_INVISIBLE = re.compile("[\ufeff\u00ad\u200b\u200e\u200f\u2060\x1a]")
_SAMPLE_ENTRIES = 1000
_FLAGGED = re.compile(r"\s*+([^\s/]++)/([^\s/]++)(?:\s++\w\w:\S++)*+\s*+")
"""A line of a Hunspell dictionary: a word, its flags, and perhaps fields such as `po:noun`."""


class Entry(NamedTuple):
    line: int
    text: str


def cleaned(text: str) -> str:
    """With accents composed, and without the invisible characters that copying brings along."""
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", text))


def read_entries(text: str, length: int | None = None) -> tuple[Iterator[Entry], list[str]]:
    """A list's entries, and sentences on what was skipped around them.

    `length` is that of the words wanted, if it is known. The entries are found as they are
    needed, so that a list that is far too long can be refused early.
    """
    text = cleaned(text)
    if data := unwrap_json(text) or unwrap_code(text):
        return _entries(cleaned(data.text).splitlines()), data.remarks
    lines = text.splitlines()
    if header := find_header(lines):
        table = unwrap_table(lines, header)
        return _entries(table.text.split("\n")), table.remarks

    stems = _without_flags(lines)
    entries = _entries(stems.text.split("\n"))
    start = list(islice(entries, _SAMPLE_ENTRIES))
    last_title = _last_title_line(lines, start, length)
    titles = [skipped_heading(map(_uncommented, lines[:last_title]))] if last_title else []
    below = (entry for entry in chain(start, entries) if entry.line > last_title)
    return below, titles + stems.remarks


def _without_flags(lines: list[str]) -> Unwrapped:
    """Makes STONE of Hunspell's `stone/DSMGN`. Such a file starts with its number of words."""
    is_hunspell = next(filter(str.strip, lines), "").strip().isdigit()
    kept, shortened = [], []
    for line in lines:
        flagged = _FLAGGED.fullmatch(line) if "/" in line else None
        if flagged and (is_hunspell or not _are_two_words(*flagged.groups())):
            shortened.append(line)
            line = flagged[1]
        kept.append(line)
    remark = _(
        "Skipped what follows the slash in lines such as {examples}.", examples=examples(shortened)
    )
    return Unwrapped("\n".join(kept), [remark] if shortened else [])


def _are_two_words(first: str, second: str) -> bool:
    """As in `crane/moist` and `12/CRANE`, where the slash is only a separator."""
    if not first[0].isalpha():
        return True
    is_in_like_case = second.islower() or second.istitle() or first.isupper()
    return second.isalpha() and len(second) >= SHORTEST and is_in_like_case


def _last_title_line(lines: list[str], start: list[Entry], length: int | None) -> int:
    """The line on which any title ends, or else 0. `start` is the first of the list's entries.

    A title names the column ("Word"), ends in a colon, or is uneven above an even list, as
    "Week 3 spelling words" is. It is above the first line that is all words of the usual length.
    """
    rows = [
        (line, [entry.text for entry in entries])
        for line, entries in groupby(start, key=lambda entry: entry.line)
    ]
    usual = length or commonest(len(entry.text) for entry in reversed(start))
    is_a_column = commonest(len(texts) for _, texts in reversed(rows)) == 1
    is_even = all(len(text) == usual for _, texts in rows[len(rows) // 2 :] for text in texts)
    last, could_be_a_title = 0, True
    for line, texts in rows[:-1][:MOST_TITLE_LINES]:
        fitting = sum(len(text) == usual and text.isalpha() for text in texts)
        if fitting == len(texts):
            break
        is_uneven = len(set(map(len, texts))) > 1
        is_prose = is_uneven and (is_a_column or (is_even and 2 * fitting <= len(texts)))
        could_be_a_title = could_be_a_title and (is_prose or texts[-1].endswith(":"))
        if could_be_a_title or WORD_FIELD.fullmatch(lines[line - 1].strip(_QUOTES + ",;\t ")):
            last = line
    return last


def _uncommented(line: str) -> str:
    return _COMMENT.sub("", line)


def _entries(lines: Iterable[str]) -> Iterator[Entry]:
    """All but comments, bullets, and numbers such as a rank or a count."""
    for number, line in enumerate(lines, 1):
        if line.isalpha():  # Nearly every line of a long list is.
            yield Entry(number, line)
            continue
        for field in _SEPARATORS.split(_uncommented(line)):
            text = field.strip(_QUOTES)
            if text not in _BULLETS and not _NUMBER.fullmatch(text.lower()):
                yield Entry(number, text)
