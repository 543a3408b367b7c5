"""Works out the figures that a player is shown for one guess."""

import numpy as np
from numpy.typing import NDArray

from polydle.protocol import Suggestion
from polydle.search.core.arrays import Indices
from polydle.search.core.bins import Bins
from polydle.search.core.patterns import clue_of
from polydle.search.core.position import Position
from polydle.search.entropy.sweep import weights_in_bits
from polydle.search.fewest.forecast import Forecast
from polydle.words.nouns import Word

_GROUPS_SHOWN = 8


def describe(position: Position, word: Word, forecast: Forecast | None = None) -> Suggestion:
    """The figures for any well-formed word in a position that has an open board."""
    scorer = position.pool.scorer
    bins = Bins(position.sets, position.patterns(word), scorer.span)
    counts = np.bincount(bins.numbers)
    groups = counts.nonzero()[0]
    sizes, sets, patterns = counts[groups], bins.owners(groups), bins.patterns(groups)
    shown = (sets == position.boards[position.fullest]).nonzero()[0]
    largest = shown[(-sizes[shown]).argsort(kind="stable")[:_GROUPS_SHOWN]]
    chances = np.bincount(bins.numbers, position.chances)[groups[largest]]
    mass = np.bincount(bins.numbers, weights_in_bits(position.pool, position.words))[groups]
    clues = [clue_of(pattern, len(word)) for pattern in patterns[largest].tolist()]
    win = position.win(word)
    suggestion: Suggestion = {
        "word": word,
        "bits": round(_entropy(position, mass, sets), 6),
        "candidate": win > 0,
        "win": win,
        "worst": int(sizes[patterns != scorer.won].max(initial=0)),
        "board": position.fullest,
        "groups": len(shown),
        "split": list(zip(clues, sizes[largest].tolist(), chances.tolist(), strict=True)),
    }
    if forecast is not None:
        suggestion["expected"] = round(forecast.expected, 6)
        suggestion["risk"] = round(forecast.risk, 9)
    return suggestion


def _entropy(position: Position, mass: NDArray[np.number], sets: Indices) -> float:
    """The entropy of a split, given the mass and the candidate set of each group."""
    share = mass / np.bincount(sets, mass)[sets]
    return float((position.sharers[sets] * share * np.log2(1 / share)).sum())
