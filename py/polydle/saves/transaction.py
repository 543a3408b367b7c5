"""A draft of many writes, which are then made all together or not at all."""

from __future__ import annotations

from polydle.saves.bulk import LargeDict
from polydle.saves.store import Storage, write_all


class _Entry:
    """A key's text as it was read from storage, and as the draft now has it. None is absent."""

    def __init__(self, key: str, original: str | None) -> None:
        self.key = key
        self.original = self.text = original


class Transaction(Storage):
    """Reads as the storage will once it is committed. Each key is fetched only once."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._entries = LargeDict()

    def get(self, key: str) -> str | None:
        return self._entry(key).text

    def set(self, key: str, text: str) -> bool:
        self._entry(key).text = text
        return True

    def remove(self, key: str) -> None:
        self._entry(key).text = None

    def keys(self) -> list[str]:
        stored = self._storage.keys()
        untouched = [key for key in stored if self._entries.get(key) is None]
        return untouched + [one.key for one in self._entries.values() if one.text is not None]

    def is_changed(self, key: str) -> bool:
        entry = self._entry(key)
        return entry.text != entry.original

    def is_stale(self) -> bool:
        """Whether committing would overwrite something stored since the draft read it."""
        return any(self._storage.get(entry.key) != entry.original for entry in self._changes())

    def commit(self) -> bool:
        """Returns False, with nothing changed, if there is no room. Removals go first."""
        writes = [(entry.key, entry.text) for entry in self._changes()]
        removals = [write for write in writes if write[1] is None]
        return write_all(self._storage, removals + [one for one in writes if one[1] is not None])

    def _changes(self) -> list[_Entry]:
        return [entry for entry in self._entries.values() if entry.text != entry.original]

    def _entry(self, key: str) -> _Entry:
        entry: _Entry | None = self._entries.get(key)
        if entry is None:
            entry = _Entry(key, self._storage.get(key))
            self._entries.set(key, entry)
        return entry
