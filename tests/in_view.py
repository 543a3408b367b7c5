"""Measuring what a game really shows in a browser."""

from player import settle

WHOLE = """selector => {
    const holds = (outer, inner) =>
        inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 &&
        inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    return [...document.querySelectorAll(selector)].filter((one) => {
        const box = one.getBoundingClientRect();
        const frames = [document.body, one.closest("[role=region]") ?? document.body];
        const shows = box.height && getComputedStyle(one).visibility === "visible";
        return shows && frames.every((frame) => holds(frame.getBoundingClientRect(), box));
    }).map((one) => one.dataset.index ?? one.textContent);
}"""
PINS_ARE_WHOLE = """all => all.every((pin) => {
    const [box, head] = [pin, pin.parentNode].map((one) => one.getBoundingClientRect());
    return box.right <= head.right && box.bottom <= head.bottom;
})"""
PLACES = """() => Object.fromEntries([...document.querySelectorAll("[data-testid=board]")].map(
    (one) => [one.dataset.index, [one.getBoundingClientRect().x, one.getBoundingClientRect().y]]
))"""


def whole_boards(page):
    settle(page)
    return [int(index) for index in page.evaluate(WHOLE, "[data-testid=board]")]


def whole_entries(page):
    settle(page)
    return page.evaluate(WHOLE, "[data-testid=entry]")


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
