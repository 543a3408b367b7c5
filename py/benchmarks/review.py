"""How long a review's lesson takes to appear, beside the last row of another build's review.

python3 build.py bench review --against OTHER/dist

The two builds take turns. A ratio of 1 or less means that the lesson is no later than that row.
"""

import argparse
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import PHONE, chromium, served_site, visit
from benchmarks.host import Host
from polydle.words.clues import SKIPPED, score

GAMES = {
    "A trap, lost, as the first review": ("patch", "crane batch match hatch latch watch"),
    "A poor game, with a new opener": ("pound", "stare tears rates blond pound"),
    "A good game, with the first one's opener": ("hotel", "crane split hotel"),
    "Four boards": ("stomp agave upend shire", "crane moist bulgy stomp agave upend shire"),
}
_WARM_UP = "#/review/solve/adieu:bbbbb?hard=1"
"""It starts the worker. It is in hard mode, so that the first game finds no opening remembered."""
_READY = "[data-testid=review][data-state=ready]"
_TIME_TO_APPEAR = """([link, selector, count]) => new Promise((resolve) => {
    const start = performance.now();
    new MutationObserver((_, observer) => {
        if (document.querySelectorAll(selector).length < count) return;
        observer.disconnect();
        resolve(performance.now() - start);
    }).observe(document.body, { childList: true, subtree: true });
    location.hash = link;
})"""


def review_link(answers: list[str], guesses: list[str]) -> str:
    """The link to the review of a game, as a sheet."""
    rows = [
        [guess, *(SKIPPED if word in guesses[:turn] else score(guess, word) for word in answers)]
        for turn, guess in enumerate(guesses)
    ]
    return "#/review/solve/" + ",".join(":".join(row) for row in rows)


def milliseconds(page: Page, link: str, test_id: str, count: int) -> float:
    """How long `count` elements take to appear once a link is opened from Help."""
    page.evaluate("location.hash = '#/help'")
    page.get_by_test_id("review").wait_for(state="detached")
    return float(page.evaluate(_TIME_TO_APPEAR, [link, f"[data-testid={test_id}]", count]))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, required=True, help="another build of the site")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    other = Host(options.against)
    times: dict[str, tuple[list[float], list[float]]] = {name: ([], []) for name in GAMES}
    with served_site() as ours, chromium() as browser:
        for _ in range(options.runs):
            pages = [browser.new_page(**PHONE, service_workers="block") for _ in range(2)]
            for page, host in zip(pages, (other, ours), strict=True):
                visit(page, host.url + _WARM_UP)
            for name, (answers, guesses) in GAMES.items():
                link, rows = review_link(answers.split(), guesses.split()), len(guesses.split())
                # They take turns, so that a busy spell slows both.
                for side, awaited in enumerate((("review-row", rows), ("lesson", 1))):
                    for page in pages:
                        page.wait_for_selector(_READY, timeout=180_000)
                    times[name][side].append(milliseconds(pages[side], link, *awaited))
            for page in pages:
                page.close()
    other.stop()
    print("| Game | Their last row | Our lesson | Median ratio |\n|---|---:|---:|---:|")
    for name, (theirs, mine) in times.items():
        ratio = median(one / another for one, another in zip(mine, theirs, strict=True))
        print(f"| {name} | {median(theirs):.0f} ms | {median(mine):.0f} ms | {ratio:.2f} |")


if __name__ == "__main__":
    main()
