"""What Fewest foresees for a guess."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from polydle.search.core.arrays import Mask, Work

OVERRUN = 100
"""What running past the game's limit costs, in guesses."""


class Forecast(NamedTuple):
    expected: float
    """Guesses to finish, this one included."""
    risk: float = 0.0
    """The chance of running past the limit. It is foreseen only when one board is left."""

    def cost(self, handicap: float) -> float:
        """What Fewest minimises, rounded so that every platform agrees on ties."""
        return round(self.expected + OVERRUN * self.risk + float(handicap), 9)


class Survey(NamedTuple):
    """A stage in the search for the next move."""

    forecasts: dict[int, Forecast]
    """For the best guesses found so far, by their index in the pool."""
    final: bool


class Forecaster(Protocol):
    """A way to look ahead: the tree search for one board, or rollouts for many."""

    def survey(self, choices: Mask, limit: int) -> Iterator[Survey | None]:
        """Ever better forecasts for the best of `choices`, with None at each pause."""

    def forecast(self, word: str) -> Work[Forecast]:
        """The forecast for any well-formed word, as a finished survey would give it."""
