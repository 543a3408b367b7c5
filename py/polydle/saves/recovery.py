"""Merges back the entries that were set aside and can now be read.

An import sets aside a game whose dictionary is not in use. And the first release, of which a tab
may still be open, sets aside whatever is newer than it is.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.saves.copy import Copy
from polydle.saves.data import PlayerData
from polydle.saves.formats import Unreadable
from polydle.saves.games import FINISHED
from polydle.saves.merge import drafting
from polydle.saves.steps import outcome
from polydle.saves.store import ASIDE

if TYPE_CHECKING:
    from collections.abc import Generator, Iterator


def recover(data: PlayerData) -> None:
    """Does all of `recovering` at once."""
    outcome(recovering(data))


def recovering(data: PlayerData) -> Generator[int, None, None]:
    """Tries each entry once for the dictionary in use, in short steps. Finished games go first."""
    tried = data.tried_to_recover
    names = [name for name in data.store.names(ASIDE) if name not in tried]
    finished = [name for name in names if _own_key(name).startswith(FINISHED)]
    others = [name for name in names if not _own_key(name).startswith(FINISHED)]
    for name in finished + others:
        yield from _bringing_back(data, name)
        if data.store.get(ASIDE + name) is not None:
            tried.add(name)
        yield 0
    data.settings.reload()


def _bringing_back(data: PlayerData, name: str) -> Iterator[int]:
    """Merges one entry. It stays aside as well if any of it had to be left out."""
    copy = Copy(data.dictionary)
    try:
        yield from copy.reading(_own_key(name), data.store.get(ASIDE + name) or "")
    except Unreadable:
        return
    if copy.unchecked or copy.aside:
        return
    merge = yield from drafting(data, copy, restoring=True)
    if not (merge.outdated or merge.kept_alive or merge.newer):
        merge.transaction.remove(ASIDE + name)
    merge.transaction.commit()


def _own_key(name: str) -> str:
    """The key that an entry had: `game:classic/4/2026-12-25` for `1:game:classic/4/2026-12-25`."""
    return name.partition(":")[2]
