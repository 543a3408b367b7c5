"""The kinds of mistake that each reviewed game had, from which Analyse finds a player's habits.

They are stored in the record of reviews. `habits HASH` holds `KIND:TURN:COST` for each kind, with
spaces between, for the review whose link has that hash. `TURN` is the costliest of its kind, from
0, and `COST` is the total of them all, in hundredths of a guess. A game with no mistake has "".
"""

from __future__ import annotations

from polydle.saves.review_terms import short_hash
from polydle.words.nouns import Turn

HABITS = "habits "


def name_for(link: str) -> str:
    return HABITS + short_hash(link)


def encoded(habits: list[tuple[str, Turn, float]]) -> str:
    return " ".join([f"{kind}:{turn}:{round(100 * cost)}" for kind, turn, cost in habits])


def decoded(text: str) -> list[tuple[str, Turn, float]]:
    """Each kind with its turn and its cost in guesses. Anything malformed is left out."""
    habits = []
    for entry in text.split():
        kind, *numbers = entry.split(":")
        if len(numbers) == 2 and all(len(n) < 9 and n.encode().isdigit() for n in numbers):
            habits.append((kind, int(numbers[0]), int(numbers[1]) / 100))
    return habits
