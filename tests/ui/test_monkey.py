"""Seeded random input on each screen: drawing raises no error, and memory levels off."""

from pathlib import Path

import pytest
from examples import COMMON, dealt
from player import go, reload
from playwright.sync_api import expect

from benchmarks.memory import WATCH_MEMORY, page_memory

MONKEY = Path(__file__).with_name("monkey.js").read_text(encoding="utf-8").rstrip(";\n")
SCREENS = [
    "#/",
    "#/play/classic/40/seed-a",
    "#/play/perfect/4/seed-a",
    "#/solve/crane:bybbg",
    "#/review/solve/crane:bybbg",
    "#/stats",
    "#/help",
]
STEPS_A_SCREEN = 100
GARBAGE_A_STEP = 2500
"""Bytes. It is not 0, because the garbage that awaits MicroPython's collector varies."""


@pytest.mark.slow
def test_random_use(open_page):
    page = open_page("#/help", phone=True, init_script=WATCH_MEMORY)
    words = [*COMMON[::200], *dealt("classic/40/seed-a").answers]

    def tour(number):
        for seed, link in enumerate(SCREENS, start=number * len(SCREENS)):
            go(page, link)
            expect(page.locator("html")).to_have_attribute("data-showing", screen_of(link))
            options = {"seed": seed, "steps": STEPS_A_SCREEN, "home": link, "words": words}
            page.evaluate(MONKEY, options)
        return page_memory(page)

    tour(1)
    reload(page)  # The next tour draws what the first one saved.
    settled, final = tour(2), tour(3)
    assert final.heaps < settled.heaps + GARBAGE_A_STEP * STEPS_A_SCREEN * len(SCREENS)
    assert final.python <= 2 * settled.python < 150e6


def screen_of(link):
    return link.split("/")[1] or "home"
