"""The browser's storage, and asking the browser not to clear it."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from polydle.browser.guard import attempt, optional, promised

if TYPE_CHECKING:
    from collections.abc import Callable

PREFIX = "polydle:"
"""Starts every key, because sites on a shared host, such as GitHub Pages, share one storage."""


class WebStorage:
    """`localStorage`, or one tab's `sessionStorage`. If blocked, reads and writes all fail."""

    def __init__(self, name: str) -> None:
        self._store = optional(js.window, name)

    def get(self, key: str) -> str | None:
        worked, text = attempt(self._store, "getItem", PREFIX + key)
        return text if worked else None

    def set(self, key: str, text: str) -> bool:
        return attempt(self._store, "setItem", PREFIX + key, text)[0]

    def remove(self, key: str) -> None:
        attempt(self._store, "removeItem", PREFIX + key)

    def keys(self) -> list[str]:
        worked, names = attempt(js.Object, "keys", self._store)
        stored = names.join("\n").split("\n") if worked else []
        return [name[len(PREFIX) :] for name in stored if name.startswith(PREFIX)]


def ask_to_persist() -> None:
    """Asks the browser not to clear our storage by itself. Firefox asks the player in turn."""
    promised(attempt(optional(js.navigator, "storage"), "persist"), lambda _: None, lambda _: None)


def check_persistence(on_answer: Callable[[bool], None]) -> None:
    call = attempt(optional(js.navigator, "storage"), "persisted")
    promised(call, lambda persistent: on_answer(bool(persistent)), lambda _: on_answer(False))
