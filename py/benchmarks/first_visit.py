"""How soon the site takes input, and how soon its worker is ready, against stock PyScript."""

import argparse
import tempfile
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from statistics import median

from playwright.sync_api import Browser, BrowserContext

from benchmarks.harness import PHONE, chromium, served_site, throttle, visit
from benchmarks.host import Host
from benchmarks.stock_pages import stock_files
from builder.environment import find_chromium
from builder.files import write_files

EMPTY = "Empty PyScript page"
PAGES = {
    EMPTY: "stock/empty.html",
    "Home": "",
    "Game, 4 boards": "#/play/classic/4",
    "Solver": "#/solve",
}
WORKERS = {"Stock Pyodide and NumPy": "stock/numpy.html", "Ours": "#/solve/crane:bybbg"}
UNTHROTTLED, THROTTLED = (1, 0), (4, 10)
"""The processor's slowdown, and the network's megabits a second."""

# Notes the page's own clock at each moment, so that Playwright's delays do not count.
STOPWATCH = """
window.moments = {};
new MutationObserver(() => (moments.input ??= performance.now()))
  .observe(document, { subtree: true, attributeFilter: ["data-ready"] });
window.Worker = class extends Worker {
  constructor(...args) {
    super(...args);
    this.addEventListener("message", ({ data }) => {
      if (data === '{"ready": true}') moments.worker ??= performance.now();
    });
  }
};
"""


@contextmanager
def new_profile(browser: Browser, language: str = "en") -> Iterator[BrowserContext]:
    """A new browser profile on disk. A private one lacks the caches that speed a second visit."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        context = browser.browser_type.launch_persistent_context(
            folder, executable_path=find_chromium(), locale=language, **PHONE
        )
        context.add_init_script(STOPWATCH)
        context.pages[0].wait_for_timeout(1000)  # for the browser to finish starting
        try:
            yield context
        finally:
            context.close()


def time_to_input(context: BrowserContext, url: str, cpu: int, megabits: int) -> float:
    """Milliseconds from the start of a visit until the page takes input."""
    with context.new_page() as page:
        throttle(page, cpu, megabits)
        visit(page, url)
        return float(page.evaluate("moments.input"))


def time_to_worker(context: BrowserContext, url: str) -> float:
    """Milliseconds from when the page takes input until its worker is ready."""
    # A closed page's worker takes a while to go, and would slow whichever is timed next.
    context.pages[0].wait_for_timeout(2000)
    with context.new_page() as page:
        visit(page, url)
        page.wait_for_function("() => moments.worker", polling=250, timeout=120_000)
        return float(page.evaluate("moments.worker - moments.input"))


def warm_up(context: BrowserContext, url: str) -> None:
    """Visits a page, and stays until everything is cached."""
    with context.new_page() as page:
        visit(page, url)
        if "stock/" not in url:
            page.wait_for_selector("html[data-offline=ready]", state="attached")
        page.wait_for_timeout(500)


def report_input(browser: Browser, host: Host, runs: int, limits: tuple[int, int]) -> None:
    cold, warm = defaultdict(list), defaultdict(list)
    for _ in range(runs):  # pages take turns, so that a busy moment costs them all alike
        for name, path in PAGES.items():
            with new_profile(browser) as context:
                cold[name].append(time_to_input(context, host.url + path, *limits))
                warm_up(context, host.url + path)
                warm[name].append(time_to_input(context, host.url + path, *limits))
    print("| Time to first input | Cold | Warm |\n|---|---:|---:|")
    for name in PAGES:
        cells = [
            f"{median(times[name]):.0f} ms ({median(times[name]) / median(times[EMPTY]):.2f}×)"
            for times in (cold, warm)
        ]
        print(f"| {name} | {' | '.join(cells)} |", flush=True)


def report_worker(browser: Browser, host: Host, runs: int) -> None:
    times = defaultdict(list)
    with new_profile(browser) as stock, new_profile(browser) as ours:
        for _ in range(1 + runs):
            for context, (name, path) in zip((stock, ours), WORKERS.items(), strict=True):
                times[name].append(time_to_worker(context, host.url + path))
    warm = {name: median(samples[1:]) for name, samples in times.items()}
    print("| Worker ready, warm | After first input | Speed |\n|---|---:|---:|")
    for name, time in warm.items():
        print(f"| {name} | {time:.0f} ms | {next(iter(warm.values())) / time:.2f}× |")


def main() -> None:
    reports: dict[str, Callable[[Browser, Host, int], None]] = {
        "unthrottled": partial(report_input, limits=UNTHROTTLED),
        "throttled": partial(report_input, limits=THROTTLED),
        "worker": report_worker,
    }
    parser = argparse.ArgumentParser(prog="first_visit", description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="figures are medians of this many")
    parser.add_argument("--only", choices=reports)
    options = parser.parse_args()
    with served_site() as host, chromium() as browser:
        write_files(host.folder / "stock", stock_files())
        for name in [options.only] if options.only else reports:
            print(name)
            reports[name](browser, host, options.runs)
            print()


if __name__ == "__main__":
    main()
