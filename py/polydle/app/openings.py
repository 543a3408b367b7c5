"""The suggestions for an empty sheet, which the build computes because they are the slowest."""

import json
from typing import Any

from polydle.words.catalogue import DEFAULT
from polydle.words.dictionary import Dictionary
from polydle.words.hard_mode import Difficulty


def opening(
    dictionary: Dictionary, strategy: str, difficulty: Difficulty, boards: int
) -> list[Any]:
    """Empty for another dictionary, or hard mode with many boards, which are left to the worker."""
    if dictionary.id != DEFAULT:
        return []
    name = "quick-0-1" if strategy == "quick" else f"{strategy}-{difficulty}-{boards}"
    try:
        with open(f"openings/{name}.json") as file:
            suggestions: list[Any] = json.load(file)["suggestions"]
    except OSError:
        return []
    return suggestions
