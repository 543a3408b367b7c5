"""Rollouts: simulated games of many boards, thousands played at once.

Every board takes one guess that solves it, so only the misses count. A rollout starts with the
guess *on trial*. It goes on by a cheap policy: play a candidate that is likely to solve a board
and that tests letters not yet settled. The candidates of all the boards of all the rollouts stand
in one flat array, which each guess filters.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from polydle.search.core.arrays import Floats, Indices, Patterns
from polydle.search.core.bins import Bins
from polydle.search.core.pool import Pool
from polydle.search.fewest.many_boards.sampling import sample_answers
from polydle.search.fewest.tuning import Tuning

_CHANCE_STEPS = 60
"""Chances are compared as whole numbers of sixtieths, so halves to sixths are exact."""


class CandidateSet(NamedTuple):
    """The words of one or more boards that have had the same clues."""

    words: Indices
    """The likely candidates, the likeliest first."""
    boards: int
    """How many boards share them."""


class Candidates(NamedTuple):
    """One entry for each word that still fits a board of a rollout, in the order of the boards."""

    boards: Indices
    words: Indices


class Rollouts:
    """`count` simulated games with fixed answers. Here a word is known by its place in `words`."""

    def __init__(
        self, pool: Pool, sets: list[CandidateSet], count: int, merits: Floats, tuning: Tuning
    ) -> None:
        """`merits`, one for each word of the pool, settle the choice between equal chances."""
        self.words = np.concatenate([words for words, _ in sets])
        self._table = pool.scorer.against(self.words)
        self._weights = pool.weights[self.words]
        self._letters = pool.scorer.letter_sets(self.words)
        self._steps_a_letter = round(tuning.worth_of_a_letter * _CHANCE_STEPS)
        self._sets = np.arange(len(sets)).repeat([len(words) for words, _ in sets])
        self._sharers = np.array([boards for _, boards in sets])
        self._by_merit = np.argsort(merits[self.words], kind="stable")
        self._merits = np.argsort(self._by_merit)
        answers: list[Indices] = []
        for at, (_, sharers) in enumerate(sets):
            members = np.flatnonzero(self._sets == at)
            boards = range(len(answers), len(answers) + sharers)
            drawn = sample_answers(self._weights[members], boards, count)
            answers += [members[board] for board in drawn]
        self._answers = np.array(answers).T.copy()
        """A row for each rollout, and a column for each board."""

    def trials(self, guesses: Indices) -> Patterns:
        """The patterns of guesses to put on trial: a row for each of these words of the pool."""
        return self._table.patterns(guesses)

    def misses(self, trials: Patterns, rollouts: slice) -> Floats:
        """How many later guesses miss in all these rollouts, for each row of `trials`."""
        groups = self._groups(trials)
        answers = self._answers[rollouts]
        candidates = self._candidates(groups, answers)
        hidden = np.tile(answers.ravel(), len(trials))
        missed = np.zeros(len(trials) * len(answers))
        while len(candidates.words):
            candidates = self._guess(candidates, hidden, missed)
        # A control variate. The chance of the very next guess winning varies with the answers
        # drawn, but its true mean is known, so that part of the noise can be taken out.
        top = self._top_chances(groups)
        noise = top[:, answers].max(axis=2) / _CHANCE_STEPS - self._mean_best(top)[:, None]
        total: Floats = (missed.reshape(noise.shape) + noise).sum(axis=1)
        return total

    def next_chance(self, trials: Patterns) -> Floats:
        """For each row of patterns, the mean chance of the likeliest word on any board after it."""
        return self._mean_best(self._top_chances(self._groups(trials)))

    def _groups(self, trials: Patterns) -> Bins:
        """The groups into which each trial splits each candidate set."""
        owners = np.arange(len(trials))[:, None] * len(self._sharers) + self._sets
        return Bins(owners, trials, self._table.scorer.span)

    def _top_chances(self, groups: Bins) -> Indices:
        """For each trial and answer, the chance of the likeliest word left, in whole steps."""
        numbers = groups.numbers
        weights = np.tile(self._weights, len(numbers))
        mass = np.bincount(numbers.ravel(), weights)
        leading = np.zeros_like(mass)
        leading[numbers.ravel()[::-1]] = weights[::-1]  # the last value written stays
        leading[groups.won] = 0
        return (_CHANCE_STEPS * leading[numbers] / mass[numbers]).astype(np.intp)

    def _mean_best(self, top: Indices) -> Floats:
        """The mean of the best chance over the boards, whose answers are all but independent.

        So the chance that the best is at most x is the product of each board's chance of that.
        """
        shape = (len(top), len(self._sharers), _CHANCE_STEPS + 1)
        bins = (np.arange(len(top))[:, None] * shape[1] + self._sets) * shape[2] + top
        mass = np.bincount(bins.ravel(), np.tile(self._weights, len(top)), int(np.prod(shape)))
        at_most = mass.reshape(shape).cumsum(axis=2)
        all_at_most = (at_most / at_most[:, :, -1:]).repeat(self._sharers, axis=1).prod(axis=1)
        mean: Floats = (1 - all_at_most).sum(axis=1) / _CHANCE_STEPS
        return mean

    def _candidates(self, groups: Bins, answers: Indices) -> Candidates:
        """The words that fit each board of each rollout, after each guess on trial."""
        sizes = np.bincount(groups.numbers.ravel())
        starts = sizes.cumsum() - sizes
        sizes[groups.won] = 0
        seen = groups.numbers[:, answers].ravel()
        counts = sizes[seen]
        boards = np.arange(len(seen)).repeat(counts)
        places = np.arange(len(boards)) + (starts[seen] - counts.cumsum() + counts)[boards]
        return Candidates(boards, np.argsort(groups.numbers, kind="stable").ravel()[places])

    def _guess(self, candidates: Candidates, hidden: Indices, missed: Floats) -> Candidates:
        """Make one guess in every rollout, and add its chance of missing to `missed`.

        The chance has the same mean as the miss itself, and far less noise.
        """
        boards, words = candidates
        size = len(self.words)
        weights = self._weights[words]
        chances = weights / np.bincount(boards, weights)[boards]
        counts = np.bincount(boards // self._answers.shape[1])
        playing = np.flatnonzero(counts)
        counts = counts[playing]
        starts = counts.cumsum() - counts
        # A certain word counts double, as it must be played anyway.
        appeal = (np.where(chances < 1, chances, 2) * _CHANCE_STEPS).astype(np.intp)
        appeal += self._steps_a_letter * self._unsettled_letters(candidates, starts, counts)
        # With its merit as the low digit, the highest appeal also says which word has it.
        appeal = appeal * size + self._merits[words]
        guesses = self._by_merit[np.maximum.reduceat(appeal, starts) % size].repeat(counts)
        guessed = words == guesses
        missed[playing] += 1 - np.minimum(np.add.reduceat(chances * guessed, starts), 1)
        seen = self._patterns[guesses * size + hidden[boards]]
        fitting = (self._patterns[guesses * size + words] == seen) & ~guessed
        unfinished = np.minimum.reduceat(chances, starts) < 1
        kept = np.flatnonzero(fitting & unfinished.repeat(counts))
        return Candidates(boards[kept], words[kept])

    def _unsettled_letters(
        self, candidates: Candidates, starts: Indices, counts: Indices
    ) -> Indices:
        """How many of each word's letters some board of its rollout is still unsure of."""
        letters = self._letters[candidates.words]
        unsettled = np.zeros_like(letters)
        same_board = candidates.boards[1:] == candidates.boards[:-1]
        unsettled[1:] = (letters[1:] ^ letters[:-1]) * same_board
        tested = letters & np.bitwise_or.reduceat(unsettled, starts).repeat(counts)
        counted: Indices = np.bitwise_count(tested).astype(np.intp)
        return counted

    @cached_property
    def _patterns(self) -> Patterns:
        """The pattern of every word against every word, as one flat array."""
        return self._table.patterns(self.words).ravel()
