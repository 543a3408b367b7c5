"""A fixed number of seeded random actions on each screen: no error, and memory levels off."""

from pathlib import Path

import pytest
from examples import COMMON, dealt
from player import go, reload

from benchmarks.memory import WATCH_MEMORY, page_memory

MONKEY = Path(__file__).with_name("monkey.js").read_text(encoding="utf-8").rstrip(";\n")
SOLVER = "#/solve/crane:bybbg"
STEPS = 5000
SOLVER_STEPS = 1000
"""Nearly every action there is an edit that starts a search, so each costs several times more."""
SCREENS = [
    "#/",
    "#/play/classic/40/seed-a",
    "#/play/perfect/4/seed-a",
    SOLVER,
    "#/review/solve/crane:bybbg",
    "#/stats",
    "#/help",
]


@pytest.mark.parametrize("link", SCREENS)
def test_random_use(open_page, link):
    page = open_page(link, phone=True, init_script=WATCH_MEMORY)
    words = [*COMMON[::200], *dealt("classic/40/seed-a").answers]

    all_steps = SOLVER_STEPS if link == SOLVER else STEPS

    def run(seed, share):
        steps = round(share * all_steps)
        page.evaluate(MONKEY, {"seed": seed, "steps": steps, "home": link, "words": words})

    for seed in range(1, 5):
        run(seed, 0.05)
        reload(page)
        if not page.url.endswith(link):
            go(page, link)
    run(5, 0.4)
    settled = page_memory(page)
    run(6, 0.4)
    final = page_memory(page)
    # Garbage awaiting MicroPython's collector varies.
    assert final.heaps < settled.heaps + 1000 * all_steps
    assert final.python <= 2 * settled.python < 150e6
