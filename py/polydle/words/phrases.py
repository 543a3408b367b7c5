"""Numbers as players read them."""

from __future__ import annotations

from polydle.words.letter_case import upper

_DIGITS = "zero one two three four five six seven eight nine"
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth"


def counted(number: int, one: str, many: str = "") -> str:
    """Such as "1 guess" or "2,315 boards"."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def in_words(digit: int) -> str:
    """Such as "five"."""
    return _DIGITS.split()[digit]


def ordinal(digit: int) -> str:
    """Such as "fifth"."""
    return _ORDINALS.split()[digit - 1]


def clock_text(seconds: int) -> str:
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02d}:{seconds:02d}" if hours else f"{minutes}:{seconds:02d}"


def duration_text(minutes: int) -> str:
    """Such as "3 h 5 min"."""
    hours, minutes = divmod(minutes, 60)
    return f"{hours} h {minutes} min" if hours else f"{minutes} min"


def percent(chance: float) -> str:
    """A chance that never rounds to a false 0% or 100%."""
    if 0 < chance < 0.001:
        return "<0.1%"
    if 0.99 < chance < 1 - 1e-9:
        return ">99%"
    return f"{100 * chance:.1f}%" if 0 < chance < 0.0995 else f"{100 * chance:.0f}%"


def shouted(words: list[str]) -> str:
    """Words as they are written in messages: "CRANE, MOIST"."""
    return capitals(", ".join(words))


def capitals(text: str) -> str:
    """`text` in capitals, as words are written in messages."""
    is_ascii = len(text.encode()) == len(text)
    return text.upper() if is_ascii else "".join([_capital(letter) for letter in text])


def _capital(letter: str) -> str:
    """A letter's capital. ß and ı stay as they are, since SS and I would spell another word."""
    capital = upper(letter)
    return letter if len(capital) != 1 or letter == "ı" else capital
