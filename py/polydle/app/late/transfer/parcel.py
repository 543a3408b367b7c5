"""A parcel: the entries of an export that travel in a link, and the JSON that is compressed."""

from __future__ import annotations

import json
from collections.abc import Iterator

from polydle.app.late.transfer.code import DAMAGED
from polydle.app.late.transfer.columns import from_columns, to_columns
from polydle.saves import backup, lists, results, reviews
from polydle.saves.bulk import json_pieces
from polydle.saves.formats import Damaged, json_object
from polydle.saves.games import FINISHED, OPEN
from polydle.saves.store import ASIDE, Store
from polydle.words.errors import BadInput

MOST_BYTES = 1_000_000
"""The limit on a parcel's JSON, which is its size after decompression."""

_STAYING = (FINISHED, reviews.KEY, lists.PREFIX, ASIDE)
"""How the keys begin that are too bulky for a link. Any other kind of entry travels."""
_IN_COLUMNS = "columns:"
"""Put before a key whose text has been turned into columns."""


def travelling(store: Store) -> dict[str, str]:
    """The entries of an export that a link carries."""
    finished = {OPEN + name for name in store.names(FINISHED)}
    entries = {}
    for stored_key in backup.exported_keys(store):
        if _travels(stored_key) and stored_key not in finished:
            for key, text in backup.entries_under(stored_key, store):
                if _travels(key):
                    entries[key] = text
    return entries


def packing(entries: dict[str, str]) -> Iterator[float | str]:
    """Writes the entries as one JSON object in short steps, and yields it last."""
    fields = []
    for key in sorted(entries):
        columns = (yield from to_columns(entries[key])) if key.startswith(results.PREFIX) else None
        name, text = (key, entries[key]) if columns is None else (_IN_COLUMNS + key, columns)
        fields.append(json.dumps(name) + ":" + "".join(json_pieces(text)))
        yield 0.0
    yield "{" + ",".join(fields) + "}"


def unpacking(packed: str) -> Iterator[float | dict[str, str]]:
    """Undoes `packing` in short steps, and yields the entries last. Raises `BadInput`."""
    try:
        fields = json_object(packed)
    except Damaged:
        raise BadInput(DAMAGED) from None
    entries = {}
    for name, text in fields.items():
        if not (isinstance(name, str) and isinstance(text, str)):
            raise BadInput(DAMAGED)
        if name.startswith(_IN_COLUMNS):
            entries[name[len(_IN_COLUMNS) :]] = yield from from_columns(text)
        else:
            entries[name] = text
        yield 0.0
    yield entries


def _travels(key: str) -> bool:
    return not any(key.startswith(start) for start in _STAYING)
