"""Home, and the screens that it leads to which need no worker."""

import re

from examples import Device, dealt, guess
from player import (
    board,
    button,
    choose,
    dialog,
    expect_figure,
    expect_game,
    expect_message,
    go,
    last_copied,
    letters,
    link,
    play,
    store,
    today,
    typed,
)
from playwright.sync_api import expect


def test_home_the_archive_and_statistics_show_what_was_played(open_app):
    page = open_app(phone=True)
    page.get_by_text("More ways to play").click()
    expect(page.get_by_role("link", name="Jumble 4")).to_be_visible()
    link(page, "Classic 1, new").click()
    expect_game(page, left=1)
    play(page, *dealt("classic/1/" + today(page)).answers)
    go(page, "#/play/speed/3")
    play(page, "aalii")
    store(page, Device().win("speed/2/seed-a").entries)
    go(page, "#/")
    expect(link(page, "Classic 1, done: 1 guess")).to_be_visible()
    expect(page.get_by_role("link", name="Speed 3")).to_contain_text("Carry on")
    expect(page.get_by_role("link", name="1-day streak")).to_be_in_viewport()
    page.get_by_label("Words").fill("1")
    button(page, "Archive").click()
    expect(page.get_by_role("link", name="done: 1 guess")).to_have_count(1)
    expect_figure(page, "Streak", "1")
    link(page, "Speed 2").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Speed 2")
    button(page, "Previous month").click()
    page.get_by_role("link", name=", new").first.click()
    expect_game(page, left=2, guesses=0)


def test_unfinished_games_are_listed_and_deleted_and_a_links_text_stays_text(open_app):
    page, elsewhere = open_app("#/<img src=x onerror=alert(1)>"), Device()
    expect_message(page, "<img src=x")
    expect(link(page, "Play today's puzzle")).to_be_visible()
    go(page, "#/solve/crane:bybbg,<script>?strategy=quick")
    expect_message(page, "“<script>” is not a row")
    for seed in ("a", "b", "c", "d", "<img src=x>"):
        guess(elsewhere.open("classic/2/seed-" + seed), "aalii")
    store(page, elsewhere.entries)
    go(page, "#/")
    button(page, "Show all 5 unfinished games").click()
    expect(page.get_by_role("link", name="<img src=x>")).to_be_visible()
    assert page.evaluate("document.images.length") == 0
    button(page, "Delete Classic 2, Practice").first.click()
    button(dialog(page), "Delete").click()
    expect(button(page, "Delete Classic 2, Practice")).to_have_count(4)
    button(page, "Practice").click()
    expect_game(page, left=3)
    assert re.search(r"/classic/3/seed-\w+$", page.url)


def test_help_names_the_themes_colours_and_leads_back(open_app):
    page = open_app("#/play/classic/4/seed-a", phone=True)
    page.keyboard.type("cra")
    link(page, "Help").tap()
    text = page.get_by_role("region", name="Help")
    expect(text).to_contain_text("A letter on green")
    choose(page, theme="contrast")
    expect(text).to_contain_text("A letter on orange")
    assert "yellow" not in text.inner_text().lower()
    link(page, "Back to the game").click()
    expect_game(page, guesses=0)
    assert typed(page) == "cra"


def test_a_puzzle_is_made_and_tried(open_app):
    page = open_app("#/make")
    page.get_by_label("From 1 to 32 words").fill("Hotel, aalii")
    button(page, "Make the link").click()
    button(page, "Copy").click()
    expect(page.get_by_label("Your puzzle's link")).to_have_value(last_copied(page))
    link(page, "Try it").click()
    expect_game(page, left=2)
    play(page, "aalii", "hotel")
    expect_game(page, status="won")
    assert letters(board(page, 1)) == "aalii"
    page.go_back()
    expect(page.get_by_label("From 1 to 32 words")).to_have_value("Hotel, aalii")
    page.go_forward()
    expect_game(page, status="won")
