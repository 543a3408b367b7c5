"""What Fewest foresees for a guess."""

from collections.abc import Iterator
from typing import NamedTuple, Protocol

from polydle.search.arrays import Mask, Work

OVERRUN = 100
"""What running past the game's limit costs, in guesses."""


class Outlook(NamedTuple):
    expected: float
    """Guesses to finish, this one included."""
    risk: float = 0.0
    """The chance of running past the limit. It is foreseen only when one board is left."""

    @property
    def cost(self) -> float:
        """What Fewest minimises, rounded so that every platform agrees on ties."""
        return round(self.expected + OVERRUN * self.risk, 9)


class Survey(NamedTuple):
    outlooks: dict[int, Outlook]
    """For the best guesses found so far."""
    final: bool


class Forecaster(Protocol):
    def survey(self, choices: Mask, limit: int) -> Iterator[Survey | None]:
        """Ever better outlooks for the best of `choices`, with None at each pause."""

    def play(self, word: str) -> Work[Outlook]:
        """The outlook for any five letters, as a finished survey would give it."""
