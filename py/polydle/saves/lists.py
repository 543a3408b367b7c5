"""The player's own word lists.

A list is stored as lines: its version, its name, its words and its likely answers. It is not JSON,
which MicroPython takes seconds to read at this size.
"""

from __future__ import annotations

from hashlib import sha256

from polydle.i18n import _
from polydle.saves.formats import Damaged, LinesFormat
from polydle.saves.store import Store
from polydle.words.catalogue import OWN

PREFIX = "list:"
FORMAT = LinesFormat()


class OwnList:
    """A named list. `text` is a line of its words and a line of the likely ones, both sorted.

    The id is a hash of that text. So the same list has the same links on any device, and the words
    behind a save or a link can never change.
    """

    def __init__(self, name: str, text: str) -> None:
        self.name = name
        self.text = text
        self.id = OWN + sha256(text.encode()).digest()[:5].hex()


def decode_list(stored: str, id: str) -> OwnList:
    lines = FORMAT.body(stored).split("\n")
    if len(lines) != 4:
        raise Damaged
    own = OwnList(lines[0], "\n".join(lines[1:3]))
    if own.id != id or not lines[1]:
        raise Damaged
    return own


class OwnLists:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._decoded: dict[str, tuple[str, OwnList]] = {}
        """Each list and its stored text. A long one is slow to check, and is often asked for."""

    def find(self, id: str) -> OwnList | None:
        def decode(stored: str) -> OwnList:
            if id not in self._decoded or self._decoded[id][0] != stored:
                self._decoded[id] = (stored, decode_list(stored, id))
            return self._decoded[id][1]

        return self._store.read(PREFIX + id, decode, _("One of your word lists could not be read."))

    def all(self) -> list[OwnList]:
        found = [self.find(id) for id in sorted(self._store.names(PREFIX))]
        return [own for own in found if own]

    def keep(self, own: OwnList) -> None:
        """Stores a list. If the same words are stored already, this renames them."""
        stored = FORMAT.header + "\n".join([own.name, own.text, ""])
        self._store.update(PREFIX + own.id, "list", lambda _before: stored)

    def confirmation(self, own: OwnList, news: str) -> str:
        """What to tell the player after `keep`: `news` only if the list is really stored."""
        return self._store.confirmation(PREFIX + own.id, news)

    def remove(self, id: str) -> None:
        self._decoded.pop(id, None)
        self._store.remove(PREFIX + id)
