"""The player's own word lists."""

from __future__ import annotations

from hashlib import sha256

from polydle.saves.formats import Damaged, JsonFormat
from polydle.saves.store import Store
from polydle.words.catalogue import OWN

PREFIX = "list:"
FORMAT = JsonFormat()


class OwnList:
    """The words, and those that are likely answers, each sorted with spaces between.

    The id comes from them. So the same list has the same links on any device, and no save or link
    can meet a list that has changed.
    """

    def __init__(self, name: str, words: str, likely: str) -> None:
        self.name = name
        self.words = words
        self.likely = likely
        self.id = OWN + sha256(f"{words}/{likely}".encode()).digest()[:5].hex()


def decode_list(text: str, id: str) -> OwnList:
    field = FORMAT.read(text).get
    texts = [field(name) for name in ("name", "words", "likely")]
    if not all(isinstance(text, str) for text in texts):
        raise Damaged
    own = OwnList(*[str(text) for text in texts])
    if own.id != id or not own.words:
        raise Damaged
    return own


class OwnLists:
    def __init__(self, store: Store) -> None:
        self._store = store

    def find(self, id: str) -> OwnList | None:
        return self._store.read(PREFIX + id, lambda text: decode_list(text, id), "A word list")

    def all(self) -> list[OwnList]:
        found = [self.find(id) for id in sorted(self._store.names(PREFIX))]
        return [own for own in found if own]

    def keep(self, own: OwnList) -> None:
        """Keeping the same words again renames them."""
        text = FORMAT.write({"name": own.name, "words": own.words, "likely": own.likely})
        self._store.update(PREFIX + own.id, "list", lambda _stored: text)

    def remove(self, id: str) -> None:
        self._store.remove(PREFIX + id)
