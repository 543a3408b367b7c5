"""The dictionaries that come with Polydle, as a menu lists them before any is loaded."""

from __future__ import annotations

from polydle.i18n import _, ngettext
from polydle.words.errors import BadInput, quoted

DEFAULT = "en5"
OWN = "own-"
"""The start of the id of every list that a player has added."""


class Listing:
    """A built-in dictionary's id, title, language and word length."""

    def __init__(self, id: str, title: str, own_title: str) -> None:
        self.id = id
        self.title = title
        self.own_title = own_title
        """Its title in its own language, by which a speaker finds it in a menu."""
        self.language = id[:2]
        self.length = int(id[2:])


def _english(length: int) -> Listing:
    # Translators: the title of a dictionary, whose words have so many letters.
    title = ngettext("English, {count} letter", "English, {count} letters", length)
    return Listing(f"en{length}", title, f"English, {length} letters")  # Not translated.


CATALOGUE = (
    _english(4),
    _english(5),
    _english(6),
    _english(7),
    _english(8),
    # Translators: this and the other languages are titles of dictionaries.
    Listing("es5", _("Spanish"), "Español"),
    Listing("pt5", _("Portuguese"), "Português"),
    Listing("fr5", _("French"), "Français"),
)
IDS = tuple([listing.id for listing in CATALOGUE])


def is_own(id: str) -> bool:
    """Whether a dictionary's id is that of a player's own list."""
    return id.startswith(OWN)


def listing_of(id: str) -> Listing:
    """The listing of a built-in dictionary. An unknown id raises `BadInput`."""
    if id not in IDS:
        raise BadInput(
            _(
                "There is no dictionary {name}. Choose one of {names}.",
                name=quoted(id),
                names=", ".join(IDS),
            )
        )
    return CATALOGUE[IDS.index(id)]
