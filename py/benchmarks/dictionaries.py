"""Fewest's time and memory in each dictionary, against five-letter English, on CPython.

Times are processor time, and the dictionaries take turns, so a busy machine does not change the
ratios. Memory is the most that Python and NumPy held at once, the pool of words included.
"""

import argparse
import random
import tracemalloc
from statistics import median
from time import process_time
from typing import Any, TypeAlias

from polydle.search.core.pool import pool_of
from polydle.search.service import respond
from polydle.words.builtin import DEFAULT, load_dictionary
from polydle.words.clues import score
from polydle.words.dictionary import Dictionary

Request: TypeAlias = dict[str, Any]
OPENINGS: list[Request] = [{}, {"boards": 32}, {"strategy": "best"}]


def seconds(request: Request, dictionary: Dictionary) -> float:
    """The processor time of one request, with nothing cached."""
    start = process_time()
    list(respond(request | {"afresh": True}, dictionary))
    return process_time() - start


def second_moves(dictionary: Dictionary, games: int) -> list[Request]:
    """Requests for the second move of seeded games that start with the solver's own opener."""
    *_, reply = filter(None, respond({"limit": 1}, dictionary))
    opener = reply["suggestions"][0]["word"]
    answers = random.Random(0).choices(dictionary.answers(), k=games)
    return [{"rows": [[opener, [score(opener, answer)]]]} for answer in answers]


def peak_bytes(requests: list[Request], dictionary: Dictionary) -> int:
    """The most memory in use while answering these requests in turn, caches included."""
    pool_of.cache_clear()
    tracemalloc.start()
    for request in requests:
        list(respond(request, dictionary))
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def row(dictionary: Dictionary, games: int) -> str:
    """One dictionary's row of the table."""
    english = load_dictionary(DEFAULT)
    requests = second_moves(dictionary, games)
    times = [
        (seconds(request, dictionary), seconds(baseline, english))
        for request, baseline in zip(requests, second_moves(english, games), strict=True)
    ]
    typical, usual = map(median, zip(*times, strict=True))
    cells = [
        dictionary.id,
        f"{dictionary.size:,}",
        f"{1000 * typical:.0f} ms",
        f"{typical / usual:.1f}×",
        *(f"{seconds(request, dictionary):.1f} s" for request in OPENINGS),
        f"{peak_bytes(requests + OPENINGS, dictionary) / 1e6:.0f} MB",
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="dictionaries", description=__doc__)
    parser.add_argument("ids", nargs="+", metavar="ID", help="dictionaries, such as en8")
    parser.add_argument("--games", type=int, default=100, metavar="K", help="default: 100")
    options = parser.parse_args()
    if options.games < 1:
        parser.error("--games must be at least 1")
    print(
        "| Dictionary | Words | Second move, median | Against en5 "
        "| Opening | Of 32 boards | Best's | Peak memory |\n|---|" + "---:|" * 7
    )
    for id in options.ids:
        print(row(load_dictionary(id), options.games), flush=True)


if __name__ == "__main__":
    main()
