"""A word as ten yes-or-no facts, which is all that a clue can reveal.

Five *places* say which letter stands where ("R is second"), and five *copies* count
letters ("has an E", "has a second E"). A clue tells exactly which of the guess's traits
the answer shares. That turns filtering into set operations, and lets a long game be
summed up by the turn on which each trait was first played.

A trait is a small integer and a word is bytes, because MicroPython indexes bytes
several times as fast as text.
"""

from __future__ import annotations

LETTERS = 26
COPIES = 5 * LETTERS
"""Traits below this are places, `at * 26 + letter`. The rest are copies."""
TRAITS = 2 * COPIES
A = ord("a")


def traits(word: bytes) -> list[int]:
    """The five places of `word`, in order, and then its five copies."""
    a, b, c, d, e = word
    found = [a - A, b - A + 26, c - A + 52, d - A + 78, e - A + 104]
    for code in word:
        copy = code + (COPIES - A)
        while copy in found:
            copy += LETTERS
        found.append(copy)
    return found
