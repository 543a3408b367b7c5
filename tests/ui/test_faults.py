"""Storage, clocks, tabs and links going wrong. The player is told, and loses nothing."""

import json
from pathlib import Path

import pytest
from examples import dealt
from player import (
    FILL_STORAGE,
    board,
    button,
    expect_game,
    expect_message,
    go,
    letters,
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


@pytest.fixture
def open_at(new_context, site):
    """Opens a page whose clock stands at a moment, in a time zone."""

    def open_page(fragment, moment, zone="UTC"):
        page = new_context(timezone_id=zone).new_page()
        page.clock.set_fixed_time(moment)
        visit(page, site.url + fragment)
        return page

    return open_page


def import_file(page, file):
    page.get_by_role("button", name="Settings").click()
    page.locator("input[type=file]").set_input_files(file)


def test_blocked_storage_falls_back_on_memory(open_page, tmp_path):
    page = open_page(LINK, init_script=BLOCKED)
    play(page, "crane")
    expect_message(page, "blocked or full")
    go(page, "#/")
    page.go_back()
    expect_game(page, guesses=1)
    page.get_by_role("button", name="Settings").click()
    with page.expect_download() as download:
        button(page, "Export").click()
    assert "crane" in Path(download.value.path()).read_text()


def test_full_storage_warns_and_recovers(open_page):
    page = open_page(LINK)
    play(page, "crane")
    page.evaluate(FILL_STORAGE)
    play(page, "moist")
    expect_message(page, "blocked or full")
    page.evaluate("localStorage.removeItem('other0')")
    page.wait_for_function("key => localStorage[key].includes('moist')", arg=SAVE)
    expect(page.get_by_test_id("message")).not_to_contain_text("blocked or full")
    reload(page)
    expect_game(page, guesses=2)


def test_a_tab_that_could_not_save_does_not_erase_anothers_result(open_page, site):
    def win(page, seed):
        go(page, "#/play/classic/1/seed-" + seed)
        play(page, *dealt("classic/1/seed-" + seed).answers)

    one = open_page()
    other = one.context.new_page()
    visit(other, site.url)
    one.evaluate(FILL_STORAGE)
    win(one, "a")
    other.evaluate("localStorage.removeItem('other0')")
    win(other, "b")
    one.wait_for_function("localStorage['polydle:results:classic/1']?.includes('seed-b')")
    win(one, "c")
    assert stored(one)["polydle:results:classic/1"].count("seed-") == 3


def test_storage_full_of_games_is_exported_in_steps_and_can_be_freed(open_page):
    page = open_page("#/play/classic/2000/seed-0")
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
    page.get_by_role("button", name="Settings").click()
    with page.expect_download() as download:
        said = page.evaluate(
            """() => {
                document.querySelector("[data-action=export]").click();
                return document.querySelector("[data-testid=message]").textContent;
            }"""
        )
    assert said == "Exporting…"  # The click returned long before the file was ready.
    assert len(json.loads(Path(download.value.path()).read_text())["entries"]) == games
    button(page, f"Delete {games} unfinished games").click()
    button(page, "Delete").click()
    expect_message(page, f"Deleted {games}")
    assert not [key for key in stored(page) if ":game:" in key]


def test_one_unfinished_game_is_deleted_from_home(open_page):
    page = open_page(LINK)
    play(page, "crane")
    go(page, "#/")
    button(page, "Delete Classic 2, Practice").click()
    button(page, "Delete").click()
    expect(page.get_by_role("heading", name="Carry on")).to_be_hidden()
    assert SAVE not in stored(page)


def test_a_phone_exports_through_the_share_sheet(open_page):
    script = """navigator.canShare = () => true;
        navigator.share = async ({files}) => { window.shared = await files[0].text() }"""
    page = open_page(LINK, phone=True, init_script=script)
    play(page, "crane")
    page.get_by_role("button", name="Settings").tap()
    expect(page.locator(".facts")).to_contain_text("Never")
    expect(page.locator(".facts")).to_contain_text("Not persistent")
    button(page, "Export").tap()
    expect(page.locator(".facts")).not_to_contain_text("Never")
    assert "crane" in page.evaluate("shared")


def test_what_an_old_tab_set_aside_is_back_at_the_next_visit(open_page):
    page = open_page(LINK)
    play(page, "crane")
    go(page, "#/help")
    page.evaluate(
        """key => {
            localStorage[key.replace(":", ":aside:1:")] = localStorage[key];
            delete localStorage[key];
        }""",
        SAVE,
    )
    go(page, LINK)
    expect_game(page, guesses=1)


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda text: text[:40], "is damaged"),
        (lambda text: '{"version": 1, "answers": 5}', "is damaged"),
        (lambda text: text.replace('"version": 3', '"version": 9'), "newer version"),
    ],
)
def test_an_unreadable_save_is_kept(open_page, damage, complaint):
    page = open_page(LINK)
    play(page, "crane")
    damaged = damage(stored(page)[SAVE])
    page.evaluate("([key, text]) => localStorage.setItem(key, text)", [SAVE, damaged])
    reload(page)
    expect_message(page, complaint)
    play(page, "moist")
    assert damaged in stored(page).values()


def test_two_tabs_share_a_game_and_count_it_once(open_page, site):
    first, second = dealt(PUZZLE).answers
    one = open_page(LINK)
    other = one.context.new_page()
    visit(other, site.url + LINK)
    play(one, "crane")
    play(other, first)
    expect_game(one, guesses=2, left=1)
    play(one, second)
    expect_game(other, status="won", guesses=3)
    assert stored(other)["polydle:results:classic/2"].count("seed-a") == 1


def test_back_and_forward(open_page):
    page = open_page()
    go(page, LINK)
    play(page, "crane")
    go(page, "#/solve?strategy=quick")
    play(page, "moist")
    page.go_back()
    expect_game(page, guesses=1)
    page.go_forward()
    expect(page.get_by_test_id("candidates")).to_be_visible()
    assert letters(page) == "moist"


@pytest.mark.parametrize(
    ("moment", "zone"),
    [("2026-07-02T00:30-04:00", "America/New_York"), ("2022-03-29T00:30+02:00", "Europe/Berlin")],
)
def test_daylight_saving(open_at, moment, zone):
    page = open_at("#/play/classic/1", moment, zone)
    play(page, *dealt("classic/1/" + moment[:10]).answers)
    expect_game(page, status="won")


def test_a_tab_left_open_overnight(open_at):
    page = open_at("#/play/classic/2", "2026-03-01T23:50Z")
    first, second = dealt("classic/2/2026-03-01").answers
    play(page, first)
    page.clock.set_fixed_time("2026-03-02T07:00Z")
    expect_message(page, "new puzzle")
    play(page, second)
    expect_game(page, status="won")
    assert "2026-03-01/1/2/" in stored(page)["polydle:results:classic/2"]
    page.get_by_role("link", name="Play today's").click()
    expect_game(page, guesses=0)
    play(page, *dealt("classic/2/2026-03-02").answers)
    expect(page.locator('.figures [data-part="streak"]')).to_have_text("2")


def test_a_change_of_time_zone_keeps_the_game(new_context, site):
    page = new_context().new_page()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "Asia/Tokyo"})
    page.clock.set_fixed_time("2026-03-01T20:00Z")
    visit(page, site.url + "#/play/classic/2")
    play(page, "crane")
    devtools.send("Emulation.setTimezoneOverride", {"timezoneId": "America/Los_Angeles"})
    expect_message(page, "The date went back")
    reload(page)
    expect_game(page, guesses=1)


def test_speed_runs_on_wall_time_whatever_happens(open_at):
    page = open_at("#/play/speed/2/seed-a", "2026-03-01T12:00Z")
    timer = page.get_by_test_id("timer")
    page.clock.set_fixed_time("2026-03-01T12:05Z")
    page.keyboard.type("c")
    page.clock.set_fixed_time("2026-03-01T12:06Z")
    reload(page)
    expect(timer).to_have_attribute("data-seconds", "60")
    page.clock.set_fixed_time("2026-03-01T11:00Z")
    expect_message(page, "clock went back")
    page.clock.set_fixed_time("2026-03-01T11:00:05Z")
    play(page, *dealt("speed/2/seed-a").answers)
    page.clock.set_fixed_time("2026-03-01T13:00Z")
    reload(page)
    expect(timer).to_have_attribute("data-seconds", "65")


def test_bad_links_explain_themselves_and_offer_a_way_on(open_page):
    page = open_page("#/PLAY%2FCLASSIC%2F2%2FSEED-A")
    play(page, dealt(PUZZLE).answers[0])
    expect(board(page, 0)).to_have_attribute("data-solved", "true")
    for link, complaint in [
        ("#/play/turbo/4", "no mode"),
        ("#/play/classic/9999", "from 1 to 2,315"),
        ("#/play/classic/4/2026-02-30", "not a date"),
        ("#/play/classic/4/2999-01-01", "not out yet"),
        ("#/<img src=x onerror=alert(1)>", "<img src=x"),
        ("#/solve/" + "a" * 1_000_000, "too long"),
    ]:
        go(page, link)
        expect_message(page, complaint)
        expect(page.get_by_role("link", name="Play today's puzzle")).to_be_visible()
    go(page, "#/solve/crane:bybbg,<script>?strategy=quick")
    expect_message(page, "“<script>” is not a row")
    assert letters(page) == "crane"
    go(page, "#/play/classic/1/seed-<img src=x>")
    play(page, "aalii")
    go(page, "#/")
    expect(page.locator(".unfinished")).to_contain_text("<img src=x>")
    expect(page.locator("img")).to_have_count(0)


def test_a_real_export_of_version_1_imports(open_page):
    page = open_page()
    import_file(page, FIXTURE)
    expect_message(page, "Imported 3 games and 2 new results")
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    entries = json.loads(FIXTURE.read_text("utf-8"))["entries"]
    assert stored(page).keys() == {"polydle:" + key for key in entries}
    go(page, "#/play/perfect/2/2026-12-25")
    expect_game(page, status="lost", guesses=5)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [(b"\xff\x00PK", "no Polydle export"), (b" " * 9_000_000, "over 8 MB")],
    ids=["binary", "oversized"],
)
def test_a_bad_import_changes_nothing(open_page, content, complaint):
    page = open_page(LINK)
    play(page, "crane")
    before = stored(page)
    import_file(page, {"name": "x.json", "mimeType": "application/json", "buffer": content})
    expect_message(page, complaint)
    assert stored(page) == before


def test_persistent_storage_is_asked_for_after_a_finished_game(open_page):
    script = (
        "if (isSecureContext) navigator.storage.persist = async () => { document.title = 'asked' }"
    )
    page = open_page(LINK, init_script=script)
    play(page, "crane")
    assert page.title() != "asked"
    play(page, *dealt(PUZZLE).answers)
    expect(page).to_have_title("asked")
