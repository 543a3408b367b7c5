"""How the page takes each kind of large input, at a tenth of its full size and at full size.

The targets: no stall of over 200 ms without progress showing, and at most about twelve times the
time for ten times the input. On a busy machine, trust the ratio of the page's processor time.
"""

import argparse
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from benchmarks import big_samples as samples
from benchmarks.harness import DESKTOP, chromium, served_site, visit

WATCH = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").rstrip(";\n")
PASTE = """text => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
}"""
STORE = "all => Object.entries(all).forEach(([key, text]) => localStorage['polydle:' + key] = text)"
AWAIT_ANSWER = """seconds => Promise.race([
    watched, new Promise((_, fail) => setTimeout(fail, 1000 * seconds, "The page never answered"))
])"""
PATIENCE_SECONDS = 300

Act = Callable[[], object]
Prepare = Callable[[Page, float, Path], Act]
"""Given a page, a share of the full size and a scratch file, returns the input to be timed."""


class Seen(NamedTuple):
    """Times are in milliseconds. A bare stall is one during which no progress was showing."""

    total: float
    processor: float
    stall: float
    bare_stall: float
    progress: bool
    message: str


def pasting(sample: Callable[[float], str]) -> Prepare:
    def prepare(page: Page, share: float, _file: Path) -> Act:
        text = sample(share)
        return lambda: page.evaluate(PASTE, text)

    return prepare


def once_the_worker_is_up(prepare: Prepare) -> Prepare:
    def prepare_later(page: Page, share: float, file: Path) -> Act:
        page.evaluate(PASTE, "crane")
        page.get_by_text("Added 1 answer.").wait_for()
        return prepare(page, share, file)

    return prepare_later


def pasting_in(label: str, sample: Callable[[float], str], button: str = "") -> Prepare:
    """A real paste, through the clipboard, and then any button that sends it."""

    def prepare(page: Page, share: float, _file: Path) -> Act:
        page.context.grant_permissions(["clipboard-write"])
        page.evaluate("text => navigator.clipboard.writeText(text)", sample(share))
        page.get_by_role("textbox", name=label).focus()

        def act() -> None:
            page.keyboard.press("ControlOrMeta+V")
            if button:
                page.get_by_role("button", name=button).click()

        return act

    return prepare


def using_a_list(then: str) -> Prepare:
    """Chooses a saved list, which opens Home. With `then`, that link is timed instead."""

    def prepare(page: Page, share: float, file: Path) -> Act:
        saving_a_list(page, share, file, samples.own_list)()
        link = page.get_by_role("link", name="Use My list 2")
        link.wait_for()
        if then:
            link.click()
            page.get_by_role("banner").get_by_text("My list 2").wait_for()
            link = page.get_by_role("link", name=then, exact=True)

        def act() -> None:
            link.click()
            page.wait_for_selector(f"html[data-showing={then.lower() or 'home'}]")
            page.evaluate("window.answered = true")

        return act

    return prepare


def saving_a_list(page: Page, share: float, file: Path, sample: Callable[[float], str]) -> Act:
    """A short list goes first, so that the worker's start is not timed."""
    save = page.get_by_role("button", name="Save this list")
    page.get_by_label("The words", exact=True).fill("crane moist hotel")
    save.click()
    page.get_by_role("link", name="Use My list 1").wait_for(timeout=1000 * PATIENCE_SECONDS)
    file.write_text(sample(share), encoding="utf-8")
    page.get_by_label("Or a file of them").set_input_files(file)
    return save.click


def importing(sample: Callable[[float], samples.Entries]) -> Prepare:
    def prepare(page: Page, share: float, file: Path) -> Act:
        file.write_text(samples.export_of(sample(share)), encoding="utf-8")
        open_settings(page)
        return lambda: page.get_by_label("File to import").set_input_files(file)

    return prepare


def exporting(sample: Callable[[float], samples.Entries]) -> Prepare:
    def prepare(page: Page, share: float, _file: Path) -> Act:
        open_settings(page)
        page.evaluate(STORE, sample(share))
        return page.get_by_role("dialog").get_by_role("button", name="Export").click

    return prepare


def open_settings(page: Page) -> None:
    page.get_by_role("button", name="Settings").click()
    page.get_by_role("dialog").wait_for()


INPUTS: dict[str, tuple[str, Prepare]] = {  # The screen on which each is given, and how.
    "past-answers": ("#/past", once_the_worker_is_up(pasting(samples.past_answers))),
    "past-in-field": (
        "#/past",
        once_the_worker_is_up(pasting_in("Paste a list", samples.past_answers)),
    ),
    "chat": ("#/solve?strategy=quick", pasting(samples.chat)),
    "own-list": ("#/words", partial(saving_a_list, sample=samples.own_list)),
    "own-table": ("#/words", partial(saving_a_list, sample=samples.own_table)),
    "own-in-field": ("#/words", pasting_in("The words", samples.own_table, "Save this list")),
    "own-chosen": ("#/words", using_a_list("")),
    "own-in-solver": ("#/words", using_a_list("Solve")),
    "import-too-large": ("#/", importing(lambda share: samples.one_entry(7.59e6 * share))),
    "import-one-entry": ("#/", importing(lambda share: samples.one_entry(5e6 * share))),
    "import-finished": ("#/", importing(lambda share: samples.many_games(share, True))),
    "import-unfinished": ("#/", importing(lambda share: samples.many_games(share, False))),
    "import-long-game": ("#/", importing(samples.long_game)),
    "export-one-entry": ("#/", exporting(lambda share: samples.one_entry(5e6 * share))),
    "export-many": ("#/", exporting(lambda share: samples.many_games(share, False))),
}


def measure(browser: Browser, url: str, prepare: Prepare, share: float) -> Seen:
    """Gives one input to a page in a fresh profile, and watches until the page has answered."""
    with (
        browser.new_context(**DESKTOP, service_workers="block") as profile,
        tempfile.TemporaryDirectory() as scratch,
    ):
        page = profile.new_page()
        page.set_default_timeout(1000 * PATIENCE_SECONDS)
        visit(page, url)
        page.wait_for_selector("html[data-offline]")  # All of the page's code has arrived.
        act = prepare(page, share, Path(scratch, "input.txt"))
        devtools = profile.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

        def processor_ms() -> float:
            metrics = devtools.send("Performance.getMetrics")["metrics"]
            return 1000 * float(next(m["value"] for m in metrics if m["name"] == "TaskDuration"))

        page.evaluate(WATCH)
        before = processor_ms()
        act()
        watched = page.evaluate(AWAIT_ANSWER, PATIENCE_SECONDS)
        return Seen(processor=processor_ms() - before, **watched)


def row(name: str, tenth: Seen, full: Seen) -> str:
    cells = [
        f"`{name}`",
        f"{tenth.total:,.0f} ms",
        f"{full.total:,.0f} ms",
        f"{full.total / tenth.total:.1f}×",
        f"{full.processor / tenth.processor:.1f}×",
        f"{tenth.stall:,.0f}, {full.stall:,.0f} ms",
        f"{tenth.bare_stall:,.0f}, {full.bare_stall:,.0f} ms",
        ", ".join("yes" if seen.progress else "no" for seen in (tenth, full)),
        full.message[:60],
    ]
    return f"| {' | '.join(cells)} |"


def main() -> None:
    parser = argparse.ArgumentParser(prog="big_inputs", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=INPUTS, default=INPUTS, metavar="INPUT")
    names = parser.parse_args().only
    with served_site() as host, chromium() as browser:
        print(
            "| Input | A tenth | Full | Ratio | Processor's ratio | Longest stalls "
            "| Without progress | Progress shown | Answer |\n|---|" + "---:|" * 6 + "---|---|"
        )
        for name in names:
            link, prepare = INPUTS[name]
            tenth, full = [measure(browser, host.url + link, prepare, share) for share in (0.1, 1)]
            print(row(name, tenth, full), flush=True)


if __name__ == "__main__":
    main()
