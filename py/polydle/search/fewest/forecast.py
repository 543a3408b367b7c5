"""The types that Fewest's two ways of looking ahead share."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from polydle.search.core.arrays import Mask, Work
from polydle.words.nouns import Word

OVERRUN = 100
"""What running past the game's limit costs, in guesses."""


class Forecast(NamedTuple):
    """How the rest of the game should go after one guess."""

    expected: float
    """Guesses to finish, this one included."""
    risk: float = 0.0
    """The chance of running past the limit. It is foreseen only when one board is left."""

    def cost(self, handicap: float) -> float:
        """What Fewest minimises, rounded so that every platform agrees on ties."""
        return round(self.expected + OVERRUN * self.risk + float(handicap), 9)


class Survey(NamedTuple):
    """The forecasts at one stage of the search for the next move. The last is `final`."""

    forecasts: dict[int, Forecast]
    """The forecast of each of the best guesses so far, by its index in the pool."""
    final: bool


class Forecaster(Protocol):
    """A way to look ahead: the tree search for one board, or rollouts for many."""

    def survey(self, choices: Mask, limit: int) -> Iterator[Survey | None]:
        """Ever better forecasts for the best of `choices`, with None at each pause."""

    def forecast(self, word: Word) -> Work[Forecast]:
        """The forecast for any well-formed word, as a finished survey would give it."""
