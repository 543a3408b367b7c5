"""Numbers, times and words, written as players read them."""

from __future__ import annotations

from polydle.i18n import _, ngettext, percent_text
from polydle.words.letter_case import upper
from polydle.words.nouns import Word


def clock_text(seconds: int) -> str:
    """A time as a stopwatch shows it, such as "1:12" or "2:05:09"."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02d}:{seconds:02d}" if hours else f"{minutes}:{seconds:02d}"


def duration_text(minutes: int) -> str:
    """A length of time, such as "3 h 5 min"."""
    hours, minutes = divmod(minutes, 60)
    if hours:
        return _("{hours} h {minutes} min", hours=hours, minutes=minutes)
    return _("{minutes} min", minutes=minutes)


def percent(chance: float) -> str:
    """A chance from 0 to 1 as a percentage. It never rounds to a false 0% or 100%."""
    if 0 < chance < 0.001:
        return "<" + percent_text(0.001, 1)
    if 0.99 < chance < 1 - 1e-9:
        return ">" + percent_text(0.99)
    return percent_text(chance, 1 if 0 < chance < 0.0995 else 0)


def too_short(length: int) -> str:
    """The refusal of a guess that has fewer than `length` letters."""
    return ngettext("A guess needs {count} letter.", "A guess needs {count} letters.", length)


def shouted(words: list[Word]) -> str:
    """A list of words in capitals, as messages write them: "CRANE, MOIST"."""
    return capitals(", ".join(words))


def capitals(text: str) -> str:
    """`text` in capitals, as words are written in messages."""
    is_ascii = len(text.encode()) == len(text)
    return text.upper() if is_ascii else "".join([_capital(letter) for letter in text])


def _capital(letter: str) -> str:
    """A letter's capital. ß and ı stay as they are, since SS and I would spell another word."""
    capital = upper(letter)
    return letter if len(capital) != 1 or letter == "ı" else capital
