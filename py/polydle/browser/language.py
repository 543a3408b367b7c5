"""A language other than English, on the page or in the worker.

Its messages come from a catalogue that `builder/languages/compiling.py` wrote, and its numbers,
lists and dates from the browser's `Intl`. The catalogue stays in JavaScript, because MicroPython
would be slow to read all of it.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

import js

from polydle.i18n import Language, use_language

if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence


class Translation(Language):
    def __init__(self, catalogue: Any, preferred: Iterable[str]) -> None:
        """`preferred` is the browser's languages, such as "es-MX", which give the region."""
        self.id = catalogue.id
        regional = [tag for tag in preferred if tag.startswith(self.id + "-")]
        self._locale = regional[0] if regional else self.id
        """Whose numbers and dates to write: 2.7 in Mexico is 2,7 in Spain."""
        self._plurals: bytes = catalogue.plurals.encode()
        """The plural form of each count below 200, as a digit."""
        self._messages = js.Map.new(catalogue.messages)
        self._texts: dict[tuple[str, int], str | None] = {}
        self._formats: dict[str, Any] = {}
        self._decimal_mark = ""

    def translated(self, key: str, count: int | None = None) -> str | None:
        form = 0 if count is None else self._form(abs(count))
        if (key, form) not in self._texts:
            is_known = self._messages.has(key)
            self._texts[key, form] = self._messages.get(key).at(form) if is_known else None
        return self._texts[key, form]

    def number(self, value: float, places: int) -> str:
        if isinstance(value, int) and 0 <= value < 1000 and not places:
            return str(value)  # Most numbers are these, which have no marks to ask `Intl` about.
        return self._number("decimal", value, places)

    def decimal_mark(self) -> str:
        """The browser is asked only once, as a race's clock needs it many times a second."""
        self._decimal_mark = self._decimal_mark or self.number(0.5, 1)[1]
        return self._decimal_mark

    def percent(self, share: float, places: int) -> str:
        return self._number("percent", share, places)

    def all_of(self, items: Sequence[str]) -> str:
        return self._formatted("ListFormat", '{"type": "conjunction"}', js.Array.of(*items))

    def any_of(self, items: Sequence[str]) -> str:
        return self._formatted("ListFormat", '{"type": "disjunction"}', js.Array.of(*items))

    def day(self, year: int, month: int, day: int) -> str:
        return self._date({"month": "short", "day": "numeric"}, year, month, day)

    def month(self, year: int, month: int) -> str:
        return self._date({"month": "long"}, year, month, 1)

    def _form(self, count: int) -> int:
        return self._plurals[count if count < 200 else 100 + count % 100] - ord("0")

    def _number(self, style: str, value: float, places: int) -> str:
        digits = f'"minimumFractionDigits": {places}, "maximumFractionDigits": {places}'
        options = '{"style": "' + style + '", ' + digits + "}"
        # As a float, because an integer wraps at 32 bits on its way to JavaScript.
        return self._formatted("NumberFormat", options, float(value))

    def _date(self, parts: dict[str, str], year: int, month: int, day: int) -> str:
        options = dict(parts, year="numeric", calendar="gregory", timeZone="UTC")
        date = js.Date.new(0)
        date.setUTCFullYear(year, month - 1, day)
        return self._formatted("DateTimeFormat", json.dumps(options), date)

    def _formatted(self, kind: str, options: str, value: Any) -> str:
        """A value as one of `Intl`'s formats writes it. Each is made once, as that is slow."""
        if options not in self._formats:
            self._formats[options] = getattr(js.Intl, kind).new(
                self._locale, js.JSON.parse(options)
            )
        return str(self._formats[options].format(value))


def use_catalogue(catalogue: Any) -> None:
    """Speak a catalogue's language from now on."""
    use_language(Translation(catalogue, js.navigator.languages))
