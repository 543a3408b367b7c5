"""The numbers in Fewest that come from trial, not from theory.

`python -m fitting.search` refits them, and docs/benchmarks.md sets what it finds beside these.
Changing one changes the solver's moves.
"""

from dataclasses import dataclass

import numpy as np

from polydle.search.core.arrays import Floats, Indices


@dataclass(frozen=True)
class Tuning:
    crowds: tuple[int, ...] = (0, 4, 60)
    """A word too unlikely to search is taken to need two guesses, and one more for each of these
    numbers that is exceeded by the count of likelier words that share its clue."""
    worth_of_a_bit: float = 0.25
    """The guesses saved by one bit of information on every board. It only steers a shortlist."""
    worth_of_a_letter: float = 0.1
    """In a rollout, testing one unsettled letter is worth this much chance of winning now."""
    clumsiness: float = 0.11
    """Rollouts never probe, so they miss more than the solver does, and more so the more is
    unknown. Their m misses are taken to mean m / (1 + clumsiness × m) real ones."""

    def rough_guesses(self, likelier: Indices) -> Indices:
        """The guesses that each unsearched word needs, given the likelier words with its clue."""
        return 2 + np.searchsorted(self.crowds, likelier)

    def real_misses(self, rollout_misses: Floats) -> Floats:
        """The misses to expect of the solver, given those of rollouts. See `clumsiness`."""
        misses = np.maximum(rollout_misses, 0)
        return misses / (1 + self.clumsiness * misses)
