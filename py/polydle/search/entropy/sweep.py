"""The entropy of every guess over one candidate set: the search's hot loop.

A guess splits the candidates into groups, one for each pattern. If the groups have masses m that
add up to M, the guess's entropy, or expected information, is log M - Σ m log m / M bits. A word
is *heavy* or light, and a heavy one counts ten times, so masses come from counting alone. Only
past answers have other weights, and a set that holds one is left to the slower `exact_entropy`.

Three kernels find Σ m log m:

- `_by_pairs`, for a few words, compares each with each.
- `_by_bins`, for patterns of one byte, counts into 256 bins. Its logarithms are approximate,
  because in WebAssembly a real one costs ten additions.
- `_by_sorting`, for patterns of any width, needs no bins at all.
"""

from collections.abc import Iterator

import numpy as np

from polydle.search.core.arrays import Floats, Indices, Mask, Patterns, Work, evenly_spaced
from polydle.search.core.bins import Bins
from polydle.search.core.patterns import BYTE_VALUES, PatternTable, Scorer
from polydle.search.core.pool import Pool
from polydle.words.past import PAST_WEIGHT

HEAVY = 10
SLACK = 0.0861
"""The most by which `rough_entropy` can overstate. It never understates."""

_FEW = 25
"""The most words that `_by_pairs` takes. With no more, the mass of a group fits a byte."""
_GUESSES_A_BATCH = 4096
_PATTERNS_A_BATCH = 130_000
"""Patterns handled at once: enough to repay a call's overhead, and few enough to stay in the
processor's cache."""
_MOST_SCREENED = 64_000_000
"""The most patterns of one byte that `screened_entropy` sweeps."""
_LETTER_SAMPLE = 400
"""How many words `_letter_by_letter` samples. One letter has few outcomes, so few are needed."""
_EXPONENT_BIAS = 1023
_REMEMBERED_GUESSES = 1_050_000
"""The size of `_sweeps`, in guesses. It holds about 80 sweeps of the built-in English."""

_sweeps: dict[tuple[Scorer, bytes, bytes, bytes], Floats] = {}
"""A cache of the latest sweeps, the oldest first. When a player corrects one board's colours, the
other boards need not be swept again."""


def weigh(heavy: Mask) -> Floats:
    """A weight for each word: HEAVY if it is heavy, and otherwise 1."""
    return np.where(heavy, float(HEAVY), 1.0)


def weights_in_bits(pool: Pool, words: Indices) -> Floats:
    """The weights of `words` for the bits that a player is shown, and that Best ranks by."""
    return weigh(pool.common[words]) * np.where(pool.past[words], PAST_WEIGHT, 1)


def cost_of_a_pattern(scorer: Scorer) -> int:
    """How long a sweep takes for each pattern: 1 for one byte, more where they must be sorted."""
    return 1 if scorer.dtype == np.uint8 else 4


def rough_entropy(table: PatternTable, weights: Floats, guesses: Indices) -> Work[Floats]:
    """The entropy of each guess over the table's answers, to within SLACK."""
    key = (table.scorer, table.answers.tobytes(), weights.tobytes(), guesses.tobytes())
    bits = _sweeps.pop(key, None)
    if bits is None:
        sweep = _counted_entropy if _can_be_counted(weights) else exact_entropy
        bits = yield from sweep(table, weights, guesses)
    _sweeps[key] = bits
    while sum(scorer.size for scorer, *_ in _sweeps) > _REMEMBERED_GUESSES:
        del _sweeps[next(iter(_sweeps))]
    return bits


def screened_entropy(table: PatternTable, weights: Floats) -> Work[Floats]:
    """The rough entropy of every word of the pool, in a bounded time however large the pool.

    If there are too many words to sweep, it adds up what each word's letters tell one by one, and
    sweeps the words with the highest sums. The others get their sum, scaled down by the share by
    which the swept words fell short of theirs.
    """
    scorer = table.scorer
    room = _MOST_SCREENED // (len(weights) * cost_of_a_pattern(scorer))
    if scorer.size <= room:
        return (yield from rough_entropy(table, weights, np.arange(scorer.size)))
    most = _letter_by_letter(table, weights).round(6)
    hopeful = np.argsort(-most, kind="stable")[:room]
    swept = yield from rough_entropy(table, weights, hopeful)
    bits: Floats = most * (swept.sum() / most[hopeful].sum())
    bits[hopeful] = swept
    return bits


def is_exact(table: PatternTable, weights: Floats) -> bool:
    """Whether `rough_entropy` is exact for these answers. Only `_by_bins` is not."""
    return len(weights) <= _FEW or table.scorer.dtype != np.uint8 or not _can_be_counted(weights)


def forget() -> None:
    """Drop the remembered sweeps, so that a benchmark can time them again."""
    _sweeps.clear()


def exact_entropy(table: PatternTable, weights: Floats, guesses: Indices) -> Work[Floats]:
    """The entropy of each guess over the table's answers, whatever they weigh."""
    bits = np.zeros(len(guesses))
    size = max(1, 4 * _PATTERNS_A_BATCH // max(len(weights), BYTE_VALUES))
    for start in range(0, len(guesses), size):
        patterns = table.patterns(guesses[start : start + size])
        bits[start : start + size] = _entropy_of_rows(patterns, weights, table.scorer.span)
        yield
    return bits


def upper_bounds(table: PatternTable, weights: Floats) -> Floats:
    """For every word of the pool, an entropy that it cannot pass.

    A pattern tells no more than the places of the guess's letters would, and several facts
    together tell no more than the sum of what each tells alone.
    """
    places = table.scorer.places[:, table.answers]
    return table.scorer.over_letters(_entropy_of_rows(places, weights, BYTE_VALUES))


def _letter_by_letter(table: PatternTable, weights: Floats) -> Floats:
    """For every word of the pool, its entropy if its letters' colours were independent."""
    scorer = table.scorer
    sample = evenly_spaced(np.arange(len(weights)), min(len(weights), _LETTER_SAMPLE))
    terms = scorer.against(table.answers[sample]).terms
    sums: Floats = _entropy_of_rows(terms, weights[sample], scorer.span)[scorer.rows].sum(axis=0)
    return sums


def _can_be_counted(weights: Floats) -> bool:
    """Whether every word is either heavy or light, as the three kernels need."""
    return bool(((weights == 1) | (weights == HEAVY)).all())


def _counted_entropy(table: PatternTable, weights: Floats, guesses: Indices) -> Work[Floats]:
    """The entropy of each guess, by whichever of the three kernels suits the answers."""
    by_width = _by_bins if table.scorer.dtype == np.uint8 else _by_sorting
    kernel = _by_pairs if len(weights) <= _FEW else by_width
    parts = []
    for part in kernel(table, weights == HEAVY, guesses):
        parts.append(part)
        yield
    bits: Floats = np.log2(weights.sum()) - np.concatenate(parts) / weights.sum()
    return bits


def _entropy_of_rows(rows: Patterns, weights: Floats, span: int) -> Floats:
    """The exact entropy of each row of patterns, whose columns have these weights."""
    bins = Bins(np.arange(len(rows))[:, None], rows, span)
    mass = np.bincount(bins.numbers.ravel(), np.tile(weights, len(rows)))
    filled = np.flatnonzero(mass > 0)
    share = mass[filled] / weights.sum()
    return np.bincount(bins.owners(filled), share * np.log2(1 / share)).astype(np.float64)


def _by_pairs(table: PatternTable, heavy: Mask, guesses: Indices) -> Iterator[Floats]:
    """Σ m log m for each guess, by comparing every word with every other.

    For a few words that is cheaper than clearing bins.
    """
    weights = weigh(heavy).astype(np.uint64)[:, None]
    for start in range(0, len(guesses), _GUESSES_A_BATCH):
        rows = table.patterns(guesses[start : start + _GUESSES_A_BATCH])
        patterns = np.zeros((len(heavy), len(rows) + -len(rows) % 8), rows.dtype)
        patterns[:, : len(rows)] = rows.T
        # SWAR: each 64-bit integer holds the masses for eight guesses, a byte each.
        lanes = np.ones(patterns.shape, np.uint8).view(np.uint64) * weights
        for apart in range(1, len(weights)):
            together = (patterns[apart:] == patterns[:-apart]).view(np.uint64)
            lanes[apart:] += together * weights[:-apart]
            lanes[:-apart] += together * weights[apart:]
        mass = lanes.view(np.uint8)[:, : len(rows)]
        # A sum of logarithms is the logarithm of a product, which is cheaper.
        light, weighty = (mass[kind].prod(axis=0, dtype=np.float64) for kind in (~heavy, heavy))
        yield np.log2(light) + HEAVY * np.log2(weighty)


def _by_bins(table: PatternTable, heavy: Mask, guesses: Indices) -> Iterator[Floats]:
    """Σ m log m for each guess, roughly, by counting a batch of guesses in one `bincount`.

    Heavy and light words are counted apart.
    """
    batch = min(256, max(16, _PATTERNS_A_BATCH // len(heavy)))
    bins = (np.arange(batch)[:, None] + heavy * batch) * BYTE_VALUES
    # Only the low byte of a bin's number, which is the pattern, changes between batches.
    low_bytes = bins.view(np.uint8)[:, :: bins.itemsize]
    bias = _EXPONENT_BIAS * weigh(heavy).sum()
    for start in range(0, len(guesses), batch):
        patterns = table.patterns(guesses[start : start + batch])
        low_bytes[: len(patterns)] = patterns
        counts = np.bincount(bins.ravel(), None, 2 * batch * BYTE_VALUES).reshape(2, batch, -1)
        light, weighty = counts.view(np.uint64)  # SWAR again, where a count has 32 bits
        weighty *= HEAVY
        weighty += light
        mass = weighty.view(np.intp).astype(np.float64)
        # Mitchell's approximation: a float's bits, read as an integer, are nearly
        # 2⁵² × (its logarithm + the bias). They fall short by at most SLACK.
        logs = mass.view(np.int64).astype(np.float64)
        yield np.einsum("gb,gb->g", mass, logs)[: len(patterns)] / 2.0**52 - bias


def _by_sorting(table: PatternTable, heavy: Mask, guesses: Indices) -> Iterator[Floats]:
    """Σ m log m for each guess, by sorting its patterns so that each group is a run."""
    count = len(heavy)
    masses = np.arange(1, weigh(heavy).sum() + 1)
    mass_log_mass = np.append(0, masses * np.log2(masses))
    batch = max(1, _PATTERNS_A_BATCH // count)
    for start in range(0, len(guesses), batch):
        # A word's weight goes through the sort as the lowest bit of its key.
        keys = table.patterns(guesses[start : start + batch]).astype(np.uint16, copy=False)
        keys = np.sort(keys << 1 | heavy, axis=1, kind="stable").ravel()  # a radix sort
        is_last = np.ones(len(keys), np.bool_)
        is_last[:-1] = keys[1:] ^ keys[:-1] > 1
        is_last[count - 1 :: count] = True
        lasts = np.flatnonzero(is_last)
        running = ((keys & 1) * (HEAVY - 1) + 1).cumsum(dtype=np.intp)
        mass = np.diff(running[lasts], prepend=0)
        first_groups = np.searchsorted(lasts, np.arange(0, len(keys), count))
        yield np.add.reduceat(mass_log_mass[mass], first_groups)
