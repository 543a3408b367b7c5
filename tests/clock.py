"""Playwright's clock, made fit for MicroPython, and waiting for things rather than for a time."""

import pytest

# Playwright numbers its timers from 10^12. MicroPython keeps only 32 bits of such a number, so
# Python could never clear a timer, and each watchdog would tick on for good.
SMALL_TIMER_IDS = """() => {
    for (const kind of ["Timeout", "Interval"]) {
        const [set, clear, ids] = [window[`set${kind}`], window[`clear${kind}`], [undefined]];
        window[`set${kind}`] = (...args) => ids.push(set(...args)) - 1;
        window[`clear${kind}`] = (id) => clear(ids[id]);
    }
}"""


def install_clock(page):
    """`page.clock.install()` for a loaded page that has no timer waiting to be cleared."""
    page.clock.install()
    page.evaluate(SMALL_TIMER_IDS)


def wait_until(page, condition, clock_step=0):
    """Poll from outside the page, whose own timers may be under the test's control."""
    for _ in range(600):
        if condition():
            return
        if clock_step:
            page.clock.run_for(clock_step)
        page.wait_for_timeout(100)
    pytest.fail("The page never got there.")
