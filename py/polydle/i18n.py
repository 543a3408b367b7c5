"""Text, numbers and dates in the interface's language. docs/translating.md says how to use it.

English is in the source, and is all that the command speaks. The page and the worker call
`use_language` before they import anything else, and a change of language reloads the page.
So a module's constants can be translated where they are defined.
"""

from __future__ import annotations

import time
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence

CONTEXT_END = "\x04"
"""What gettext puts between a context and its message, to make a catalogue's key."""


class Language:
    """English, and the base of every other language. See `browser/language.py` for those."""

    id = "en"

    def translated(self, key: str, count: int | None = None) -> str | None:
        """The catalogue's text for a message, in the plural form that suits `count`."""
        return None

    def number(self, value: float, places: int) -> str:
        if isinstance(value, int) and not places:
            return f"{value:,}"
        whole, point, fraction = f"{value:.{places}f}".partition(".")
        # MicroPython does not group the digits of a float.
        return (whole if abs(value) < 999 else f"{int(whole):,}") + point + fraction

    def decimal_mark(self) -> str:
        return "."

    def percent(self, share: float, places: int) -> str:
        return self.number(100 * share, places) + "%"

    def all_of(self, items: Sequence[str]) -> str:
        return ", ".join(items[:-1]) + " and " + items[-1]

    def any_of(self, items: Sequence[str]) -> str:
        return ", ".join(items[:-1]) + " or " + items[-1]

    def day(self, year: int, month: int, day: int) -> str:
        return f"{day} {_english_month(month)[:3]} {year:04d}"

    def month(self, year: int, month: int) -> str:
        return f"{_english_month(month)} {year:04d}"


_language = Language()


def use_language(language: Language) -> None:
    global _language
    _language = language


def language() -> Language:
    return _language


def _(message: str, **values: str | int) -> str:
    """A message in the interface's language, with its `{placeholders}` filled in."""
    return _filled(_language.translated(message) or message, values)


def pgettext(context: str, message: str, **values: str | int) -> str:
    """As `_`, for English that means different things in different places."""
    return _filled(_language.translated(context + CONTEXT_END + message) or message, values)


def ngettext(one: str, many: str, count: int, **values: str | int) -> str:
    """As `_`, for a message whose form depends on a number, which fills `{count}`."""
    values["count"] = count
    return _filled(_language.translated(one, count) or (one if count == 1 else many), values)


def npgettext(context: str, one: str, many: str, count: int, **values: str | int) -> str:
    """As `ngettext`, with a context."""
    values["count"] = count
    text = _language.translated(context + CONTEXT_END + one, count)
    return _filled(text or (one if count == 1 else many), values)


def N_(message: str) -> str:  # noqa: N802 (gettext's own name)
    """Marks a message and leaves it in English, for `_` to translate and fill in later."""
    return message


def number_text(value: float, places: int = 0) -> str:
    """A number rounded to so many decimal places, such as "2,315" or "3.42"."""
    return _language.number(value, places)


def percent_text(share: float, places: int = 0) -> str:
    """A share from 0 to 1 as a percentage, such as "42%"."""
    return _language.percent(share, places)


def all_of(items: Sequence[str]) -> str:
    """A list such as "A, B and C"."""
    return _language.all_of(items) if len(items) > 1 else "".join(items)


def any_of(items: Sequence[str]) -> str:
    """A list such as "A, B or C"."""
    return _language.any_of(items) if len(items) > 1 else "".join(items)


def _filled(text: str, values: dict[str, str | int]) -> str:
    if not values:
        return text
    for name, value in values.items():
        if isinstance(value, int):
            values[name] = _language.number(value, 0)
    return text.format(**values)


def _english_month(month: int) -> str:
    return time.strftime("%B", (2000, month, 1, 0, 0, 0, 0, 1, 0))
