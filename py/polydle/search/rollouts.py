"""Fewest for many boards: the promising guesses are tried in the same imagined games.

A few games weed out most of them, and the rest go on to more.
"""

from collections.abc import Iterator

import numpy as np

from polydle.search.arrays import Bytes, Floats, Indices, Mask, Work
from polydle.search.deals import FEWEST_GAMES
from polydle.search.effort import Effort
from polydle.search.games import Cell, Games
from polydle.search.outlook import Outlook, Survey
from polydle.search.position import Position

_SHORTLIST = 400
_FINALISTS = 10
_WORTH_OF_A_BIT = 0.25
"""In guesses saved, for a bit of information on every board. It only steers the shortlist."""
_CLUMSINESS = 0.11
"""Imagined games never probe, so they miss more than real ones, and more so the more is unknown."""
_BATCH = 40_000


class Rollouts:
    def __init__(self, position: Position, cells: list[Cell], bits: Floats, effort: Effort) -> None:
        """`bits` is the information that each word of the pool gives about an average board."""
        self._position = position
        self._bits = bits
        self._effort = effort
        self._load = _load(cells)
        self._count = FEWEST_GAMES
        while self._count < effort.games and 2 * self._count * self._load <= effort.imagined:
            self._count *= 2
        self._games = Games(position.pool, cells, self._count, bits)

    def survey(self, choices: Mask, limit: int) -> Iterator[Survey | None]:
        # Each round has four times the games of the last, for a quarter of the guesses.
        rounds = sorted({max(FEWEST_GAMES, self._count // share) for share in (16, 4, 1)})
        guesses, trials = yield from self._shortlist(np.flatnonzero(choices))
        missed = np.zeros(len(guesses))
        order = np.arange(len(guesses))
        for start, stop in zip([0, *rounds], rounds, strict=False):
            kept = order[: _FINALISTS * max(self._count // stop, 2 if start == 0 else 1)]
            guesses, trials = guesses[kept], trials[kept]
            missed = missed[kept] + (yield from self._misses(trials, start, stop))
            expected = self._expected(self._position.wins[guesses], missed / stop)
            order = np.argsort(expected.round(9), kind="stable")
            outlooks = {int(guesses[at]): Outlook(float(expected[at])) for at in order}
            yield Survey(outlooks, final=stop == self._count)

    def play(self, word: str) -> Work[Outlook]:
        trial = self._position.pool.scorer.patterns(word, self._games.words)[None]
        missed = yield from self._misses(trial, 0, self._count)
        win = np.array([self._position.win(word)])
        return Outlook(float(self._expected(win, missed / self._count)[0]))

    def _expected(self, wins: Floats, imagined_misses: Floats) -> Floats:
        misses = np.maximum(imagined_misses, 0)
        return self._position.open_boards + 1 - wins + misses / (1 + _CLUMSINESS * misses)

    def _shortlist(self, choices: Indices) -> Work[tuple[Indices, Bytes]]:
        """The promising guesses, the best first, and the patterns of each."""
        promise = self._position.wins + _WORTH_OF_A_BIT * self._bits
        guesses = choices[np.argsort(-promise[choices].round(9), kind="stable")[:_SHORTLIST]]
        trials = self._games.trials(guesses)
        promise = promise[guesses]
        load = len(self._games.words) + 20 * len(self._position.sizes)
        for batch in _batches(len(guesses), load):
            promise[batch] += self._games.next_chance(trials[batch])
            yield
        order = np.argsort(-promise.round(9), kind="stable")
        return guesses[order], trials[order]

    def _misses(self, trials: Bytes, start: int, stop: int) -> Work[Floats]:
        missed = np.zeros(len(trials))
        for batch in _batches(len(trials), (stop - start) * self._load):
            for games in _batches(stop - start, self._load):
                some = slice(start + games.start, start + games.stop)
                missed[batch] += self._games.misses(trials[batch], some)
                yield
        return missed


def _load(cells: list[Cell]) -> float:
    """Roughly how many candidates one imagined game passes through its filter."""
    after_one_guess = sum(cell.boards * (2 + len(cell.words) ** 0.75 / 4) for cell in cells)
    waiting_their_turn = sum(cell.boards for cell in cells) ** 2 / 8
    return float(after_one_guess + waiting_their_turn)


def _batches(count: int, load: float) -> list[slice]:
    """`count` items in slices that each make a moment's work, given the load of one item."""
    size = max(1, int(_BATCH / load))
    return [slice(start, min(start + size, count)) for start in range(0, count, size)]
