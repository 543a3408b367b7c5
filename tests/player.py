"""Doing on a page what a player does, and reading what they would see."""

import re

import pretend
from playwright.sync_api import expect

HOLD_SEARCHES = """{
    const post = Worker.prototype.postMessage;
    let held = [];
    Worker.prototype.postMessage = function (message, ...more) {
        const send = () => post.call(this, message, ...more);
        held && typeof message === "string" ? held.push(send) : send();
    };
    window.releaseSearches = () => { held.forEach((send) => send()); held = null; };
}"""
"""An init script: no request reaches the worker until the test calls `releaseSearches()`."""
COPYING = """
if (navigator.clipboard) navigator.clipboard.writeText = async (text) => (window.copied = text);"""
"""An init script, for `last_copied`."""
SAVING_DATA = """
Object.defineProperty(navigator, "connection", {value: {saveData: true}, configurable: true});"""
"""An init script: the worker starts only when a search needs it."""
FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem("other" + n++, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""
"""For `page.evaluate`: another site on the same host takes all the room that is left."""
SETTINGS = {
    "theme": "Display",
    "layout": "Keyboard",
    "swap": "Swap Enter and backspace",
    "boards": "Arrange the boards",
    "hide_solved": "Hide solved boards",
    "fold": "Hide the least useful rows",
    "ghosts": "Show found letters faintly where I type",
    "warn": "Warn when a guess cannot fit the selected board",
    "sort": "Put nearly solved boards first",
    "strategy": "Suggestions",
    "hard": "Hard mode in the solver",
}
"""The label of each setting that a test chooses."""


def last_copied(page):
    return page.evaluate("window.copied")


def key(page, name):
    return page.locator(f'[data-testid="key"][data-key="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


def dialog(page):
    return page.get_by_role("dialog")


def today(page):
    return page.evaluate("new Date().toLocaleDateString('sv')")


def play(page, *words):
    for word in words:
        page.keyboard.type(word)
        page.keyboard.press("Enter")


def tap(page, *words):
    for word in words:
        for name in [*word, "enter"]:
            key(page, name).tap()


def go(page, fragment):
    """Follows a link within the page, and waits until it has been acted on."""
    page.evaluate(
        """link => new Promise(done => {
            window.addEventListener("hashchange", () => done(), {once: true});
            location.hash = link;
        })""",
        fragment,
    )


def resume(page, puzzle, *words):
    """Opens a game in which these words have been played, which is quicker than typing them."""
    device = pretend.Device()
    device.now = page.evaluate("Date.now()")  # A race's clock runs on from the first key.
    elsewhere = pretend.Page("#/play/" + puzzle, device)
    elsewhere.play(*words)
    store(page, elsewhere.device.entries)
    go(page, elsewhere.link)


def link_from(name, puzzle, *words):
    """The link that a friend shares after playing these words."""
    friend = pretend.Page()
    friend.browser.date = "2999-01-01"  # Any daily is out.
    friend.go("#/play/" + puzzle)
    friend.play(*words)
    return friend.shared_link(name)


def store(page, entries):
    prefixed = {"polydle:" + name: text for name, text in entries.items()}
    page.evaluate("entries => { Object.assign(localStorage, entries) }", prefixed)


def from_menu(page, name):
    """Presses a button in a game's menu."""
    page.get_by_role("button", name="Game menu").click()
    dialog(page).get_by_role("button", name=re.compile(f"^{name}")).click()


def unfold_result(page):
    button(page, "Review and more").click()


def give_up(page):
    from_menu(page, "Give up")
    button(dialog(page), "Give up").click()


def choose_file(chooser, data, name="file"):
    chooser.set_input_files({"name": name, "mimeType": "application/octet-stream", "buffer": data})


def reload(page):
    page.reload()
    page.wait_for_selector("html[data-ready]")


def choose(page, **settings):
    """Changes settings through their dialog."""
    page.get_by_role("button", name="Settings").click()
    if button(page, "Advanced").get_attribute("aria-expanded") == "false":
        button(page, "Advanced").click()
    for name, value in settings.items():
        role = "checkbox" if isinstance(value, bool) else "combobox"
        control = dialog(page).get_by_role(role, name=SETTINGS[name], exact=True)
        control.set_checked(value) if isinstance(value, bool) else control.select_option(value)
    button(page, "Done").click()


def paste(page, text, kind="text/plain"):
    page.evaluate(
        """([kind, text]) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData(kind, text);
            document.dispatchEvent(new ClipboardEvent("paste", {clipboardData}));
        }""",
        [kind, text],
    )


def expect_game(page, **attributes):
    for name, value in attributes.items():
        expect(page.get_by_test_id("game")).to_have_attribute(f"data-{name}", str(value))


def expect_message(page, text):
    expect(page.get_by_test_id("message")).to_contain_text(text)


def expect_figure(scope, name, value):
    term = scope.get_by_role("term").get_by_text(name, exact=True)
    expect(term.locator("..").get_by_role("definition")).to_have_text(value)


def expect_suggestions(page, state="ready"):
    expect(page.get_by_test_id("suggestions")).to_have_attribute("data-state", state)
    return values(page.get_by_test_id("suggestion"), "data-word")


def expect_review(page, rows):
    review = page.get_by_test_id("review")
    expect(review).to_have_attribute("data-state", "ready", timeout=120_000)
    expect(page.get_by_test_id("review-row")).to_have_count(rows)
    return review


def board(page, index):
    return page.locator(f'[data-testid="board"][data-index="{index}"]')


def values(elements, attribute):
    return elements.evaluate_all("(all, name) => all.map(e => e.getAttribute(name))", attribute)


def letters(scope):
    return "".join(filter(None, values(scope.get_by_test_id("tile"), "data-letter")))


def colours(scope):
    return "".join(filter(None, values(scope.get_by_test_id("tile"), "data-clue")))


def typed(page):
    return letters(page.locator('[data-testid="entry"]:visible:has([data-letter])').first)


def stored(page):
    return page.evaluate("({...localStorage})")


def settle(page):
    """Waits for layout, what is drawn just after a move, and every animation that ends."""
    page.evaluate(
        """async () => {
            for (const _ of "12") await new Promise(requestAnimationFrame);
            const ending = document.getAnimations().filter(
                (one) => one.effect.getComputedTiming().endTime < Infinity);
            await Promise.allSettled(ending.map((one) => one.finished));
        }"""
    )
