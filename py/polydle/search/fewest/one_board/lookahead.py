"""Fewest for one board: the promising guesses are played out against every likely answer."""

from collections.abc import Iterator

import numpy as np

from polydle.search.core.arrays import Indices, Mask, Patterns, Work
from polydle.search.core.position import Position
from polydle.search.fewest.effort import Effort
from polydle.search.fewest.familiar import handicaps
from polydle.search.fewest.forecast import OVERRUN, Forecast, Survey
from polydle.search.fewest.one_board.tree import Cost, Tree

_DANGER = 1e-4
"""A risk of an overrun that is worth a longer search."""


class Lookahead:
    """The root of the tree search, which decides how many guesses to play out."""

    def __init__(self, position: Position, promising: Indices, effort: Effort) -> None:
        """`promising` holds the legal probes, the most informative first."""
        self._position = position
        self._effort = effort
        self._likely = effort.likely(position.weights)
        self._handicaps = handicaps(position)
        self._mass = float(position.weights.sum())
        likely = position.words[: self._likely]
        self._tree = Tree(position, likely, effort.shortlist(promising), effort)

    def survey(self, choices: Mask, limit: int) -> Iterator[Survey | None]:
        bounds = yield from self._lower_bounds(choices)
        # A bound over three includes the price of an overrun, which is not a count of guesses.
        yield Survey(
            {guess: Forecast(min(bound, 3)) for guess, bound in bounds.items()}, final=False
        )
        found: dict[int, Forecast] = {}
        for guess, bound in bounds.items():
            costs = sorted(self._costs(found).values())
            least = Forecast(bound).cost(self._handicaps[guess])
            if (len(costs) >= limit and least > costs[limit - 1]) or self._has_enough(found):
                break
            if len(found) == self._effort.least:
                yield Survey(dict(found), final=False)
            found[guess] = yield from self.forecast(self._position.pool.words[guess])
        yield Survey(found, final=True)

    def forecast(self, word: str) -> Work[Forecast]:
        patterns = self._position.patterns(word)
        searched = yield from self._tree.cost_of(word, patterns.data)
        estimated = self._unlikely_cost(patterns)
        risk = (searched.overrun + estimated.overrun) / self._mass
        return Forecast((searched.total + estimated.total) / self._mass - OVERRUN * risk, risk)

    def _costs(self, found: dict[int, Forecast]) -> dict[int, float]:
        return {guess: forecast.cost(self._handicaps[guess]) for guess, forecast in found.items()}

    def _has_enough(self, found: dict[int, Forecast]) -> bool:
        """Whether the effort is spent. It stretches while even the best guess risks an overrun."""
        if len(found) < self._effort.least:
            return False
        costs = self._costs(found)
        in_danger = found[min(costs, key=costs.__getitem__)].risk > _DANGER
        stretch = self._effort.stretch if in_danger else 1
        spent = self._tree.work > stretch * self._effort.work
        return spent or len(found) >= stretch * self._effort.first

    def _lower_bounds(self, choices: Mask) -> Work[dict[int, float]]:
        """The guesses worth playing out, each with the least it could cost, the hopeful first."""
        unlikely = float(self._position.weights[self._likely :].sum())
        most = self._effort.stretch * self._effort.first
        bounds = yield from self._tree.first_moves(choices, most, self._handicaps * self._mass)
        return {guess: (bound + unlikely) / self._mass for guess, bound in bounds.items()}

    def _unlikely_cost(self, patterns: Patterns) -> Cost:
        """A rough cost for the unsearched words, from how many likelier ones share their clue."""
        taken = self._effort.tuning.rough_guesses(likelier_in_group(patterns))
        taken[patterns == self._position.pool.scorer.won] = 1
        weights, taken = self._position.weights[self._likely :], taken[self._likely :]
        overrun = float(weights[taken > self._position.guesses_left].sum())
        overrun *= self._position.guesses_left > 0
        return Cost(float((weights * taken).sum()) + OVERRUN * overrun, overrun)


def likelier_in_group(patterns: Patterns) -> Indices:
    """For each word, how many before it have the same pattern."""
    order = np.argsort(patterns, kind="stable")
    ahead = np.empty_like(order)
    ahead[order] = np.arange(len(order)) - np.searchsorted(patterns[order], patterns[order])
    return ahead
