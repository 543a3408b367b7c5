"""Storage that loses nothing: not a write that did not fit, nor text that it cannot read.

A write is a *change*, a function from the stored text to the new text. When storage is full,
the change is kept and not its outcome. It is applied again to whatever is stored by then, so
it cannot erase what another tab has written in the meantime.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from polydle.saves.formats import Newer, Unreadable

if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import TypeVar

    Change = Callable[[str | None], str]
    Value = TypeVar("Value")

ASIDE = "aside:"
NOT_SAVING = (
    "This browser's storage is blocked or full, so progress lasts only while this tab is open. "
    "In Settings you can export it, or delete unfinished games."
)


class Storage(Protocol):
    """Text by key, such as the browser's `localStorage`."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """False if there is no room, or storage is blocked."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class _Unsaved:
    """The changes that wait for one key, and the `text` that they make of the stored `base`."""

    def __init__(self, base: str | None) -> None:
        self.changes: list[tuple[str, Change]] = []
        self.base = base
        self.text = base
        self.replaces = ""

    def rebase(self, base: str | None) -> None:
        text = base
        for _, change in self.changes:
            text = change(text)
        self.base, self.text = base, text


class Store:
    """`warn` tells the player about anything that could cost them data."""

    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self.storage = storage
        self._warn = warn
        self._unsaved: dict[str, _Unsaved] = {}
        self._unread: dict[str, tuple[str | None, Unreadable]] = {}
        """Stored text that we read as absent, and must not write over."""

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def get(self, key: str) -> str | None:
        """The stored text, with our unsaved changes."""
        stored, unsaved = self._stored(key), self._unsaved.get(key)
        if unsaved is None:
            return stored
        if stored != unsaved.base:
            try:
                unsaved.rebase(stored)
            except Unreadable as problem:
                self._unread[key] = (stored, problem)
                unsaved.rebase(None)
        return unsaved.text

    def read(self, key: str, decode: Callable[[str], Value], what: str) -> Value | None:
        """The decoded text, or None if it is absent or unreadable. A warning calls it `what`."""
        text = self.get(key)
        try:
            return None if text is None else decode(text)
        except Unreadable as problem:
            self._unread[key] = (self.storage.get(key), problem)
            if isinstance(problem, Newer):
                self._warn(f"{what} comes from a newer version of Polydle. Update to use it.")
            else:
                self._make_way(key)
                self._warn(f"{what} is damaged. It has been set aside, untouched.")
            return None

    def names(self, prefix: str) -> list[str]:
        """The keys that start with `prefix`, less the prefix."""
        keys = self.storage.keys()
        keys += [key for key in self._unsaved if key not in keys]
        return [key[len(prefix) :] for key in keys if key.startswith(prefix)]

    def unread(self, key: str) -> str | None:
        """The unreadable text that is still in this key's place, if there is any."""
        return self._unread[key][0] if self._is_unread(key) else None

    def is_newer(self, key: str) -> bool:
        """Whether `read` has found a later release's text here."""
        return self._is_unread(key) and isinstance(self._unread[key][1], Newer)

    def update(self, key: str, name: str, change: Change, replaces: str = "") -> None:
        """Stores a change, now or when there is room.

        It takes the place of an unsaved change of the same `name`. Once it is stored, the key
        that it `replaces` is removed.
        """
        before = self.get(key)
        unsaved = self._unsaved.get(key) or _Unsaved(before)
        unsaved.text, unsaved.replaces = change(before), replaces
        unsaved.changes = [old for old in unsaved.changes if old[0] != name] + [(name, change)]
        self._unsaved[key] = unsaved
        self.retry()
        if key in self._unsaved and not self.is_newer(key):
            self._warn(NOT_SAVING)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if not self._is_unread(key):
            self.storage.remove(key)

    def retry(self) -> None:
        """Stores as many unsaved changes as there is now room for."""
        for key in list(self._unsaved):
            text = self.get(key) if key in self._unsaved else None
            if text is not None and self._make_way(key) and self.storage.set(key, text):
                replaced = self._unsaved.pop(key).replaces
                if replaced:
                    self.remove(replaced)

    def set_aside(self, key: str, text: str) -> bool:
        """Keeps a copy of text under a key of its own, where exports include it."""
        number = 1
        while self.storage.get(f"{ASIDE}{number}:{key}") not in (None, text):
            number += 1
        return self.storage.set(f"{ASIDE}{number}:{key}", text)

    def _stored(self, key: str) -> str | None:
        return None if self._is_unread(key) else self.storage.get(key)

    def _is_unread(self, key: str) -> bool:
        return key in self._unread and self._unread[key][0] == self.storage.get(key)

    def _make_way(self, key: str) -> bool:
        """Whether the key may be written. Damaged text moves aside for that; newer text stays."""
        if self._is_unread(key):
            if self.is_newer(key) or not self.set_aside(key, self.unread(key) or ""):
                return False
            self.storage.remove(key)
        self._unread.pop(key, None)
        return True
