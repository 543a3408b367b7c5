"""Removing one of the player's own lists."""

from __future__ import annotations

from polydle.saves.data import PlayerData
from polydle.saves.settings import DICTIONARY_BEFORE
from polydle.words.catalogue import DEFAULT, IDS


def remove_list(data: PlayerData, id: str) -> str:
    """If the list was the player's choice, the choice before it comes back.

    Returns the dictionary that the page must change to, or "" if the list was not in use.
    """
    settings = data.settings
    data.lists.remove(id)
    if settings.dictionary() == id:
        before = settings.chosen.get(DICTIONARY_BEFORE, "")
        settings.set("dictionary", before if before in IDS or data.lists.find(before) else DEFAULT)
    return settings.dictionary() if data.dictionary.id == id else ""
