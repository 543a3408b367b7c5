"""Groups words by their patterns, without a bin for every pattern that could occur."""

import numpy as np

from polydle.search.core.arrays import Indices, Mask, Patterns
from polydle.search.core.patterns import BYTE_VALUES


class Bins:
    """Numbers each distinct (owner, pattern) in order, so that `np.bincount` can sum over them.

    An owner is whatever must be counted apart, such as a candidate set or a guess. Where patterns
    fit a byte, or there are words enough to fill them, every possible pattern has a bin, which
    costs no sorting. Otherwise only those that occur do: eight letters allow 6,561 patterns, of
    which a set of twenty words shows at most twenty.
    """

    def __init__(self, owners: Indices, patterns: Patterns, span: int) -> None:
        """`owners` is broadcast against `patterns`, which are all below `span`."""
        self._span = span
        self.numbers: Indices = owners * span + patterns
        """The bin of each of `patterns`."""
        self._keys: Indices | None = None
        # With more bins than words, most would be empty.
        if span > BYTE_VALUES and self.numbers.max(initial=0) >= self.numbers.size:
            self._keys, numbers = np.unique(self.numbers, return_inverse=True)
            self.numbers = numbers.reshape(self.numbers.shape)

    def owners(self, bins: Indices) -> Indices:
        """The owner of each of these bins."""
        return self._key(bins) // self._span

    def patterns(self, bins: Indices) -> Indices:
        """The pattern of each of these bins."""
        return self._key(bins) % self._span

    @property
    def won(self) -> slice | Mask:
        """An index that picks the all-green bins out of the result of a `np.bincount`."""
        if self._keys is None:
            return slice(self._span - 1, None, self._span)
        won: Mask = self._keys % self._span == self._span - 1
        return won

    def _key(self, bins: Indices) -> Indices:
        return bins if self._keys is None else self._keys[bins]
