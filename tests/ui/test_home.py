"""Home, and the screens that it leads to which need no worker."""

import re

import pytest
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
    reload,
    store,
    today,
    typed,
)
from playwright.sync_api import expect

from polydle.game.modes import MODES

USUAL_COLOURS = r"(?i)\b(?:green|yellow)"
SMALL_PHONES = [{"width": 390, "height": 664}, {"width": 360, "height": 560}]
CROWDED_TEXT = """(main) => {
    const walker = document.createTreeWalker(main, NodeFilter.SHOW_TEXT), boxes = [];
    while (walker.nextNode()) {
        const node = walker.currentNode, range = new Range(), text = node.data.trim();
        if (!text || getComputedStyle(node.parentElement).clipPath !== "none") continue;
        range.selectNode(node);
        for (const box of range.getClientRects()) boxes.push({text, box, node});
    }
    const middle = (box) => (box.top + box.bottom) / 2;
    const touch = (a, b) => a.top < middle(b) && middle(b) < a.bottom
        && a.left < b.right + 4 && b.left < a.right + 4;
    const isCrowded = (one) => one.box.right > innerWidth
        || boxes.some((other) => other.node !== one.node && touch(one.box, other.box));
    return boxes.filter(isCrowded).map((one) => one.text);
}"""
"""The texts that run off the screen, or come within 4 px of another on their line."""


@pytest.mark.parametrize("window", SMALL_PHONES, ids=["390x664", "360x560"])
def test_the_first_screen_leads_a_newcomer_to_any_size_and_a_regular_to_today(open_app, window):
    page = open_app(phone=True)
    page.set_viewport_size(window)
    other = page.get_by_text("Other sizes")
    sizes = [link(page, f"Classic {size}, new") for size in (1, 2, 4, 8, 16, 32)]
    for control in [*sizes, other, page.get_by_role("link", name="The best next guess")]:
        expect(control).to_be_in_viewport(ratio=1)
    page.get_by_label("Mode").select_option("speed")
    expect(page.get_by_role("paragraph").get_by_text(MODES[1].wording.tagline)).to_be_visible()
    other.tap()
    page.get_by_label("Words").fill("3")
    page.keyboard.press("Enter")
    expect_game(page, left=3)
    play(page, *dealt("speed/3/" + today(page)).answers)
    go(page, "#/")
    first = page.get_by_role("main").get_by_role("link").first
    expect(first).to_contain_text(re.compile("Speed 3.*1-day streak", re.DOTALL))
    expect(first).to_be_in_viewport(ratio=1)


def test_home_as_painted_before_python_starts_has_what_python_draws(open_app):
    page = open_app()
    served = page.request.get(page.url).text()
    assert MODES[0].wording.tagline in " ".join(served.split())
    for tile in page.get_by_role("link", name=", new").all():
        assert tile.get_attribute("href") in served


def test_empty_statistics_lead_to_a_game(open_app):
    page = open_app("#/stats")
    expect(page.get_by_text("You have not finished a game yet")).to_be_visible()
    link(page, "Past days").click()
    link(page, "Today's game").click()
    expect_game(page, left=4)


def test_a_races_best_and_average_are_on_separate_lines(open_app):
    page = open_app("#/help", phone=True)
    store(page, Device().win("speed/2/" + today(page)).entries)
    go(page, "#/stats/speed/2")
    expect_figure(page, "Played", "1")
    tops = [term.bounding_box()["y"] for term in page.get_by_role("term").all()]
    assert tops == [tops[0]] * 3 + [tops[3]] * 3
    assert tops[0] < tops[3]


def test_large_text_never_runs_together_on_statistics(open_app):
    page = open_app("#/help", phone=True)
    page.set_viewport_size(SMALL_PHONES[1])
    store(page, Device().win("classic/4/" + today(page), "speed/2/" + today(page)).entries)
    for fragment in ("#/stats", "#/stats/classic/4", "#/stats/speed/2"):
        go(page, fragment)
        expect_figure(page, "Played", "2" if fragment == "#/stats" else "1")
        for size in ("100%", "130%", "150%", "200%"):
            page.evaluate("size => { document.documentElement.style.fontSize = size }", size)
            assert page.get_by_role("main").evaluate(CROWDED_TEXT) == [], (fragment, size)


def test_settings_shows_a_few_and_keeps_advanced_open(open_app):
    page = open_app(phone=True)
    page.set_viewport_size(SMALL_PHONES[1])
    button(page, "Settings").tap()
    expect(dialog(page).get_by_role("combobox")).to_have_count(4)
    expect(dialog(page).get_by_role("checkbox")).to_have_accessible_name("Hard mode in the solver")
    expect(button(page, "Advanced")).to_be_in_viewport(ratio=1)
    button(page, "Advanced").press("Enter")
    reload(page)
    button(page, "Settings").tap()
    expect(dialog(page).get_by_label("Hide solved boards")).to_be_visible()


def test_home_the_archive_and_statistics_show_what_was_played(open_app):
    page = open_app(phone=True)
    expect(page.get_by_role("link", name="Jumble 4")).to_be_visible()
    link(page, "Classic 1, new").click()
    expect_game(page, left=1)
    play(page, *dealt("classic/1/" + today(page)).answers)
    go(page, "#/play/speed/3")
    play(page, "aalii")
    store(page, Device().win("speed/2/seed-a").entries)
    go(page, "#/")
    expect(link(page, "Classic 1, done: 1 guess")).to_be_visible()
    expect(page.get_by_role("link", name="Speed 3")).to_contain_text("Continue")
    expect(page.get_by_role("link", name="1-day streak")).to_be_in_viewport()
    page.get_by_text("Other sizes").click()
    page.get_by_label("Words").fill("1")
    button(page, "Past days").click()
    expect(page.get_by_role("link", name="done: 1 guess")).to_have_count(1)
    expect_figure(page, "Streak", "1")
    link(page, "All statistics").click()
    expect_figure(page, "Played", "2")
    expect(page.get_by_role("link", name="Classic 1")).to_contain_text("Best: 1 guess")
    page.get_by_role("link", name="Speed 2").click()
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
    page.get_by_text("Other sizes").click()
    button(page, "Practice").click()
    expect_game(page, left=3)
    assert re.search(r"/classic/3/seed-\w+$", page.url)


def test_help_names_the_themes_colours_and_leads_back(open_app):
    page = open_app("#/play/classic/4/seed-a", phone=True)
    page.keyboard.type("cra")
    page.get_by_role("button", name="Game menu").tap()
    link(page, "How to play").tap()
    text = page.get_by_role("region", name="Help")
    expect(text).to_contain_text("A letter on green")
    choose(page, theme="contrast")
    expect(text).to_contain_text("A letter on orange")
    assert re.findall(USUAL_COLOURS, text.aria_snapshot()) == []
    link(page, "Back to the game").click()
    expect_game(page, guesses=0)
    assert typed(page) == "cra"


def test_the_solvers_guide_names_the_themes_colours(open_app):
    page = open_app("#/solve?strategy=quick")
    guide = page.get_by_role("main")
    assert re.findall(USUAL_COLOURS, guide.text_content())
    choose(page, theme="contrast-dark")
    for _ in ("as the theme changes", "as the page opens"):
        text = guide.text_content()
        assert (re.findall(USUAL_COLOURS, text), "orange" in text, "blue" in text) == (
            [],
            True,
            True,
        )
        reload(page)


def test_a_puzzle_is_made_and_tried(open_app):
    page = open_app("#/make")
    page.get_by_label("Up to 32 words").fill("Hotel, aalii")
    button(page, "Copy link").click()
    expect(page.get_by_label("Your puzzle's link")).to_have_value(last_copied(page))
    link(page, "Try it").click()
    expect_game(page, left=2)
    play(page, "aalii", "hotel")
    expect_game(page, status="won")
    assert letters(board(page, 1)) == "aalii"
    page.go_back()
    expect(page.get_by_label("Up to 32 words")).to_have_value("Hotel, aalii")
    page.go_forward()
    expect_game(page, status="won")
