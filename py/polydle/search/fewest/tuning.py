"""The numbers in Fewest that come from trial, not from theory.

`python -m fitting.search` refits them, and docs/search.md sets what it finds beside these.
Changing one changes the solver's moves.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Tuning:
    crowds: tuple[int, ...] = (0, 4, 60)
    """A word too unlikely to search is taken to need two guesses, and one more for each of these
    numbers that is exceeded by the count of likelier words that share its clue."""
    worth_of_a_bit: float = 0.25
    """In guesses saved, for a bit of information on every board. It only steers a shortlist."""
    worth_of_a_letter: float = 0.1
    """In a rollout, testing one unsettled letter is worth this much chance of winning now."""
    clumsiness: float = 0.11
    """Rollouts never probe, so they miss more than the solver does, and more so the more is
    unknown. Their m misses are taken to mean m / (1 + clumsiness × m) real ones."""
