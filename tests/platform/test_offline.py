"""Working offline, with the server really stopped."""

from collections import Counter
from fnmatch import fnmatch
from hashlib import sha256

import pytest
from clock import wait_until
from playwright.sync_api import expect

from builder.environment import find_chromium
from builder.files import read_files


def runtime_files(site):
    return [name for name in site.sent if "pyodide" in name]


def times_asked(site, pattern):
    return sum(fnmatch(name, pattern) for name in site.asked)


def test_a_visitor_who_only_played_can_play_and_solve_offline(site, arrive):
    visitor = arrive("game", service_workers="allow")
    visitor.guess("crane")
    visitor.sees_offline("ready")
    assert not visitor.page.workers

    site.stop()
    visitor.page.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")
    visitor.reload()
    visitor.has_guessed(1)
    visitor.guess("moist")
    visitor.go(visitor.SHEET)
    visitor.sees_search("ready")
    visitor.sees_offline("ready")


def test_every_address_of_the_page_works_offline(site, arrive):
    visitor = arrive("home", service_workers="allow", save_data=True)
    visitor.sees_offline("saving-data")
    site.stop()
    for ending in ("", "index.html", "?from=chat#/solve"):
        assert visitor.second_tab(site.url + ending).release() == visitor.release()


@pytest.mark.parametrize("screen", ["game", "sheet"])
def test_nothing_is_downloaded_twice(site, arrive, screen):
    visitor = arrive(screen, service_workers="allow")
    visitor.sees_offline("ready")
    if screen == "sheet":
        visitor.sees_search("ready")
    visitor.reload()
    visitor.go(visitor.SHEET)
    visitor.sees_search("ready")
    sent = Counter(site.sent)
    sent["manifest.json"] -= 1  # on loopback, the reload asked whose port this is
    assert sent.keys() >= {"index.html", "sw.js", "licences.txt"}
    assert [name for name, times in sent.items() if times > 1] == []


def test_playing_works_offline_as_soon_as_the_small_part_is_cached(site, arrive):
    site.faults["vendor/pyodide*"] = "stall"
    visitor = arrive("game", service_workers="allow")
    visitor.sees_offline("play")
    site.stop()
    visitor.reload()
    visitor.guess("crane")
    visitor.go(visitor.SHEET)
    visitor.sees_search("failed")


def test_save_data_holds_the_big_part_back_until_it_is_asked_for(site, arrive):
    visitor = arrive("home", service_workers="allow", save_data=True)
    visitor.sees_offline("saving-data")
    assert runtime_files(site) == []
    visitor.page.get_by_role("button", name="Download it now").click()
    visitor.sees_offline("ready")


def test_a_connection_that_drops_in_the_big_part_resumes(site, arrive):
    site.faults["*stdlib.bin"] = "stall"
    visitor = arrive("game", service_workers="allow")
    wait_until(visitor.page, lambda: times_asked(site, "*stdlib.bin"))
    site.stop()
    visitor.guess("crane")
    visitor.sees_offline("play")

    site.faults.clear()
    site.start()
    visitor.reconnect()
    visitor.sees_offline("ready")
    assert len(runtime_files(site)) == len(set(runtime_files(site)))


@pytest.mark.parametrize(
    ("file", "fault"), [("sw.js", "cut"), ("app/search.*", "cut"), ("app/search.*", "wrong")]
)
def test_a_connection_that_drops_in_the_small_part_resumes(site, arrive, file, fault):
    site.faults[file] = fault
    visitor = arrive("game", service_workers="allow")
    visitor.guess("crane")
    wait_until(visitor.page, lambda: times_asked(site, file) >= 2)  # It failed, and is retried.
    visitor.sees_offline("none")

    site.faults.clear()
    visitor.reconnect()
    visitor.sees_offline("ready")
    site.stop()
    solver = read_files(site.folder, "app/loader.*", "app/search.*", "app/worker.*", "vendor/*/*")
    assert visitor.checksums([*solver]) == [[*sha256(file).digest()] for file in solver.values()]


def test_home_says_that_it_works_offline_and_an_emptied_cache_is_filled_again(site, arrive):
    visitor = arrive("home", service_workers="allow")
    visitor.sees_offline("ready")
    expect(visitor.page.get_by_text("Ready to work offline")).to_be_visible()
    files = sorted(visitor.cached())
    visitor.page.evaluate("caches.keys().then(names => caches.delete(names[0]))")
    visitor.reload()
    visitor.sees_offline("ready")
    assert sorted(visitor.cached()) == files


def test_full_storage_is_not_called_ready_and_the_solver_still_works(arrive):
    full = """if (window.Cache) {
        Cache.prototype.put = async () => { throw new DOMException("", "QuotaExceededError") };
    }"""
    visitor = arrive("sheet", service_workers="allow", init_script=full)
    visitor.sees_search("ready")
    visitor.sees_offline("play")


def test_a_browser_without_service_workers_or_caches_still_solves(arrive):
    plain_http = """
        delete Navigator.prototype.serviceWorker;
        delete Crypto.prototype.randomUUID;
        delete window.caches;
    """
    visitor = arrive("sheet", service_workers="allow", init_script=plain_http)
    visitor.sees_search("ready")
    visitor.sees_offline("unavailable")


def test_chromium_finds_the_site_installable(site, browser, tmp_path):
    launch = browser.browser_type.launch_persistent_context  # a private profile never installs
    with launch(tmp_path, executable_path=find_chromium()) as profile:
        page = profile.pages[0]
        page.goto(site.url)
        devtools = profile.new_cdp_session(page)
        assert devtools.send("Page.getAppManifest")["errors"] == []
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
