"""The search worker missing, slow, hanging and killed. The player always has a suggestion."""

from functools import partial

import pytest
from clock import install_clock, wait_until
from playwright.sync_api import expect

from polydle.search.service import respond

WASM = "*pyodide.asm.wasm"
OTHER_SHEET = "#/solve/moist:bbybb?strategy=best"

# Counts workers and requests, and kills the worker as it takes each of the first `kills`.
SABOTAGE = """
Object.assign(window, { workers: 0, requests: 0, kills: %d });
const post = Worker.prototype.postMessage;
Worker.prototype.postMessage = function (message, ...rest) {
  post.call(this, message, ...rest);
  if (message?.code) workers += 1;
  if (typeof message === "string" && message.includes('"request"') && ++requests <= kills) {
    this.terminate();
  }
};
"""
# Blocks the worker on a download that never ends. An endless loop would cost a whole core.
HANG = """url => setTimeout(() => {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.send();
})"""


def top_word(visitor):
    return visitor.page.get_by_test_id("suggestion").first.get_attribute("data-word")


@pytest.mark.parametrize(
    ("file", "fault"),
    [(WASM, "missing"), (WASM, "wrong"), ("*numpy.bin", "cut"), ("app/search.*", "missing")],
)
def test_quick_stands_in_until_a_missing_worker_arrives(site, arrive, troubles, file, fault):
    site.faults[file] = fault
    visitor = arrive("sheet")
    visitor.sees_search("failed")
    expect(visitor.suggestions).to_contain_text("Quick")

    site.faults.clear()
    visitor.reconnect()
    visitor.sees_search("ready")
    assert sum("python_stdlib" in name for name in site.sent) == 1
    troubles[:] = [trouble for trouble in troubles if "Failed to fetch" not in trouble]


def test_a_stalled_download_is_given_up_and_tried_again(site, arrive):
    site.faults[WASM] = "stall"
    visitor = arrive("home")
    install_clock(visitor.page)
    with visitor.page.expect_response("**/pyodide.asm.wasm"):
        visitor.go(visitor.SHEET)
    visitor.sees_search("pending")
    site.faults.clear()
    pass_time_until(visitor, "ready", lambda: any("asm.wasm" in name for name in site.sent))


def test_a_slow_download_shows_progress_and_is_waited_for(site, arrive):
    site.faults[WASM] = "slow"
    visitor = arrive("home")
    abandoned, shown = [], set()
    visitor.page.on("requestfailed", lambda request: abandoned.append(request.url))
    install_clock(visitor.page)
    visitor.go(visitor.SHEET)

    def downloaded():
        """Time is hurried only as pieces arrive, so that a busy host cannot pass for a stall."""
        bars = set(visitor.page.locator("progress").evaluate_all("all => all.map(p => p.value)"))
        if bars - shown and max(bars) < 0.9:
            visitor.page.clock.run_for(10_000)  # A third of what a stall takes.
        shown.update(bars)
        return any("asm.wasm" in name for name in site.sent)

    wait_until(visitor.page, downloaded)
    visitor.sees_search("ready")
    assert len(shown) > 3
    assert not any("asm.wasm" in url for url in abandoned)
    assert sum("asm.wasm" in name for name in site.sent) == 1


def test_a_worker_that_never_starts_is_replaced(site, arrive):
    site.faults["app/search.*"] = "stall"
    visitor = arrive("home", init_script=SABOTAGE % 0)
    install_clock(visitor.page)
    with visitor.page.context.expect_event("response", lambda found: "app/search." in found.url):
        visitor.go(visitor.SHEET)
    site.faults.clear()
    pass_time_until(visitor, "ready", lambda: visitor.page.evaluate("workers") == 2)


def test_a_worker_killed_in_mid_search_is_replaced_and_asked_again(arrive):
    visitor = arrive("home", init_script=SABOTAGE % 1)
    page = visitor.page
    install_clock(page)
    visitor.go(visitor.SHEET)
    wait_until(page, lambda: page.evaluate("requests") == 1)
    sit_out_the_silence(visitor)
    visitor.sees_search("ready")
    assert page.evaluate("[workers, requests]") == [2, 2]


def test_a_hanging_worker_is_replaced_while_typing_carries_on(site, arrive):
    visitor = arrive("sheet", init_script=SABOTAGE % 0)
    visitor.sees_search("ready")
    site.faults["licences.txt"] = "stall"
    visitor.page.workers[0].evaluate(HANG, site.url + "licences.txt")
    wait_until(visitor.page, lambda: "licences.txt" in site.asked)
    install_clock(visitor.page)
    visitor.go(OTHER_SHEET)
    visitor.sees_search("pending")
    visitor.page.keyboard.type("q")
    expect(visitor.page.locator("[data-testid=tile][data-letter=q]")).to_be_visible()
    sit_out_the_silence(visitor)
    visitor.sees_search("ready")
    assert visitor.page.evaluate("workers") == 2


@pytest.mark.slow
def test_a_request_that_kills_every_worker_is_dropped(arrive):
    visitor = arrive("home", init_script=SABOTAGE % 99)
    page = visitor.page
    install_clock(page)
    visitor.go(visitor.SHEET)
    for tries in (1, 2, 3):
        wait_until(page, lambda tries=tries: page.evaluate("requests") >= tries)
        page.clock.run_for(13_000)
    page.wait_for_function("() => workers === 4", polling=100)

    page.evaluate("kills = 0")
    visitor.go(OTHER_SHEET)
    visitor.sees_search("ready")
    assert page.evaluate("requests") == 4


def test_the_worker_suggests_what_cpython_does_and_a_newer_search_replaces_an_older(arrive):
    request = {"kind": "rank", "boards": 1, "rows": [["crane", ["bybbg"]]], "strategy": "best"}
    *_, reply = filter(None, respond(request))
    word = reply["suggestions"][0]["word"]
    visitor = arrive("sheet", init_script=SABOTAGE % 0)
    visitor.sees_search("ready")
    assert top_word(visitor) == word
    visitor.go("#/solve/fuzzy" + ":bbbbb" * 32 + "?strategy=fewest")
    visitor.page.wait_for_function("() => requests === 2")
    visitor.go(visitor.SHEET)
    expect(visitor.page.get_by_test_id("candidates")).to_have_count(1)
    visitor.sees_search("ready")
    assert top_word(visitor) == word
    assert visitor.page.evaluate("workers") == 1


def sit_out_the_silence(visitor):
    """Step the page's clock until it gives its worker up, and no further: it retries at once."""
    clock = visitor.page.clock
    clock.pause_at(visitor.page.evaluate("Date.now() / 1000") + 5)
    state = partial(visitor.suggestions.get_attribute, "data-state")
    pass_time_until(visitor, "failed", lambda: state() == "failed")
    clock.resume()


def pass_time_until(visitor, state, condition):
    """Run the page's clock ten times too fast until the condition holds, then await a state."""
    wait_until(visitor.page, condition, clock_step=1000)
    visitor.sees_search(state)
