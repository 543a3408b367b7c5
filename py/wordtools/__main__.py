"""The command: `python -m wordtools`."""

import argparse
import sys

from polydle.words.errors import BadInput
from wordtools.output import write_lists
from wordtools.sources import FOLDER, add_scowl_option, lists_from_sources


def main(argv: list[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    try:
        lists = lists_from_sources(args.scowl)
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
    add_scowl_option(parser)
    parser.add_argument(
        "--new-edition",
        action="store_true",
        help="let common.txt and answers.txt change, which changes what puzzle links deal",
    )
    return parser


if __name__ == "__main__":
    sys.exit(main())
