"""This build's page against another's, side by side: `python3 build.py bench page_compare FOLDER`.

The two take turns, so that a busy moment costs both alike.
"""

import argparse
from collections import defaultdict
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.game import OPENERS, TIMERS, answers_of, follow, load
from benchmarks.harness import chromium, served_site, visit
from benchmarks.host import Host

LOADED = {"Home": "#/", "a game": "#/play/classic/4/seed-a", "the solver": "#/solve?strategy=quick"}
SIZES = (4, 32, 1000)
Times = dict[str, list[float]]


def open_page(browser: Browser, url: str) -> Page:
    page = browser.new_page(viewport={"width": 1440, "height": 900}, service_workers="block")
    page.add_init_script(TIMERS)
    visit(page, url)
    return page


def time_loads(page: Page, times: Times, _run: int) -> None:
    for name, link in LOADED.items():
        times[f"First input: {name}"].append(load(page, link))


def time_moves(page: Page, times: Times, run: int) -> None:
    for size in SIZES:
        key = f"classic/{size}/seed-{run}"
        follow(page, key)
        for keystroke, enter in page.evaluate("timeGuesses", OPENERS + answers_of(key)[:3]):
            times[f"Enter, N={size}"].append(enter)
            times[f"Keystroke, N={size}"].append(keystroke)


def main() -> None:
    parser = argparse.ArgumentParser(prog="page_compare", description=__doc__)
    parser.add_argument("folder", type=Path, help="another built site")
    parser.add_argument("--runs", type=int, default=15, help="figures are medians of this many")
    options = parser.parse_args()
    other = Host(options.folder)
    ours: Times = defaultdict(list)
    theirs: Times = defaultdict(list)
    with served_site() as host, chromium() as browser:
        sides = [(open_page(browser, host.url), ours), (open_page(browser, other.url), theirs)]
        for measure in (time_loads, time_moves):
            for run in range(options.runs):
                for page, times in reversed(sides) if run % 2 else sides:
                    measure(page, times, run)
    other.stop()
    print("| | This build | The other | Ratio |\n|---|---:|---:|---:|")
    for name in sorted(ours):
        mine, its = median(ours[name]), median(theirs[name])
        print(f"| {name} | {mine:.1f} ms | {its:.1f} ms | {mine / its:.2f}× |")


if __name__ == "__main__":
    main()
