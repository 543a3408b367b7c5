"""The command: `python -m wordtools`."""

import argparse
import sys
from pathlib import Path

from polydle.words.errors import BadInput
from wordtools import frequency, npm, scowl
from wordtools.lists import Sources, choose_lists
from wordtools.output import write_lists

FOLDER = Path(__file__).parents[2] / "wordlists"


def main(argv: list[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        sources = Sources(scowl.read_levels(args.scowl), npm.fetch_words(), frequency.zipf_tenths)
        lists = choose_lists(sources, FOLDER / "edits")
        changed = write_lists(lists, FOLDER, new_edition=args.new_edition)
    except (BadInput, OSError) as error:
        print(error, file=sys.stderr)
        return 2
    print(
        f"{len(lists.valid):,} valid, {len(lists.common):,} common, {len(lists.answers):,} answers"
    )
    print(f"Wrote {', '.join(changed)}." if changed else "Every file is up to date.")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="wordtools", description="Regenerate the word lists.")
    parser.add_argument(
        "--scowl",
        type=Path,
        default=scowl.DEBIAN_FOLDER,
        metavar="FOLDER",
        help="where SCOWL's lists are (default: %(default)s)",
    )
    parser.add_argument(
        "--new-edition",
        action="store_true",
        help="let common.txt and answers.txt change, which changes what puzzle links deal",
    )
    return parser


if __name__ == "__main__":
    sys.exit(main())
