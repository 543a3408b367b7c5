"""A record: named texts, stored as one JSON object under one key."""

from __future__ import annotations

from polydle.saves.formats import JsonFormat
from polydle.saves.store import Store


class Record:
    """Fields unknown here are kept, for the release that set them.

    `failure` is the sentence that tells the player that the record could not be read.
    """

    def __init__(self, store: Store, key: str, stored_as: JsonFormat, failure: str) -> None:
        self._store = store
        self._key = key
        self._format = stored_as
        self._failure = failure

    def all(self) -> dict[str, str]:
        fields = self._store.read(self._key, self._format.read, self._failure) or {}
        return {name: value for name, value in fields.items() if isinstance(value, str)}

    def is_newer(self) -> bool:
        """Whether a later release's record is stored under its key."""
        return not self.all() and self._store.is_newer(self._key)

    def confirmation(self, news: str) -> str:
        """What to tell the player after a change: `news` only if the record is really stored."""
        return self._store.confirmation(self._key, news)

    def set(self, name: str, value: str) -> None:
        if self.all().get(name) != value:
            self.set_all({name: value})

    def fill_in(self, texts: dict[str, str]) -> int:
        """Sets the names that have no text yet, and returns how many those were."""
        known = self.all()
        new = {name: text for name, text in texts.items() if name not in known}
        self.set_all(new)
        return len(new)

    def remove(self, names: list[str]) -> None:
        def change(stored: str | None) -> str:
            fields = {} if stored is None else self._format.read(stored)
            for name in names:
                fields.pop(name, None)
            return self._format.write(fields)

        self._store.update(self._key, "less " + names[0], change)

    def set_all(self, texts: dict[str, str]) -> None:
        """Sets several names in one write."""

        def change(stored: str | None) -> str:
            fields = {} if stored is None else self._format.read(stored)
            fields.update(texts)
            return self._format.write(fields)

        if texts:
            self._store.update(self._key, " ".join(texts), change)
