"""From the first byte to the first key, and every way of not getting there."""

import json
import re

import pytest
from player import choose
from playwright.sync_api import expect

from benchmarks.harness import wait_until_ready
from builder.files import ROOT

ANDROID = (
    "Mozilla/5.0 (Linux; Android 15; Pixel 9; wv) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Version/4.0 Chrome/140.0.7339.51 Mobile Safari/537.36"
)
APPLE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148"
IN_APP_AGENTS = {
    "Android WebView": ANDROID,
    "Facebook on Android": ANDROID + " [FB_IAB/FB4A;FBAV/530.0.0.48.74;]",
    "Instagram on Android": ANDROID + " Instagram 398.0.0.45.81 Android (35/15; 420dpi)",
    "an app that reports an old Chrome": ANDROID.replace("Chrome/140", "Chrome/78"),
    "WKWebView": APPLE,
    "Facebook on iOS": APPLE + " [FBAN/FBIOS;FBAV/530.0.0.38.104;FBSV/18.5]",
    "Instagram on iOS": APPLE + " Instagram 398.0.0.28.93 (iPhone16,1; iOS 18_5)",
    "an app that reports an old Safari": APPLE + " CriOS/140 Version/11.1.1 Safari/605.1.15",
}
PLAIN_WEB_VIEWS = ["Android WebView", "WKWebView"]


@pytest.fixture
def page(new_context):
    return new_context().new_page()


def explanation(page):
    return page.locator("#boot[data-failed]")


def test_the_first_screen_is_painted_from_html(site, new_context):
    page = new_context(java_script_enabled=False).new_page()
    page.goto(site.url)
    expect(page.get_by_role("link", name="Solve").first).to_be_visible()
    expect(page.get_by_role("link").and_(page.locator("[href^='#/play']")).first).to_be_visible()
    expect(page.locator("#unbuilt")).to_have_count(0)


def test_playing_needs_one_bundle_and_nothing_of_the_worker(site, arrive):
    site.faults["app/later.*"] = "missing"
    arrive("game").guess("crane")
    assert [name for name in site.sent if name.endswith((".bin", ".txt", ".mpy"))] == [
        path.relative_to(site.folder).as_posix() for path in site.folder.glob("app/page.*")
    ]
    assert not [name for name in site.sent if "pyodide" in name]


def test_a_screen_whose_code_did_not_come_says_so_and_can_try_again(site, open_page):
    site.faults["app/later.*"] = "missing"
    page = open_page("#/help")
    expect(page.get_by_test_id("message")).to_contain_text("could not be loaded")
    site.faults.clear()
    page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("How to play")


def test_the_page_starts_whatever_the_user_agent_says(open_page):
    for app in sorted(IN_APP_AGENTS.keys() - PLAIN_WEB_VIEWS):  # The next test starts in those.
        agent = IN_APP_AGENTS[app]
        with open_page(user_agent=agent) as page:
            assert page.evaluate("navigator.userAgent") == agent, app


@pytest.mark.parametrize("app", PLAIN_WEB_VIEWS)
def test_the_worker_starts_inside_an_app(arrive, app):
    visitor = arrive("sheet", user_agent=IN_APP_AGENTS[app])
    visitor.sees_search("ready")
    assert visitor.page.workers[0].evaluate("navigator.userAgent") == IN_APP_AGENTS[app]


def test_the_browsers_bars_take_the_colour_of_the_theme(open_page):
    page = open_page()

    def colour_once_it_matches():
        matches = """() => {
            const probe = new Option().style;
            probe.color = document.querySelector("meta[name=theme-color]").content;
            return probe.color === getComputedStyle(document.body).backgroundColor && probe.color;
        }"""
        return page.wait_for_function(matches).json_value()

    light = colour_once_it_matches()
    page.emulate_media(color_scheme="dark")
    dark = colour_once_it_matches()
    choose(page, theme="contrast")
    assert len({light, dark, colour_once_it_matches()}) == 3


@pytest.mark.parametrize(
    ("saved", "theme"),
    [(json.dumps({"theme": "dark"}), "dark"), ('{"theme": "plaid"}', "auto"), ("{oops", "auto")],
)
def test_the_theme_is_set_before_python_starts(site, page, saved, theme):
    site.faults["*micropython.wasm"] = "stall"
    page.add_init_script(f"localStorage.setItem('polydle:settings', {json.dumps(saved)})")
    page.goto(site.url + "#/solve", wait_until="domcontentloaded")
    expect(page.locator(f"html[data-theme={theme}][data-deep]:not([data-ready])")).to_have_count(1)


@pytest.mark.parametrize(
    ("file", "fault"),
    [
        ("*/core-*.js", "missing"),
        ("*micropython.js", "missing"),
        ("*micropython.wasm", "missing"),
        ("*micropython.wasm", "cut"),
        ("app/page.*", "missing"),
        ("app/page.*", "cut"),
    ],
)
def test_a_failed_boot_is_explained_and_mends_when_the_network_returns(
    site, page, troubles, file, fault
):
    site.faults[file] = fault
    page.goto(site.url)
    expect(explanation(page)).to_contain_text("could not start")
    expect(explanation(page)).to_be_visible()

    site.faults.clear()
    with page.expect_navigation():
        page.evaluate("dispatchEvent(new Event('online'))")
    wait_until_ready(page)
    troubles.clear()


def test_a_stalled_boot_says_so(site, page):
    site.faults["*micropython.wasm"] = "stall"
    page.clock.install()
    page.goto(site.url, wait_until="domcontentloaded")
    page.clock.run_for(21_000)
    expect(page.locator("#boot")).to_contain_text("Still loading")


def test_missing_webassembly_is_explained(site, page):
    page.add_init_script("delete globalThis.WebAssembly")
    page.goto(site.url)
    expect(explanation(page)).to_contain_text("needs WebAssembly")


def test_an_old_browser_is_told_the_versions_that_the_docs_give(site, page):
    page.add_init_script("delete globalThis.DecompressionStream")
    page.goto(site.url)
    docs = (ROOT / "docs/deployment.md").read_text(encoding="utf-8")
    oldest = re.findall(r"^\| (Chrome|Firefox|Safari)\b[^|]*\| ([\d.]+) \|", docs, re.MULTILINE)
    assert len(oldest) == 3
    for browser, version in oldest:
        expect(explanation(page)).to_contain_text(f"{browser} {version}")


def test_opening_the_built_page_as_a_file_is_explained(browser, site_folder):
    with browser.new_page() as page:
        page.goto((site_folder / "index.html").as_uri())
        expect(explanation(page)).to_contain_text("python3 build.py serve")
        expect(explanation(page)).to_be_visible()


def test_opening_the_unbuilt_page_is_explained(browser):
    with browser.new_page() as page:
        page.goto((ROOT / "index.html").as_uri())
        expect(page.locator("#unbuilt")).to_contain_text("build.py")
        expect(page.locator("#unbuilt")).to_be_visible()


def test_the_policy_refuses_injected_scripts(open_page, troubles):
    page = open_page()
    page.evaluate("""() => document.body.append(
        Object.assign(document.createElement("script"), { textContent: "window.ran = true" })
    )""")
    assert page.evaluate("window.ran") is None
    troubles.clear()


def test_the_guard_turns_exceptions_into_values(open_page):
    outcomes = open_page().evaluate("""() => [
        polydleGuard.invoke(JSON, "parse", "{"),
        polydleGuard.invoke(JSON, "parse", "0"),
        polydleGuard.invoke(localStorage, "getItem", "absent"),
        polydleGuard.read(null, "anything"),
    ]""")
    assert outcomes == [[False, "SyntaxError"], [True, 0], [True], [False, "TypeError"]]
