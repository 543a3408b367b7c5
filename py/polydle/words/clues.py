"""How a guess is coloured. Every faster scorer is tested against `score`.

A clue has a letter for each tile: `b` gray, `y` yellow, `g` green.
"""

from __future__ import annotations

from polydle.words.phrases import capitals

GRAY, YELLOW, GREEN = "b", "y", "g"
COLOURS = GRAY + YELLOW + GREEN
COLOUR_NAMES = {GRAY: "gray", YELLOW: "yellow", GREEN: "green"}
SKIPPED = "-"
"""Stands in for the clue of a board that an earlier guess solved."""


def score(guess: str | bytes, answer: str | bytes) -> str:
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


def example_clue(length: int) -> str:
    """A clue with every colour, for messages to show."""
    return GRAY + YELLOW + GRAY * (length - 3) + GREEN


def copies_shown(letter: str, guess: str, clue: str) -> int:
    """How many copies of `letter` the clue proves the answer to have."""
    return sum(1 for at in range(len(guess)) if guess[at] == letter and clue[at] != GRAY)


def why_impossible(guess: str, clue: str) -> str | None:
    """Why no letters at all could give this clue, or None if some could."""
    for at, letter in enumerate(guess):
        if clue[at] != YELLOW:
            continue
        name = capitals(letter)
        if any(guess[left] == letter and clue[left] == GRAY for left in range(at)):
            return f"yellows are given from the left, so a gray {name} cannot precede a yellow one"
        places = sum(1 for to in range(len(guess)) if clue[to] != GREEN and guess[to] != letter)
        yellows = sum(1 for to in range(len(guess)) if clue[to] == YELLOW and guess[to] == letter)
        if yellows > places:
            return f"a yellow {name} has no other place to go"
    return None


def spoken(guess: str, clue: str) -> str:
    """A row as a screen reader should say it."""
    return spoken_form(guess).format(*[COLOUR_NAMES[colour] for colour in clue])


def spoken_form(guess: str) -> str:
    """The same for any clue, with a `{}` for the name of each colour."""
    return guess + ": " + ", ".join([capitals(letter) + " {}" for letter in guess])
