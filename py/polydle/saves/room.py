"""Finds out quickly that a file cannot fit in storage, before the slow work of checking it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.game.puzzle import known_puzzle
from polydle.saves import lists, past, results, reviews, settings
from polydle.saves.data import PlayerData
from polydle.saves.games import FINISHED, KEPT_CHARACTERS, OPEN
from polydle.saves.store import ASIDE

if TYPE_CHECKING:
    from collections.abc import Generator

_PROBE = "probe"
_WORTH_PROBING = 20_000
"""A file that needs fewer characters than this is soon checked, and then simply tried."""


def cannot_fit(data: PlayerData, entries: dict[str, str]) -> Generator[float, None, bool]:
    """Works out, in short steps, the least room that the entries need. Returns True if it lacks.

    Browsers do not say how much room is left, so it is found by writing that much and removing it.
    """
    storage, needed = data.store.storage, 0
    for key, text in entries.items():
        if _is_sure_to_be_stored(data, key, text):
            stored = storage.get(key)
            needed += len(key) + len(text) if stored is None else max(0, len(text) - len(stored))
        yield 0.0
    for key in storage.keys() if needed > _WORTH_PROBING else []:
        # A finished game may be trimmed to make room, and text aside may be what the file holds.
        if key.startswith(FINISHED) or key.startswith(ASIDE):
            needed -= len(key) + len(storage.get(key) or "")
            yield 0.0
    if needed <= _WORTH_PROBING:
        return False
    fits = storage.set(_PROBE, " " * (needed - _WORTH_PROBING))
    storage.remove(_PROBE)
    return not fits


def _is_sure_to_be_stored(data: PlayerData, key: str, text: str) -> bool:
    """False for an entry that an import may skip, find outdated or trim."""
    kind, colon, name = key.partition(":")
    if kind + colon == FINISHED:
        return len(text) > KEPT_CHARACTERS  # No game is so long, so it would be set aside.
    if kind + colon == OPEN:
        puzzle = known_puzzle(name)
        return puzzle is not None and not data.results.find(puzzle)
    records = (settings.KEY, past.KEY, reviews.KEY)
    return key in records or kind + colon in (results.PREFIX, lists.PREFIX, ASIDE)
