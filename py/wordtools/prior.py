"""How likely each valid word is to be an answer, judged from open features alone.

Each feature of a word halves its weight some number of times. `python -m fitting.prior` finds those
numbers, and each dictionary keeps its own in `halvings.toml`. They are all that is learnt from the
answers of other games: nothing here knows any one of them.
"""

import tomllib
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TypeAlias

from polydle.words.dictionary import RAREST, STEPS_PER_HALVING
from wordtools.lists import Entry, Lists, Recipe

Features: TypeAlias = Mapping[str, Mapping[str, float]]
"""For each word, how much it has of each feature."""


def features(recipe: Recipe, lists: Lists) -> Features:
    return {word: recipe.features(word, lists) for word in lists.valid}


def shortfalls(entry: Entry, zipfs: Iterable[float]) -> dict[str, float]:
    """A word's frequency as features: how far it falls below each of `zipfs`.

    Weighted and added up, these make a line that can bend at each of those points.
    """
    return {f"zipf under {zipf}": max(0, zipf - entry.zipf_tenths / 10) for zipf in zipfs}


def read_halvings(folder: Path) -> dict[str, float]:
    """How many times each feature halves a word's weight, from a dictionary's folder."""
    return tomllib.loads((folder / "halvings.toml").read_text(encoding="utf-8"))


def rarities(amounts: Features, halvings: Mapping[str, float]) -> dict[str, int]:
    """A byte for each valid word. Its weight as an answer is `2 ** (-rarity / 12)`, never zero."""
    totals = {
        word: sum(halvings[name] * amount for name, amount in own.items())
        for word, own in amounts.items()
    }
    least = min(totals.values())
    return {
        word: min(RAREST, round(round((count - least) * STEPS_PER_HALVING, 6)))
        for word, count in totals.items()
    }
