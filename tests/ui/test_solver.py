"""The solver is drawn, and takes taps and keys."""

import pytest
from examples import COMMON, VALID, fitting
from player import (
    button,
    choose,
    colours,
    expect_message,
    expect_suggestions,
    go,
    key,
    letters,
    link,
    paste,
    play,
    reload,
    values,
)
from playwright.sync_api import expect

from polydle.search.service import respond
from polydle.words.clues import score

CRANE = [("crane", "bybbg")]
QUICK = "?strategy=quick"
CUT_OFF = """() => [...document.querySelectorAll(
    "main :is(button, a, select, input, dd, [role=img], [role=group])"
)].filter((one) => {
    const box = one.getBoundingClientRect();
    return one.checkVisibility() && (box.right > innerWidth + 1 || box.left < -1);
}).map((one) => one.outerHTML.slice(0, 90))"""


def expect_left(page, history):
    count = str(len(fitting(history)))
    expect(page.get_by_test_id("candidates")).to_have_attribute("data-count", count)


def press(page, keys):
    for name in keys.split():
        page.keyboard.press(name)


def drafts(page):
    return page.get_by_role("group", name="New guess")


@pytest.mark.slow
def test_a_wordle_is_solved_by_touch_and_all_of_it_fits_a_small_phone(open_app):
    page = open_app("#/solve", phone=True)
    for _ in range(6):
        word = expect_suggestions(page)[0]
        page.get_by_test_id("headline").get_by_role("button", name=word).click()
        for at, colour in enumerate(score(word, "fjord")):
            tile = drafts(page).get_by_test_id("tile").nth(at)
            while tile.get_attribute("data-clue") != colour:
                tile.tap()
        button(page, "Add guess").click()
        if word == "fjord":
            break
    expect_message(page, "Solved in")
    assert page.url.endswith("fjord:ggggg")

    go(page, "#/solve/crane:bbbbb,moist:bbbbb,fjord:bbbbb,waltz:bbbbb")
    expect_suggestions(page)
    button(page, "Compare guesses").click()
    expect(page.get_by_test_id("suggestion").first).to_be_in_viewport(ratio=0.95)
    page.get_by_label("A word of your own").fill("buggy")
    page.keyboard.press("Enter")
    expect(page.get_by_test_id("assessed").get_by_role("listitem")).to_be_in_viewport(ratio=0.95)
    expect(page.get_by_test_id("assessed")).to_contain_text("bits")

    def expect_nothing_cut_off():
        for width, text in [(320, 16), (360, 32)]:
            page.set_viewport_size({"width": width, "height": 640})
            page.evaluate(f"document.documentElement.style.fontSize = '{text}px'")
            assert page.evaluate(CUT_OFF) == []

    go(page, "#/solve/crane:bbbby,moist:bgbby")
    expect_suggestions(page)
    expect_nothing_cut_off()
    go(page, "#/review/solve/crane:bbbby,moist:bgbby,hotel:ggggg")
    page.get_by_role("button", name="Compare").nth(1).click()
    expect(page.get_by_test_id("group").first).to_be_visible()
    expect_nothing_cut_off()


@pytest.mark.slow
def test_the_workers_suggestions_are_the_commands_and_can_be_opened_and_dismissed(open_app):
    page = open_app("#/solve")
    for strategy, hard, rows in [
        ("best", 0, []),
        ("fewest", 1, ["crane:bbbbb", "moist:bbybg"]),
        ("fewest", 0, ["crane:bybbg:ybbbb", "moist:bybyb:bbybg"]),
        ("best", 0, ["crane:bybbg"]),
    ]:
        go(page, f"#/solve/{','.join(rows)}?strategy={strategy}&hard={hard}")
        parsed = [[row[:5], row[6:].split(":")] for row in rows]
        boards = len(parsed[0][1]) if rows else 1
        request = {"kind": "rank", "boards": boards, "rows": parsed, "limit": 8}
        *_, reply = filter(None, respond(request | {"strategy": strategy, "difficulty": hard}))
        assert expect_suggestions(page) == [entry["word"] for entry in reply["suggestions"]]

    page.get_by_label("Strategy").select_option("fewest")
    first, second = expect_suggestions(page)[:2]
    top = page.get_by_test_id("suggestion").first
    groups = top.get_by_test_id("group")
    expect(top).to_contain_text("guesses")
    top.get_by_role("button", name="splits").click()
    expect(groups).to_have_count(6)
    assert set(groups.get_by_role("link").all_text_contents()) <= set(fitting(CRANE))
    top.get_by_role("button", name="more groups").press("Enter")
    expect(groups.nth(6).get_by_role("link").first).to_be_focused()
    button(page, f"Dismiss {first.upper()}").click()
    assert first not in expect_suggestions(page)
    expect(button(page, "Bring back 1 dismissed word")).to_be_visible()
    page.get_by_test_id("suggestion").get_by_text(second, exact=True).click()
    page.keyboard.type("12321\n")
    assert (letters(page), colours(page)) == ("crane" + second, "bybbg" + "bygyb")


def test_without_the_worker_openings_show_and_the_stand_in_advises(open_app, site):
    site.faults["vendor/pyodide*"] = "missing"
    page = open_app("#/solve")
    assert expect_suggestions(page)
    play(page, "crane")
    expect(page.get_by_test_id("suggestions")).to_contain_text("rougher suggestions")
    assert len(expect_suggestions(page, "failed")) == 8


def test_the_keyboard_alone(open_app):
    page = open_app("#/solve" + QUICK)
    page.keyboard.type("crane")
    press(page, "ArrowRight ArrowRight Space ArrowRight ArrowRight ArrowRight 3 Enter")
    expect_left(page, CRANE)
    play(page, "qqqqq", "moist12121")
    assert colours(page) == "bybbg" + "bbbbb" + "bybyb"
    press(page, "ArrowUp ArrowUp ArrowUp Delete")
    press(page, "2")
    assert (letters(page), colours(page)) == ("cranemoist", "bybbgyybyb")
    press(page, "Control+z Control+z Control+z Control+z Control+Shift+Z")
    assert letters(page) == "craneqqqqq"


def test_the_mouse_alone_and_a_reload(open_app):
    page = open_app("#/solve/crane:bybbg,moist:bybyb" + QUICK)
    button(page, "Remove row 2").click()
    page.get_by_test_id("tile").first.click()
    page.keyboard.type("moist21111")  # The digits are not for the tile that was clicked.
    assert colours(page) == "yybbg" + "ybbbb"
    button(page, "Start over").click()
    expect_left(page, [])
    for name in ("Undo", "Redo", "Undo"):
        button(page, name).click()
    choose(page, hard=True)
    reload(page)
    assert (letters(page), colours(page)) == ("cranemoist", "yybbg" + "ybbbb")
    expect(page.get_by_label("Hard mode")).to_be_checked()
    expect(page.get_by_label("Strategy")).to_have_value("quick")
    link(page, "Solve").click()
    assert letters(page) == "cranemoist"


def test_the_words_and_letters_left_the_last_word_and_a_dead_end(open_app):
    page = open_app("#/solve/crane:bybbg" + QUICK)
    with_s = sum("s" in word for word in fitting(CRANE))
    for told in (f"S: untried; in {with_s} words", "E: placed at 5", "C: not in the word; in 0"):
        expect(page.get_by_role("region", name="Letters")).to_contain_text(told)

    go(page, "#/solve/fiord:gbggg" + QUICK)
    expect(page.get_by_test_id("suggestion")).to_contain_text("is the answer")
    page.get_by_test_id("word").click()
    expect(button(page, "All green")).to_be_disabled()  # The last word arrives green.
    button(page, "Add guess").click()
    expect(link(page, "Analyse this game")).to_be_visible()

    go(page, "#/solve" + QUICK)
    page.keyboard.type("hotel")
    for name in ("All green", "Add guess"):
        button(page, name).click()
    expect(link(page, "Analyse this game")).to_be_visible()

    corrections = page.get_by_test_id("corrections")
    for rows, way_out in [
        ("crane:bybbg,title:byyyg", "word"),
        ("fiord:gbggg,fjord:bbbbb", "FJORD was right"),
    ]:
        go(page, f"#/solve/{rows}{QUICK}")
        corrections.get_by_role("button", name=way_out).first.click()
        expect(corrections).to_be_hidden()
    go(page, "#/solve/crane:bbbby:ggggy" + QUICK)
    page.get_by_test_id("candidates").first.click()
    button(corrections, "Check board 2").click()
    expect(page.get_by_test_id("candidates").last).to_have_attribute("aria-pressed", "true")

    go(page, "#/solve" + QUICK)
    button(page, f"Show all {len(VALID):,}").click()
    words = page.get_by_test_id("word")
    expect(words).to_have_count(len(VALID))
    shown = words.evaluate_all("all => all.map((one) => one.textContent)")
    assert sorted(shown[: len(COMMON)]) == list(COMMON)
    assert words.first.get_attribute("data-note").endswith("%")


def test_eight_boards_fit_a_phone_and_keep_their_places_when_one_is_solved(open_app):
    page = open_app("#/solve" + QUICK, phone=True)
    page.get_by_role("combobox", name="Boards").select_option("8")
    page.keyboard.type("crane")
    expect(drafts(page)).to_have_count(8)
    for line in drafts(page).all():
        expect(line).to_be_in_viewport(ratio=1)
    places = "all => all.map(one => [one.offsetLeft, one.offsetTop - one.parentNode.offsetTop])"
    before = drafts(page).evaluate_all(places)
    drafts(page).get_by_test_id("tile").nth(6).tap()
    button(page, "This guess solves board 3").click()
    button(page, "Add guess").click()
    drafts(page).get_by_test_id("tile").first.click()
    gray, yellow = [str(len(fitting([("crane", clue)]))) for clue in ("bbbbb", "bybbb")]
    counts = values(page.get_by_test_id("candidates"), "data-count")
    assert counts == [gray, yellow, "1", *[gray] * 5]
    assert drafts(page).evaluate_all(places) == before[:2] + before[3:]
    play(page, "moist")
    page.get_by_test_id("candidates").nth(2).click()
    expect(page.get_by_role("group", name="Guesses")).to_contain_text("MOIST")
    page.get_by_test_id("candidates").first.click()
    page.get_by_role("button", name="splits").first.click()
    expect(page.get_by_text("On board 1. Define")).to_be_visible()


def test_a_phones_first_view_has_the_rows_the_count_ten_words_and_one_suggestion(open_app):
    page = open_app("#/solve/crane:bybbg", phone=True)
    page.set_viewport_size({"width": 390, "height": 664})
    for rows in ("crane:bybbg", "crane:bbbbb,moist:bbybb", "crane:bbbbb:bybbg,moist:bbybb:bbbbb"):
        go(page, "#/solve/" + rows + "?hard=0")
        headline = page.get_by_test_id("headline")
        expect(headline).to_contain_text("usually leaves")
        for shown in (
            page.get_by_test_id("tile").first,
            page.get_by_role("heading", name="words fit"),
            page.get_by_test_id("word").nth(9),
            headline,
        ):
            expect(shown).to_be_in_viewport(ratio=1)
        expect(page.get_by_test_id("suggestion").first).to_be_hidden()
        expect(key(page, "q")).to_be_hidden()

    go(page, "#/solve/crane:bybbg")
    expect(button(page, "Compare guesses")).to_be_in_viewport(ratio=1)
    drafts(page).get_by_test_id("tile").nth(2).tap()
    key(page, "q").tap()
    page.get_by_test_id("word").first.click()
    assert letters(drafts(page)) == "store"
    expect(key(page, "q")).to_be_hidden()


def test_a_small_phone_shows_a_correction_a_nudge_and_a_row_in_doubt(open_app):
    page = open_app("#/solve" + QUICK, phone=True)
    page.set_viewport_size({"width": 360, "height": 560})
    play(page, "crane12113", "moist12121", "bulky11111", "title12223")
    expect(page.get_by_test_id("corrections").get_by_role("button").first).to_be_in_viewport(
        ratio=1
    )
    go(page, "#/solve/crane:bbbbb,moist:bbbbb,bulky:bgbbg?nudge=1")
    expect(button(page, "How many words are left?")).to_be_in_viewport(ratio=1)
    paste(page, "fuzzy bbbbb\n" * 14 + "crane slate bybbg")
    doubtful = page.get_by_role("group", name="in doubt")
    expect(doubtful).to_be_in_viewport(ratio=1)
    reload(page)
    expect(doubtful).to_be_in_viewport(ratio=1)
    button(page, "Looks right").click()
    expect(doubtful).to_have_count(0)
