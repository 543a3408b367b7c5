"""Fewest: the guess that leaves the fewest guesses to expect.

This module plays a certain word if there is one. Otherwise it sweeps for informative guesses, and
hands them to the forecaster for one board or for many.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from polydle.search.core.arrays import Floats, Indices, Mask, Work
from polydle.search.core.position import Position
from polydle.search.entropy.sweep import screened_entropy, weigh
from polydle.search.fewest.effort import Effort
from polydle.search.fewest.fair_order import in_fair_order
from polydle.search.fewest.forecast import Forecast, Forecaster, Survey
from polydle.search.fewest.many_boards.halving import SuccessiveHalving
from polydle.search.fewest.many_boards.rollouts import CandidateSet
from polydle.search.fewest.one_board.lookahead import Lookahead
from polydle.words.nouns import Word

_ALL_BUT_CERTAIN = 0.999
_MOST_BOARDS = 32
"""The most boards in a rollout. It keeps those nearest to being solved, as the misses come
there."""
_MOST_SWEEPS = 6
_HEAVY = 0.25
"""For the first sweep, a word is heavy if it has this share of the likeliest one's weight."""


def survey(
    position: Position, dismissed: Collection[Word], limit: int, effort: Effort
) -> Iterator[Survey | None]:
    """Ever better forecasts for the best guesses, with None at each pause."""
    sure = np.flatnonzero(_sure(position) & position.winners(dismissed))
    if len(sure):
        forecast = yield from _sure_forecast(position, effort)
        yield Survey(dict.fromkeys(sure[:limit].tolist(), forecast), final=True)
    elif position.open_boards and (choices := position.choices(dismissed)).any():
        forecaster = yield from _forecaster(position, effort)
        yield from forecaster.survey(choices, limit)
    else:
        yield Survey({}, final=True)


def forecast(position: Position, word: Word, effort: Effort) -> Work[Forecast]:
    """The forecast for any well-formed word, as a finished survey would give it."""
    if not _sure(position).any():
        forecaster = yield from _forecaster(position, effort)
        return (yield from forecaster.forecast(word))
    best = yield from _sure_forecast(position, effort)
    if word in position.pool.index and _sure(position)[position.pool.index[word]]:
        return best
    glanced = yield from _glance(position, effort).forecast(word)
    return max(glanced, best)


def _sure(position: Position) -> Mask:
    """Which words of the pool are certain, or all but certain, to solve a board.

    They must be played sooner or later. Sooner is never worse, and any order will do.
    """
    return position.wins >= (1 if position.open_boards == 1 else _ALL_BUT_CERTAIN)


def _sure_forecast(position: Position, effort: Effort) -> Work[Forecast]:
    """The forecast for playing a sure word next."""
    if len(position.words) == position.open_boards:
        return Forecast(float(position.open_boards))
    word = position.pool.words[int(_sure(position).argmax())]
    return (yield from _glance(position, effort).forecast(word))


def _glance(position: Position, effort: Effort) -> SuccessiveHalving:
    """A forecaster with few rollouts, for when the move is clear and only its figure is wanted."""
    hasty = replace(effort, games=128, imagined=2000)
    return SuccessiveHalving(
        position, _likely_sets(position, effort), np.zeros_like(position.wins), hasty
    )


def _forecaster(position: Position, effort: Effort) -> Work[Forecaster]:
    """The forecaster that suits the position: the tree for one open board, else rollouts."""
    position = in_fair_order(position, effort.words)
    sets = _likely_sets(position, effort)
    bits = yield from _mean_bits(position, sets[:_MOST_SWEEPS])
    if position.open_boards > 1:
        return SuccessiveHalving(position, sets, bits, effort)
    probes = np.flatnonzero(position.pool.probes & position.legal)
    promising: Indices = probes[np.lexsort((~position.pool.common[probes], -bits[probes]))]
    return Lookahead(position, promising, effort)


def _likely_sets(position: Position, effort: Effort) -> list[CandidateSet]:
    """The likely words of the boards to be searched, the nearest to being solved first."""
    sets = []
    room = _MOST_BOARDS
    for at in np.argsort(-position.chances[position.starts], kind="stable")[:room].tolist():
        words = position.members(at)
        likely = words[: effort.likely(position.pool.weights[words])]
        if boards := min(int(position.sharers[at]), len(likely), room):
            sets.append(CandidateSet(likely, boards))
            room -= boards
    return sets


def _mean_bits(position: Position, sets: list[CandidateSet]) -> Work[Floats]:
    """Roughly how much each word of the pool tells about an average board."""
    scorer = position.pool.scorer
    total = np.zeros(scorer.size)
    for words, boards in sets:
        weights = position.pool.weights[words]
        heavy = weights >= _HEAVY * weights[0]
        bits = yield from screened_entropy(scorer.against(words), weigh(heavy))
        total += boards * bits
    return (total / sum(boards for _, boards in sets)).round(6)
