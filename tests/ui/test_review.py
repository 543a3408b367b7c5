import re

from examples import dealt
from player import (
    HOLD_SEARCHES,
    button,
    expect_message,
    expect_review,
    expect_suggestions,
    go,
    play,
    reload,
)
from playwright.sync_api import expect


def test_the_coach_works_offline(open_page, site):
    page = open_page(service_workers="allow")
    page.wait_for_selector('html[data-offline="ready"]', timeout=120_000)
    site.stop()
    go(page, "#/play/classic/2/seed-a")
    reload(page)
    play(page, "crane")
    page.keyboard.type("?")
    button(page, "Suggest a guess").click()
    expect(page.locator(".hints")).to_contain_text("the solver would play it")
    play(page, "nacre", *dealt("classic/2/seed-a").answers)
    expect(page.locator(".skill")).to_contain_text(re.compile(r"Skill \d+ · The solver takes \d"))
    page.get_by_role("link", name="Review").click()
    review = expect_review(page, 4)
    expect(page.get_by_test_id("review-row").nth(1)).to_contain_text("could fit no board")
    expect(review).to_contain_text("Seeing only its own clues")
    assert len(review.locator("polyline").last.get_attribute("points").split()) == 5

    go(page, "#/solve")
    play(page, "fiord31333", "fiord31333")
    assert expect_suggestions(page) == ["fjord"]
    page.get_by_role("link", name="Review these guesses").click()
    expect(expect_review(page, 2)).to_contain_text("Missed a certain word: only FJORD fitted")


def test_a_review_of_100_boards_can_be_cancelled_and_restarted(open_page):
    order = dealt("perfect/100/seed-a").order
    page = open_page("#/play/perfect/100/seed-a", phone=True, init_script=HOLD_SEARCHES)
    play(page, "", *order[1:])
    page.get_by_role("link", name="Review").click()
    button(page, "Cancel").click()
    expect(page.get_by_test_id("review")).to_contain_text("Cancelled")
    page.evaluate("releaseSearches()")
    button(page, "Start again").click()
    expect_review(page, 100)


def test_a_game_in_progress_is_not_reviewed(open_page):
    page = open_page("#/play/classic/2/seed-a")
    play(page, "crane")
    go(page, "#/review/play/classic/2/seed-a")
    expect_message(page, "Finish Classic 2")
