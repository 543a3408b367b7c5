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


def expect_left(page, history):
    count = str(len(fitting(history)))
    expect(page.get_by_test_id("candidates")).to_have_attribute("data-count", count)


def press(page, keys):
    for name in keys.split():
        page.keyboard.press(name)


def test_a_wordle_is_solved_by_touch(open_page):
    page = open_page("#/solve", phone=True)
    for _ in range(6):
        word = expect_suggestions(page)[0]
        page.locator('[data-part="glance-word"]').tap()
        for at, colour in enumerate(score(word, "fjord")):
            tile = page.locator(".drafts .tile").nth(at)
            while tile.get_attribute("data-clue") != colour:
                tile.tap()
        key(page, "enter").tap()
        if word == "fjord":
            break
    expect_message(page, "Solved in")
    assert page.url.endswith("fjord:ggggg")


def test_the_keyboard_alone(open_page):
    page = open_page("#/solve" + QUICK)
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


def test_edits_are_undoable_and_live_in_the_link(open_page):
    page = open_page("#/solve/crane:bybbg,moist:bybyb" + QUICK)
    button(page, "Remove row 2").click()
    page.get_by_test_id("tile").first.click()
    expect_left(page, [("crane", "yybbg")])
    button(page, "Start over").click()
    expect_left(page, [])
    for name in ("Undo", "Undo", "Undo", "Redo"):
        button(page, name).click()
    reload(page)
    expect_left(page, CRANE)
    assert page.url.endswith("#/solve/crane:bybbg" + QUICK)


def test_every_word_can_be_reached_common_ones_first(open_page):
    page = open_page("#/solve" + QUICK)
    button(page, f"Show all {len(VALID):,}").click()
    words = page.get_by_test_id("candidates").locator("li")
    expect(words).to_have_count(len(VALID))
    assert sorted(words.all_text_contents()[: len(COMMON)]) == list(COMMON)
    assert words.first.get_attribute("data-note").endswith("%")


def test_letters(open_page):
    page = open_page("#/solve/crane:bybbg" + QUICK)
    with_s = sum("s" in word for word in fitting(CRANE))
    for told in (f"S: untried; in {with_s} words", "E: placed at 5", "C: not in the word; in 0"):
        expect(page.locator(".letters")).to_contain_text(told)


def test_the_page_and_the_command_agree(open_page):
    page = open_page("#/solve")
    for strategy, hard, rows in [
        ("fewest", 0, ["crane:bybbg"]),
        ("fewest", 1, ["crane:bbbbb", "moist:bbybg"]),
        ("best", 0, ["crane:bbbbb"]),
        ("best", 0, []),
        ("fewest", 0, ["crane:bybbg:bbbbb:ybbbb"]),
    ]:
        go(page, f"#/solve/{','.join(rows)}?strategy={strategy}&hard={hard}")
        parsed = [[row[:5], row[6:].split(":")] for row in rows]
        boards = len(parsed[0][1]) if rows else 1
        request = {"kind": "rank", "boards": boards, "rows": parsed, "limit": 8}
        *_, reply = filter(None, respond(request | {"strategy": strategy, "hard": bool(hard)}))
        assert expect_suggestions(page) == [entry["word"] for entry in reply["suggestions"]]


def test_a_suggestion_can_be_opened_dismissed_and_compared(open_page):
    page = open_page("#/solve/crane:bybbg")
    first, second = expect_suggestions(page)[:2]
    top = page.get_by_test_id("suggestion").first
    expect(top).to_contain_text("guesses")
    top.get_by_role("button", name="splits").click()
    expect(top.locator(".group")).to_have_count(6)
    assert set(top.locator(".group a").all_text_contents()) <= set(fitting(CRANE))
    top.get_by_role("button", name="more groups").click()
    assert top.locator(".group").count() > 6
    button(page, f"Dismiss {first.upper()}").click()
    assert first not in expect_suggestions(page)
    page.get_by_label("A word of your own").fill("Fuzzy")
    page.keyboard.press("Enter")
    expect(page.locator('[data-part="assessed"]')).to_contain_text("bits")
    page.locator(f'[data-testid="suggestion"][data-word="{second}"]').click()
    assert letters(page) == "crane" + second


def test_without_the_worker_openings_show_and_quick_stands_in(open_page, site):
    site.faults["vendor/pyodide*"] = "missing"
    page = open_page("#/solve")
    assert expect_suggestions(page)
    play(page, "crane")
    expect(page.get_by_test_id("suggestions")).to_contain_text("Quick stands in")
    expect(page.get_by_test_id("suggestion")).to_have_count(8)
    assert set(expect_suggestions(page, "failed")) <= set(fitting([("crane", "bbbbb")]))


def test_the_last_word_is_shown_as_the_answer(open_page):
    page = open_page("#/solve/fiord:gbggg" + QUICK)
    assert expect_suggestions(page) == ["fjord"]
    expect(page.get_by_test_id("suggestion")).to_contain_text("is the answer")


def test_a_dead_end_is_named_and_mended(open_page):
    page = open_page("#/solve/crane:bybbg,title:byyyg" + QUICK)
    expect_message(page, "row 2 (TITLE) cannot occur")
    page.locator(".corrections button").first.click()
    assert int(page.get_by_test_id("candidates").get_attribute("data-count")) > 0


def test_settings_are_remembered_and_hard_mode_explains_itself(open_page):
    page = open_page("#/solve")
    choose(page, hard=True, strategy="quick", theme="contrast")
    go(page, "#/solve/cecum:gbybb")
    reload(page)
    expect(page.locator("html")).to_have_attribute("data-theme", "contrast")
    expect(page.get_by_label("Strategy")).to_have_value("quick")
    page.keyboard.type("candy")
    expect_message(page, "not allowed in hard mode: it must use C twice")


def test_eight_boards_on_a_phone(open_page):
    page = open_page("#/solve" + QUICK, phone=True)
    page.get_by_role("combobox", name="Boards").select_option("8")
    page.keyboard.type("crane")
    for line in page.locator(".drafts .line").all():
        expect(line).to_be_in_viewport(ratio=1)
    page.locator(".drafts .tile").nth(6).tap()
    button(page, "This guess solves board 8").tap()
    key(page, "enter").tap()
    gray, yellow = [str(len(fitting([("crane", clue)]))) for clue in ("bbbbb", "bybbb")]
    counts = values(page.get_by_test_id("candidates"), "data-count")
    assert counts == [gray, yellow, *[gray] * 5, "1"]
    play(page, "moist")
    assert page.url.endswith("moist" + ":bbbbb" * 7 + ":-" + QUICK)


def test_a_paste_is_one_step_and_a_bad_one_changes_nothing(open_page):
    page = open_page("#/solve/slate:bbbbb" + QUICK)
    paste(page, "Wordle 1,234 4/6*\r\n\r\n⬛🟨⬛⬛🟩 ||CRANE||\r\nmoist .y.y.")
    expect_message(page, "Read 2 rows")
    assert (letters(page), colours(page)) == ("cranemoist", "bybbgbybyb")
    for text, complaint in [("crane bybbg\n<i>moist bbgb", "Line 2"), ("x" * 3_000_000, "100 KB")]:
        paste(page, text)
        expect_message(page, complaint)
    page.keyboard.press("Control+z")
    assert letters(page) == "slate"


@pytest.mark.parametrize("phone", [True, False])
def test_a_grid_asks_for_its_words(open_page, phone):
    page = open_page("#/solve" + QUICK, phone)
    button(page, "Paste a game").click()
    page.locator("textarea").fill("crane 12112")
    button(page, "Use these rows").click()
    expect_message(page, "ambiguous")
    page.locator("textarea").fill("⬛🟨⬛⬛🟩\n🟩🟩🟩🟩🟩")
    button(page, "Use these rows").click()
    expect_message(page, "Type the word for row 1")
    play(page, "crane", "store")
    assert page.url.endswith("crane:bybbg,store:ggggg" + QUICK)
