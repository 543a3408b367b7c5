"""How much searching Fewest does. Limits count work, not time, so all devices get the same move."""

from dataclasses import dataclass, field

import numpy as np

from polydle.search.core.arrays import Floats, Indices, evenly_spaced
from polydle.search.core.position import Position
from polydle.search.fewest.tuning import Tuning
from polydle.words.nouns import WordSet

_ALWAYS_SEARCHED = 32
"""How many of a board's likeliest words are searched, however little they weigh."""


@dataclass(frozen=True)
class Effort:
    """The limits of one search. To *play out* a guess is to search the game that follows it."""

    words: WordSet = 300
    """The most candidates searched on a board. The least likely are only estimated."""
    neglect: float = 0.01
    """The share of a board's weight that may be left unsearched even when there is room."""
    probes: int = 1000
    """How many words are kept as guesses, besides the candidates."""
    leading: int = 300
    """How many of those are the most informative. The rest are a sample of all the others."""
    first: int = 20
    """The most guesses played out for the next move."""
    least: int = 10
    """How many are played out whatever the work, which is enough to fill a list of suggestions."""
    later: int = 2
    """The most guesses played out for each move after it."""
    in_danger: int = 5
    """What `later` rises to while even the best guess lets some word run past the limit."""
    work: int = 8_000_000
    """How many patterns may be examined. After that, only `least` guesses are played out."""
    stretch: int = 3
    """The factor by which `first` and `work` grow while the best guess risks an overrun."""
    games: int = 1024
    """With many boards, how many rollouts each of the best guesses is tried in, at most."""
    imagined: int = 30_000
    """The most candidates in all those rollouts together."""
    tuning: Tuning = field(default_factory=Tuning)

    def shortlist(self, promising: Indices) -> Indices:
        """The probes to keep: the `leading` ones, and a sample of the rest.

        The sample is there because later guesses need other letters than the first does.
        """
        if len(promising) <= self.probes:
            return promising
        sample = evenly_spaced(promising[self.leading :], self.probes - self.leading)
        return np.concatenate((promising[: self.leading], sample))

    def likely(self, weights: Floats) -> int:
        """How many words to search, given their weights from the heaviest down."""
        enough = int(np.searchsorted(weights.cumsum(), (1 - self.neglect) * weights.sum())) + 1
        return min(len(weights), self.words, max(enough, _ALWAYS_SEARCHED))


USUAL = Effort()
OPENING = Effort(words=3000, neglect=0.03, probes=2000, least=5, work=160_000_000, stretch=1)
PATIENT_OPENING = Effort(words=4000, neglect=0.005, probes=3000, work=300_000_000, stretch=1)
OPENING_OF_MANY = Effort(words=2500, neglect=0.02, games=2048, imagined=400_000)
THOROUGH = Effort(
    words=3000, neglect=0, probes=20_000, first=100, later=100, in_danger=100, work=10**12
)


def usual_effort(position: Position) -> Effort:
    """The effort that a player can wait for. An opening gets more, as it has the most words."""
    if position.guesses:
        return USUAL
    return OPENING if position.open_boards == 1 else OPENING_OF_MANY


def patient_effort(position: Position) -> Effort:
    """The effort for the build's openings, and for benchmarks of them: more on a single board."""
    effort = usual_effort(position)
    return PATIENT_OPENING if effort is OPENING else effort


def thorough_effort(position: Position) -> Effort:
    """The effort for a benchmark that has been told the answers and can wait."""
    return THOROUGH if position.guesses else patient_effort(position)
