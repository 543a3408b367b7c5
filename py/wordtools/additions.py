"""Finds the words that a released dictionary could also accept, and checks those that it does.

A spelling dictionary is slow to take in loanwords, such as KÉFIR in Spanish, and leaves out some
regular forms, such as GENIA. Text in the language has them, but it also has names, slips and
quoted English. So these are only candidates, and a word joins once it is listed in added.txt.
"""

from collections import defaultdict
from collections.abc import Container, Mapping, Sequence

from polydle.words.catalogue import Listing
from polydle.words.errors import BadInput
from polydle.words.languages import LANGUAGES

LEAST_SHARE = 10**1.75 / 1e9
"""How much of a language's text a word must be: 1.8 on the Zipf scale, once rounded."""


def candidates(listing: Listing, valid: Container[str], shares: Mapping[str, float]) -> list[str]:
    """The playable words in use that are not `valid`, as they are played, the most used first.

    `shares` gives each way of writing a word its share of all text.
    """
    language = LANGUAGES[listing.language]
    letters = set(language.alphabet)
    totals: defaultdict[str, float] = defaultdict(float)
    for written, share in shares.items():
        word = language.folded(written)
        if len(word) == listing.length and letters.issuperset(word) and word not in valid:
            totals[word] += share
    in_use = [word for word, share in totals.items() if share >= LEAST_SHARE]
    return sorted(in_use, key=lambda word: (-totals[word], word))


def not_yet_added(listing: Listing, offered: Sequence[str], added: Sequence[str]) -> list[str]:
    """The `offered` candidates less those `added`. An addition that is not one is `BadInput`."""
    left = dict.fromkeys(offered)
    for written in added:
        word = LANGUAGES[listing.language].folded(written)
        if word not in left:
            raise BadInput(
                f"added.txt of {listing.id}: {written} is valid already, misspelt or too rare."
            )
        del left[word]
    return list(left)
