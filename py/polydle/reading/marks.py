"""The marks that people write colours in: squares, letters, dashes and digits.

Folded text has no capitals, so each square is carried as one: K black, W white, Y yellow,
G green, B blue and O orange.
"""

from __future__ import annotations

SQUARES = "KWYGBO"
BLANKS = "x-._"
"""These mean gray in a row, but are also what a chat is ruled and signed with."""
LETTERS = "byg" + BLANKS
DIGITS = "0123"


def written_in(token: str, marks: str) -> bool:
    return not token.strip(marks)


def is_marks(token: str, length: int) -> bool:
    """Whether a token could be one board's clue."""
    return len(token) == length and (
        written_in(token, SQUARES) or written_in(token, LETTERS) or written_in(token, DIGITS)
    )


def is_unmistakable(token: str) -> bool:
    """Whether such marks could be nothing but a clue."""
    return not written_in(token, BLANKS + DIGITS)
