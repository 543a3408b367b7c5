"""Many writes that happen wholly or not at all."""

from __future__ import annotations

from polydle.saves.store import Storage


class Transaction(Storage):
    """Reads as the storage will once it is committed."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._writes: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        return self._writes[key] if key in self._writes else self._storage.get(key)

    def set(self, key: str, text: str) -> bool:
        self._writes[key] = text
        return True

    def remove(self, key: str) -> None:
        self._writes[key] = None

    def keys(self) -> list[str]:
        untouched = [key for key in self._storage.keys() if key not in self._writes]  # noqa: SIM118
        return untouched + [key for key, text in self._writes.items() if text is not None]

    def commit(self) -> bool:
        """False, with nothing changed, if there is no room. Removals go first, to make some."""
        removals = [key for key, text in self._writes.items() if text is None]
        undo = []
        for key in removals + [key for key, text in self._writes.items() if text is not None]:
            undo.append((key, self._storage.get(key)))
            if not self._write(key, self._writes[key]):
                for written, before in reversed(undo):
                    self._write(written, before)
                return False
        return True

    def _write(self, key: str, text: str | None) -> bool:
        if text is None:
            self._storage.remove(key)
            return True
        return self._storage.set(key, text)
