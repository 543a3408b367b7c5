"""Fewest for one board: the promising guesses are played out against every likely answer."""

from collections.abc import Iterator

import numpy as np

from polydle.search.core.arrays import Indices, Mask, Patterns, Work
from polydle.search.core.position import Position
from polydle.search.fewest.effort import Effort
from polydle.search.fewest.familiar import handicaps
from polydle.search.fewest.forecast import OVERRUN, Forecast, Survey
from polydle.search.fewest.one_board.tree import Cost, Tree
from polydle.words.nouns import Word

_DANGER = 1e-4
"""The risk of an overrun above which the search goes on for longer."""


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
        forecasts: dict[int, Forecast] = {}
        for guess, bound in bounds.items():
            costs = sorted(self._costs(forecasts).values())
            least = Forecast(bound).cost(self._handicaps[guess])
            cannot_make_the_list = len(costs) >= limit and least > costs[limit - 1]
            if cannot_make_the_list or self._has_enough(forecasts):
                break
            if len(forecasts) == self._effort.least:
                yield Survey(dict(forecasts), final=False)
            forecasts[guess] = yield from self.forecast(self._position.pool.words[guess])
        yield Survey(forecasts, final=True)

    def forecast(self, word: Word) -> Work[Forecast]:
        patterns = self._position.patterns(word)
        searched = yield from self._tree.cost_of(word, patterns.data)
        estimated = self._unlikely_cost(patterns)
        risk = (searched.overrun + estimated.overrun) / self._mass
        return Forecast((searched.total + estimated.total) / self._mass - OVERRUN * risk, risk)

    def _costs(self, forecasts: dict[int, Forecast]) -> dict[int, float]:
        """What each of these guesses costs, with its handicap."""
        return {
            guess: forecast.cost(self._handicaps[guess]) for guess, forecast in forecasts.items()
        }

    def _has_enough(self, forecasts: dict[int, Forecast]) -> bool:
        """Whether the effort is spent. It stretches while even the best guess risks an overrun."""
        if len(forecasts) < self._effort.least:
            return False
        costs = self._costs(forecasts)
        in_danger = forecasts[min(costs, key=costs.__getitem__)].risk > _DANGER
        stretch = self._effort.stretch if in_danger else 1
        spent = self._tree.work > stretch * self._effort.work
        return spent or len(forecasts) >= stretch * self._effort.first

    def _lower_bounds(self, choices: Mask) -> Work[dict[int, float]]:
        """The guesses worth playing out, each with the least it could cost, the best first."""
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
        if self._position.guesses_left <= 0:  # The limit has passed, so it can cost nothing more.
            overrun = 0.0
        return Cost(float((weights * taken).sum()) + OVERRUN * overrun, overrun)


def likelier_in_group(patterns: Patterns) -> Indices:
    """For each word, how many before it have the same pattern."""
    order = np.argsort(patterns, kind="stable")
    ahead = np.empty_like(order)
    ahead[order] = np.arange(len(order)) - np.searchsorted(patterns[order], patterns[order])
    return ahead
