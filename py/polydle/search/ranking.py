"""Ranking the guesses of a position, and assessing one word on the same scale."""

from collections.abc import Collection, Iterator

import numpy as np

from polydle.search import best, fewest
from polydle.search.arrays import Indices, Work
from polydle.search.position import Position
from polydle.search.suggestion import Suggestion, describe

STRATEGIES = ("best", "fewest")


def drafts(
    position: Position, strategy: str = "fewest", dismissed: Collection[str] = (), limit: int = 10
) -> Iterator[list[Suggestion] | None]:
    """Ever better rankings, the last of them final, with None at each pause between."""
    yield (yield from rank(position, strategy, dismissed, limit))


def rank(
    position: Position, strategy: str = "fewest", dismissed: Collection[str] = (), limit: int = 10
) -> Work[list[Suggestion]]:
    """The final ranking. While some words are certain to solve a board, it holds only those."""
    if not position.open_boards:
        return []
    guesses = np.flatnonzero(position.winners(dismissed) & (position.wins == 1))[:limit]
    if not len(guesses):
        guesses = position.choices(dismissed)
    if strategy == "best":
        costs = -(yield from best.bits(position, guesses))
    else:
        costs = yield from fewest.expected(position, guesses)
    order: Indices = np.lexsort((-position.wins[guesses], costs.round(9)))[:limit]
    found = [describe(position, position.pool.words[word]) for word in guesses[order]]
    if strategy == "fewest":
        for suggestion, cost in zip(found, costs[order], strict=True):
            suggestion["expected"] = round(float(cost), 6)
    return found


def assess(position: Position, word: str, strategy: str = "fewest") -> Work[Suggestion]:
    """How any five letters would do in a position that has an open board."""
    suggestion = describe(position, word)
    if strategy == "fewest":
        suggestion["expected"] = round(fewest.expected_of(position, word), 6)
    yield
    return suggestion
