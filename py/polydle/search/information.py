"""The information that every guess gives about a set of weighted words: the search's hot loop.

In WebAssembly a logarithm or a table look-up costs ten additions, so the sweep over all guesses
reads its logarithms off the bits of each float. The few guesses that matter are redone exactly.
"""

from collections.abc import Iterator

import numpy as np

from polydle.search.arrays import Bytes, Floats, Indices, Work
from polydle.search.patterns import Scorer

SLACK = 0.0861
"""The most by which `rough_bits` can overstate. It never understates."""

_FEW = 14
_REMEMBERED = 160
_BINS = 256
_EXPONENT_BIAS = 1023

_sweeps: dict[tuple[Scorer, bytes, bytes], Floats] = {}
"""The latest results, the stalest first. Mending one board's colours leaves the others' alone."""


def rough_bits(scorer: Scorer, words: Indices, weights: Floats) -> Work[Floats]:
    """For every guess, the entropy of its patterns over `words`, to within SLACK."""
    key = (scorer, words.tobytes(), weights.tobytes())
    if key not in _sweeps:
        doubt = _doubt_by_pairs if is_exact(words) else _doubt_by_bins
        parts = []
        for part in doubt(scorer.strips(words), weights):
            parts.append(part)
            yield
        if len(_sweeps) >= _REMEMBERED:
            del _sweeps[next(iter(_sweeps))]
        _sweeps[key] = np.log2(weights.sum()) - np.concatenate(parts)[: scorer.size] / weights.sum()
    _sweeps[key] = _sweeps.pop(key)
    return _sweeps[key]


def is_exact(words: Indices) -> bool:
    """Whether `rough_bits` is exact for these words. It is for a few, where many guesses tie."""
    return len(words) <= _FEW


def forget() -> None:
    """Drop the remembered sweeps, so that a benchmark can time them again."""
    _sweeps.clear()


def exact_bits(block: Bytes, weights: Floats) -> Floats:
    """The entropy of each column of patterns."""
    bins = block + np.arange(block.shape[1]) * _BINS
    mass = np.bincount(bins.ravel(), weights.repeat(block.shape[1]))
    filled = np.flatnonzero(mass > 0)
    share = mass[filled] / weights.sum()
    return np.bincount(filled // _BINS, share * np.log2(1 / share)).astype(np.float64)


def _doubt_by_bins(strips: Iterator[Bytes], weights: Floats) -> Iterator[Floats]:
    """Sum mass × log mass over each guess's groups, by sorting the words into bins."""
    width = 32 if len(weights) > 512 else 128  # so that a batch stays in the processor's cache
    bins = np.empty((len(weights), width), np.intp)
    bins[:] = np.arange(width) * _BINS
    # A bin's number is its guess times 256 plus its pattern, so only its low byte changes.
    low_bytes = bins.view(np.uint8)[:, :: bins.itemsize]
    repeated = weights.repeat(width)
    bias = _EXPONENT_BIAS * weights.sum()
    for strip in strips:
        for start in range(0, strip.shape[1], width):
            low_bytes[:] = strip[:, start : start + width]
            mass = np.bincount(bins.ravel(), repeated, width * _BINS).reshape(width, _BINS)
            # A float's bits, read as an integer, are nearly 2⁵² × (its logarithm + the bias).
            logs = mass.view(np.int64).astype(np.float64)
            yield np.einsum("gb,gb->g", mass, logs) / 2.0**52 - bias


def _doubt_by_pairs(strips: Iterator[Bytes], weights: Floats) -> Iterator[Floats]:
    """The same sum for a few words, when comparing them all is cheaper than clearing bins."""
    for strip in strips:
        mass = np.einsum("j,ijg->ig", weights, (strip[:, None] == strip).astype(np.float64))
        yield np.einsum("i,ig->g", weights, np.log2(mass))
