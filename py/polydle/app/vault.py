"""Storage that never writes over something it cannot read. The formats are in docs/saves.md."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any, Protocol

if TYPE_CHECKING:
    from collections.abc import Callable

VERSION = 1
ASIDE = "aside:"
NOT_SAVING = (
    "This browser's storage is blocked or full, so progress lasts only while this tab is open. "
    "Export your data in Settings to keep it."
)


class Storage(Protocol):
    """Text by key. What cannot be written still reads back until the page closes."""

    def get(self, key: str) -> str | None: ...

    def set(self, key: str, text: str) -> bool:
        """Whether the text was stored for good."""

    def remove(self, key: str) -> None: ...

    def keys(self) -> list[str]: ...


class Unreadable(ValueError):
    """Stored text that this release cannot use. The message completes "It …"."""

    def __init__(self, reason: str = "is damaged") -> None:
        super().__init__(reason)


def check_version(version: object) -> None:
    if isinstance(version, int) and version > VERSION:
        raise Unreadable("comes from a newer version of Polydle")
    if version != VERSION:
        raise Unreadable


def versioned_object(text: str) -> dict[str, Any]:
    """A JSON object of this format version."""
    try:
        data = json.loads(text)
    except (ValueError, RuntimeError):  # Deep nesting overflows the stack.
        data = None
    if not isinstance(data, dict):
        raise Unreadable
    check_version(data.get("version"))
    return data


class Vault:
    """`warn` tells the player about anything that could cost them data."""

    def __init__(self, storage: Storage, warn: Callable[[str], None]) -> None:
        self.storage = storage
        self._warn = warn
        self._stuck: dict[str, str | None] = {}
        """Keys whose unreadable text could not be moved, with what we would have put there."""

    def get(self, key: str) -> str | None:
        return self._stuck[key] if key in self._stuck else self.storage.get(key)

    def set(self, key: str, text: str) -> bool:
        if key in self._stuck:
            self._stuck[key] = text
        elif self.storage.set(key, text):
            return True
        self._warn(NOT_SAVING)
        return False

    def remove(self, key: str) -> None:
        if key in self._stuck:
            self._stuck[key] = None
        else:
            self.storage.remove(key)

    def names(self, prefix: str) -> list[str]:
        """The keys that start with `prefix`, less the prefix."""
        stored = self.storage.keys()
        return [key[len(prefix) :] for key in stored if key.startswith(prefix)]

    def set_aside(self, key: str, what: str, problem: Unreadable) -> None:
        """Moves unreadable text to a key of its own, where exports include it."""
        text = self.get(key) or ""
        if self.storage.set(self.aside_key(key, text), text):
            self.storage.remove(key)
        else:
            self._stuck[key] = None
        self._warn(f"{what} {problem}. It has been set aside, untouched.")

    def aside_key(self, key: str, text: str) -> str:
        """The first key for set-aside text that is free or already holds it."""
        number = 1
        while self.storage.get(f"{ASIDE}{number}:{key}") not in (None, text):
            number += 1
        return f"{ASIDE}{number}:{key}"
