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

    def is_newer(self) -> bool:
        """Whether a later release's record is in its place."""
        return not self.all() and self._store.is_newer(self._key)

    def set(self, name: str, value: str) -> None:
        if self.all().get(name) != value:
            self._update(name, {name: value})

    def fill_in(self, texts: dict[str, str]) -> int:
        """Sets those that have no text yet, and counts them."""
        known = self.all()
        new = {name: text for name, text in texts.items() if name not in known}
        if new:
            self._update(" ".join(new), new)
        return len(new)

    def remove(self, names: list[str]) -> None:
        def change(stored: str | None) -> str:
            fields = {} if stored is None else self._format.read(stored)
            for name in names:
                fields.pop(name, None)
            return self._format.write(fields)

        self._store.update(self._key, "less " + names[0], change)

    def _update(self, change_name: str, texts: dict[str, str]) -> None:
        def change(stored: str | None) -> str:
            fields = {} if stored is None else self._format.read(stored)
            fields.update(texts)
            return self._format.write(fields)

        self._store.update(self._key, change_name, change)
