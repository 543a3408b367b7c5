"""The command: `python -m wordtools`."""

import argparse
import sys

from polydle.words.catalogue import DEFAULT, IDS, Listing, listing_of
from polydle.words.errors import BadInput
from polydle.words.lists import added_words, folder_of
from wordtools import frequency
from wordtools.additions import candidates, not_yet_added
from wordtools.lists import choose_lists
from wordtools.output import list_files, valid_file, write_files
from wordtools.prior import features, rarities, read_halvings
from wordtools.sources import add_scowl_option, recipe_for


def main(argv: list[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        for listing in [listing_of(id) for id in args.ids or IDS]:
            _regenerate(listing, args)
    except (BadInput, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    return 0


def _regenerate(listing: Listing, args: argparse.Namespace) -> None:
    """Writes one dictionary's files afresh, and prints what changed."""
    recipe, folder = recipe_for(listing, args.scowl), folder_of(listing.id)
    lists = choose_lists(listing, recipe, folder)
    offered = candidates(listing, lists.valid, frequency.shares(listing.language))
    missing = not_yet_added(listing, offered, added_words(listing.id))
    weights = rarities(features(recipe, lists), read_halvings(folder))
    texts = list_files(lists, weights, listing.language)
    if listing.id == DEFAULT:
        texts |= valid_file(lists)
    changed = write_files(texts, folder, new_edition=args.new_edition)
    print(
        f"{listing.id}: {len(lists.valid):,} valid, {len(lists.common):,} common,",
        f"{len(lists.answers):,} answers.",
        f"Wrote {', '.join(changed)}." if changed else "Every file is up to date.",
    )
    if args.missing:
        print(*missing)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wordtools", description="Regenerate the word lists.")
    parser.add_argument("ids", nargs="*", metavar="ID", help="the dictionaries (default: all)")
    add_scowl_option(parser)
    parser.add_argument(
        "--new-edition",
        action="store_true",
        help="let common.txt and answers.txt change, which changes what puzzle links deal",
    )
    parser.add_argument(
        "--missing",
        action="store_true",
        help="print the words in use that a dictionary lacks, from which to choose for added.txt",
    )
    return parser


if __name__ == "__main__":
    sys.exit(main())
