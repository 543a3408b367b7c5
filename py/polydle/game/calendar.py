"""Dates as `YYYY-MM-DD` text. Days are counted on the calendar, never in hours."""

from __future__ import annotations

import datetime

from polydle.i18n import language
from polydle.words.nouns import Date

_DAYS_IN_400_YEARS = 146_097

_MOST_REMEMBERED = 10_000  # An imported file may hold any number of dates.
_day_numbers: dict[Date, int] = {}
"""A cache: MicroPython's `datetime` is slow, and statistics ask about each date several times."""


def date_text(year: int, month: int, day: int) -> Date:
    return datetime.date(year, month, day).isoformat()


def is_date(text: str) -> bool:
    """Whether `text` is a real day, written exactly as `YYYY-MM-DD`."""
    parts = text.encode().split(b"-")
    if list(map(len, parts)) != [4, 2, 2] or not b"".join(parts).isdigit():
        return False
    try:
        day_number(text)
    except ValueError:
        return False
    return True


def day_number(date: Date) -> int:
    """A number that goes up by one each day."""
    if date not in _day_numbers:
        if len(_day_numbers) >= _MOST_REMEMBERED:
            _day_numbers.clear()
        _day_numbers[date] = _ordinal(*map(int, date.split("-")))
    return _day_numbers[date]


def _ordinal(year: int, month: int, day: int) -> int:
    # A link may name the year 0, which `datetime` lacks. The calendar repeats every 400 years.
    if year == 0:
        return _ordinal(400, month, day) - _DAYS_IN_400_YEARS
    return datetime.date(year, month, day).toordinal()


def days_after(date: Date, days: int) -> Date:
    """The date so many days later, or earlier if `days` is negative."""
    return datetime.date.fromordinal(day_number(date) + days).isoformat()


def weekday(date: Date) -> int:
    """The day of the week, from 0 for Monday."""
    return datetime.date.fromisoformat(date).weekday()


def month_days(date: Date) -> list[Date]:
    """Every date in the same month."""
    return [day for day in [f"{date[:8]}{number:02d}" for number in range(1, 32)] if is_date(day)]


def spelled(date: Date) -> str:
    """The date as a player reads it, such as "25 Dec 2026"."""
    return language().day(*map(int, date.split("-")))


def month_title(date: Date) -> str:
    """The date's month and year, such as "December 2026"."""
    return language().month(int(date[:4]), int(date[5:7]))
