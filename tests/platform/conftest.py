"""What a visitor does, for tests that are about the platform and not about the screens."""

import subprocess
import sys

import pytest
from hatchling.builders.wheel import WheelBuilder
from playwright.sync_api import expect
from pseudo import pseudo_catalogue

from benchmarks.harness import wait_until_ready
from builder import assets, runtimes
from builder.files import ROOT
from builder.site import build_site

SAVE_DATA = "Object.defineProperty(navigator, 'connection', { value: { saveData: true } })"
CHECKSUMS = """urls => Promise.all(urls.map(async url => {
    const content = await (await fetch(url, { cache: "no-store" })).arrayBuffer();
    return [...new Uint8Array(await crypto.subtle.digest("SHA-256", content))];
}))"""


class Visitor:
    GAME = "#/play/classic/4/seed-platform"
    # Not an empty sheet, whose suggestions need no worker.
    SHEET = "#/solve/crane:bybbg?strategy=best"

    def __init__(self, page):
        self.page = page
        self.game = page.get_by_test_id("game")
        self.suggestions = page.get_by_test_id("suggestions")

    def go(self, fragment):
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)

    def reload(self):
        self.page.reload()
        wait_until_ready(self.page)

    def guess(self, word):
        before = int(self.game.get_attribute("data-guesses"))
        self.page.keyboard.type(word + "\n")
        self.has_guessed(before + 1)

    def has_guessed(self, count):
        expect(self.game).to_have_attribute("data-guesses", str(count))

    def sees_search(self, state):
        expect(self.suggestions).to_have_attribute("data-state", state, timeout=60_000)
        expect(self.page.get_by_test_id("suggestion").first).to_be_visible()

    def sees_offline(self, state):
        expect(self.page.locator("html")).to_have_attribute("data-offline", state, timeout=60_000)

    def release(self):
        return self.page.evaluate("JSON.parse(document.getElementById('release').textContent).id")

    def cached(self):
        return self.page.evaluate("""async () => {
            const cache = await caches.open((await caches.keys())[0]);
            return (await cache.keys()).map(request => request.url);
        }""")

    def checksums(self, urls):
        """The SHA-256 of what the page gets when it fetches each address."""
        return self.page.evaluate(CHECKSUMS, urls)

    def reconnect(self):
        self.page.evaluate("dispatchEvent(new Event('online'))")

    def second_tab(self, url):
        tab = self.page.context.new_page()
        tab.goto(url)
        wait_until_ready(tab)
        return Visitor(tab)


@pytest.fixture
def arrive(open_page):
    """Opens `home`, `game` or `sheet` in a fresh profile."""

    def arrive_at(screen, save_data=False, **options):
        if save_data:
            options["init_script"] = SAVE_DATA
        fragment = {"home": "", "game": Visitor.GAME, "sheet": Visitor.SHEET}[screen]
        return Visitor(open_page(fragment, **options))

    return arrive_at


# The fixtures below build again. Each asks for `site_folder`, whose build fills the cache.


def build_with_extra_file(folder, *steps):
    with pytest.MonkeyPatch.context() as patch:
        for module, step in steps:
            files = getattr(module, step)() | {"news.txt": b"A new release"}
            patch.setattr(module, step, files.copy)
        build_site(folder)
    return folder


@pytest.fixture(scope="session")
def new_code(tmp_path_factory, site_folder):
    """A later release, in which only our own code has changed."""
    steps = (assets, "page_files"), (assets, "worker_files")
    return build_with_extra_file(tmp_path_factory.mktemp("new-code"), *steps)


@pytest.fixture(scope="session")
def new_runtime(tmp_path_factory, site_folder):
    return build_with_extra_file(tmp_path_factory.mktemp("new-runtime"), (runtimes, "pyodide"))


@pytest.fixture(scope="session")
def new_wording(tmp_path_factory, site_folder):
    """A later release than `made_up_folder`, in which one Spanish message has changed."""
    folder, catalogue = tmp_path_factory.mktemp("new-wording"), pseudo_catalogue()
    catalogue["Settings"].string = "Ajustes"
    build_site(folder, {"es": catalogue, "fr": catalogue})
    return folder


@pytest.fixture(scope="session")
def installed(tmp_path_factory, site_folder):
    """The folder into which pip has installed the wheel."""
    folder = tmp_path_factory.mktemp("installed")
    (wheel,) = WheelBuilder(str(ROOT)).build(directory=str(folder), versions=["standard"])
    install = ["install", "--no-index", "--no-deps", "--quiet", "--target", folder / "lib", wheel]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    return folder / "lib"
