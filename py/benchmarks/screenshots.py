"""Retakes the pictures in docs/images: `python3 build.py bench screenshots`."""

import re

from playwright.sync_api import Browser, Page

from benchmarks.harness import DESKTOP, PHONE, chromium, served_site, visit
from builder.files import ROOT
from polydle.game.dealing import Deal, deal
from polydle.game.puzzle import parse_puzzle
from polydle.words.builtin import load_dictionary

_MOTION_MS = 2000
_PHONE = PHONE | {"viewport": {"width": 390, "height": 664}}
"""What a common phone's browser leaves for the page."""


class Camera:
    """Opens pages to photograph, each in a fresh profile."""

    def __init__(self, browser: Browser, url: str) -> None:
        self._browser, self._url = browser, url

    def open(self, fragment: str, phone: bool = True, dark: bool = False) -> Page:
        context = self._browser.new_context(
            **(_PHONE if phone else DESKTOP),
            color_scheme="dark" if dark else "light",
        )
        page = context.new_page()
        visit(page, self._url + fragment)
        page.wait_for_selector('html[data-offline="ready"]')
        return page

    def game(self, key: str, phone: bool = True, dark: bool = False) -> tuple[Page, Deal]:
        return self.open("#/play/" + key, phone, dark), deal(parse_puzzle(key), load_dictionary())


def _play(page: Page, *words: str) -> None:
    page.keyboard.type("".join(word + "\n" for word in words))


def _save(page: Page, name: str) -> None:
    page.wait_for_timeout(_MOTION_MS)
    page.screenshot(path=ROOT / "docs" / "images" / f"{name}.png")


def _games(camera: Camera) -> None:
    page, dealt = camera.game("classic/32/seed-tea", phone=False)
    _play(page, "crane", "moist", *dealt.answers[5:26:7])
    page.keyboard.type(dealt.answers[2][:3])
    _save(page, "desktop")
    page, dealt = camera.game("classic/4/seed-tea")
    _play(page, "crane", "moist", "bulgy", dealt.answers[1])
    page.keyboard.type(dealt.answers[2][:3])
    _save(page, "game")
    page, dealt = camera.game("classic/32/seed-tea", dark=True)
    _play(page, "crane", "moist", *dealt.answers[4:26:7])
    _save(page, "many")
    page, dealt = camera.game("perfect/4/seed-tea")
    _play(page, "", "house", "melon", "light")
    page.get_by_text("Review and more").click()
    page.get_by_test_id("result").get_by_text(re.compile(r"Skill \d")).wait_for()
    _save(page, "perfect")


def _coach(camera: Camera) -> None:
    page, dealt = camera.game("classic/4/seed-tea")
    _play(page, "crane", "moist")
    page.keyboard.type("?")
    for step in ("Words left", "Suggest a guess"):
        page.get_by_role("button", name=step).click()
    page.wait_for_selector('[data-testid="hints"] [aria-busy="false"]')
    _save(page, "hints")
    _play(page, "bulgy", *dealt.answers)
    _save(page, "result")
    page.get_by_text("Review and more").click()
    page.get_by_role("link", name="Review").click()
    page.wait_for_selector('[data-testid="review"][data-state="ready"]')
    _save(page, "review")


def _solver(camera: Camera) -> None:
    page = camera.open("#/solve/crane:bybbg", phone=False)
    page.wait_for_selector('[data-testid="suggestions"][data-state="ready"]')
    _save(page, "solver")
    page = camera.open("#/solve/crane:bbbby,moist:bgbby?nudge=1")
    for _ in range(4):
        page.get_by_test_id("nudge").get_by_role("button").first.click()
    _save(page, "nudge")


if __name__ == "__main__":
    with served_site() as host, chromium() as launched:
        for scene in (_games, _coach, _solver):
            scene(Camera(launched, host.url))
