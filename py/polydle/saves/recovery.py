"""Brings back entries that were set aside and can now be read.

The first release sets aside whatever is newer than it is, and a tab of it may still be open.
"""

from __future__ import annotations

from polydle.saves.copy import Copy
from polydle.saves.data import PlayerData
from polydle.saves.formats import Unreadable
from polydle.saves.games import FINISHED
from polydle.saves.merge import Merge
from polydle.saves.store import ASIDE


def recover(data: PlayerData) -> None:
    """An entry's name is like `1:game:classic/4/2026-12-25`. Finished games go first."""
    names = [name for name in data.store.names(ASIDE) if name not in data.staying_aside]
    finished = [name for name in names if _own_key(name).startswith(FINISHED)]
    for name in finished + [name for name in names if name not in finished]:
        if not _bring_back(data, name):
            data.staying_aside.add(name)
    data.settings.reload()


def _bring_back(data: PlayerData, name: str) -> bool:
    copy = Copy(data.dictionary)
    try:
        for _ in copy.reading(_own_key(name), data.store.get(ASIDE + name) or ""):
            pass
    except Unreadable:
        return False
    if copy.unchecked:
        return False
    merge = Merge(data, copy, restoring=True)
    if merge.outdated or merge.kept_alive or merge.newer or copy.aside:
        return False
    merge.draft.store.remove(ASIDE + name)
    return merge.commit()


def _own_key(name: str) -> str:
    return name.partition(":")[2]
