"""How hard Fewest looks. Every limit counts work, not time, so all devices find the same move."""

from dataclasses import dataclass

import numpy as np

from polydle.search.arrays import Floats
from polydle.search.position import Position


@dataclass(frozen=True)
class Effort:
    words: int = 400
    """The most candidates searched on a board. The least likely are only estimated."""
    neglect: float = 0.005
    """The share of a board's weight that may be left unsearched even when there is room."""
    probes: int = 1000
    """How many of the most informative words are kept as guesses, besides the candidates."""
    first: int = 30
    """The most guesses played out for the next move."""
    later: int = 2
    """The most guesses played out for each move after it."""
    work: int = 20_000_000
    """Patterns examined, after which no more than ten guesses are played out."""
    games: int = 1024
    """With many boards, how many imagined games each of the best guesses is tried in, at most."""
    imagined: int = 30_000
    """The most candidates in all those games together."""
    trust: float = 1.0

    def likely(self, weights: Floats) -> int:
        """How many words to search, given their weights from the heaviest down."""
        enough = int(np.searchsorted(weights.cumsum(), (1 - self.neglect) * weights.sum())) + 1
        return min(len(weights), self.words, max(enough, _ALWAYS_SEARCHED))


_ALWAYS_SEARCHED = 16

USUAL = Effort()
OPENING = Effort(
    words=3000, neglect=0.02, later=1, first=20, work=10**9, games=2048, imagined=400_000
)


def usual_effort(position: Position) -> Effort:
    """The opening has the most words to look at, and the build works it out ahead of time."""
    return USUAL if position.guesses else OPENING


def thorough_effort(position: Position) -> Effort:
    """For a benchmark that has been told the answers and can wait."""
    if not position.guesses:
        return OPENING
    return Effort(words=3000, neglect=0, probes=20_000, first=100, later=20, work=10**12)
