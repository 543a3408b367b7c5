"""`polydle words`."""

import argparse
import json

from polydle.words.lists import word_list

HELP = "Print a word list, one word a line."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("list", choices=("valid", "common", "answers"))
    parser.add_argument("--json", action="store_true", help="print a JSON array")


def run(args: argparse.Namespace) -> int:
    words = word_list(args.list)
    print(json.dumps(words) if args.json else "\n".join(words))
    return 0
