"""A double tap does one thing, wherever the first tap changes what is under the finger."""

import json
from itertools import pairwise

from examples import dealt
from player import button, colours, expect_game, go, key, letters, stored, typed
from playwright.sync_api import expect

from polydle.app.solver.nudge import STEPS

REVIEWS = {f"#/review/solve/{n}": f"2026-01-0{n} 0 50 50 Game {n}" for n in range(1, 9)}
STORED = json.dumps({"version": 1} | REVIEWS)
HISTORY = f"if (isSecureContext) localStorage['polydle:reviews'] = {STORED!r}"


class Finger:
    """Taps that carry their own times, so that a busy machine cannot stretch the gaps."""

    def __init__(self, page):
        self._page = page
        self._devtools = page.context.new_cdp_session(page)
        self._time = page.evaluate("Date.now() / 1000")

    def tap(self, control, times=1, gap=0.15, after=1):
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        point = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
        self._time += after - gap
        for _ in range(times):
            self._time += gap
            self._page.evaluate("window.clicked = false; onclick = () => { clicked = true }")
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                touch = {"type": kind, "touchPoints": points, "timestamp": self._time}
                self._devtools.send("Input.dispatchTouchEvent", touch)
            self._page.wait_for_function("() => clicked")


def reviews_left(page):
    return len(json.loads(stored(page)["polydle:reviews"])) - 1


def test_deleting_from_the_history(open_app):
    page = open_app("#/analyse", phone=True, init_script=HISTORY)
    finger = Finger(page)
    for latest, gap, left in [(8, 0.15, 7), (7, 0.6, 5)]:
        finger.tap(button(page, f"Remove Game {latest} from your history"), 2, gap)
        assert reviews_left(page) == left


def test_a_double_click_of_a_mouse_deletes_one_too(open_app):
    page = open_app("#/analyse", init_script=HISTORY)
    button(page, "Remove Game 8 from your history").click(trial=True)
    box = button(page, "Remove Game 8 from your history").bounding_box()
    point = {"x": box["x"] + 5, "y": box["y"] + 5, "button": "left"}
    devtools, now = page.context.new_cdp_session(page), page.evaluate("Date.now() / 1000")
    for count in (1, 2):
        for kind in ("mousePressed", "mouseReleased"):
            click = {"type": kind, "clickCount": count, "timestamp": now + count / 10}
            devtools.send("Input.dispatchMouseEvent", point | click)
    assert reviews_left(page) == len(REVIEWS) - 1


def test_removing_a_row_of_the_sheet(open_app):
    page = open_app(
        "#/solve/crane:bbbbb,moist:bbbbb,moist:bbbbb,bulky:bbbbb?strategy=quick", phone=True
    )
    finger = Finger(page)
    for left in ("moistmoistbulky", "moistbulky"):
        finger.tap(button(page, "Remove row 1"), 2)
        assert letters(page) == left


def test_a_nudge_takes_one_step(open_app, site):
    site.faults["vendor/pyodide*"] = "missing"  # These steps need no search.
    page = open_app("#/solve/crane:bybbg?nudge=1", phone=True)
    finger = Finger(page)
    for step, following in pairwise(STEPS[:4]):
        finger.tap(button(page, step), 2)
        expect(button(page, following)).to_be_visible()


def test_a_winning_enter_presses_nothing_in_the_result(open_app):
    page = open_app("#/play/classic/1/seed-a", phone=True)
    page.keyboard.type(dealt("classic/1/seed-a").answers[0])
    page.evaluate("addEventListener('click', event => { window.ignored = event.defaultPrevented })")
    Finger(page).tap(key(page, "enter"), 2)
    expect_game(page, status="won")
    assert page.evaluate("ignored")


def test_a_double_letter_and_a_tiles_colours_can_still_be_tapped_fast(open_app):
    page = open_app("#/play/classic/1/seed-a", phone=True)
    finger = Finger(page)
    finger.tap(key(page, "l"), 2, gap=0.08)
    finger.tap(key(page, "k"), after=0.08)
    finger.tap(key(page, "backspace"), 2, gap=0.08)
    assert typed(page) == "l"

    go(page, "#/solve/crane:bbbbb?strategy=quick")
    finger.tap(page.get_by_test_id("tile").first, 2, gap=0.08)
    assert colours(page).startswith("gbbbb")
