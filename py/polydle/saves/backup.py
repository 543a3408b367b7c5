"""Everything that a player has stored, as one file. Both ways are done in short steps."""

from __future__ import annotations

import json
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from polydle.saves import device
from polydle.saves.copy import Copy
from polydle.saves.data import PlayerData
from polydle.saves.formats import Damaged, JsonFormat, Newer
from polydle.saves.merge import Merge
from polydle.saves.recovery import recover
from polydle.saves.store import ASIDE
from polydle.words.errors import BadInput, quoted
from polydle.words.phrases import counted

if TYPE_CHECKING:
    from collections.abc import Iterator

FORMAT = JsonFormat()
MAX_BYTES = 8_000_000
_UNCHANGED = " Nothing was changed."
TOO_LARGE = "That file is over 8 MB, more than any Polydle export." + _UNCHANGED
_NAMED = 3


def exporting(data: PlayerData) -> Iterator[str]:
    """The file, a piece at a time. Entries go in as they are, whether or not we can read them."""
    yield '{"app": "polydle", "version": ' + str(FORMAT.version) + ', "entries": {'
    separator, checksum = "", 0
    for key, text in _own_entries(data):
        yield f"{separator}{json.dumps(key)}: "
        yield json.dumps(text)
        separator, checksum = ", ", checksum ^ _digest(key, text)
    yield '}, "checksum": "' + f"{checksum:x}" + '"}'


def importing(data: PlayerData, file: str) -> Iterator[str | None]:
    """Merges a file into storage, wholly or not at all. The last step says what it did."""
    entries, claimed = _open(file)
    copy, damaged, skipped, checksum = Copy(data.dictionary), [], [], 0
    for key, text in entries.items():
        checksum ^= _digest(key, text)
        try:
            if data.store.storage.get(key) != text:
                yield from copy.reading(key, text)
        except Newer:
            skipped.append(key)
        except Damaged:
            damaged.append(key)
            copy.aside.append((key, text))
        yield None
    # A file that is still as it was exported holds no more damage than its browser did.
    if damaged and claimed != f"{checksum:x}":
        raise BadInput(f"That file's entry {quoted(damaged[0])} is damaged.{_UNCHANGED}")
    merge = Merge(data, copy)
    if not merge.commit():
        raise BadInput("This browser has no room to store that file." + _UNCHANGED)
    recover(data)
    yield _report(merge, sorted(skipped), len(damaged))


def _own_entries(data: PlayerData) -> Iterator[tuple[str, str]]:
    for key in data.store.names(""):
        ours, unread = data.store.get(key), data.store.unread(key)
        if key != device.KEY and (ours, unread) != (None, None):
            yield key, ours or unread or ""
        if ours and unread:
            yield f"{ASIDE}0:{key}", unread


def _digest(key: str, text: str) -> int:
    digest = sha256(key.encode())
    digest.update(text.encode())
    return int.from_bytes(digest.digest()[:8], "big")


def _open(file: str) -> tuple[dict[str, str], object]:
    """A file's entries, and the checksum that it claims for them."""
    if len(file) > MAX_BYTES:
        raise BadInput(TOO_LARGE)
    problem = "is damaged, or is no Polydle export"
    try:
        fields = FORMAT.read(file)
        entries: Any = fields.get("entries")
        ours = fields.get("app") == "polydle" and isinstance(entries, dict)
        if ours and all(isinstance(part, str) for entry in entries.items() for part in entry):
            return entries, fields.get("checksum")
    except Newer:
        problem = "comes from a newer version of Polydle. Update, and import it again"
    except Damaged:
        pass
    raise BadInput(f"That file {problem}.{_UNCHANGED}")


def _report(merge: Merge, skipped: list[str], damaged: int) -> str:
    said = []
    if merge.games or merge.results:
        games, results = counted(merge.games, "game"), counted(merge.results, "new result")
        said.append(f"Imported {games} and {results}.")
    for count, noun in (
        (merge.past, "past answer"),
        (merge.reviews, "review"),
        (merge.lists, "list"),
    ):
        if count:
            said.append(f"Added {counted(count, noun)}.")
    said = said or ["Imported your settings." if merge.settings else "Nothing new to import."]
    if merge.settled:
        said.append(f"That finishes {counted(merge.settled, 'game')} that you had started.")
    if merge.kept_alive:
        games = counted(len(merge.kept_alive), "game")
        said.append(f"Kept {games} of yours in play, which the file's moves would have lost.")
    if skipped or merge.newer:
        entries = counted(len(skipped) + merge.newer, "entry", "entries")
        named = ": " + ", ".join([quoted(key) for key in skipped[:_NAMED]]) if skipped else ""
        said.append(f"Skipped {entries} for a newer version of Polydle{named}.")
    if damaged:
        said.append(f"Set aside {counted(damaged, 'damaged entry', 'damaged entries')}.")
    return " ".join(said)
