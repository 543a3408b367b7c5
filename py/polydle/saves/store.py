"""A layer over storage that keeps writes that did not fit, and never overwrites unreadable text.

A write is a *change*: a function from the stored text to the new text. When storage is full, the
function is kept rather than its result. It is applied again to whatever is stored by then, so it
cannot erase what another tab has written in the meantime.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Protocol

from polydle.i18n import _
from polydle.saves.formats import Newer, Unreadable

if TYPE_CHECKING:
    from collections.abc import Callable, Sequence
    from typing import TypeVar

    Change = Callable[[str | None], str]
    Value = TypeVar("Value")

ASIDE = "aside:"
NOT_SAVING = _(
    "This browser's storage is blocked or full, so progress lasts only while this tab is open. "
    "In Settings you can export it, or delete unfinished games."
)
NOT_STORED = _("That could not be stored, so it lasts only until this tab closes.")
# Translators: this follows a sentence such as "Your settings could not be read."
_NEWER = _("The data comes from a newer version of Polydle. Update to use it.")
# Translators: this follows a sentence such as "Your settings could not be read."
_SET_ASIDE = _("The data is damaged. It has been set aside, untouched.")
# Translators: this follows a sentence such as "Your settings could not be read."
_LEFT = _("The data is damaged. It has been left where it is, untouched.")


class Storage(Protocol):
    """Text by key, such as the browser's `localStorage`."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """Returns False if there is no room, or storage is blocked."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


def write_all(storage: Storage, writes: Sequence[tuple[str, str | None]]) -> bool:
    """Makes the writes in order, or undoes them and returns False. None removes a key."""
    undo: list[tuple[str, str | None]] = []
    for key, text in writes:
        before = storage.get(key)
        if not _write(storage, key, text):
            for written, old_text in reversed(undo):
                _write(storage, written, old_text)
            return False
        undo.append((key, before))
    return True


def _write(storage: Storage, key: str, text: str | None) -> bool:
    if text is None:
        storage.remove(key)
        return True
    return storage.set(key, text)


class _Unsaved:
    """The changes that wait for one key, and the `text` that they make of the stored `base`."""

    def __init__(self, key: str, base: str | None) -> None:
        self.changes: list[tuple[str, Change]] = []
        self.base = base
        self.text = base
        self.replaces = ""
        self.group = [key]
        """The keys that must be stored together, this one included."""

    def rebase(self, base: str | None) -> None:
        """Applies the changes again, to a new stored text."""
        text = base
        for _name, change in self.changes:
            text = change(text)
        self.base, self.text = base, text


class Store:
    """`warn` tells the player about anything that could cost them data."""

    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self.storage = storage
        self._warn = warn
        self._unsaved: dict[str, _Unsaved] = {}
        self._unread: dict[str, tuple[str | None, Unreadable]] = {}
        """Stored text that could not be read. It counts as absent, and is not written over."""
        self._gathered: list[str] | None = None
        """During `all_or_none`, the keys changed so far."""

    @property
    def all_saved(self) -> bool:
        return not self._unsaved

    def confirmation(self, key: str, news: str) -> str:
        """What to tell the player after a change: `news` only if the change is really stored."""
        return NOT_STORED if key in self._unsaved else news

    # Reading

    def get(self, key: str) -> str | None:
        """The stored text, with this tab's unsaved changes applied."""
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

    def read(self, key: str, decode: Callable[[str], Value], failure: str) -> Value | None:
        """The decoded text, or None if it is absent or unreadable.

        `failure` is the sentence that opens the warning about unreadable text.
        """
        text = self.get(key)
        try:
            return None if text is None else decode(text)
        except Unreadable as problem:
            self._unread[key] = (self.storage.get(key), problem)
            if isinstance(problem, Newer):
                reason = _NEWER
            else:
                reason = _SET_ASIDE if self._make_way(key) else _LEFT
            self._warn(failure + " " + reason)
            return None

    def names(self, prefix: str) -> list[str]:
        """The keys that start with `prefix`, less the prefix."""
        keys = self.storage.keys()
        keys += [key for key in self._unsaved if key not in keys]
        return [key[len(prefix) :] for key in keys if key.startswith(prefix)]

    def unread(self, key: str) -> str | None:
        """The unreadable text that is still stored under this key, if there is any."""
        return self._unread[key][0] if self._is_unread(key) else None

    def is_newer(self, key: str) -> bool:
        """Whether `read` has found a later release's text under this key."""
        return self._is_unread(key) and isinstance(self._unread[key][1], Newer)

    # Writing

    def update(self, key: str, name: str, change: Change, replaces: str = "") -> None:
        """Stores a change, now or when there is room.

        It takes the place of an unsaved change of the same `name`. Once it is stored, the key
        that it `replaces` is removed.
        """
        before = self.get(key)
        unsaved = self._unsaved.get(key) or _Unsaved(key, before)
        unsaved.text, unsaved.replaces = change(before), replaces or unsaved.replaces
        unsaved.changes = [old for old in unsaved.changes if old[0] != name] + [(name, change)]
        self._unsaved[key] = unsaved
        if self._gathered is None:
            self._store_or_warn([key])
        else:
            self._gathered.append(key)

    def all_or_none(self, make_updates: Callable[[], None]) -> None:
        """Calls `make_updates`, and stores its updates together. If one must wait, all do."""
        keys: list[str] = []
        self._gathered = keys
        try:
            make_updates()
        finally:
            self._gathered = None
        group: list[str] = []
        for key in keys:
            group += [other for other in self._waiting_with(key) if other not in group]
        for key in group:
            self._unsaved[key].group = group
        self._store_or_warn(group)

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        if not self._is_unread(key):
            self.storage.remove(key)

    def retry(self) -> None:
        """Stores as many unsaved changes as there is now room for."""
        tried: list[str] = []
        for key in list(self._unsaved):
            if key not in tried:
                group = self._waiting_with(key)
                tried += group
                self._store_together(group)

    def set_aside(self, key: str, text: str) -> bool:
        """Keeps a copy of `text` under a key of its own, where exports include it."""
        return self.storage.set(self._aside_key(key, text), text)

    def is_aside(self, key: str, text: str) -> bool:
        """Whether just this text has been set aside already."""
        return self.storage.get(self._aside_key(key, text)) is not None

    def _aside_key(self, key: str, text: str) -> str:
        """The first numbered key that is free, or that holds this text."""
        number = 1
        while self.storage.get(f"{ASIDE}{number}:{key}") not in (None, text):
            number += 1
        return f"{ASIDE}{number}:{key}"

    def _waiting_with(self, key: str) -> list[str]:
        """The unsaved keys that must be stored together with this one, including itself."""
        group = self._unsaved[key].group if key in self._unsaved else []
        return [other for other in group if other in self._unsaved]

    def _store_or_warn(self, keys: list[str]) -> None:
        self.retry()
        if any(key in self._unsaved and not self.is_newer(key) for key in keys):
            self._warn(NOT_SAVING)

    def _store_together(self, keys: list[str]) -> None:
        """A key that holds a later release's text is left out, as it can never be written."""
        writes = [(key, self.get(key)) for key in keys]
        writes = [(key, text) for key, text in writes if not self.is_newer(key)]
        if all(self._make_way(key) for key, _text in writes) and write_all(self.storage, writes):
            for replaced in [self._unsaved.pop(key).replaces for key, _text in writes]:
                if replaced:
                    self.remove(replaced)

    def _stored(self, key: str) -> str | None:
        return None if self._is_unread(key) else self.storage.get(key)

    def _is_unread(self, key: str) -> bool:
        return key in self._unread and self._unread[key][0] == self.storage.get(key)

    def _make_way(self, key: str) -> bool:
        """Moves any damaged text aside, and returns whether the key may now be written."""
        if self._is_unread(key):
            if self.is_newer(key) or not self.set_aside(key, self.unread(key) or ""):
                return False
            self.storage.remove(key)
        self._unread.pop(key, None)
        return True
