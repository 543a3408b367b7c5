"""Nudges, hints and reviews, drawn from what the real worker finds."""

import json
import re

import pytest
from examples import dealt, fitting
from player import (
    COPYING,
    HOLD_SEARCHES,
    button,
    choose,
    expect_figure,
    expect_review,
    go,
    last_copied,
    link,
    play,
    reload,
    resume,
    unfold_result,
)
from playwright.sync_api import expect

from polydle.saves.review_habits import name_for

LEFT = fitting([("crane", "bbbby"), ("moist", "bgbby")])


def words_on(page):
    """Those left that are anywhere in the document, seen or not."""
    found = set(re.findall("[a-z]+", page.get_by_role("main").inner_html().lower()))
    return {word for word in LEFT if word in found} - {"hotel"}  # The guide's example.


def points_charted(page):
    chart = page.get_by_role("img", name="A line chart")
    return len(chart.locator("polyline").last.get_attribute("points").split())


def what_if(row, word):
    button(row, "Compare").click()
    row.get_by_label("What if").fill(word)
    row.get_by_label("What if").press("Enter")


@pytest.mark.slow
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
        nudge.get_by_role("button").first.click()
        expect(nudge.get_by_role("listitem").last).to_contain_text(told)
    page.get_by_label("A word to check").fill("fuzzy")
    button(page, "Check my word").click()
    expect(nudge).to_contain_text(re.compile("FUZZY does not fit[.] .* waste a turn"))
    assert words_on(page) == set()
    for step in ("Show a good guess", "Show all the words"):
        button(page, step).click()
    expect(page.get_by_test_id("candidates")).to_contain_text("towel")

    go(page, "#/")
    page.get_by_role("link", name="Analyse").click()
    page.get_by_label("Your guesses").fill("crane moist hotel")
    button(page, "Analyse").click()
    row = expect_review(page, 3).get_by_test_id("review-row").nth(1)
    expect(page.get_by_test_id("lesson")).to_have_attribute("data-row", "2")
    definition = link(page, "Define HOTEL").get_attribute("href")
    assert definition == "https://en.wiktionary.org/wiki/hotel#English"
    what_if(row, "towel")
    likeliest = row.get_by_test_id("words-left").get_by_role("link").first
    expect(likeliest).to_have_attribute("data-note", re.compile(r"\d\d%"))
    expect(row).to_contain_text("the solver finishes in 3 guesses")
    expect(row.locator("[data-testid=group][data-answer]")).to_have_count(2)
    button(page, "Share without spoilers").click()
    assert "Skill" in last_copied(page)

    link(page, "Your history").click()
    page.get_by_label("Your guesses").fill("moist")
    page.get_by_label("Lost?").fill("hotel")
    page.keyboard.press("Enter")
    expect(expect_review(page, 1)).to_contain_text("Lost after 1 guess. The answer was HOTEL.")
    choose(page, hard=True)
    expect(page.get_by_role("heading", level=1)).to_contain_text("hard mode")
    link(page, "Your history").click()
    expect_figure(page, "Games reviewed", "2")
    assert points_charted(page) == 2
    page.get_by_label("One word, or the two").fill("crane moist bulgy")
    page.get_by_label("Boards").fill("4")
    page.keyboard.press("Enter")
    expect(page.get_by_role("rowheader", name="CRANE + MOIST + BULGY")).to_be_visible(
        timeout=120_000
    )


@pytest.mark.slow
def test_a_game_of_many_boards_is_hinted_and_reviewed(open_app):
    page = open_app("#/play/classic/2/seed-a", init_script=HOLD_SEARCHES)
    play(page, "crane")
    button(page, "Hint").click()
    button(page, "Suggest a guess").click()
    hint = page.get_by_test_id("hints").get_by_role("paragraph")
    expect(hint).to_have_attribute("aria-busy", "true")
    go(page, "#/review/solve/crane,hotel")
    button(page, "Cancel").click()
    expect(page.get_by_test_id("review")).to_contain_text("Cancelled")
    expect(button(page, "Start again")).to_be_visible()
    page.evaluate("releaseSearches()")

    go(page, "#/play/classic/2/seed-a")
    button(page, "Hint").click()
    button(page, "Suggest a guess").click()
    expect(hint).to_contain_text("the solver would play it")
    expect(hint).to_have_attribute("aria-busy", "false")

    jumble = dealt("jumble/2/seed-a")  # Its openers are not judged, which is the slow part.
    resume(page, "jumble/2/seed-a", "fuzzy", *jumble.answers)
    unfold_result(page)
    expect(page.get_by_text(re.compile(r"Skill \d+ · The solver takes \d"))).to_be_visible()
    link(page, "Review").click()
    review = expect_review(page, 6)
    row = review.get_by_test_id("review-row").nth(3)
    expect(row).to_contain_text("SNOUT was the only common word that fitted board 2")
    expect(review).to_contain_text("Seeing only its own clues")
    assert points_charted(page) == 7
    what_if(row, "moist")
    expect(row).to_contain_text("the solver finishes in")
    for board, answer in enumerate(jumble.answers):
        row.get_by_role("combobox").select_option(index=board)
        expect(row.get_by_role("link", name=answer).first).to_be_visible()

    resume(page, "perfect/12/seed-a", "", *dealt("perfect/12/seed-a").order[1:])
    link(page, "Review").click()
    expect(expect_review(page, 12)).to_contain_text("Compare shows 4 more boards")


@pytest.mark.slow
def test_a_lesson_is_in_view_on_a_phone_and_its_turn_is_tried_again(open_app):
    page = open_app("#/review/solve/crane,moist,motel,hotel", phone=True)
    page.set_viewport_size({"width": 390, "height": 664})
    row = expect_review(page, 4).get_by_test_id("review-row").nth(1)
    lesson = page.get_by_test_id("lesson")
    expect(lesson).to_have_attribute("data-row", "3")
    expect(lesson).to_be_in_viewport(ratio=1)
    expect(lesson.get_by_role("img")).to_have_accessible_name(re.compile("moist: M gray"))
    what_if(row, "towel")
    expect(row).to_contain_text("the solver finishes in 3 guesses")

    button(lesson, "Try that turn again").click()
    retry = page.get_by_test_id("retry")
    expect(retry.get_by_role("group", name="The clues so far").get_by_role("img")).to_have_count(2)
    assert not re.search("hotel|towel|motel", retry.text_content().lower())
    play(page, "towel")
    expect(page.get_by_test_id("retry-outcome")).to_contain_text("Better than MOTEL.")
    expect(retry.get_by_role("row", name="The solver")).to_contain_text("HOTEL")
    button(page, "Try another word").click()
    expect(retry.locator("[data-testid=key][data-key=o]")).to_have_attribute("data-clue", "g")

    page.go_back()
    expect(row).to_contain_text("the solver finishes in 3 guesses")
    expect(row.get_by_label("What if")).to_have_value("towel")
    button(row, "Compare").click()
    expect(row.get_by_label("What if")).to_be_hidden()


def test_a_habit_leads_to_a_turn_to_try_again(open_app):
    page = open_app("#/")
    reviews = {"version": 1}
    for serial, word in enumerate(("patch", "watch", "hatch", "latch", "catch")):
        review = f"#/review/solve/crane,batch,match,{word}"
        reviews |= {review: f"2026-12-24 {serial} 80 50 A game", name_for(review): "trap:2:40"}
    page.evaluate("text => localStorage.setItem('polydle:reviews', text)", json.dumps(reviews))
    go(page, "#/analyse")
    habits = page.get_by_test_id("habits")
    expect(habits).to_contain_text("in 5 of your last 5 games. It costs you about 0.40 guesses")
    habits.get_by_role("link", name="Try guess 3 again").first.click()
    expect(page.get_by_role("heading", name="Try guess 3 again")).to_be_visible()
