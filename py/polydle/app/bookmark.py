"""Where the player was, and what they had typed, while something takes them away."""

from __future__ import annotations

from polydle.saves.store import Storage


class Bookmark:
    """`storage` should last only as long as the tab. Without any, it lasts until a reload."""

    def __init__(self, storage: Storage, key: str) -> None:
        self._key = key
        self._storage = storage
        self.link, _, self._draft = (storage.get(key) or "").partition("\n")

    def set(self, link: str, draft: str) -> None:
        self.link, self._draft = link, draft
        self._storage.set(self._key, f"{link}\n{draft}")

    def take(self, link: str) -> str:
        """The draft, once, if the player has come back to where it was typed."""
        draft = self._draft if link == self.link else ""
        if link == self.link:
            self.clear()
        return draft

    def clear(self) -> None:
        self.link = self._draft = ""
        self._storage.remove(self._key)
