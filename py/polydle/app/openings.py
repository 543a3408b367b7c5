"""The suggestions for an empty sheet, which the build computes because they are the slowest."""

from __future__ import annotations

import json
from typing import Any


def opening(strategy: str, hard: bool, boards: int) -> list[Any]:
    """Empty for hard mode with many boards, which is left to the worker."""
    name = "quick-0-1" if strategy == "quick" else f"{strategy}-{int(hard)}-{boards}"
    try:
        with open(f"openings/{name}.json") as file:
            suggestions: list[Any] = json.load(file)["suggestions"]
    except OSError:
        return []
    return suggestions
