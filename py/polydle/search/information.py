"""The information that every guess gives about a set of words: the search's hot loop.

A word is heavy or light, and a heavy one counts ten times, so patterns need only be counted. In
WebAssembly a logarithm costs ten additions, so the sweep over all guesses reads its logarithms off
the bits of each float. The few guesses that matter are then redone exactly.
"""

from collections.abc import Iterator

import numpy as np

from polydle.search.arrays import Bytes, Floats, Indices, Mask, Work
from polydle.search.patterns import Addends, Scorer

HEAVY = 10
SLACK = 0.0861
"""The most by which `rough_bits` can overstate. It never understates."""

_FEW = 25
"""So few that the mass of a group fits a byte."""
_BINS = 256
_GUESSES_A_BATCH = 4096
_PATTERNS_A_BATCH = 130_000
"""Enough to make each call worth its overhead, and few enough to stay in the processor's cache."""
_EXPONENT_BIAS = 1023
_REMEMBERED = 80

_sweeps: dict[tuple[Scorer, bytes, bytes, bytes], Floats] = {}
"""The latest results, the stalest first. Mending one board's colours leaves the others' alone."""


def weigh(heavy: Mask) -> Floats:
    return np.where(heavy, float(HEAVY), 1.0)


def rough_bits(addends: Addends, heavy: Mask, guesses: Indices) -> Work[Floats]:
    """The entropy of each guess's patterns, to within SLACK."""
    key = (addends.scorer, addends.answers.tobytes(), heavy.tobytes(), guesses.tobytes())
    bits = _sweeps.pop(key, None)
    if bits is None:
        doubt = _doubt_by_pairs if is_exact(addends.answers) else _doubt_by_bins
        parts = []
        for part in doubt(addends, heavy, guesses):
            parts.append(part)
            yield
        mass = weigh(heavy).sum()
        bits = np.log2(mass) - np.concatenate(parts) / mass
    _sweeps[key] = bits
    if len(_sweeps) > _REMEMBERED:
        del _sweeps[next(iter(_sweeps))]
    return bits


def is_exact(words: Indices) -> bool:
    """Whether `rough_bits` is exact for these words. It is for a few, where many guesses tie."""
    return len(words) <= _FEW


def forget() -> None:
    """Drop the remembered sweeps, so that a benchmark can time them again."""
    _sweeps.clear()


def ceilings(scorer: Scorer, words: Indices, heavy: Mask) -> Floats:
    """For every guess, the most it could give: what telling the places of its letters would."""
    return scorer.over_letters(exact_bits(scorer.places[:, words], heavy))


def exact_bits(patterns: Bytes, heavy: Mask) -> Floats:
    """The entropy of each row of patterns."""
    weights = weigh(heavy)
    bins = patterns + np.arange(len(patterns))[:, None] * _BINS
    mass = np.bincount(bins.ravel(), np.tile(weights, len(patterns)))
    filled = np.flatnonzero(mass > 0)
    share = mass[filled] / weights.sum()
    return np.bincount(filled // _BINS, share * np.log2(1 / share)).astype(np.float64)


def _doubt_by_bins(addends: Addends, heavy: Mask, guesses: Indices) -> Iterator[Floats]:
    """Sum mass × log mass over each guess's groups, by counting the words into bins."""
    batch = min(256, max(16, _PATTERNS_A_BATCH // len(heavy)))
    bins = (np.arange(batch)[:, None] + heavy * batch) * _BINS
    # Only the low byte of a bin's number, which is the pattern, changes between batches.
    low_bytes = bins.view(np.uint8)[:, :: bins.itemsize]
    bias = _EXPONENT_BIAS * weigh(heavy).sum()
    for start in range(0, len(guesses), batch):
        patterns = addends.patterns(guesses[start : start + batch])
        low_bytes[: len(patterns)] = patterns
        counts = np.bincount(bins.ravel(), None, 2 * batch * _BINS).reshape(2, batch, _BINS)
        light, weighty = counts.view(np.uint64)  # two counts at a time, where they have 32 bits
        weighty *= HEAVY
        weighty += light
        mass = weighty.view(np.intp).astype(np.float64)
        # A float's bits, read as an integer, are nearly 2⁵² × (its logarithm + the bias).
        logs = mass.view(np.int64).astype(np.float64)
        yield np.einsum("gb,gb->g", mass, logs)[: len(patterns)] / 2.0**52 - bias


def _doubt_by_pairs(addends: Addends, heavy: Mask, guesses: Indices) -> Iterator[Floats]:
    """The same sum for a few words, when comparing them all is cheaper than clearing bins."""
    weights = weigh(heavy).astype(np.uint64)[:, None]
    for start in range(0, len(guesses), _GUESSES_A_BATCH):
        rows = addends.patterns(guesses[start : start + _GUESSES_A_BATCH])
        patterns = np.zeros((len(heavy), len(rows) + -len(rows) % 8), np.uint8)
        patterns[:, : len(rows)] = rows.T
        lanes = np.ones_like(patterns).view(np.uint64) * weights  # eight masses to an integer
        for apart in range(1, len(weights)):
            together = (patterns[apart:] == patterns[:-apart]).view(np.uint64)
            lanes[apart:] += together * weights[:-apart]
            lanes[:-apart] += together * weights[apart:]
        mass = lanes.view(np.uint8)[:, : len(rows)]
        # A sum of logarithms is the logarithm of a product, which is cheaper.
        light, weighty = (mass[kind].prod(axis=0, dtype=np.float64) for kind in (~heavy, heavy))
        yield np.log2(light) + HEAVY * np.log2(weighty)
