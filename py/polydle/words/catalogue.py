"""The dictionaries that come with Polydle, as a menu lists them before any is loaded."""

from __future__ import annotations

from polydle.words.errors import BadInput, quoted

DEFAULT = "en5"
OWN = "own-"
"""The start of the id of every list that a player has added."""


class Listing:
    """A built-in dictionary's id, title, language and word length."""

    def __init__(self, id: str, title: str) -> None:
        self.id = id
        self.title = title
        self.language = id[:2]
        self.length = int(id[2:])


CATALOGUE = (
    Listing("en4", "English, 4 letters"),
    Listing("en5", "English, 5 letters"),
    Listing("en6", "English, 6 letters"),
    Listing("en7", "English, 7 letters"),
    Listing("en8", "English, 8 letters"),
    Listing("es5", "Spanish"),
    Listing("pt5", "Portuguese"),
    Listing("fr5", "French"),
)
IDS = tuple([listing.id for listing in CATALOGUE])


def is_own(id: str) -> bool:
    """Whether a dictionary's id is that of a player's own list."""
    return id.startswith(OWN)


def listing_of(id: str) -> Listing:
    """The listing of a built-in dictionary. An unknown id raises `BadInput`."""
    if id not in IDS:
        raise BadInput(f"There is no dictionary {quoted(id)}. Choose one of {', '.join(IDS)}.")
    return CATALOGUE[IDS.index(id)]
