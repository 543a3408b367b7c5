"""`polydle solve`: lists the words that fit some rows, and suggests the next guess."""

import argparse
import json
import sys
import textwrap
from typing import Any

from polydle.cli.linked import LinkedReading
from polydle.cli.read import notes_on, print_notes, read_game
from polydle.cli.word_file import read_dictionary, read_past
from polydle.reading.outcome import Reading
from polydle.solver import quick
from polydle.solver.dead_end import DeadEnd
from polydle.solver.deduce import words_left
from polydle.solver.sheet import Sheet, parse_row, sheet_of
from polydle.words.builtin import DEFAULT, load_dictionary
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput
from polydle.words.hard_mode import HARD, NORMAL
from polydle.words.nouns import Word, WordSet
from polydle.words.phrases import percent

HELP = "List the words that fit some clues, and suggest the next guess."
NO_WORD_FITS = 1
_SUGGESTIONS = 8
_LISTED = 100
_PAST_MARK = "*"

Json = dict[str, Any]


def configure(parser: argparse.ArgumentParser) -> None:
    row_help = "a guess and its colours on each board: crane:bybbg (b gray, y yellow, g green)"
    add = parser.add_argument
    add("rows", nargs="*", metavar="ROW", help=row_help)
    add("--file", metavar="F", help="read rows first from text or a picture, or - for stdin")
    lists = parser.add_mutually_exclusive_group().add_argument
    lists("--words", metavar="F", help="use the words of this file in place of ours")
    lists("--dictionary", metavar="ID", help=f"use this dictionary (default: {DEFAULT})")
    add("--past", metavar="F", help="answers used before, which are less likely")
    add("--strategy", choices=("fewest", "best", "quick"))
    add("--hard", action="store_true", help="keep to Wordle's hard mode")
    add("--any-word", action="store_true", help="let Fewest favour uncommon words")
    add("--boards", type=int, default=1, metavar="N", help="used with no rows")
    add("--all", action="store_true", help="list every word that fits")
    add("--json", action="store_true", help="print JSON, with every word")


def run(args: argparse.Namespace) -> int:
    if args.file == args.past == "-":
        raise BadInput("Only one of --file and --past can be standard input.")
    dictionary = _dictionary(args)
    reading = Reading([]) if args.file is None else read_game(args.file, dictionary)
    if isinstance(reading, LinkedReading):
        dictionary = reading.dictionary
        args.hard = args.hard or bool(reading.route.difficulty)
        args.strategy = args.strategy or reading.route.strategy
    args.strategy = args.strategy or "fewest"
    sheet = _sheet(args, reading, dictionary)
    past = 0 if args.past is None else dictionary.set_of(read_past(args.past, dictionary))
    boards = [words_left(sheet.history(board), dictionary) for board in range(sheet.boards)]
    live = [boards[board] for board in sheet.open_boards() if boards[board]]
    ranked = _suggest(sheet, live, past, dictionary, args) if live else []
    suggestions = [one for one in ranked if not dictionary.is_vulgar(one["word"])]
    if args.json:
        listed = [{"candidates": _in_order(words, past, dictionary)} for words in boards]
        for entry, words in zip(listed, boards, strict=True):
            if past:
                entry["past"] = dictionary.words(words & past)
        print(json.dumps({"boards": listed, "suggestions": suggestions}))
    else:
        for board, words in enumerate(boards):
            label = f"Board {sheet.numbers[board]}: " if sheet.boards > 1 else ""
            _print_words(label, words, past, dictionary, args.all)
        _print_suggestions(suggestions, dictionary.words(past))
    print_notes(notes_on(reading))
    if all(boards):
        return 0
    dead_end = DeadEnd(sheet, boards.index(0), dictionary)
    fixes = [fix.describe(sheet) for fix in dead_end.corrections()[:3]]
    mend = [f"One tile would mend it. {'. Or '.join(fixes)}."] if fixes else []
    print("polydle:", dead_end.describe(), *mend, file=sys.stderr)
    return NO_WORD_FITS


def _dictionary(args: argparse.Namespace) -> Dictionary:
    if args.words is not None:
        return read_dictionary(args.words)
    return load_dictionary(DEFAULT if args.dictionary is None else args.dictionary)


def _sheet(args: argparse.Namespace, reading: Reading, dictionary: Dictionary) -> Sheet:
    """The file's rows, and then those on the command line."""
    rows = [parse_row(text, dictionary) for argument in args.rows for text in argument.split(",")]
    for number, (word, _) in enumerate(reading.rows, 1):
        if not word:
            raise BadInput(f"Row {number} has colours but no word. Write its guess beside it.")
    sheet = sheet_of([*reading.rows, *rows], dictionary.length, args.boards)
    return (
        sheet.with_numbers(reading.sheet.numbers) if isinstance(reading, LinkedReading) else sheet
    )


def _suggest(
    sheet: Sheet,
    live: list[WordSet],
    past: WordSet,
    dictionary: Dictionary,
    args: argparse.Namespace,
) -> list[Json]:
    if args.strategy == "quick":
        return quick.rank(dictionary, live, (), _SUGGESTIONS, past)
    from polydle.search.service import respond  # NumPy is slow to import.

    request = {
        "kind": "rank",
        "boards": sheet.boards,
        "rows": sheet.rows,
        "limit": _SUGGESTIONS,
        "strategy": args.strategy,
        "difficulty": HARD if args.hard else NORMAL,
        "any_word": args.any_word,
        "past": dictionary.words(past),
    }
    *_, reply = filter(None, respond(request, dictionary))
    suggestions: list[Json] = reply["suggestions"]
    return suggestions


def _in_order(words: WordSet, past: WordSet, dictionary: Dictionary, mark: str = "") -> list[str]:
    """A set's words, the likeliest first, and then its past answers, each followed by `mark`."""
    used = [word + mark for word in dictionary.words(words & past)]
    return dictionary.words(words & ~past) + used


def _print_words(
    label: str, left: WordSet, past: WordSet, dictionary: Dictionary, everything: bool
) -> None:
    words = _in_order(left, past, dictionary, _PAST_MARK)
    shown = words if everything else words[:_LISTED]
    count = "1 word" if len(words) == 1 else f"{len(words):,} words"
    used = dictionary.count(left & past)
    if used:
        print(f"{label}{count} left, {used:,} used before ({_PAST_MARK})")
    else:
        print(f"{label}{count} left")
    if shown:
        print(textwrap.fill(" ".join(shown), 80, initial_indent="  ", subsequent_indent="  "))
    if len(shown) < len(words):
        print(f"  and {len(words) - len(shown):,} more (--all lists them)")


def _print_suggestions(suggestions: list[Json], past: list[Word]) -> None:
    if suggestions:
        print("\nNext guess")
    for entry in suggestions:
        figures = [f"{entry['expected']:.2f} guesses"] if "expected" in entry else []
        if "bits" in entry:
            figures += [f"{entry['bits']:.2f} bits", f"at worst {entry['worst']:>3} left"]
        chance = f" ({percent(entry['win'])})" if "win" in entry else ""
        figures.append(f"can be the answer{chance}" if entry["candidate"] else "probe")
        if entry["word"] in past:
            figures.append("used before")
        print(f"  {entry['word']}", *figures, sep="  ")
