"""Type aliases for the nouns of docs/glossary.md, so that a signature says what it takes."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeAlias

Word = str
"""Small letters of a dictionary's alphabet, such as "crane"."""
Spelling = bytes
"""A word as the numbers of its letters in the alphabet: CAB is 2, 0, 1."""
Trait = int
"""The number of a yes-or-no fact about a word, such as "R is second". See `traits`."""
WordSet = int
"""Words of one dictionary, as a big integer whose bit `i` is set if word `i` is among them."""

Colour = str
"""The colour of one tile: "b" for gray, "y" for yellow or "g" for green."""
Clue = str
"""The colours that one guess gets on one board, such as "bybbg"."""
Board = int
"""A board's place in a game or a sheet, from 0. Players count from 1."""
Turn = int
"""A move's place in a game, or a row's in a sheet, from 0. Players count from 1."""
Date = str
"""A day on the calendar, as `YYYY-MM-DD`."""

# These are quoted because MicroPython cannot subscript a type.
Row: TypeAlias = "tuple[Word, Sequence[Clue]]"
"""A guess and its clue on each board, where "-" stands for a board already solved."""
BoardRow: TypeAlias = "tuple[Word, Clue]"
"""A guess and its clue on one board."""
