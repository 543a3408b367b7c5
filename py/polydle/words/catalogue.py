"""The dictionaries that come with Polydle, as a menu lists them before any is loaded."""

from __future__ import annotations

from polydle.words.errors import BadInput, quoted

DEFAULT = "en5"


class Listing:
    """What is known of a dictionary without its words.

    `language` is a code for HTML's `lang`. `answers` is the size of the answer list, and
    `most_perfect` the most boards that Perfect is offered with.
    """

    def __init__(self, id: str, title: str, answers: int, most_perfect: int) -> None:
        self.id = id
        self.title = title
        self.language = id[:2]
        self.length = int(id[2:])
        self.answers = answers
        self.most_perfect = most_perfect


CATALOGUE = (
    Listing("en4", "English, 4 letters", answers=1293, most_perfect=1293),
    Listing("en5", "English, 5 letters", answers=2441, most_perfect=2315),
    Listing("en6", "English, 6 letters", answers=1362, most_perfect=1362),
    Listing("en7", "English, 7 letters", answers=1334, most_perfect=1334),
    Listing("en8", "English, 8 letters", answers=1290, most_perfect=1290),
    Listing("es5", "Spanish", answers=1295, most_perfect=1295),
    Listing("pt5", "Portuguese", answers=1211, most_perfect=1211),
    Listing("fr5", "French", answers=1286, most_perfect=1286),
)
IDS = tuple([listing.id for listing in CATALOGUE])


def listing_of(id: str) -> Listing:
    if id not in IDS:
        raise BadInput(f"There is no dictionary {quoted(id)}. Choose one of {', '.join(IDS)}.")
    return CATALOGUE[IDS.index(id)]
