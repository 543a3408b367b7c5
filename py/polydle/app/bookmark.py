"""Where the player was, and what they had typed, while something takes them away."""

from polydle.saves.store import Storage


class Bookmark:
    """A link and a draft, kept in the tab's storage so that they last through a reload."""

    def __init__(self, storage: Storage, key: str) -> None:
        self._key = key
        self._storage = storage
        self.link, _, self.draft = (storage.get(key) or "").partition("\n")

    def set(self, link: str, draft: str) -> None:
        self.link, self.draft = link, draft
        self._storage.set(self._key, f"{link}\n{draft}")

    def take(self, link: str) -> str:
        """The draft, if the player has come back to where it was typed. It is given only once."""
        draft = self.draft if link == self.link else ""
        if link == self.link:
            self.clear()
        return draft

    def clear(self) -> None:
        self.link = self.draft = ""
        self._storage.remove(self._key)
