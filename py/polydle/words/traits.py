"""A word as yes-or-no facts, two for each letter, which are all that a clue can reveal.

*Places* say which letter stands where ("R is second"), and *copies* count letters
("has an E", "has a second E"). A clue tells exactly which of the guess's traits
the answer shares. That turns filtering into set operations, and lets a long game be
summed up by the turn on which each trait was first played.
"""

from __future__ import annotations

from polydle.words.nouns import Spelling, Trait


class Traits:
    """Numbers the traits of words of one length, in an alphabet whose size is `letters`.

    A place is `position * letters + letter`. A copy is `first_copy + earlier * letters + letter`,
    where `earlier` counts the copies of that letter before it. So `trait % letters` is its letter.
    """

    def __init__(self, length: int, letters: int) -> None:
        self.letters = letters
        self.first_copy = length * letters
        self.count = 2 * self.first_copy

    def of(self, spelling: Spelling) -> list[Trait]:
        """A word's traits: its places in order, and then its copies."""
        letters, first_copy = self.letters, self.first_copy
        places, copies = [], []
        position = 0
        for letter in spelling:
            places.append(position + letter)
            position += letters
            copy = first_copy + letter
            while copy in copies:
                copy += letters
            copies.append(copy)
        return places + copies
