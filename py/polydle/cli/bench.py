"""`polydle bench`: play hidden answers against a strategy and count the guesses."""

import argparse
import json
import os
import random
import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TextIO

from polydle.cli.bench_players import Player, play, searching, without_search
from polydle.cli.bench_report import Played, figures, summary, with_progress
from polydle.cli.word_file import read_dictionary, read_past, read_words
from polydle.search.core.checks import check_word
from polydle.search.core.pool import known_pool, safe_probes, with_past, wordle_pool
from polydle.search.fewest.effort import patient_effort, thorough_effort
from polydle.search.position import Position
from polydle.search.ranking import STRATEGIES
from polydle.solver import quick, stand_in
from polydle.solver.odds import Odds
from polydle.words.builtin import DEFAULT, load_dictionary
from polydle.words.dictionary import Dictionary
from polydle.words.errors import BadInput, quoted

HELP = "Play hidden answers against a strategy, and count the guesses."

_STRATEGIES = (*STRATEGIES, "quick", "stand-in")
_EFFORTS = {"usual": patient_effort, "thorough": thorough_effort}
_GAMES = 100
_MOST = 100_000
_NO_WORD_FITS = 1


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--answers", type=Path, metavar="F", help="the hidden words (default: all of --words)")
    lists = parser.add_mutually_exclusive_group().add_argument
    lists("--words", type=Path, metavar="F", help="use the words of this file in place of ours")
    lists("--dictionary", metavar="ID", help="use this dictionary, and play only its valid words")
    add("--known", action="store_true", help="give the solver the answers as its candidates")
    add("--guesses", type=Path, metavar="F", help="the words it may probe with, in place of ours")
    add("--strategy", choices=_STRATEGIES, default="fewest", help="default: fewest")
    add("--hard", action="store_true", help="keep to hard mode")
    add("--any-word", action="store_true", help="let Fewest favour uncommon words, as --known does")
    add("--past", type=Path, metavar="F", help="answers used before, which are less likely")
    add("--opener", metavar="W", help="the first guess, in place of the solver's")
    add("--boards", type=_count, metavar="N", help="play draws of N distinct answers")
    add("--games", type=_count, metavar="K", help=f"how many draws (default: {_GAMES})")
    add("--seed", default="0", metavar="TEXT", help="chooses the draws (default: 0)")
    add(
        "--effort",
        choices=tuple(_EFFORTS),
        help="how hard Fewest looks: usual as on the page, or thorough (the default with --known)",
    )
    add("--log", type=Path, metavar="F", help="write each game to this file as a line of JSON")
    add("--json", action="store_true", help="print the figures as JSON")


def run(args: argparse.Namespace) -> int:
    dictionary, listed = _read_files(args)
    answers = listed if args.dictionary is None else _valid(listed, dictionary, args.answers)
    draws = _draws(answers, args)
    new_player = _players(dictionary, answers if args.known else [], args)
    games = []
    with _open_log(args) as log:
        for hidden in with_progress(draws):
            games.append(Played(hidden, play(new_player(), hidden)))
            print(json.dumps(games[-1]._asdict()), file=log)
    report = figures(games, dictionary)
    if args.dictionary is not None:
        report["listed"], report["valid"] = len(listed), len(answers)
    print(json.dumps(report) if args.json else summary(report))
    if unsolved := report["unsolved"]:
        names = ", ".join(unsolved[:10]) + (", …" if len(unsolved) > 10 else "")
        print(f"polydle: not in the solver's lists, so not counted: {names}", file=sys.stderr)
    return _NO_WORD_FITS if unsolved else 0


def _read_files(args: argparse.Namespace) -> tuple[Dictionary, list[str]]:
    """The solver's dictionary, and the words to hide from it."""
    if not (args.answers or args.words):
        raise BadInput("Name the hidden words with --answers F, or your own list with --words F.")
    if args.words:
        dictionary = read_dictionary(args.words)
    else:
        dictionary = load_dictionary(DEFAULT if args.dictionary is None else args.dictionary)
    answers = read_words(args.answers, dictionary) if args.answers else dictionary.answers()
    return dictionary, answers


def _valid(answers: list[str], dictionary: Dictionary, file: Path) -> list[str]:
    valid = [answer for answer in answers if dictionary.is_valid(answer)]
    if not valid:
        raise BadInput(f"No word of {file} is in the dictionary {dictionary.id}.")
    return valid


def _draws(answers: list[str], args: argparse.Namespace) -> list[list[str]]:
    """The answers of each game: each word in turn, or with --boards or --games, seeded draws."""
    boards = args.boards or 1
    if boards == 1 and not args.games:
        return [[answer] for answer in answers]
    distinct = sorted(set(answers))
    if boards > len(distinct):
        file = args.answers or args.words
        raise BadInput(f"{boards:,} boards need as many answers; {file} has {len(distinct):,}.")
    generator = random.Random(args.seed)
    return [generator.sample(distinct, boards) for _ in range(args.games or _GAMES)]


def _players(
    dictionary: Dictionary, known: list[str], args: argparse.Namespace
) -> Callable[[], Player]:
    """A function that makes a new player of the chosen strategy for each game."""
    opener = None if args.opener is None else check_word(dictionary.fold(args.opener), dictionary)
    probes = read_words(args.guesses, dictionary) if args.guesses else safe_probes(dictionary)
    boards = args.boards or 1
    if args.strategy == "quick":
        if args.past:
            raise BadInput("--past needs --strategy fewest, best or stand-in.")
        advise = partial(quick.rank, dictionary, dismissed=(), limit=1)
        return without_search(dictionary, advise, boards, known, opener)
    pool = known_pool(dictionary, known, probes) if known else wordle_pool(dictionary, probes)
    effort = _EFFORTS[args.effort or ("thorough" if known else "usual")]
    past = read_past(args.past, dictionary) if args.past else []
    any_word = args.any_word or bool(known)
    start = Position.start(with_past(pool, past), boards, hard=args.hard, any_word=any_word)
    if args.strategy != "stand-in":
        return searching(start, args.strategy, opener, effort)
    if dictionary.id == DEFAULT:  # The page comes with Fewest's openings for this one.
        opener = next(searching(start, "fewest", opener, effort)())
    odds = Odds(dictionary, dictionary.set_of(past))
    advise = partial(stand_in.rank, odds, dismissed=(), limit=1)
    return without_search(dictionary, advise, boards, known, opener)


def _open_log(args: argparse.Namespace) -> TextIO:
    """The file for --log, or a sink. It refuses to overwrite one of the files being read."""
    file: Path = args.log or Path(os.devnull)
    inputs = [given for given in (args.answers, args.words, args.guesses, args.past) if given]
    if file.is_file() and any(given.exists() and file.samefile(given) for given in inputs):
        raise BadInput(f"The log would overwrite the words in {file}. Name another file.")
    try:
        return file.open("w", encoding="utf-8")
    except OSError as problem:
        raise BadInput(f"Cannot write {file}: {problem.strerror}.") from problem


def _count(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and 1 <= int(text) <= _MOST):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a number from 1 to {_MOST:,}")
    return int(text)
