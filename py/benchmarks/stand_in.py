"""How soon the solver advises while its worker is loading: `python3 build.py bench stand_in`.

The worker's download is stalled, so all the advice is the stand-in's.
"""

from statistics import median

from benchmarks.harness import PHONE, chromium, served_site, visit

OPENERS = ("adieu", "audio", "crane", "house", "raise", "slate", "stare", "train")
COLOURS = {"All gray": "11111", "One yellow": "11211"}
"""The keys that colour a row. These clues leave the most words, which is the slowest case."""
_TIME_ENTER = """async () => {
    const headline = document.querySelector("[data-testid=headline]");
    const start = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", bubbles: true}));
    const enter = performance.now() - start;
    let wait = 0;
    while (!headline.dataset.word) {
        const asked = performance.now();
        await new Promise((done) => setTimeout(done));
        wait = Math.max(wait, performance.now() - asked);
    }
    return [enter, performance.now() - start, wait];
}"""


def main() -> None:
    print("| Row | Enter | Advice, median | Advice, slowest | Longest wait for a key |")
    print("|---|---:|---:|---:|---:|")
    with served_site() as host, chromium() as browser:
        host.faults["vendor/pyodide*"] = "stall"
        page = browser.new_context(**PHONE, service_workers="block").new_page()
        visit(page, host.url + "#/solve")
        for name, keys in COLOURS.items():
            times = []
            for opener in OPENERS:
                page.keyboard.type(opener + keys)
                page.get_by_text("usually leaves").wait_for()
                times.append(page.evaluate(_TIME_ENTER))
                page.get_by_role("button", name="Start over").click()
            enter, advice, wait = zip(*times, strict=True)
            figures = (median(enter), median(advice), max(advice), max(wait))
            print("|", name, *(f"| {figure:.0f} ms" for figure in figures), "|")


if __name__ == "__main__":
    main()
