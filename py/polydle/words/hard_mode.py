"""Wordle's hard mode: greens stay put, and every letter shown is used again.

It is no stricter than that. A gray may be reused and a yellow may stay where it was.
"""

from __future__ import annotations

from polydle.i18n import _, ngettext
from polydle.words.clues import GRAY, GREEN, copies_shown
from polydle.words.nouns import BoardRow, Word
from polydle.words.phrases import capitals

Difficulty = int
"""NORMAL, HARD or ULTRA. Saves and links hold these numbers, so they can never change."""
NORMAL, HARD, ULTRA = range(3)
"""HARD is Wordle's rule. ULTRA also demands that the guess could be the answer."""
DIFFICULTIES = (NORMAL, HARD, ULTRA)


def why_not_allowed(word: Word, history: list[BoardRow]) -> str | None:
    """A sentence on why hard mode forbids `word` after one board's rows. None if it allows it."""
    for guess, clue in history:
        for at, letter in enumerate(guess):
            if clue[at] == GREEN and word[at] != letter:
                # Translators: {place} counts a word's letters from 1.
                return _("Letter {place} must be {letter}.", place=at + 1, letter=capitals(letter))
        for letter in guess:
            needed = copies_shown(letter, guess, clue)
            if word.count(letter) < needed:
                return _must_use(capitals(letter), needed)
    return None


def why_not_possible(word: Word, history: list[BoardRow]) -> str | None:
    """A sentence on why `word` cannot be the answer after one board's rows. None if it can."""
    fault = why_not_allowed(word, history)
    if fault:
        return fault
    for guess, clue in history:
        for at, letter in enumerate(guess):
            shown = copies_shown(letter, guess, clue)
            if clue[at] == GRAY and word.count(letter) > shown:
                return _has_only(capitals(letter), shown)
            if clue[at] != GREEN and word[at] == letter:
                return _("Letter {place} is not {letter}.", place=at + 1, letter=capitals(letter))
    return None


def _must_use(letter: str, copies: int) -> str:
    if copies == 1:
        return _("A guess must use {letter}.", letter=letter)
    if copies == 2:
        return _("A guess must use {letter} twice.", letter=letter)
    return ngettext(
        "A guess must use {letter} {count} time.",
        "A guess must use {letter} {count} times.",
        copies,
        letter=letter,
    )


def _has_only(letter: str, copies: int) -> str:
    if copies == 0:
        return _("The word has no {letter}.", letter=letter)
    if copies == 1:
        return _("The word has only one {letter}.", letter=letter)
    return ngettext(
        "The word has {letter} only {count} time.",
        "The word has {letter} only {count} times.",
        copies,
        letter=letter,
    )
