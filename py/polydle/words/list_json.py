"""The words in JSON, or in a list written as source code. It is not for MicroPython."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from polydle.i18n import _, ngettext
from polydle.words.dictionary import SHORTEST
from polydle.words.errors import BadInput
from polydle.words.list_fields import (
    WORD_FIELD,
    Unwrapped,
    commonest,
    examples,
    has_letter,
    word_fields,
)

_MOST_FIELDS = 12
"""An object with more keys than this is taken for a map, and not for a record."""
_HEAD = 4000
"""Source code is known by this many of its first characters."""

_FENCE = re.compile(r"^ {0,3}```.*", re.MULTILINE)
"""Markdown's, which comes along with a list copied from a chat."""
_BETWEEN_VALUES = re.compile(r"[\s,]*")
_STRING = r""""(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+'|`[^`]*+`"""
_COMMENT = r"(?://|\#).*+|/\*(?s:.*?)(?:\*/|\Z)"
_LIST_IN_CODE = re.compile(
    rf"""(?: \A(?:\s|{_COMMENT})*+ [\[{{]                     # The text is a bare literal,
           | (?:=|\bexport\ default|\breturn) [\w.<>\[\]!&: ]{{0,40}} \s*+ [\[{{(]  # or names one,
         ) (?:[\s\[{{(]|{_COMMENT})*+ (?:\w++\s*+:[\s\[]*+)? ["'`]  # with quoted text first in it.
       | \w\ =\ ["'`]
    """,
    re.VERBOSE,
)
_CODE_TOKEN = re.compile(
    rf"""{_COMMENT} | ^(?:import|from|package|["']use\ strict)\b.*
       | (?:(?P<key>\b\w++|{_STRING}) \s*+:\s*+)? (?P<string>{_STRING})
       | \w++""",
    re.VERBOSE | re.MULTILINE,
)


class _Value(NamedTuple):
    field: str
    """The nearest key above it."""
    text: str
    is_listed: bool
    """Whether it is an item of a plain array of text, rather than a detail of some record."""


def unwrap_json(text: str, preferred: re.Pattern[str] = WORD_FIELD) -> Unwrapped | None:
    """The words of JSON or JSON Lines, or None if the text is neither."""
    text = _FENCE.sub("", text).strip()
    if not text.startswith(("[", "{")):
        return None
    try:
        documents = list(_documents(text))
        values = list(_values(documents[0] if len(documents) == 1 else documents))
    except ValueError:
        return None
    except RecursionError:
        raise BadInput(_("That JSON is nested too deeply to be a list of words.")) from None
    return _chosen(values, preferred)


def unwrap_code(text: str, preferred: re.Pattern[str] = WORD_FIELD) -> Unwrapped | None:
    """The quoted words of a list in JavaScript, Python or the like, or None for any other text."""
    text = _FENCE.sub("", text).lstrip()
    if text.startswith("<") or not _LIST_IN_CODE.search(text[:_HEAD]):  # HTML has scripts in it.
        return None
    values = [
        _Value((token["key"] or "").strip("\"'"), _unquoted(token["string"]), not token["key"])
        for token in _CODE_TOKEN.finditer(text)
        if token["string"] and not _is_key_of_a_list(token)
    ]
    words = _chosen(values, preferred)
    return Unwrapped(words.text, [_("Read only the words in quotes."), *words.remarks])


def _documents(text: str) -> Iterator[Any]:
    decoder, at = json.JSONDecoder(), 0
    while at < len(text):
        document, at = decoder.raw_decode(text, at)
        gap = _BETWEEN_VALUES.match(text, at)
        at = gap.end() if gap else at
        yield document


def _values(
    data: Any, field: str = "", in_array: bool = False, in_record: bool = False
) -> Iterator[_Value]:
    """All the text in parsed JSON. Keys are among it only where an object maps words to facts."""
    if isinstance(data, str):
        yield _Value(field, data, in_array and not in_record)
    elif isinstance(data, list):
        for item in data:
            yield from _values(item, field, True, in_record)
    elif isinstance(data, dict):
        is_record = in_array or in_record
        if not is_record and _is_keyed_by_words(data):
            yield from (_Value(field, key, False) for key in data)
        else:
            for key, value in data.items():
                yield from _values(value, key, False, is_record)


def _is_keyed_by_words(data: dict[str, Any]) -> bool:
    """As in {"crane": 12} and {"crane": "a bird", "moist": "wet"}."""
    lengths = [len(key) for key in data if key.isalpha()]
    if 2 * len(lengths) <= len(data) or commonest(lengths) < SHORTEST:
        return False
    kinds = set(map(type, data.values()))
    if len(data) > _MOST_FIELDS or kinds.isdisjoint({str, list, dict}):
        return True
    return len(set(lengths)) == 1 < len(data) and list not in kinds and not word_fields(data)


def _chosen(values: list[_Value], preferred: re.Pattern[str]) -> Unwrapped:
    """The arrays of text and the fields named for words, or failing those, the one-word fields."""
    values = [value for value in values if has_letter(value.text)]
    sizes = Counter(value.field for value in values)
    kept = word_fields(sizes, preferred)
    if preferred is WORD_FIELD or not kept:
        kept |= {value.field for value in values if value.is_listed}
    if not kept:
        words = Counter(value.field for value in values if value.text.isalpha())
        kept = {field for field in words if 2 * words[field] > sizes[field]} or set(sizes)
    others = [field for field in sizes if field not in kept]
    text = "\n".join(value.text for value in values if value.field in kept)
    # An escape can stand for half a character, which could be neither printed nor stored.
    text = text.encode(errors="replace").decode()
    remark = ngettext(
        # Translators: a field is a named part of a JSON record.
        "Skipped the field {examples}.",
        "Skipped the fields {examples}.",
        len(others),
        examples=examples(others),
    )
    return Unwrapped(text, [remark] if others else [])


def _is_key_of_a_list(token: re.Match[str]) -> bool:
    return bool(re.match(r"\s*:\s*\[", token.string[token.end() : token.end() + 20]))


def _unquoted(string: str) -> str:
    """Escapes are read as JSON's, where they are valid as such."""
    try:
        return str(json.loads(f'"{string[1:-1]}"', strict=False))
    except ValueError:
        return string[1:-1]
