"""Imagined games of many boards, thousands played at once.

Every board takes one guess that solves it, so only the misses count. After the guess on trial, a
game goes on with a word that is likely to solve a board and that tests doubtful letters. The
candidates of all the boards of all the games stand in one flat array, which each guess filters.
"""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from polydle.search.arrays import Bytes, Floats, Indices
from polydle.search.deals import deal
from polydle.search.patterns import PATTERNS, WON
from polydle.search.pool import Pool

_CHANCE_STEPS = 60
_STEPS_A_LETTER = 6
"""A letter that tells some words apart is worth a tenth of a win."""


class Cell(NamedTuple):
    words: Indices
    """The likely candidates, the likeliest first."""
    boards: int


class Candidates(NamedTuple):
    """One entry for each word that still fits a board of a game, in the order of the boards."""

    boards: Indices
    words: Indices


class Games:
    """Inside this class a word is known by its place in `words`."""

    def __init__(self, pool: Pool, cells: list[Cell], count: int, merits: Floats) -> None:
        """`merits`, one for each word of the pool, settle the choice between equal chances."""
        self.words = np.concatenate([cell.words for cell in cells])
        self._addends = pool.scorer.against(self.words)
        self._weights = pool.weights[self.words]
        self._letters = pool.scorer.letter_sets(self.words)
        self._cells = np.arange(len(cells)).repeat([len(cell.words) for cell in cells])
        self._sharers = np.array([cell.boards for cell in cells])
        self._by_merit = np.argsort(merits[self.words], kind="stable")
        self._merits = np.argsort(self._by_merit)
        answers: list[Indices] = []
        for at, cell in enumerate(cells):
            members = np.flatnonzero(self._cells == at)
            boards = range(len(answers), len(answers) + cell.boards)
            answers += [members[dealt] for dealt in deal(self._weights[members], boards, count)]
        self._answers = np.array(answers).T.copy()

    def trials(self, guesses: Indices) -> Bytes:
        """A row of patterns for each of these words of the pool."""
        return self._addends.patterns(guesses)

    def misses(self, trials: Bytes, games: slice) -> Floats:
        """How many later guesses miss in all these games, for each row of patterns in `trials`."""
        outcomes = self._outcomes(trials)
        answers = self._answers[games]
        candidates = self._candidates(outcomes, answers)
        hidden = np.tile(answers.ravel(), len(trials))
        missed = np.zeros(len(trials) * len(answers))
        while len(candidates.words):
            candidates = self._guess(candidates, hidden, missed)
        # The luck of these deals on the very next guess is known exactly, so take it out.
        odds = self._odds(outcomes)
        luck = odds[:, answers].max(axis=2) / _CHANCE_STEPS - self._mean_best(odds)[:, None]
        total: Floats = (missed.reshape(luck.shape) + luck).sum(axis=1)
        return total

    def next_chance(self, trials: Bytes) -> Floats:
        """For each row of patterns, the mean chance of the likeliest word on any board after it."""
        return self._mean_best(self._odds(self._outcomes(trials)))

    def _outcomes(self, trials: Bytes) -> Indices:
        """One number for the trial, the cell and the pattern of each word."""
        cells = np.arange(len(trials))[:, None] * len(self._sharers) + self._cells
        outcomes: Indices = cells * PATTERNS + trials
        return outcomes

    def _odds(self, outcomes: Indices) -> Indices:
        """For each trial and answer, the chance of the likeliest word left, in whole steps."""
        weights = np.tile(self._weights, len(outcomes))
        mass = np.bincount(outcomes.ravel(), weights)
        leading = np.zeros_like(mass)
        leading[outcomes.ravel()[::-1]] = weights[::-1]  # the last value written stays
        leading[WON::PATTERNS] = 0
        return (_CHANCE_STEPS * leading[outcomes] / mass[outcomes]).astype(np.intp)

    def _mean_best(self, odds: Indices) -> Floats:
        """The mean of the best odds over the boards, whose answers are all but independent."""
        shape = (len(odds), len(self._sharers), _CHANCE_STEPS + 1)
        bins = (np.arange(len(odds))[:, None] * shape[1] + self._cells) * shape[2] + odds
        mass = np.bincount(bins.ravel(), np.tile(self._weights, len(odds)), int(np.prod(shape)))
        at_most = mass.reshape(shape).cumsum(axis=2)
        all_at_most = (at_most / at_most[:, :, -1:]).repeat(self._sharers, axis=1).prod(axis=1)
        mean: Floats = (1 - all_at_most).sum(axis=1) / _CHANCE_STEPS
        return mean

    def _candidates(self, outcomes: Indices, answers: Indices) -> Candidates:
        """What fits each board of each game after each guess on trial."""
        sizes = np.bincount(outcomes.ravel())
        starts = sizes.cumsum() - sizes
        sizes[WON::PATTERNS] = 0
        seen = outcomes[:, answers].ravel()
        counts = sizes[seen]
        boards = np.arange(len(seen)).repeat(counts)
        places = np.arange(len(boards)) + (starts[seen] - counts.cumsum() + counts)[boards]
        return Candidates(boards, np.argsort(outcomes, kind="stable").ravel()[places])

    def _guess(self, candidates: Candidates, hidden: Indices, missed: Floats) -> Candidates:
        """Make one guess in every game, and add its chance of missing to `missed`."""
        boards, words = candidates
        size = len(self.words)
        weights = self._weights[words]
        chances = weights / np.bincount(boards, weights)[boards]
        counts = np.bincount(boards // self._answers.shape[1])
        playing = np.flatnonzero(counts)
        counts = counts[playing]
        starts = counts.cumsum() - counts
        appeal = (np.where(chances < 1, chances, 2) * _CHANCE_STEPS).astype(np.intp)
        appeal += _STEPS_A_LETTER * self._telling_letters(candidates, starts, counts)
        appeal = appeal * size + self._merits[words]
        guesses = self._by_merit[np.maximum.reduceat(appeal, starts) % size].repeat(counts)
        guessed = words == guesses
        missed[playing] += 1 - np.minimum(np.add.reduceat(chances * guessed, starts), 1)
        seen = self._patterns[guesses * size + hidden[boards]]
        fitting = (self._patterns[guesses * size + words] == seen) & ~guessed
        in_doubt = np.minimum.reduceat(chances, starts) < 1
        kept = np.flatnonzero(fitting & in_doubt.repeat(counts))
        return Candidates(boards[kept], words[kept])

    def _telling_letters(self, candidates: Candidates, starts: Indices, counts: Indices) -> Indices:
        """How many of each word's letters some board of its game is still unsure of."""
        letters = self._letters[candidates.words]
        doubtful = np.zeros_like(letters)
        same_board = candidates.boards[1:] == candidates.boards[:-1]
        doubtful[1:] = (letters[1:] ^ letters[:-1]) * same_board
        telling = letters & np.bitwise_or.reduceat(doubtful, starts).repeat(counts)
        found: Indices = np.bitwise_count(telling).astype(np.intp)
        return found

    @cached_property
    def _patterns(self) -> Bytes:
        return self._addends.patterns(self.words).ravel()
