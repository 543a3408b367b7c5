"""Dates as `YYYY-MM-DD` text. Days are counted on the calendar, never in hours.

MicroPython's `datetime` is slow to import, and this is all that we need of it.
"""

from __future__ import annotations

_MONTHS = "January February March April May June July August September October November December"


def date_text(year: int, month: int, day: int) -> str:
    return f"{year:04d}-{month:02d}-{day:02d}"


def is_date(text: str) -> bool:
    parts = text.split("-")
    if [len(part) for part in parts] != [4, 2, 2] or not all(part.isdigit() for part in parts):
        return False
    return len(text.encode()) == len(text) and from_day_number(day_number(text)) == text


def day_number(date: str) -> int:
    """Days since a fixed day. Years start in March, which puts the leap day last."""
    year, month, day = [int(part) for part in date.split("-")]
    if month < 3:
        year, month = year - 1, month + 12
    return _year_start(year) + (153 * (month - 3) + 2) // 5 + day - 1


def from_day_number(number: int) -> str:
    year = number // 365
    while _year_start(year) > number:
        year -= 1
    in_year = number - _year_start(year)
    month = (5 * in_year + 2) // 153
    day = in_year - (153 * month + 2) // 5 + 1
    return date_text(year + (month >= 10), (month + 2) % 12 + 1, day)


def days_after(date: str, days: int) -> str:
    return from_day_number(day_number(date) + days)


def spelled(date: str) -> str:
    """Such as "25 Dec 2026"."""
    year, month, day = date.split("-")
    return f"{int(day)} {_MONTHS.split()[int(month) - 1][:3]} {year}"


def month_title(date: str) -> str:
    """Such as "December 2026"."""
    return f"{_MONTHS.split()[int(date[5:7]) - 1]} {date[:4]}"


def month_days(date: str) -> list[str]:
    """Every date in the same month."""
    return [day for day in [f"{date[:8]}{number:02d}" for number in range(1, 32)] if is_date(day)]


def weekday(date: str) -> int:
    """0 for Monday."""
    return (day_number(date) + 2) % 7


def _year_start(year: int) -> int:
    return 365 * year + year // 4 - year // 100 + year // 400
