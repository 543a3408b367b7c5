"""The browser's real storage, tabs, files and clock, and how they go wrong."""

import json
from pathlib import Path

from examples import dealt
from player import (
    FILL_STORAGE,
    button,
    choose,
    choose_file,
    dialog,
    expect_figure,
    expect_game,
    expect_message,
    go,
    link,
    play,
    reload,
    stored,
)
from playwright.sync_api import expect

from benchmarks.harness import visit

PUZZLE = "classic/2/seed-a"
LINK, SAVE = "#/play/" + PUZZLE, "polydle:game:" + PUZZLE
FIXTURE = Path(__file__).parents[1] / "fixtures/export-v1.json"
BLOCKED = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("", "SecurityError") }})"""


def test_blocked_storage_falls_back_on_memory_and_can_be_exported(open_app):
    page = open_app(LINK, init_script=BLOCKED)
    play(page, "crane")
    expect_message(page, "blocked or full")
    button(page, "Dismiss this notice").click()
    go(page, "#/")
    page.go_back()
    expect_game(page, guesses=1)
    button(page, "Settings").click()
    expect(dialog(page).get_by_role("definition")).to_contain_text(["Never", "Blocked or full"])
    with page.expect_download() as download:
        button(page, "Export").click()
    assert "crane" in Path(download.value.path()).read_text()


def test_full_storage_warns_and_recovers(open_app):
    page = open_app(LINK)
    play(page, "crane")
    page.evaluate(FILL_STORAGE)
    play(page, "moist")
    expect_message(page, "blocked or full")
    page.evaluate("localStorage.removeItem('other0')")
    page.wait_for_function("key => localStorage[key].includes('moist')", arg=SAVE)
    expect(page.get_by_test_id("message")).not_to_contain_text("blocked or full")


def test_storage_full_of_games_is_exported_in_steps_and_can_be_freed(open_app):
    page = open_app("#/play/classic/2000/seed-0")
    play(page, "crane")
    go(page, "#/")
    games = page.evaluate(
        """() => {
            const name = (n) => "polydle:game:classic/2000/seed-" + n;
            for (let n = 1; ; n++) {
                try { localStorage.setItem(name(n), localStorage[name(0)]) } catch { return n }
            }
        }"""
    )
    button(page, "Settings").click()
    with page.expect_download() as download:
        said = button(page, "Export").evaluate(
            """(control) => {
                control.click();
                return document.querySelector("[data-testid=message]").textContent;
            }"""
        )
    assert said == "Exporting…"  # The click returned long before the file was ready.
    assert len(json.loads(Path(download.value.path()).read_text())["entries"]) == games
    button(page, f"Delete {games} unfinished games").click()
    button(page, "Delete").click()
    expect_message(page, f"Deleted {games}")
    assert not [key for key in stored(page) if ":game:" in key]


def test_a_phone_imports_a_file_and_exports_through_the_share_sheet(open_app):
    script = """navigator.canShare = () => true;
        navigator.share = async ({files}) => { window.shared = await files[0].text() }"""
    page = open_app(phone=True, init_script=script)
    button(page, "Settings").tap()
    choose_file(page.get_by_label("File to import"), b"\xff\x00PK")
    expect_message(page, "no Polydle export")
    with page.expect_file_chooser() as chooser:
        button(page, "Import").click()
    chooser.value.set_files(FIXTURE)
    expect_message(page, "Imported 3 games. Added 2 results")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    facts = dialog(page).get_by_role("definition")
    expect(facts).to_contain_text(["", "Not persistent"])
    before = facts.first.inner_text()
    button(page, "Export").click()
    expect(facts.first).not_to_have_text(before)
    assert "perfect/2/2026-12-25" in page.evaluate("shared")


def test_two_tabs_share_a_game_its_result_and_the_settings(open_app, site):
    first, second = dealt(PUZZLE).answers
    asking = "if (isSecureContext) navigator.storage.persist = async () => { window.asked = true }"
    one = open_app(LINK, init_script=asking)
    other = one.context.new_page()
    visit(other, site.url + LINK)
    play(other, first)
    expect_game(one, guesses=1, left=1)
    play(one, second)
    expect_game(other, status="won", guesses=2)
    assert one.evaluate("asked")
    choose(other, theme="dark")
    expect(one.locator("html")).to_have_attribute("data-theme", "dark")

    results = "polydle:results:classic/2"
    other.evaluate("key => { localStorage[key] = 'version 1\\nseed-b/1/7/9/0/0\\n' }", results)
    one.wait_for_function("key => /seed-b.*seed-a/s.test(localStorage[key])", arg=results)


def test_the_date_is_the_local_one_and_a_race_runs_on_wall_time(new_context, site):
    page = new_context().new_page()
    devtools = page.context.new_cdp_session(page)

    def travel(zone, moment):
        devtools.send("Emulation.setTimezoneOverride", {"timezoneId": zone})
        page.clock.set_fixed_time(moment)

    travel("Europe/Berlin", "2022-03-29T00:30+02:00")  # Both moments are in daylight saving time.
    visit(page, site.url + "#/play/classic/1")
    play(page, *dealt("classic/1/2022-03-29").answers)
    expect_game(page, status="won")
    travel("America/New_York", "2026-07-02T00:30-04:00")
    expect_message(page, "new puzzle")
    link(page, "Play today's").click()
    expect_game(page, guesses=0)
    play(page, *dealt("classic/1/2026-07-02").answers)
    expect_game(page, status="won")
    travel("America/Los_Angeles", "2026-07-02T00:30-04:00")
    expect_message(page, "The date went back")

    go(page, "#/stats")
    overview = page.get_by_role("heading", name="Statistics").element_handle()
    link(page, "Stats").click()  # A link to where the player is opens it afresh, for a new day.
    expect_figure(page, "Played", "2")
    assert not overview.evaluate("heading => heading.isConnected")

    go(page, "#/play/speed/2/seed-a")
    page.keyboard.type("c")
    page.clock.set_fixed_time("2026-07-02T00:31-04:00")
    expect(page.get_by_test_id("timer")).to_have_text("1:00.00")
    page.clock.set_fixed_time("2026-07-02T00:32-04:00")
    reload(page)
    expect(page.get_by_test_id("timer")).to_have_attribute("data-seconds", "120")
