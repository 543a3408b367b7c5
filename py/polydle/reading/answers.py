"""Reads a list of the answers that Wordle has used. It is for the worker and the command.

JSON, source code and tables are parsed as what they are. Any other text is taken for a web page.
"""

from typing import NamedTuple

from polydle.i18n import ngettext
from polydle.reading.answer_page import listed_in_cells, listed_words, undated_words
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.file_limits import MOST_PAST_BYTES, PAST_TOO_LONG
from polydle.words.list_fields import ANSWER_FIELD
from polydle.words.list_json import unwrap_code, unwrap_json
from polydle.words.list_table import find_header, unwrap_table
from polydle.words.list_text import cleaned
from polydle.words.phrases import shouted

_NAMED = 10


class PastList(NamedTuple):
    words: list[str]
    """The distinct answers, in order."""
    remarks: list[str]
    """Sentences that name what was left out."""


def read_answers(text: str, dictionary: Dictionary) -> PastList:
    if len(text.encode()) > MOST_PAST_BYTES:
        raise BadInput(PAST_TOO_LONG)
    text = cleaned(text)
    entries = list(dict.fromkeys(_in_fields(text, dictionary) or listed_words(text, dictionary)))
    valid = _valid(entries, dictionary)
    if not valid:
        raise BadInput(
            ngettext(
                "That text has no list of answers of {count} letter.",
                "That text has no list of answers of {count} letters.",
                dictionary.length,
            )
        )

    remarks = []
    if unknown := [word for word in entries if word not in valid]:
        remarks.append(
            ngettext(
                "Skipped {count} that is not in our word list: {words}",
                "Skipped {count} that are not in our word list: {words}",
                len(unknown),
                words=_some(unknown),
            )
        )
    others = [word for word in undated_words(text, dictionary) if word not in valid]
    playable = _valid(others, dictionary)
    if left_out := [word for word in others if word in playable]:
        remarks.append(
            ngettext(
                "Left out {count} word that did not look like part of the list: {words}",
                "Left out {count} words that did not look like part of the list: {words}",
                len(left_out),
                words=_some(left_out),
            )
        )
    return PastList([word for word in entries if word in valid], remarks)


def _in_fields(text: str, dictionary: Dictionary) -> list[str]:
    """The entries of JSON, source code or a table's column of answers. Other text has none."""
    data = unwrap_json(text, ANSWER_FIELD) or unwrap_code(text, ANSWER_FIELD)
    lines = text.splitlines()
    if data is None and (header := find_header(lines, ANSWER_FIELD)) and header.word_columns:
        data = unwrap_table(lines, header)
    return listed_in_cells(data.text, dictionary) if data else []


def _valid(words: list[str], dictionary: Dictionary) -> set[str]:
    """Those that the dictionary has, in one pass over it."""
    return set(dictionary.words(dictionary.set_of(words)))


def _some(words: list[str]) -> str:
    return shouted(words[:_NAMED]) + ("…" if len(words) > _NAMED else ".")
