"""Export and import: everything that a player has stored, as one file.

Both work in short steps, and say how far they have got, so that the page can show progress.
"""

from __future__ import annotations

import json
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from polydle.i18n import N_, _
from polydle.saves import device
from polydle.saves.bulk import json_pieces
from polydle.saves.copy import Copy
from polydle.saves.data import PlayerData
from polydle.saves.formats import Damaged, JsonFormat, Newer
from polydle.saves.import_report import report
from polydle.saves.merge import drafting
from polydle.saves.recovery import recovering
from polydle.saves.room import cannot_fit
from polydle.saves.steps import Progress
from polydle.saves.store import ASIDE, Store
from polydle.words.errors import BadInput, quoted

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

FORMAT = JsonFormat()
MAX_BYTES = 8_000_000
TOO_LARGE = _("That file is over 8 MB, more than any Polydle export. Nothing was changed.")
_NO_ROOM = _("This browser has no room to store that file. Nothing was changed.")
_NOT_OURS = _("That file is damaged, or is no Polydle export. Nothing was changed.")
_ALTERED = _("That file has been damaged or edited since it was exported. Nothing was changed.")
_NEWER = _(
    "That file comes from a newer version of Polydle. Update, and import it again. "
    "Nothing was changed."
)
# Translators: {key} is the internal name of one saved item, in quotation marks.
_BAD_ENTRY = N_("That file's entry {key} is damaged. Nothing was changed.")


def exporting(data: PlayerData, write: Callable[[str], object]) -> Iterator[float]:
    """Passes the file to `write` a piece at a time, and yields the fraction of the keys done.

    Entries go in as they are stored, whether or not this release can read them.
    """
    write('{"app": "polydle", "version": ' + str(FORMAT.version) + ', "entries": {')
    separator, checksum = "", 0
    keys = exported_keys(data.store)
    for done, stored_key in enumerate(keys):
        for key, text in entries_under(stored_key, data.store):
            write(f"{separator}{json.dumps(key)}: ")
            for piece in json_pieces(text):
                write(piece)
                yield done / len(keys)
            separator, checksum = ", ", checksum ^ digest(key, text)
    write('}, "checksum": "' + f"{checksum:x}" + '"}')


def importing(data: PlayerData, file: str) -> Iterator[float | str]:
    """Merges a file into storage, wholly or not at all, or raises `BadInput`.

    It yields the fraction done, and last a report of what it did.
    """
    entries, claimed_checksum = _open(file)
    checksum = 0
    for key, text in entries.items():
        checksum ^= digest(key, text)
        yield 0.0
    if claimed_checksum not in (None, f"{checksum:x}"):
        raise BadInput(_ALTERED)
    yield from merging(data, entries, _NO_ROOM, is_verified=claimed_checksum is not None)


def merging(
    data: PlayerData, entries: dict[str, str], no_room: str, is_verified: bool = True
) -> Iterator[float | str]:
    """Merges the entries of a file or a link, in the same steps as `importing`.

    `no_room` is the complaint if they do not fit. `is_verified` says that a checksum has shown them
    to be as they were exported.
    """
    if (yield from cannot_fit(data, entries)):
        raise BadInput(no_room)

    copy, damaged, skipped = Copy(data.dictionary), [], []
    size = sum([len(key) + len(text) for key, text in entries.items()])
    progress = Progress(2 * size or 1)  # Each character is checked, and then merged.
    for key, text in entries.items():
        at_its_end = progress.done + len(key) + len(text)
        try:
            if data.store.storage.get(key) != text:
                yield from progress.of(copy.reading(key, text))
        except Newer:
            skipped.append(key)
        except Damaged:
            if not is_verified:
                raise BadInput(_(_BAD_ENTRY, key=quoted(key))) from None
            if not data.store.is_aside(key, text):
                damaged.append(key)
                copy.aside.append((key, text))
        progress.done = at_its_end
        yield progress.fraction()

    merge = yield from progress.of(drafting(data, copy))
    if not merge.transaction.commit():
        raise BadInput(no_room)
    for _step in recovering(data):
        yield 1.0
    yield report(merge, skipped, len(damaged))


def digest(key: str, text: str) -> int:
    """One entry's part of the checksum. The parts are XORed, so their order does not matter."""
    hashed = sha256(key.encode())
    hashed.update(text.encode())
    return int.from_bytes(hashed.digest()[:8], "big")


def exported_keys(store: Store) -> list[str]:
    """Every stored key but that of the facts about this browser alone."""
    return [key for key in store.names("") if key != device.KEY]


def entries_under(key: str, store: Store) -> list[tuple[str, str]]:
    """A key's text. If it has both unsaved changes and unreadable text, the latter goes aside."""
    ours, unread = store.get(key), store.unread(key)
    if ours and unread:
        return [(key, ours), (f"{ASIDE}0:{key}", unread)]
    return [] if ours is None and unread is None else [(key, ours or unread or "")]


def _open(file: str) -> tuple[dict[str, str], object]:
    """Parses a file. Returns its entries, and the checksum that it claims for them, if any."""
    if len(file) > MAX_BYTES:
        raise BadInput(TOO_LARGE)
    try:
        fields = FORMAT.read(file)
    except Newer:
        raise BadInput(_NEWER) from None
    except Damaged:
        raise BadInput(_NOT_OURS) from None
    entries: Any = fields.get("entries")
    is_ours = fields.get("app") == "polydle" and isinstance(entries, dict)
    if not (is_ours and all(isinstance(part, str) for entry in entries.items() for part in entry)):
        raise BadInput(_NOT_OURS)
    return entries, fields.get("checksum")
