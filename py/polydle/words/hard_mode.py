"""Wordle's hard mode: greens stay put, and every letter shown is used again.

It is no stricter than that. A gray may be reused and a yellow may stay where it was.
"""

from __future__ import annotations

from polydle.words.clues import GREEN, copies_shown

_TIMES = ("", "", " twice", " three times", " four times", " five times")


def why_not_allowed(word: str, history: list[tuple[str, str]]) -> str | None:
    """What hard mode has against `word` after these (guess, clue) rows, if anything."""
    for guess, clue in history:
        for at, letter in enumerate(guess):
            if clue[at] == GREEN and word[at] != letter:
                return f"letter {at + 1} must be {letter.upper()}"
        for letter in guess:
            needed = copies_shown(letter, guess, clue)
            if word.count(letter) < needed:
                return f"it must use {letter.upper()}{_TIMES[needed]}"
    return None
