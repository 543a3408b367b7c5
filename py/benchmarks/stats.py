"""What Statistics costs with a long history: `python3 build.py bench stats`."""

from statistics import median

from playwright.sync_api import CDPSession, Page

from benchmarks.harness import DESKTOP, chromium, served_site, visit
from polydle.game.calendar import days_after
from polydle.game.result import Result
from polydle.saves.results import HEADER, encode_result

RUNS = 3
TIME_OVERVIEW = """async () => {
    const frame = () => new Promise(requestAnimationFrame);
    const start = performance.now();
    let last = start, drawn = 0, longest = 0;
    location.hash = "#/stats";
    while (!drawn || document.querySelector("main dd").textContent === "…") {
        await frame();
        longest = Math.max(longest, performance.now() - last);
        last = performance.now();
        if (!drawn && document.documentElement.dataset.showing === "stats") drawn = last - start;
    }
    return [drawn, longest];
}"""
"""Milliseconds until the overview is drawn, and of the longest frame until it has its totals."""


def _history(sizes: int, whens: list[str]) -> dict[str, str]:
    """The storage of a player who has won these puzzles of Classic at each of so many sizes."""
    results = [Result(when, True, sizes + at % 9, 300, 0, 0) for at, when in enumerate(whens)]
    text = HEADER + "".join(encode_result(result) + "\n" for result in results)
    return {f"polydle:results:classic/{size + 1}": text for size in range(sizes)}


def _time_overview(page: Page, url: str, history: dict[str, str]) -> list[float]:
    visit(page, url + "#/help")
    page.evaluate("entries => Object.assign(localStorage, entries)", history)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    drawn, longest = page.evaluate(TIME_OVERVIEW)
    first = _processor_time(devtools)
    page.evaluate("location.hash = '#/help'")
    page.get_by_role("heading", name="How to play").wait_for()
    before = _processor_time(devtools)
    page.evaluate(TIME_OVERVIEW)
    return [drawn, longest, first, _processor_time(devtools) - before]


def _processor_time(devtools: CDPSession) -> float:
    """The milliseconds of processor time that the page's tasks have taken."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(one["value"] for one in metrics if one["name"] == "TaskDuration"))


def main() -> None:
    days = [days_after("2016-01-01", day) for day in range(3650)]
    histories = {
        "10 results": _history(10, days[:1]),
        "36,500 dailies in 10 series": _history(10, days),
        "36,500 dailies in 500 series": _history(500, days[:73]),
        "36,500 practice games in one series": _history(1, [f"seed-{n}" for n in range(36_500)]),
    }
    with served_site() as host, chromium() as browser:
        baseline = 0.0
        for name, history in histories.items():
            runs = []
            for _ in range(RUNS):
                with browser.new_context(**DESKTOP, service_workers="block") as context:
                    runs.append(_time_overview(context.new_page(), host.url, history))
            drawn, longest, first, again = map(median, zip(*runs, strict=True))
            baseline = baseline or drawn
            print(
                f"{name}: drawn in {drawn:.0f} ms ({drawn / baseline:.2f}×), "
                f"longest frame {longest:.0f} ms; processor time to count them all "
                f"{first:.0f} ms, and on coming back {again:.0f} ms"
            )


if __name__ == "__main__":
    main()
