"""The lists as the real sources give them, for regenerating wordlists/ and fitting the prior."""

import argparse
from pathlib import Path

from wordtools import frequency, npm, scowl
from wordtools.lists import Lists, Sources, choose_lists

FOLDER = Path(__file__).parents[2] / "wordlists"


def add_scowl_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--scowl",
        type=Path,
        default=scowl.DEBIAN_FOLDER,
        metavar="FOLDER",
        help="where SCOWL's lists are (default: %(default)s)",
    )


def lists_from_sources(scowl_folder: Path) -> Lists:
    sources = Sources(scowl.read_levels(scowl_folder), npm.fetch_words(), frequency.zipf_tenths)
    return choose_lists(sources, FOLDER)
