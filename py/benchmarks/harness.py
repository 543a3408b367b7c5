"""Building the site, serving it and opening it in Chromium, for benchmarks and tests.

with served_site() as host, chromium() as browser:
    page = browser.new_context(**DESKTOP, service_workers="block").new_page()
    visit(page, host.url + "#/solve")
"""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.host import Host
from builder.environment import find_chromium
from builder.site import build_site

DESKTOP: dict[str, Any] = {"viewport": {"width": 1280, "height": 800}}
PHONE: dict[str, Any] = {
    "viewport": {"width": 360, "height": 640},
    "has_touch": True,
    "is_mobile": True,
}


@contextmanager
def served_site() -> Iterator[Host]:
    """Builds the site, and serves it for as long as the context lasts."""
    with tempfile.TemporaryDirectory() as scratch:
        build_site(Path(scratch))
        host = Host(Path(scratch))
        try:
            yield host
        finally:
            host.stop()


@contextmanager
def chromium(*flags: str, program: str | None = None) -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program or find_chromium(), args=flags)
        try:
            yield browser
        finally:
            browser.close()


def visit(page: Page, url: str) -> None:
    page.goto(url)
    wait_until_ready(page)


def wait_until_ready(page: Page) -> None:
    """Wait until the page takes input, or say why it never will."""
    page.wait_for_selector("html[data-ready], #boot[data-failed]", state="attached")
    if not page.locator("html[data-ready]").count():
        raise RuntimeError(f"The page did not start: {page.text_content('#boot')}")


def throttle(page: Page, cpu: float = 1, megabits: float = 0, latency_ms: float = 0) -> None:
    """Slow the page's processor by a factor, and its network to a rate."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": cpu})
    if megabits:
        rate = megabits * 1e6 / 8
        devtools.send("Network.enable")
        devtools.send(
            "Network.emulateNetworkConditions",
            {
                "offline": False,
                "latency": latency_ms,
                "downloadThroughput": rate,
                "uploadThroughput": rate,
            },
        )
