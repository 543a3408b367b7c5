"""Wordle's hard mode: greens stay put, and every letter shown is used again.

It is no stricter than that. A gray may be reused and a yellow may stay where it was.
"""

from __future__ import annotations

from polydle.words.clues import GRAY, GREEN, copies_shown
from polydle.words.phrases import capitals, in_words

Difficulty = int
"""NORMAL, HARD or ULTRA. Saves and links hold these numbers, so they can never change."""
NORMAL, HARD, ULTRA = range(3)
"""HARD is Wordle's rule. ULTRA also demands that the guess could be the answer."""
DIFFICULTIES = (NORMAL, HARD, ULTRA)


def why_not_allowed(word: str, history: list[tuple[str, str]]) -> str | None:
    """What hard mode has against `word` after these (guess, clue) rows, if anything."""
    for guess, clue in history:
        for at, letter in enumerate(guess):
            if clue[at] == GREEN and word[at] != letter:
                return f"letter {at + 1} must be {capitals(letter)}"
        for letter in guess:
            needed = copies_shown(letter, guess, clue)
            if word.count(letter) < needed:
                return f"it must use {capitals(letter)}{_times(needed)}"
    return None


def _times(count: int) -> str:
    return {1: "", 2: " twice"}.get(count, f" {in_words(count)} times")


def why_not_possible(word: str, history: list[tuple[str, str]]) -> str | None:
    """Which clue rules `word` out as the answer, if any does."""
    fault = why_not_allowed(word, history)
    for guess, clue in [] if fault else history:
        for at, letter in enumerate(guess):
            shown = copies_shown(letter, guess, clue)
            if clue[at] == GRAY and word.count(letter) > shown:
                many = f"only {in_words(shown)}" if shown else "no"
                return f"the word has {many} {capitals(letter)}"
            if clue[at] != GREEN and word[at] == letter:
                return f"letter {at + 1} is not {capitals(letter)}"
    return fault
