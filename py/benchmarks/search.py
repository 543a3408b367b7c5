"""How fast the built site's worker searches, against plain JavaScript in the same browser."""

import argparse
import random
from collections import Counter
from math import isclose
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks.dictionaries import second_moves
from benchmarks.harness import DESKTOP, chromium, served_site, visit
from polydle.search.core.pool import safe_probes
from polydle.search.service import respond
from polydle.words.builtin import load_dictionary
from polydle.words.catalogue import DEFAULT
from polydle.words.clues import example_clue, score
from polydle.words.hard_mode import HARD, NORMAL, Difficulty
from polydle.words.lists import word_list

POPULAR_OPENERS = ("adieu", "stare", "slate", "audio", "raise")
BASELINE = Path(__file__).with_name("search_baseline.js")
PROBE = Path(__file__).with_name("search_probe.js")

# Nothing reports a worker's memory, but WebAssembly's is in hand whenever it grows.
WATCH_MEMORY = """() => {
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    self.memory = this;
    return grow.call(this, pages);
  };
}"""


class Timing(NamedTuple):
    ms: float
    """Milliseconds to the last reply."""
    first: float
    """Milliseconds to the first ranking."""
    stall: float
    """The longest wait for a 10 ms timer on the page."""
    suggestions: list[dict[str, Any]]


class RequestTimer:
    """Times requests from the page's message to the worker's last reply, with nothing cached."""

    def __init__(self, page: Page, runs: int) -> None:
        self.page = page
        self.runs = runs
        self.stall = 0.0

    def once(self, **request: object) -> Timing:
        timing = Timing(**self.page.evaluate("timeRequest", {"afresh": True, **request}))
        self.stall = max(self.stall, timing.stall)
        return timing

    def fastest(self, **request: object) -> Timing:
        return min((self.once(**request) for _ in range(self.runs)), key=lambda run: run.ms)


def open_solver(browser: Browser, url: str) -> Page:
    """The solver of the site at `url`, once its worker is ready to be timed."""
    page = browser.new_context(**DESKTOP, service_workers="block").new_page()
    page.add_init_script(path=PROBE)
    visit(page, url + "#/solve")
    page.wait_for_function("() => workerIsReady()", polling=250, timeout=120_000)
    return page


def race_best(timer: RequestTimer, size: int) -> tuple[float, float]:
    """Best's milliseconds over `size` words, in JavaScript and in the worker. They must agree."""
    valid, common, probes = (
        word_list("valid"),
        set(word_list("common")),
        set(safe_probes(load_dictionary())),
    )
    words = random.Random(size).sample(valid, size)
    weights = [1 if word in common else 0.1 for word in words]
    work = {"guesses": valid, "candidates": words, "weights": weights}
    theirs, ours = [], []
    for _ in range(timer.runs):
        theirs.append(timer.page.evaluate(BASELINE.read_text(encoding="utf-8"), work))
        ours.append(timer.once(strategy="best", among=words))
    bits = dict(zip(valid, theirs[0]["bits"], strict=True))
    suggested = ours[0].suggestions
    right = all(isclose(one["bits"], bits[one["word"]], abs_tol=1e-5) for one in suggested)
    if not right or suggested[0]["bits"] < max(bits[word] for word in probes) - 1e-5:
        raise RuntimeError(f"The worker and the baseline disagree at {size} candidates.")
    return min(run["ms"] for run in theirs), min(run.ms for run in ours)


def report_best(timer: RequestTimer) -> None:
    print("| Best, candidates | JavaScript | Worker | Speed |\n|---:|---:|---:|---:|")
    for size in (10, 200, 2000):
        theirs, ours = race_best(timer, size)
        print(
            f"| {size:,} | {theirs:,.1f} ms | {ours:,.1f} ms | {theirs / ours:.1f}× |", flush=True
        )


def report_fewest(timer: RequestTimer, difficulty: Difficulty) -> None:
    """Times Fewest after every clue that each popular opener can get.

    "Typical" is the median over our answer list.
    """
    title = "Fewest" if difficulty == NORMAL else "Fewest, hard mode"
    print(f"| {title}, after | Clues | Typical | Slowest | First ranking |")
    print("|---|---:|---:|---:|---:|")
    pooled: list[float] = []
    for opener in POPULAR_OPENERS:
        clues = sorted(
            {score(opener, word) for word in word_list("valid")} - {score(opener, opener)}
        )
        timings = {
            clue: timer.once(rows=[[opener, [clue]]], difficulty=difficulty) for clue in clues
        }
        # One busy moment among hundreds of requests must not pass for the worst case.
        retimed: set[str] = set()
        while (worst := max(clues, key=lambda clue: timings[clue].ms)) not in retimed:
            timings[worst] = timer.fastest(rows=[[opener, [worst]]], difficulty=difficulty)
            retimed.add(worst)
        seen = Counter(score(opener, word) for word in word_list("answers") if word != opener)
        times = [timings[clue].ms for clue in seen.elements()]
        pooled += times
        typical = median(times)
        cells = [f"{ms:.0f} ms" for ms in (typical, timings[worst].ms)]
        first = f"{timings[worst].first:.0f} ms"
        print(f"| {opener.upper()}", len(clues), *cells, f"{first} |", sep=" | ", flush=True)
    print(f"| All five | | {median(pooled):.0f} ms | | |")


def report_boards(timer: RequestTimer) -> None:
    """Times 32 boards against one, with no board down to a word, which would rank at once."""
    print("| After SLATE | 1 board, mean | 32 boards | Ratio |\n|---|---:|---:|---:|")
    sharing = Counter(score("slate", word) for word in word_list("answers"))
    answers = [word for word in word_list("answers") if sharing[score("slate", word)] > 2]
    clues = [score("slate", word) for word in random.Random(32).sample(answers, 32)]
    for strategy in ("best", "fewest"):
        alone = {clue: timer.fastest(strategy=strategy, rows=[["slate", [clue]]]) for clue in clues}
        one = sum(alone[clue].ms for clue in clues) / len(clues)
        many = timer.fastest(strategy=strategy, boards=32, rows=[["slate", clues]]).ms
        print(
            f"| {strategy.title()} | {one:.0f} ms | {many:.0f} ms | {many / one:.1f}× |", flush=True
        )


def report_openings(timer: RequestTimer) -> None:
    """Times the openings, the largest searches of all, and checks that CPython gives the same."""
    print("| With no rows | First ranking | Last | Top move |\n|---|---:|---:|---|")
    sheets: dict[str, dict[str, Any]] = {
        "Best": {"strategy": "best"},
        "Fewest": {},
        "Fewest, hard mode": {"difficulty": HARD},
        "Fewest, 4 boards": {"boards": 4},
        "Fewest, 32 boards": {"boards": 32},
    }
    for name, request in sheets.items():
        timing = timer.once(**request)
        *_, native = filter(None, respond(request))
        words = [one["word"] for one in timing.suggestions]
        if words != [one["word"] for one in native["suggestions"]]:
            raise RuntimeError(f"The worker and CPython disagree on the opening of {name}.")
        print(f"| {name} | {timing.first:,.0f} ms | {timing.ms:,.0f} ms | {words[0].upper()} |")


def report_dictionaries(timer: RequestTimer) -> None:
    """Times Fewest's opening and second move in the dictionaries with most words."""
    print("| Dictionary | Opening | Second move, median | Against en5 |\n|---|---:|---:|---:|")
    typical = {}
    for id in (DEFAULT, "en7", "en8"):
        dictionary = load_dictionary(id)
        link = f"#/solve/{dictionary.example}:{example_clue(dictionary.length)}?dict={id}"
        timer.page.evaluate("link => { location.hash = link; }", link)
        timer.page.get_by_role("group").filter(has_text=dictionary.example).first.wait_for()
        timer.page.wait_for_selector('[data-testid="suggestions"][data-state="ready"]')
        opening = timer.once()
        timer.once(boards=32)  # For the peak of memory.
        requests = second_moves(dictionary, 60)
        typical[id] = median(timer.fastest(**request).ms for request in requests)
        ratio = typical[id] / typical[DEFAULT]
        print(f"| {id} | {opening.ms:,.0f} ms | {typical[id]:.0f} ms | {ratio:.1f}× |", flush=True)


def main() -> None:
    parts = ("fewest", "hard", "boards", "openings", "dictionaries")
    parser = argparse.ArgumentParser(prog="search", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="figures are the fastest of this many")
    parser.add_argument("--only", choices=parts, nargs="*", default=parts, help="besides Best")
    options = parser.parse_args()
    with served_site() as host, chromium() as browser:
        page = open_solver(browser, host.url)
        worker = page.workers[0]
        worker.evaluate(WATCH_MEMORY)
        timer = RequestTimer(page, options.runs)
        print(f"The worker's first request: {timer.once(rows=[['slate', ['bybbg']]]).ms:.0f} ms\n")
        report_best(timer)
        for part in options.only:
            print()
            if part in ("fewest", "hard"):
                report_fewest(timer, HARD if part == "hard" else NORMAL)
            else:
                reports = {"boards": report_boards, "openings": report_openings}
                reports.get(part, report_dictionaries)(timer)
        print(f"\nLongest wait for a 10 ms timer on the page: {timer.stall:.0f} ms")
        if memory := worker.evaluate("self.memory?.buffer.byteLength"):
            print(f"The worker's WebAssembly memory at its peak: {memory / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
