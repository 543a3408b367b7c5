"""How a guess is coloured. Every faster scorer is tested against `score`.

A clue has a letter for each tile: `b` gray, `y` yellow, `g` green.
"""

from __future__ import annotations

from polydle.i18n import _
from polydle.words.nouns import Clue, Spelling, Word
from polydle.words.phrases import capitals

GRAY, YELLOW, GREEN = "b", "y", "g"
COLOURS = GRAY + YELLOW + GREEN
# Translators: nouns, as in "make R yellow". They also replace the colours named in markup.
COLOUR_NAMES = {GRAY: _("gray"), YELLOW: _("yellow"), GREEN: _("green")}
SKIPPED = "-"
"""Stands in for the clue of a board that an earlier guess solved."""


def score(guess: Word | Spelling, answer: Word | Spelling) -> Clue:
    """The clue that `guess` gets when the hidden word is `answer`. Both may be spellings.

    Greens come first. Then, left to right, a letter is yellow while the answer
    has a copy of it that no other tile has claimed.
    """
    unclaimed = [hidden for hidden, letter in zip(answer, guess) if hidden != letter]
    clue = []
    for at, letter in enumerate(guess):
        if letter == answer[at]:
            clue.append(GREEN)
        elif letter in unclaimed:
            unclaimed.remove(letter)
            clue.append(YELLOW)
        else:
            clue.append(GRAY)
    return "".join(clue)


def example_clue(length: int) -> Clue:
    """A clue that has all three colours, for a message to show as an example."""
    return GRAY + YELLOW + GRAY * (length - 3) + GREEN


def copies_shown(letter: str, guess: Word, clue: Clue) -> int:
    """How many copies of `letter` the clue proves the answer to have."""
    return sum(1 for at in range(len(guess)) if guess[at] == letter and clue[at] != GRAY)


def why_impossible(guess: Word, clue: Clue) -> str | None:
    """A sentence on why no answer, real word or not, gives this clue. None if one could."""
    for at, letter in enumerate(guess):
        if clue[at] != YELLOW:
            continue
        name = capitals(letter)
        if any(guess[left] == letter and clue[left] == GRAY for left in range(at)):
            return _(
                "Repeats are coloured from the left, so the earlier {letter} cannot be gray.",
                letter=name,
            )
        places = sum(1 for to in range(len(guess)) if clue[to] != GREEN and guess[to] != letter)
        yellows = sum(1 for to in range(len(guess)) if clue[to] == YELLOW and guess[to] == letter)
        if yellows > places:
            return _("The misplaced {letter} has no other place to go.", letter=name)
    return None


def spoken(guess: Word, clue: Clue) -> str:
    """A row as a screen reader should say it, such as "crane: C gray, R yellow, …"."""
    return spoken_form(guess).format(*[COLOUR_NAMES[colour] for colour in clue])


def spoken_form(guess: Word) -> str:
    """What `spoken` says for a guess, with a `{}` in place of each colour's name."""
    return guess + ": " + ", ".join([capitals(letter) + " {}" for letter in guess])
