"""Tools for texts of megabytes, which keep the time in step with the size on MicroPython.

Its `json` and its dicts take quadratic time at that size, and slicing text is slow far from the
start. So long text is cut into pieces as bytes, and a large dict is many small ones.
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from collections.abc import Iterator

_PIECE_BYTES = 2000
_SHARDS = 251


def is_long(value: object) -> bool:
    """Whether a value is text that `json` would be slow to write in one piece."""
    return isinstance(value, str) and len(value) > _PIECE_BYTES


def json_pieces(value: object) -> Iterator[str]:
    """Yields `value` as JSON. A long string comes in several pieces."""
    if not is_long(value):
        yield json.dumps(value)
        return
    data, start = str(value).encode(), 0
    yield '"'
    while start < len(data):
        end = start + _PIECE_BYTES
        while end < len(data) and _continues_a_character(data[end]):
            end += 1
        yield json.dumps(data[start:end].decode())[1:-1]
        start = end
    yield '"'


def batches(text: str, separator: str) -> Iterator[list[str]]:
    """Splits `text` at `separator`, and yields the items a few at a time."""
    data, start = text.encode(), 0
    while start < len(data):
        end = data.find(separator.encode(), start + _PIECE_BYTES)
        end = len(data) if end < 0 else end
        yield [item for item in data[start:end].decode().split(separator) if item]
        start = end + 1


class LargeDict:
    """A dict for tens of thousands of texts. MicroPython hashes them to only 16 bits."""

    def __init__(self) -> None:
        self._shards: dict[int, dict[str, Any]] = {}

    def get(self, key: str) -> Any:
        shard = self._shards.get(hash(key) % _SHARDS)
        return shard.get(key) if shard else None

    def set(self, key: str, value: object) -> None:
        number = hash(key) % _SHARDS
        if number not in self._shards:
            self._shards[number] = {}
        self._shards[number][key] = value

    def values(self) -> list[Any]:
        return [value for shard in self._shards.values() for value in shard.values()]


class Additions:
    """Collects the items that a stored text lacks: past answers, or lines of results.

    An item is identified by what stands before its first `/`. The generators yield the number of
    characters that each step has dealt with.
    """

    def __init__(self, separator: str) -> None:
        self._separator = separator
        self._seen = LargeDict()
        self._batches: list[str] = []
        self.count = 0

    def __contains__(self, name: str) -> bool:
        return bool(self._seen.get(name))

    def learning(self, stored: str) -> Iterator[int]:
        """Notes the items that are stored already."""
        for batch in batches(stored, self._separator):
            self._unseen(batch)
            yield 0

    def adding(self, offered: str) -> Iterator[int]:
        """Keeps each offered item that is new."""
        for batch in batches(offered, self._separator):
            new = self._unseen(batch)
            if new:
                self._batches.append(self._separator.join(new))
                self.count += len(new)
            yield sum(map(len, batch))

    def text(self) -> str:
        """The new items, with the separator between them."""
        return self._separator.join(self._batches)

    def _unseen(self, items: list[str]) -> list[str]:
        """Returns the items not seen before, and remembers them."""
        new = []
        for item in items:
            name = item.partition("/")[0]
            if not self._seen.get(name):
                self._seen.set(name, True)
                new.append(item)
        return new


def _continues_a_character(byte: int) -> bool:
    return byte & 0xC0 == 0x80
