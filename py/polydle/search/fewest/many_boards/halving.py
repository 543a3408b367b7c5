"""Choosing a guess for many boards by successive halving.

The promising guesses are all tried in a few rollouts, and only the leaders go on to more. Every
guess meets the same hidden answers (common random numbers), so a lucky draw favours none of them.
"""

from collections.abc import Iterator

import numpy as np

from polydle.search.core.arrays import Floats, Indices, Mask, Patterns, Work
from polydle.search.core.position import Position
from polydle.search.fewest.effort import Effort
from polydle.search.fewest.familiar import handicaps
from polydle.search.fewest.forecast import Forecast, Survey
from polydle.search.fewest.many_boards.rollouts import CandidateSet, Rollouts
from polydle.search.fewest.many_boards.sampling import LEAST_ROLLOUTS
from polydle.words.nouns import Word

_SHORTLIST = 400
_FINALISTS = 10
_BATCH = 40_000


class SuccessiveHalving:
    """The `Forecaster` for many boards."""

    def __init__(
        self, position: Position, sets: list[CandidateSet], bits: Floats, effort: Effort
    ) -> None:
        """`bits` is the information that each word of the pool gives about an average board."""
        self._position = position
        self._bits = bits
        self._handicaps = handicaps(position)
        self._tuning = effort.tuning
        self._load = _load(sets)
        self._count = LEAST_ROLLOUTS
        while self._count < effort.games and 2 * self._count * self._load <= effort.imagined:
            self._count *= 2
        self._rollouts = Rollouts(position.pool, sets, self._count, bits, effort.tuning)

    def survey(self, choices: Mask, limit: int) -> Iterator[Survey | None]:
        # Each round has four times the rollouts of the last, for a quarter of the guesses.
        rounds = sorted({max(LEAST_ROLLOUTS, self._count // share) for share in (16, 4, 1)})
        guesses, trials = yield from self._shortlist(np.flatnonzero(choices))
        missed = np.zeros(len(guesses))
        order = np.arange(len(guesses))
        for start, stop in zip([0, *rounds], rounds, strict=False):
            kept = order[: _FINALISTS * max(self._count // stop, 2 if start == 0 else 1)]
            guesses, trials = guesses[kept], trials[kept]
            missed = missed[kept] + (yield from self._misses(trials, start, stop))
            expected = self._expected(self._position.wins[guesses], missed / stop)
            order = np.argsort((expected + self._handicaps[guesses]).round(9), kind="stable")
            forecasts = {int(guesses[at]): Forecast(float(expected[at])) for at in order}
            yield Survey(forecasts, final=stop == self._count)

    def forecast(self, word: Word) -> Work[Forecast]:
        trial = self._position.pool.scorer.patterns(word, self._rollouts.words)[None]
        missed = yield from self._misses(trial, 0, self._count)
        win = np.array([self._position.win(word)])
        return Forecast(float(self._expected(win, missed / self._count)[0]))

    def _expected(self, wins: Floats, rollout_misses: Floats) -> Floats:
        """The guesses to finish: one a board, one more if this guess misses, and later misses."""
        return self._position.open_boards + 1 - wins + self._tuning.real_misses(rollout_misses)

    def _shortlist(self, choices: Indices) -> Work[tuple[Indices, Patterns]]:
        """The promising guesses, the best first, and the patterns of each."""
        promise = self._position.wins + self._tuning.worth_of_a_bit * self._bits - self._handicaps
        guesses = choices[np.argsort(-promise[choices].round(9), kind="stable")[:_SHORTLIST]]
        trials = self._rollouts.trials(guesses)
        promise = promise[guesses]
        load = len(self._rollouts.words) + 20 * len(self._position.sizes)
        for batch in _batches(len(guesses), load):
            promise[batch] += self._rollouts.next_chance(trials[batch])
            yield
        order = np.argsort(-promise.round(9), kind="stable")
        return guesses[order], trials[order]

    def _misses(self, trials: Patterns, start: int, stop: int) -> Work[Floats]:
        """The total misses of each guess on trial, in the rollouts from `start` to `stop`."""
        missed = np.zeros(len(trials))
        for batch in _batches(len(trials), (stop - start) * self._load):
            for part in _batches(stop - start, self._load):
                some = slice(start + part.start, start + part.stop)
                missed[batch] += self._rollouts.misses(trials[batch], some)
                yield
        return missed


def _load(sets: list[CandidateSet]) -> float:
    """Roughly how many candidates one rollout passes through its filter, to budget the work."""
    after_one_guess = sum(boards * (2 + len(words) ** 0.75 / 4) for words, boards in sets)
    waiting_their_turn = sum(boards for _, boards in sets) ** 2 / 8
    return float(after_one_guess + waiting_their_turn)


def _batches(count: int, load: float) -> list[slice]:
    """Cuts `count` items into slices that each take a moment, given the load of one item."""
    size = max(1, int(_BATCH / load))
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]
