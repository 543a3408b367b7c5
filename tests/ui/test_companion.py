"""The daily Wordle companion: Nudge, entering a game, Analyse and past answers."""

import re

import pytest
from examples import fitting
from player import (
    COPYING,
    button,
    choose,
    colours,
    expect_message,
    expect_review,
    expect_suggestions,
    go,
    last_copied,
    letters,
    link,
    play,
    reload,
)
from playwright.sync_api import expect

ROWS = "crane:bbbby,moist:bgbby"
LEFT = fitting([("crane", "bbbby"), ("moist", "bgbby")])


def words_on(page):
    """Those left that are anywhere in the document, seen or not."""
    found = set(re.findall("[a-z]+", page.locator("main").inner_html().lower()))
    return {word for word in LEFT if word in found} - {"hotel"}  # The guide's example.


def test_the_whole_companion_works_offline(open_page, site):
    page = open_page(phone=True, service_workers="allow", init_script=COPYING)
    page.wait_for_selector('html[data-offline="ready"]', timeout=120_000)
    site.stop()
    reload(page)
    page.get_by_role("link", name="Nudge").tap()
    nudge = page.get_by_test_id("nudge")
    expect(nudge).to_be_visible()
    play(page, "crane11112", "moist13112")
    for told in ("likely words", "the chance that", "repeat", "first letter"):
        nudge.locator(".primary").click()
        expect(nudge.locator("li").last).to_contain_text(told)
    page.get_by_label("A word to check").fill("fuzzy")
    button(page, "Check my word").tap()
    expect(nudge).to_contain_text(re.compile("FUZZY does not fit: .* waste a turn"))
    assert words_on(page) == set()
    go(page, "#/solve/" + ROWS)
    reload(page)
    expect(nudge).to_be_visible()
    for _ in range(6):
        nudge.locator(".primary").click()
    expect(page.get_by_test_id("candidates")).to_contain_text("towel")

    go(page, "#/")
    page.get_by_role("link", name="Analyse").tap()
    page.get_by_label("Your guesses").fill("crane moist hotel")
    button(page, "Analyse").tap()
    row = expect_review(page, 3).get_by_test_id("review-row").nth(1)
    expect(row.locator(".left a").first).to_have_attribute("data-note", re.compile(r"\d\d%"))
    row.locator("summary").tap()
    expect(row.locator(".group[data-answer]")).to_have_count(2)
    row.get_by_label("What if").fill("towel")
    page.keyboard.press("Enter")
    expect(row.locator(".verdict")).to_contain_text("the solver finishes in 3 guesses")
    button(page, "Share without spoilers").tap()
    shared = last_copied(page)
    assert "Skill" in shared
    assert not re.search("crane|moist|hotel", shared.lower())


def test_a_lost_game_its_history_and_an_opener(open_page):
    page = open_page("#/review/solve/crane,hotel")
    expect_review(page, 2)
    definition = link(page, "Define HOTEL").get_attribute("href")
    assert definition == "https://en.wiktionary.org/wiki/hotel"
    link(page, "Your history").click()
    page.get_by_label("Your guesses").fill("moist fuzzy")
    page.get_by_label("Lost?").fill("hotel")
    page.keyboard.press("Enter")
    expect(expect_review(page, 2)).to_contain_text("Lost after 2 guesses. The answer was HOTEL.")
    choose(page, hard=True)
    expect(page.locator("h1")).to_contain_text("hard mode")
    expect_review(page, 2)
    link(page, "Your history").click()
    expect(page.locator(".unfinished li")).to_have_count(2)
    assert len(page.locator("polyline").last.get_attribute("points").split()) == 2
    page.get_by_label("One word, or a pair").fill("fuzzy")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict")).to_contain_text(re.compile(r"FUZZY costs 0\.[3-9]"))


def test_past_answers_are_pasted_marked_weighed_and_edited(open_page):
    page = open_page("#/solve/" + ROWS)
    assert expect_suggestions(page)[0] == "hotel"
    link(page, "Past answers").click()
    page.locator("textarea").fill(
        "Past answers\n#12 March 3, 2025: HOTEL\n#13 April 4, 2025: CIGAR"
    )
    button(page, "Add these").click()
    expect_message(page, "Added 2 answers.")
    button(page, "Remove CIGAR").click()
    link(page, "Back to the solver").click()
    assert expect_suggestions(page)[0] == "towel"
    expect(page.locator('.words [data-word="hotel"]')).to_have_attribute(
        "data-note", re.compile("↺")
    )
    play(page, "towel33333")
    button(page, "Add TOWEL to past answers").click()
    reload(page)
    expect(link(page, "Past answers (2)")).to_be_visible()


def test_digits_colour_the_word_just_typed_or_picked(open_page):
    page = open_page("#/solve/crane:bbbbb")
    page.get_by_test_id("tile").nth(4).click()
    page.keyboard.type("moist21111")
    assert colours(page) == "bbbby" + "ybbbb"
    expect_suggestions(page)
    page.locator(".pick").first.click()
    page.keyboard.type("12321\n")
    assert colours(page) == "bbbby" + "bygyb"


def test_the_answer_goes_in_green_and_any_row_is_solved_in_a_tap(open_page):
    page = open_page("#/solve/fiord:gbggg?strategy=quick", phone=True)
    button(page, "It's FJORD").tap()
    button(page, "Add guess").tap()
    expect_message(page, "Solved in 2 guesses")
    button(page, "Row 1 solves the puzzle").tap()
    expect_message(page, "Solved in 1 guess")


def test_boards_keep_their_places_when_one_is_solved(open_page):
    page = open_page("#/solve?boards=4&strategy=quick", phone=True)

    def places():
        lines = "[...document.querySelectorAll('.drafts .line')]"
        return page.evaluate(
            lines + ".map(l => [l.offsetLeft, l.offsetTop - l.parentNode.offsetTop])"
        )

    before = places()
    page.keyboard.type("crane")
    button(page, "This guess solves board 2").tap()
    button(page, "Add guess").tap()
    assert places() == before


def test_the_sheet_is_there_on_coming_back_from_help(open_page):
    page = open_page("#/solve/crane:bbbby?strategy=quick")
    page.keyboard.type("moi")
    link(page, "Help").click()
    expect(page.locator("h1")).to_have_text("How to play")
    link(page, "Solve").click()
    expect(page.get_by_test_id("suggestions")).to_be_visible()
    assert letters(page) == "cranemoi"


def test_advice_is_in_view_on_a_small_phone_with_four_rows(open_page):
    rows = "crane:bbbbb,moist:bbbbb,fjord:bbbbb,waltz:bbbbb"
    page = open_page("#/solve/" + rows, phone=True, viewport={"width": 360, "height": 640})
    expect_suggestions(page)
    expect(page.get_by_test_id("suggestion").first).to_be_in_viewport(ratio=0.95)
    page.get_by_label("A word of your own").fill("buggy")
    page.keyboard.press("Enter")
    expect(page.locator('[data-part="assessed"] li')).to_be_in_viewport(ratio=0.95)


@pytest.mark.parametrize(("width", "text"), [(320, 16), (360, 32)])
def test_nothing_is_cut_off_when_narrow_or_in_large_text(open_page, width, text):
    page = open_page("#/solve/" + ROWS, phone=True, viewport={"width": width, "height": 640})
    page.evaluate(f"document.documentElement.style.fontSize = '{text}px'")
    cut_off = """[...document.querySelectorAll("main :is(button, a, select, input, dd, .row)")]
        .filter(e => e.checkVisibility() && (e.getBoundingClientRect().right > innerWidth + 1
            || e.getBoundingClientRect().left < -1)).map(e => e.outerHTML.slice(0, 90))"""
    expect_suggestions(page)
    assert page.evaluate(cut_off) == []
    go(page, "#/review/solve/crane,moist,hotel")
    expect_review(page, 3).locator("summary").nth(1).tap()
    expect(page.locator(".group").first).to_be_visible()
    assert page.evaluate(cut_off) == []
