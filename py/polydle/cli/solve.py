"""`polydle solve`."""

import argparse
import json
import sys
import textwrap
from typing import Any

from polydle.cli.textfile import read_text
from polydle.cli.word_file import read_dictionary
from polydle.solver import quick
from polydle.solver.deduce import DeadEnd, words_left
from polydle.solver.paste import MAX_BYTES, TOO_LONG, parse_game
from polydle.solver.sheet import Sheet, parse_row, sheet_of
from polydle.words.builtin import load_dictionary
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.phrases import counted, percent

HELP = "List the words that fit some clues, and suggest the next guess."
NO_WORD_FITS = 1
_SUGGESTIONS = 8
_LISTED = 100

Json = dict[str, Any]


def configure(parser: argparse.ArgumentParser) -> None:
    row_help = "a guess and its colours on each board: crane:bybbg (b gray, y yellow, g green)"
    parser.add_argument("rows", nargs="*", metavar="ROW", help=row_help)
    parser.add_argument("--file", metavar="F", help="read rows first from a file, or - for stdin")
    parser.add_argument("--words", metavar="F", help="use the words of this file in place of ours")
    parser.add_argument("--strategy", choices=("fewest", "best", "quick"), default="fewest")
    parser.add_argument("--hard", action="store_true", help="keep to Wordle's hard mode")
    parser.add_argument("--boards", type=int, default=1, metavar="N", help="used with no rows")
    parser.add_argument("--all", action="store_true", help="list every word that fits")
    parser.add_argument("--json", action="store_true", help="print JSON, with every word")


def run(args: argparse.Namespace) -> int:
    dictionary = load_dictionary() if args.words is None else read_dictionary(args.words)
    sheet = _read_sheet(args, dictionary)
    boards = [words_left(sheet.history(board), dictionary) for board in range(sheet.boards)]
    live = [boards[board] for board in sheet.open_boards() if boards[board]]
    suggestions = _suggest(sheet, live, dictionary, args) if live else []
    if args.json:
        listed = [{"candidates": dictionary.words(words)} for words in boards]
        print(json.dumps({"boards": listed, "suggestions": suggestions}))
    else:
        for board, words in enumerate(boards):
            label = f"Board {board + 1}: " if sheet.boards > 1 else ""
            _print_words(label, dictionary.words(words), args.all)
        _print_suggestions(suggestions)
    if all(boards):
        return 0
    dead_end = DeadEnd(sheet, boards.index(0), dictionary)
    fixes = [fix.describe(sheet) for fix in dead_end.corrections()[:3]]
    mend = [f"One tile would mend it. {'. Or '.join(fixes)}."] if fixes else []
    print("polydle:", dead_end.describe(), *mend, file=sys.stderr)
    return NO_WORD_FITS


def _read_sheet(args: argparse.Namespace, dictionary: Dictionary) -> Sheet:
    rows = [parse_row(text, dictionary) for argument in args.rows for text in argument.split(",")]
    if args.file is None:
        return sheet_of(rows, dictionary.length, args.boards)
    pasted = parse_game(read_text(args.file, MAX_BYTES, TOO_LONG), dictionary)
    if pasted.waiting:
        raise BadInput("That grid has colours but no words. Write each guess beside its row.")
    return sheet_of(pasted.rows + rows, dictionary.length)


def _suggest(
    sheet: Sheet, live: list[int], dictionary: Dictionary, args: argparse.Namespace
) -> list[Json]:
    if args.strategy == "quick":
        return quick.rank(dictionary, live, (), _SUGGESTIONS)
    from polydle.search.service import respond  # NumPy is slow to import.

    request = {"kind": "rank", "boards": sheet.boards, "rows": sheet.rows, "limit": _SUGGESTIONS}
    *_, reply = filter(
        None, respond({**request, "strategy": args.strategy, "hard": args.hard}, dictionary)
    )
    suggestions: list[Json] = reply["suggestions"]
    return suggestions


def _print_words(label: str, words: list[str], everything: bool) -> None:
    shown = words if everything else words[:_LISTED]
    print(f"{label}{counted(len(words), 'word')} left")
    if shown:
        print(textwrap.fill(" ".join(shown), 80, initial_indent="  ", subsequent_indent="  "))
    if len(shown) < len(words):
        print(f"  and {len(words) - len(shown):,} more (--all lists them)")


def _print_suggestions(suggestions: list[Json]) -> None:
    if suggestions:
        print("\nNext guess")
    for entry in suggestions:
        figures = [f"{entry['expected']:.2f} guesses"] if "expected" in entry else []
        if "bits" in entry:
            figures += [f"{entry['bits']:.2f} bits", f"at worst {entry['worst']:>3} left"]
        chance = f" ({percent(entry['win'])})" if "win" in entry else ""
        figures.append(f"can be the answer{chance}" if entry["candidate"] else "probe")
        print(f"  {entry['word']}", *figures, sep="  ")
