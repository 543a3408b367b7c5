"""Fewest for one board: the promising guesses are played out against every likely answer."""

from collections.abc import Collection, Iterator

import numpy as np

from polydle.search.arrays import Bytes, Indices, Mask, Work
from polydle.search.effort import Effort
from polydle.search.outlook import OVERRUN, Outlook, Survey
from polydle.search.patterns import WON
from polydle.search.position import Position
from polydle.search.tree import Cost, Tree

_ALWAYS_PLAYED = 10
_DANGER = 1e-4


class Lookahead:
    def __init__(self, position: Position, promising: Indices, effort: Effort) -> None:
        """`promising` holds the legal probes, the most informative first."""
        self._position = position
        self._effort = effort
        self._likely = effort.likely(position.weights)
        self._mass = float(position.weights.sum())
        likely = position.words[: self._likely]
        self._tree = Tree(position, likely, effort.shortlist(promising), effort)

    def survey(self, choices: Mask, limit: int) -> Iterator[Survey | None]:
        floors = yield from self._floors(choices)
        # A floor over three includes the price of an overrun, which is not a count of guesses.
        yield Survey(
            {guess: Outlook(min(floor, 3)) for guess, floor in floors.items()}, final=False
        )
        found: dict[int, Outlook] = {}
        for guess, floor in floors.items():
            costs = sorted(outlook.cost for outlook in found.values())
            hopeless = len(costs) >= limit and round(floor, 9) > costs[limit - 1]
            if hopeless or self._has_enough(found.values()):
                break
            if len(found) == _ALWAYS_PLAYED:
                yield Survey(dict(found), final=False)
            found[guess] = yield from self.play(self._position.pool.words[guess])
        yield Survey(found, final=True)

    def play(self, word: str) -> Work[Outlook]:
        patterns = self._position.pool.scorer.patterns(word, self._position.words)
        searched = yield from self._tree.cost_of(word, patterns.data)
        estimated = self._unlikely_cost(patterns)
        risk = (searched.overrun + estimated.overrun) / self._mass
        return Outlook((searched.total + estimated.total) / self._mass - OVERRUN * risk, risk)

    def _has_enough(self, found: Collection[Outlook]) -> bool:
        """Whether the effort is spent. It stretches while even the best guess risks an overrun."""
        if len(found) < _ALWAYS_PLAYED:
            return False
        in_danger = min(found, key=lambda outlook: outlook.cost).risk > _DANGER
        stretch = self._effort.stretch if in_danger else 1
        spent = self._tree.work > stretch * self._effort.work
        return spent or len(found) >= stretch * self._effort.first

    def _floors(self, choices: Mask) -> Work[dict[int, float]]:
        """The guesses worth playing out, each with the least it could cost, the lowest first."""
        unlikely = float(self._position.weights[self._likely :].sum())
        most = self._effort.stretch * self._effort.first
        floors = yield from self._tree.first_moves(choices, most)
        return {guess: (floor + unlikely) / self._mass for guess, floor in floors.items()}

    def _unlikely_cost(self, patterns: Bytes) -> Cost:
        """A rough cost for the unsearched words, from how many likelier ones share their clue."""
        order = np.argsort(patterns, kind="stable")
        ahead = np.empty_like(order)
        ahead[order] = np.arange(len(order)) - np.searchsorted(patterns[order], patterns[order])
        taken = np.where(patterns == WON, 1, 2 + (ahead > 0) + (ahead > 4) + (ahead > 60))
        weights, taken = self._position.weights[self._likely :], taken[self._likely :]
        overrun = float(weights[taken > self._position.guesses_left].sum())
        overrun *= self._position.guesses_left > 0
        return Cost(float((weights * taken).sum()) + OVERRUN * overrun, overrun)
