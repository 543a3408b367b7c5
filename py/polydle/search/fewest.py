"""Fewest: the guess that leaves the fewest guesses to expect."""

from collections.abc import Collection, Iterator
from dataclasses import replace

import numpy as np

from polydle.search.arrays import Floats, Indices, Mask, Work
from polydle.search.effort import Effort
from polydle.search.games import Cell
from polydle.search.information import rough_bits
from polydle.search.lookahead import Lookahead
from polydle.search.outlook import Forecaster, Outlook, Survey
from polydle.search.position import Position
from polydle.search.rollouts import Rollouts

_ALL_BUT_CERTAIN = 0.999
_MOST_BOARDS = 32
"""Imagined games keep to the boards nearest to being solved, which is where the misses fall."""
_MOST_SWEEPS = 6
_HEAVY = 0.25
"""For the first sweep, a word is heavy if it has this share of the likeliest one's weight."""


def survey(
    position: Position, dismissed: Collection[str], limit: int, effort: Effort
) -> Iterator[Survey | None]:
    """Ever better outlooks for the best guesses, with None at each pause."""
    sure = np.flatnonzero(_sure(position) & position.winners(dismissed))
    if len(sure):
        outlook = yield from _sure_outlook(position, effort)
        yield Survey(dict.fromkeys(sure[:limit].tolist(), outlook), final=True)
    elif position.open_boards and (choices := position.choices(dismissed)).any():
        forecaster = yield from _forecaster(position, effort)
        yield from forecaster.survey(choices, limit)
    else:
        yield Survey({}, final=True)


def outlook(position: Position, word: str, effort: Effort) -> Work[Outlook]:
    """The outlook for any five letters, as a finished survey would give it."""
    if not _sure(position).any():
        forecaster = yield from _forecaster(position, effort)
        return (yield from forecaster.play(word))
    best = yield from _sure_outlook(position, effort)
    if word in position.pool.index and _sure(position)[position.pool.index[word]]:
        return best
    found = yield from _glance(position, effort).play(word)
    return max(found, best)


def _sure(position: Position) -> Mask:
    """Words that must be played sooner or later. Sooner is never worse, and any order will do."""
    return position.wins >= (1 if position.open_boards == 1 else _ALL_BUT_CERTAIN)


def _sure_outlook(position: Position, effort: Effort) -> Work[Outlook]:
    if len(position.words) == position.open_boards:
        return Outlook(float(position.open_boards))
    word = position.pool.words[int(_sure(position).argmax())]
    return (yield from _glance(position, effort).play(word))


def _glance(position: Position, effort: Effort) -> Rollouts:
    """A few imagined games, for when the choice is plain and only the figure is wanted."""
    hasty = replace(effort, games=128, imagined=2000)
    return Rollouts(position, _cells(position, effort), np.zeros_like(position.wins), hasty)


def _forecaster(position: Position, effort: Effort) -> Work[Forecaster]:
    cells = _cells(position, effort)
    bits = yield from _mean_bits(position, cells[:_MOST_SWEEPS])
    if position.open_boards > 1:
        return Rollouts(position, cells, bits, effort)
    probes = np.flatnonzero(position.pool.probes & position.legal)
    promising: Indices = probes[np.lexsort((~position.pool.common[probes], -bits[probes]))]
    return Lookahead(position, promising, effort)


def _cells(position: Position, effort: Effort) -> list[Cell]:
    """The likely words of the boards to be searched, the nearest to being solved first."""
    cells = []
    room = _MOST_BOARDS
    for cell in np.argsort(-position.chances[position.starts], kind="stable")[:room].tolist():
        words = position.members(cell)
        likely = words[: effort.likely(position.pool.weights[words])]
        if boards := min(int(position.sharers[cell]), len(likely), room):
            cells.append(Cell(likely, boards))
            room -= boards
    return cells


def _mean_bits(position: Position, cells: list[Cell]) -> Work[Floats]:
    scorer = position.pool.scorer
    guesses = np.arange(scorer.size)
    total = np.zeros(scorer.size)
    for words, boards in cells:
        weights = position.pool.weights[words]
        bits = yield from rough_bits(scorer.against(words), weights >= _HEAVY * weights[0], guesses)
        total += boards * bits
    return (total / sum(cell.boards for cell in cells)).round(6)
