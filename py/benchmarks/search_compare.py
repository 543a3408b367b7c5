"""Times this search and another build's, taking turns, so that both meet the same noise."""

import argparse
import random
from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from benchmarks.harness import chromium, served_site
from benchmarks.host import Host
from benchmarks.search import POPULAR_OPENERS, RequestTimer, open_solver
from polydle.words.clues import score
from polydle.words.lists import word_list


def workloads() -> dict[str, list[dict[str, Any]]]:
    """The requests to time, by name: a seeded sample of those in `benchmarks.search`."""
    generator = random.Random(0)

    def after(opener: str, boards: int) -> dict[str, Any]:
        hidden = generator.sample(word_list("answers"), boards)
        return {"boards": boards, "rows": [[opener, [score(opener, word) for word in hidden]]]}

    best: dict[str, list[dict[str, Any]]] = {
        f"Best, {size:,} candidates": [
            {"strategy": "best", "among": generator.sample(word_list("valid"), size)}
            for _ in range(3)
        ]
        for size in (10, 200, 2000)
    }
    sheets = [after(opener, 1) for opener in POPULAR_OPENERS * 3]
    return best | {
        "Fewest, second guess": sheets,
        # The other build may be a release that knows "hard" but not "difficulty".
        "Fewest, second guess in hard mode": [sheet | {"hard": True} for sheet in sheets],
        "Fewest, 4 boards": [after(opener, 4) for opener in POPULAR_OPENERS],
        "Fewest, 32 boards": [after("slate", 32)],
        "Best, 32 boards": [after("slate", 32) | {"strategy": "best"}],
        "Fewest, no rows": [{}],
    }


def race(timers: Sequence[RequestTimer], request: dict[str, Any]) -> list[float]:
    """Each build's fastest time for a request. They must suggest the same words."""
    runs = [[timer.once(**request) for timer in timers] for _ in range(timers[0].runs)]
    if len({tuple(one["word"] for one in timing.suggestions) for timing in runs[0]}) > 1:
        raise RuntimeError(f"The two builds suggest different words for {request}.")
    return [min(timing.ms for timing in timings) for timings in zip(*runs, strict=True)]


def main() -> None:
    parser = argparse.ArgumentParser(prog="search_compare", description=__doc__)
    parser.add_argument("other", type=Path, metavar="FOLDER", help="the other build's site")
    parser.add_argument("--runs", type=int, default=3, help="figures are the fastest of this many")
    options = parser.parse_args()
    if not (options.other / "index.html").is_file():
        parser.error(f"{options.other} is not a built site: make one with build.py --out FOLDER")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    with ExitStack() as stack:
        hosts = [Host(options.other), stack.enter_context(served_site())]
        stack.callback(hosts[0].stop)
        browser = stack.enter_context(chromium())
        timers = [RequestTimer(open_solver(browser, host.url), options.runs) for host in hosts]
        print("| Mean time | The other build | This build | Ratio |\n|---|---:|---:|---:|")
        for name, requests in workloads().items():
            times = [race(timers, request) for request in requests]
            theirs, ours = (sum(column) / len(times) for column in zip(*times, strict=True))
            print(
                f"| {name} | {theirs:,.1f} ms | {ours:,.1f} ms | {ours / theirs:.2f}× |", flush=True
            )


if __name__ == "__main__":
    main()
