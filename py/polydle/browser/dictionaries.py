"""Fetches built-in dictionaries in the background, to consult them and not to play in them."""

from __future__ import annotations

from typing import TYPE_CHECKING

from polydle.browser.bundles import Bundle
from polydle.browser.release import RELEASE
from polydle.words.catalogue import DEFAULT
from polydle.words.dictionary import Dictionary

if TYPE_CHECKING:
    from collections.abc import Callable


def fetch_dictionaries(ids: list[str], on_ready: Callable[[list[Dictionary]], None]) -> None:
    """Passes on those of the dictionaries that can be fetched: offline, the ones used before."""
    arrived: list[Dictionary | None] = []

    def fetch(id: str) -> None:
        def settle(worked: bool) -> None:
            arrived.append(_unpacked(id) if worked else None)
            if len(arrived) == len(ids):
                on_ready([dictionary for dictionary in arrived if dictionary is not None])

        if id == DEFAULT:  # It came with the page.
            settle(True)
        else:
            Bundle(RELEASE["dictionaries"][id][0]).load(settle)

    for id in ids:
        fetch(id)


def _unpacked(id: str) -> Dictionary:
    """Return a dictionary whose bundle has been unpacked into the page's file system."""
    with open(id + ".bin", "rb") as file:
        return Dictionary(file.read())
