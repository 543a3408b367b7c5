"""Each dictionary's recipe with its real sources, for regenerating it and fitting its prior."""

import argparse
import json
from pathlib import Path

from polydle.words.catalogue import DEFAULT, Listing
from wordtools import frequency, hunspell, npm, scowl
from wordtools.english import English, EnglishFive
from wordtools.lists import Recipe
from wordtools.romance import Romance

_SPELLING = {"es": "dictionary-es@4.0.0", "pt": "dictionary-pt@4.0.0", "fr": "dictionary-fr@3.0.0"}
_GAMES = {"es": "an-array-of-spanish-words@2.0.0", "fr": "an-array-of-french-words@2.0.0"}


def add_scowl_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--scowl",
        type=Path,
        default=scowl.DEBIAN_FOLDER,
        metavar="FOLDER",
        help="where SCOWL's lists are (default: %(default)s)",
    )


def recipe_for(listing: Listing, scowl_folder: Path) -> Recipe:
    return _english(listing, scowl_folder) if listing.language == "en" else _romance(listing)


def _english(listing: Listing, scowl_folder: Path) -> Recipe:
    return (EnglishFive if listing.id == DEFAULT else English)(
        listing.length,
        scowl.read_levels(scowl_folder),
        scowl.read_names(scowl_folder),
        set(npm.fetch("word-list@4.1.0")["words.txt"].split()),
        frequency.zipf_tenths,
    )


def _romance(listing: Listing) -> Recipe:
    language = listing.language
    spelling = npm.fetch(_SPELLING[language])
    lengths = range(listing.length - 1, listing.length + 1)  # Œ is played as two letters.
    return Romance(
        listing,
        list(hunspell.words_of(spelling["index.aff"], spelling["index.dic"], lengths)),
        set(json.loads(npm.fetch(_GAMES[language])["index.json"]) if language in _GAMES else ()),
        frequency.shares(language),
    )
