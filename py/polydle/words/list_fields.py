"""What JSON, source code and tables share: named fields, of which some hold the words.

It is not for MicroPython.
"""

import re
from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

from polydle.i18n import _
from polydle.words.errors import quoted

WORD_FIELD = re.compile(
    r"(word|answer|solution|mot|palabra|palavra)s?|guess(es)?|wort|wörter|слов[оа]|kelime",
    re.IGNORECASE,
)
ANSWER_FIELD = re.compile(r"(answer|solution)s?", re.IGNORECASE)
_EXAMPLES = 3


class Unwrapped(NamedTuple):
    """A list as plain text, without the format that it came in, and sentences on what that cost."""

    text: str
    remarks: list[str]


def word_fields(names: Iterable[str], preferred: re.Pattern[str] = WORD_FIELD) -> set[str]:
    """The `preferred` names if there are any, or else all that stand for words."""
    named = set(filter(WORD_FIELD.fullmatch, names))
    return set(filter(preferred.fullmatch, named)) or named


def commonest(numbers: Iterable[int]) -> int:
    counts = Counter(numbers)
    return max(counts, key=counts.__getitem__, default=0)


def has_letter(text: str) -> bool:
    return any(map(str.isalpha, text))


def examples(items: Collection[str]) -> str:
    """The first few, for a message: “cat”, “dog”, “planet”, …"""
    shown = [quoted(item) for item, _place in zip(items, range(_EXAMPLES))]
    return ", ".join(shown + ["…"] * (len(items) > _EXAMPLES))


def skipped_heading(lines: Iterable[str]) -> str:
    heading = " ".join(" ".join(lines).lower().split())
    return _("Skipped the heading {text}.", text=quoted(heading))
