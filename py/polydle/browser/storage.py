"""`localStorage`, falling back on memory for whatever it will not take."""

from __future__ import annotations

import js

from polydle.browser.guard import attempt, optional

PREFIX = "polydle:"
"""Sites on a shared host, such as GitHub Pages, share one storage."""


class LocalStorage:
    def __init__(self) -> None:
        self._store = optional(js.window, "localStorage")
        self._unsaved: dict[str, str] = {}
        self._asked_to_persist = False

    def get(self, key: str) -> str | None:
        if key in self._unsaved:
            return self._unsaved[key]
        worked, text = attempt(self._store, "getItem", PREFIX + key)
        return text if worked else None

    def set(self, key: str, text: str) -> bool:
        stored = attempt(self._store, "setItem", PREFIX + key, text)[0]
        if stored:
            self._unsaved.pop(key, None)
            self._ask_to_persist()
        else:
            self._unsaved[key] = text
        return stored

    def remove(self, key: str) -> None:
        self._unsaved.pop(key, None)
        attempt(self._store, "removeItem", PREFIX + key)

    def keys(self) -> list[str]:
        worked, names = attempt(js.Object, "keys", self._store)
        stored = names.join("\n").split("\n") if worked else []
        ours = [name[len(PREFIX) :] for name in stored if name.startswith(PREFIX)]
        return ours + [key for key in self._unsaved if key not in ours]

    def _ask_to_persist(self) -> None:
        """Once there is something to lose, asks the browser never to clear it. It may say no."""
        if not self._asked_to_persist:
            self._asked_to_persist = True
            worked, promise = attempt(optional(js.navigator, "storage"), "persist")
            if worked:
                js.Promise.resolve(promise).catch(lambda _error: None)
