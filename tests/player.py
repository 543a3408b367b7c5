"""Doing on a page what a player does, and reading what they would see."""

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
FILL_STORAGE = """() => {
    for (let size = 1 << 22, n = 0; size; ) {
        try { localStorage.setItem("other" + n++, "x".repeat(size)) } catch { size >>= 1 }
    }
}"""
"""For `page.evaluate`: another site on the same host takes all the room that is left."""


def last_copied(page):
    return page.evaluate("window.copied")


def key(page, name):
    return page.locator(f'[data-testid="key"][data-key="{name}"]')


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def link(page, name):
    return page.get_by_role("link", name=name, exact=True)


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


def reload(page):
    page.reload()
    page.wait_for_selector("html[data-ready]")


def choose(page, **settings):
    """Changes settings through their dialog."""
    page.get_by_role("button", name="Settings").click()
    for name, value in settings.items():
        control = page.locator(f'dialog [data-setting="{name}"]')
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
