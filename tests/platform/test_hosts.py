"""Hosts that type, refuse or redirect files in their own way, and a port that changes hands."""

from pathlib import PurePosixPath

import pytest
from playwright.sync_api import expect

from benchmarks.harness import visit
from builder.environment import find_chromium
from builder.files import read_files, write_files

WELL_KNOWN = {".bin", ".css", ".html", ".js", ".json", ".png", ".svg", ".txt", ".wasm", ".zip"}


@pytest.fixture
def player(arrive):
    """Opens a game, makes a guess, and waits until the game would work offline."""

    def start():
        visitor = arrive("game", service_workers="allow", save_data=True)
        visitor.guess("crane")
        visitor.sees_offline("saving-data")
        return visitor

    return start


def test_every_file_is_of_a_kind_that_any_host_knows(site_folder):
    kinds = {PurePosixPath(name).suffix for name in read_files(site_folder, "**/*")}
    assert kinds <= WELL_KNOWN


def test_a_host_that_knows_neither_mjs_nor_py_serves_it_all(site, arrive):
    site.faults |= {"*.mjs": "untyped", "*.py": "missing"}
    visitor = arrive("sheet", service_workers="allow")
    visitor.sees_search("ready")
    visitor.sees_offline("ready")


@pytest.mark.parametrize("redirect", [{"": "index.html"}, {"index.html": ""}], ids=str)
def test_later_visits_work_where_the_page_is_redirected(site, player, redirect):
    site.redirects = redirect
    visitor = player()
    for name in ("", "index.html"):
        visitor.second_tab(site.url + name + visitor.GAME).has_guessed(1)
        site.stop()
    visitor.reload()
    visitor.has_guessed(1)


@pytest.mark.parametrize(
    "manifest", [None, '{"name": "Mine"}', "<h1>Mine</h1>"], ids=["none", "its own", "catch-all"]
)
def test_another_project_gets_the_port_and_the_saves_wait(
    site, site_folder, player, tmp_path, manifest
):
    visitor = player()
    page = visitor.page
    theirs = {"index.html": "<h1>Mine</h1>", "sw.js": "// mine", "manifest.json": manifest}
    write_files(tmp_path, {name: text.encode() for name, text in theirs.items() if text})
    site.folder = tmp_path

    page.reload()
    expect(page.get_by_role("heading")).to_have_text("Mine")
    read = "name => fetch(name).then(file => file.ok ? file.text() : null)"
    assert {name: page.evaluate(read, name) for name in theirs} == theirs
    assert page.evaluate("navigator.serviceWorker.getRegistrations()") == []
    assert page.evaluate("caches.keys()") == []

    page.goto("about:blank")
    site.folder = site_folder
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    visit(page, site.url + visitor.GAME)
    visitor.has_guessed(1)
    visitor.sees_offline("saving-data")


def test_a_failing_server_and_a_silent_one_still_get_polydle(site, player):
    visitor = player()
    for fault in ("error", "stall"):
        site.faults["*"] = fault
        visitor.reload()
        visitor.has_guessed(1)


def test_a_site_on_the_web_never_steps_aside(site, browser):
    """There, a page that is not ours is a network's sign-in page, or a host having a bad day."""
    url = site.url.replace("127.0.0.1", "polydle.test")
    flags = [
        "--host-resolver-rules=MAP polydle.test 127.0.0.1",
        f"--unsafely-treat-insecure-origin-as-secure={url}",
    ]
    with browser.browser_type.launch(executable_path=find_chromium(), args=flags) as other:
        page = other.new_page()
        visit(page, url)
        page.wait_for_selector("html[data-offline=ready]", state="attached")
        for fault in ("wrong", "missing"):
            site.faults["*"] = fault
            page.goto("about:blank")
            visit(page, url)
            assert page.evaluate("navigator.serviceWorker.controller !== null")
