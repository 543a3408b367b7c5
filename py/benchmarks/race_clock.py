"""What Speed's running clock costs a key, against Classic, which has no clock.

The two modes take turns, so that a busy machine slows both alike.
"""

from statistics import median

from playwright.sync_api import Browser

from benchmarks.harness import chromium, served_site, visit

_ROUNDS = 5
_KEYS = 60
_IDLE_MS = 2000
_TIME_KEYS = """() => {
    window.waits = [];
    addEventListener("keydown", (event) => waits.push(performance.now() - event.timeStamp));
}"""


def measure(browser: Browser, url: str) -> tuple[float, list[float]]:
    """The page's CPU ms for each idle second, and the ms from each key to its being drawn."""
    page = browser.new_page(viewport={"width": 390, "height": 664}, service_workers="block")
    page.add_init_script("Object.defineProperty(navigator, 'connection', {value: {saveData: 1}})")
    visit(page, url)
    page.keyboard.type("crane\nmoist\n")
    page.wait_for_timeout(_IDLE_MS)
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
    page.wait_for_timeout(_IDLE_MS)
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    [busy_seconds] = [metric["value"] for metric in metrics if metric["name"] == "TaskDuration"]
    page.evaluate(_TIME_KEYS)
    for key in ["a", "Backspace"] * (_KEYS // 2):
        page.keyboard.press(key)
        page.wait_for_timeout(37)
    waits = page.evaluate("waits")
    page.close()
    return busy_seconds * 1e6 / _IDLE_MS, waits


def main() -> None:
    runs: dict[str, list[tuple[float, list[float]]]] = {"classic": [], "speed": []}
    with served_site() as host, chromium() as browser:
        for _ in range(_ROUNDS):
            for mode, measured in runs.items():
                measured.append(measure(browser, f"{host.url}#/play/{mode}/32/seed-a"))
    for mode, measured in runs.items():
        idle = median(cpu for cpu, _ in measured)
        key = median(wait for _, waits in measured for wait in waits)
        print(f"{mode}: a key takes {key:.1f} ms, and an idle second {idle:.0f} ms of CPU")


if __name__ == "__main__":
    main()
