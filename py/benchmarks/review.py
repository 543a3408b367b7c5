"""How long a review's lesson takes to appear, beside the last row of another build's review.

python3 build.py bench review --against OTHER/dist
"""

import argparse
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import PHONE, chromium, served_site, visit
from benchmarks.host import Host
from polydle.words.clues import SKIPPED, score

GAMES = {
    "A good game": ("jumpy", "slate crony dumpy jumpy"),
    "A poor game": ("pound", "stare tears rates blond pound"),
    "A trap, lost": ("patch", "crane batch match hatch latch watch"),
    "Four boards": ("stomp agave upend shire", "crane moist bulgy stomp agave upend shire"),
}
_WARM_UP = "#/review/solve/adieu:bbbbb"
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


def milliseconds(page: Page, url: str, link: str, test_id: str, count: int) -> float:
    """How long `count` elements take to appear once a link is opened, with the worker started."""
    visit(page, url + _WARM_UP)
    page.wait_for_selector("[data-testid=review][data-state=ready]", timeout=120_000)
    page.evaluate("location.hash = '#/help'")
    page.get_by_test_id("review").wait_for(state="detached")
    taken = float(page.evaluate(_TIME_TO_APPEAR, [link, f"[data-testid={test_id}]", count]))
    page.context.close()
    return taken


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--against", type=Path, required=True, help="another build of the site")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    other = Host(options.against)
    print("| Game | Their last row | Our lesson | Ratio |\n|---|---:|---:|---:|")
    with served_site() as ours, chromium() as browser:
        for name, (answers, guesses) in GAMES.items():
            link = review_link(answers.split(), guesses.split())
            sides = [(other.url, "review-row", len(guesses.split())), (ours.url, "lesson", 1)]
            times: list[list[float]] = [[], []]
            for _ in range(options.runs):  # They take turns, so that a busy spell slows both.
                for taken, (url, test_id, count) in zip(times, sides, strict=True):
                    page = browser.new_context(**PHONE, service_workers="block").new_page()
                    taken.append(milliseconds(page, url, link, test_id, count))
            theirs, mine = map(median, times)
            print(f"| {name} | {theirs:.0f} ms | {mine:.0f} ms | {mine / theirs:.2f} |", flush=True)
    other.stop()


if __name__ == "__main__":
    main()
