"""`polydle deal`: prints a puzzle's answers."""

import argparse
import json
from datetime import date

from polydle.game.dealing import deal
from polydle.game.modes import mode_names
from polydle.game.puzzle import SEED_PREFIX, Puzzle, parse_boards, parse_mode, parse_when
from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import DEFAULT, IDS

HELP = "Print the answers of a puzzle, in board order."


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("mode", metavar="MODE", help=mode_names())
    parser.add_argument("boards", metavar="N", help="the number of words, 1 to 2315 in en5")
    which = parser.add_mutually_exclusive_group(required=True)
    which.add_argument("--date", metavar="YYYY-MM-DD", help="that day's puzzle")
    which.add_argument("--seed", metavar="TEXT", help="the practice puzzle seed-TEXT")
    parser.add_argument("--dictionary", default=DEFAULT, metavar="ID", help=", ".join(IDS))
    parser.add_argument("--json", action="store_true", help="print JSON")


def run(args: argparse.Namespace) -> int:
    when = parse_when(args.date if args.seed is None else SEED_PREFIX + args.seed)
    puzzle = Puzzle(parse_mode(args.mode), parse_boards(args.boards), when, args.dictionary)
    puzzle.check_released(date.today().isoformat())
    dealt = deal(puzzle, load_dictionary(args.dictionary))
    if args.json:
        order = {"order": dealt.order} if dealt.order else {}
        openers = {"openers": dealt.openers} if puzzle.rules.plays_openers else {}
        print(json.dumps({"answers": dealt.answers, **order, **openers}))
        return 0
    print(*dealt.answers, sep="\n")
    if dealt.order:
        print("\nOrder of play:", *dealt.order)
    if puzzle.rules.plays_openers:
        print("\nPlayed for you:", *dealt.openers)
    return 0
