"""`polydle words`: prints one of a dictionary's lists."""

import argparse
import json

from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import DEFAULT, IDS

HELP = "Print a word list, one word a line."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("list", choices=("valid", "common", "answers"))
    parser.add_argument("--dictionary", default=DEFAULT, metavar="ID", help=", ".join(IDS))
    parser.add_argument("--json", action="store_true", help="print a JSON array")


def run(args: argparse.Namespace) -> int:
    dictionary = load_dictionary(args.dictionary)
    if args.list == "answers":
        words = dictionary.answers()
    else:
        listed = dictionary.common if args.list == "common" else dictionary.everything
        words = sorted(dictionary.words(listed))
    print(json.dumps(words) if args.json else "\n".join(words))
    return 0
