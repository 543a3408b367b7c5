"""A few named texts under one key."""

from __future__ import annotations

from polydle.saves.formats import JsonFormat
from polydle.saves.store import Store


class Record:
    """Names that this release does not know are kept for the release that does."""

    def __init__(self, store: Store, key: str, stored_as: JsonFormat, what: str) -> None:
        self._store = store
        self._key = key
        self._format = stored_as
        self._what = what

    def all(self) -> dict[str, str]:
        fields = self._store.read(self._key, self._format.read, self._what) or {}
        return {name: value for name, value in fields.items() if isinstance(value, str)}

    def set(self, name: str, value: str) -> None:
        def change(text: str | None) -> str:
            fields = {} if text is None else self._format.read(text)
            fields[name] = value
            return self._format.write(fields)

        if self.all().get(name) != value:
            self._store.update(self._key, name, change)
