"""How soon the site takes input in each language, as a ratio to English in the same run."""

import argparse
import sys
from collections import defaultdict
from statistics import median

from playwright.sync_api import Browser

from benchmarks.first_visit import THROTTLED, UNTHROTTLED, new_profile, time_to_input, warm_up
from benchmarks.harness import chromium, served_site
from benchmarks.host import Host
from builder.languages.catalogues import read_catalogues

PAGES = {"Home": "", "Game, 4 boards": "#/play/classic/4"}
"""A first visit to Home also fetches the language's dictionary. The game is in English words."""
LIMITS = {"unthrottled": UNTHROTTLED, "throttled": THROTTLED}


def measure(
    browser: Browser, url: str, language: str, limits: tuple[int, int]
) -> tuple[float, float]:
    """Milliseconds to first input, cold and then warm, for a browser that is set to a language."""
    with new_profile(browser, language) as context:
        cold = time_to_input(context, url, *limits)
        warm_up(context, url)
        return cold, time_to_input(context, url, *limits)


def report(browser: Browser, host: Host, ids: list[str], runs: int, limit: str) -> None:
    print(f"| Time to first input, {limit} | Cold | Warm |\n|---|---:|---:|")
    for name, path in PAGES.items():
        times = defaultdict(list)
        for _ in range(runs):  # languages take turns, so that a busy moment costs them all alike
            for id in ["en", *ids]:
                times[id].append(measure(browser, host.url + path, id, LIMITS[limit]))
        medians = {id: list(map(median, zip(*pairs, strict=True))) for id, pairs in times.items()}
        for id, own in medians.items():
            pairs = zip(own, medians["en"], strict=True)
            cells = [f"{time:.0f} ms ({time / english:.2f}×)" for time, english in pairs]
            print(f"| {name}, {id} | {' | '.join(cells)} |", flush=True)
    print()


def main() -> None:
    ids = list(read_catalogues())
    if not ids:
        sys.exit("static/languages has no language to compare with English.")
    parser = argparse.ArgumentParser(prog="languages", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="figures are medians of this many")
    parser.add_argument("--only", choices=LIMITS)
    parser.add_argument("--language", choices=ids, action="append", help="by default, every one")
    options = parser.parse_args()
    with served_site() as host, chromium() as browser:
        for limit in [options.only] if options.only else LIMITS:
            report(browser, host, options.language or ids, options.runs, limit)


if __name__ == "__main__":
    main()
