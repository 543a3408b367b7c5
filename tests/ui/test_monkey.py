"""5,000 seeded random actions on each screen: no uncaught error, and memory levels off."""

from pathlib import Path

import pytest
from examples import COMMON, dealt
from player import go, reload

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


@pytest.mark.parametrize("link", SCREENS)
def test_random_use(open_page, link):
    page = open_page(link, phone=True, init_script=WATCH_MEMORY)
    words = [*COMMON[::200], *dealt("classic/40/seed-a").answers]

    def run(seed, steps):
        page.evaluate(MONKEY, {"seed": seed, "steps": steps, "home": link, "words": words})

    for seed in range(1, 5):
        run(seed, 250)
        reload(page)
        if not page.url.endswith(link):
            go(page, link)
    run(5, 2000)
    settled = page_memory(page)
    run(6, 2000)
    final = page_memory(page)
    assert final.heaps < settled.heaps + 5e6  # Garbage awaiting MicroPython's collector varies.
    assert final.python <= 2 * settled.python < 150e6
