"""Share and the tables of friends in a browser."""

import re

import pretend
from examples import dealt, misses
from in_view import resize, whole_boards
from player import (
    button,
    dialog,
    expect_message,
    go,
    last_copied,
    link,
    link_from,
    paste,
    play,
    resume,
    today,
    values,
)
from playwright.sync_api import expect

PASTE_IN_FIELD = """(field, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    field.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true}));
}"""


def ranked(scope):
    return values(scope.get_by_test_id("standing"), "data-name")


def violations(page, axe_source):
    page.evaluate(axe_source)
    return page.evaluate("axe.run().then((found) => found.violations.map((one) => one.id))")


def test_a_friends_game_is_played_against_and_sent_back(open_app, site, axe_source):
    site.faults["vendor/pyodide*"] = "stall"  # Both games stay unjudged.
    first, second = dealt("classic/2/seed-a").answers
    fragment = link_from("<b>Sam</b>", "classic/2/seed-a", "fuzzy", first, "vixen", second)
    page = open_app(fragment, phone=True)
    expect(page.get_by_text("To beat: <b>Sam</b>")).to_be_visible()
    play(page, "crane", second)
    expect(page.get_by_text("you 1, them 1")).to_be_visible()
    assert not re.search("fuzzy|vixen", page.content())
    play(page, first)
    both = page.get_by_role("group", name="Both games")
    expect(both).to_contain_text("vixen")
    expect(both.get_by_text("Judging…")).to_have_count(2)
    assert ranked(page) == ["", "<b>Sam</b>"]
    assert violations(page, axe_source) == []
    page.get_by_role("button", name="Sam").tap()
    expect(both).to_be_hidden()

    button(page, "Send yours back").click()
    page.get_by_label("Your name").fill("Kim")
    dialog(page).get_by_label("Include friends' scores").uncheck()
    page.get_by_label("Your name").press("Enter")
    expect(button(page, "Share")).to_be_visible()
    expect(page.get_by_label("Include friends' scores")).not_to_be_checked()
    reply = pretend.Page("#" + last_copied(page).partition("#")[2]).screen.rivals.panel.table
    assert [(line.name, line.standing.result.guesses) for line in reply.lines] == [("Kim", 3)]

    [answer] = dealt("speed/1/seed-a").answers
    go(page, link_from("Sam", "speed/1/seed-a", "fuzzy", answer))
    play(page, answer)
    expect(both.get_by_role("img", name="fuzzy")).to_be_visible()


def test_a_chat_fills_friends_and_home(open_app, site, axe_source):
    site.faults["vendor/pyodide*"] = "stall"
    page = open_app()
    assert "friends-puzzle" not in page.content()
    puzzle = "classic/2/" + today(page)
    answers, [miss] = dealt(puzzle).answers, misses(puzzle, 1)
    sams, kims = link_from("Sam", puzzle, miss, *answers), link_from("Kim", puzzle, *answers)
    paste(page, f"09:14 Sam: {site.url}{sams}\n09:20 Kim: ha! {site.url}{kims}.")
    expect_message(page, "Added 2 games.")
    expect(page.get_by_test_id("standing")).to_have_count(4)
    assert ranked(page.get_by_role("list", name="totals")) == ["Kim", "Sam"]
    assert violations(page, axe_source) == []

    button(page, "Kim").click()
    page.get_by_label("Name", exact=True).fill("Mum")
    page.keyboard.press("Enter")
    expect(page.get_by_role("heading", name="Your friends")).to_be_focused()
    link(page, "Polydle").click()
    expect(link(page, "Played today: Mum and Sam")).to_be_visible()
    link(page, "Your turn: Classic 2").click()
    expect(page.get_by_text("To beat: Mum")).to_be_visible()
    play(page, *answers)
    go(page, "#/")
    button(page, "Share today").click()
    button(dialog(page), "Share").click()
    expect_message(page, "Copied")
    assert "Polydle Classic 2" in last_copied(page)

    link(page, "Played today: Mum and Sam").click()
    page.get_by_role("button", name="Place 3 Sam").press("Enter")
    expect(page.get_by_role("group", name="Both games")).to_contain_text(miss)
    link(page, "All friends' games").click()
    button(page, "Sam").click()
    button(dialog(page), "Remove").click()
    button(dialog(page), "Remove").press("Enter")
    expect(button(page, "Sam")).to_have_count(0)

    # So long a text would stall the field, and is read as a file.
    lees = link_from("Lee", puzzle, *answers)
    long_chat = "Good morning ☀️\n" * 5000 + site.url + lees
    page.get_by_label("Paste messages").evaluate(PASTE_IN_FIELD, long_chat)
    expect_message(page, "Added 1 game.")

    practices = [f"classic/1/seed-{number}" for number in range(6)]
    links = [site.url + link_from("Lee", key, *dealt(key).answers) for key in practices]
    page.get_by_label("Paste messages").fill("\n".join(links))
    button(page, "Add games").click()
    expect(page.get_by_role("link", name="Classic 1 · Practice")).to_have_count(5)
    button(page, "Show more").click()
    expect(page.get_by_role("link", name="Classic 1 · Practice")).to_have_count(6)


def test_long_names_and_several_games_take_one_line_of_home(open_app, site):
    page = open_app(phone=True, viewport={"width": 360, "height": 560})
    keys = {"Grandma Josephin": "classic/1/", "Uncle Bartholome": "classic/2/"}
    keys = {name: series + today(page) for name, series in keys.items()}
    links = [site.url + link_from(name, key, *dealt(key).answers) for name, key in keys.items()]
    paste(page, " ".join(links))
    expect_message(page, "Added 2 games.")
    go(page, "#/")
    waiting = link(page, "2 to play").bounding_box()
    played = page.get_by_role("link", name="Played today").bounding_box()
    assert played["y"] == waiting["y"] and played["height"] < 40
    assert waiting["x"] + waiting["width"] <= 360


def test_four_finished_boards_and_a_table_of_three_are_all_in_view(open_app, site):
    page, puzzle = open_app(phone=True), "classic/4/seed-a"
    answers = dealt(puzzle).answers
    paste(page, " ".join(site.url + link_from(name, puzzle, *answers) for name in ("Sam", "Kim")))
    expect_message(page, "Added 2 games.")
    resume(page, puzzle, *misses(puzzle, 4), *answers)
    expect(page.get_by_test_id("standing")).to_have_count(3)
    for size in [(390, 664), (360, 560), (844, 390), (1440, 800)]:
        resize(page, *size)
        assert whole_boards(page) == [0, 1, 2, 3], size
        expect(page.get_by_test_id("standing").last).to_be_in_viewport(ratio=0.99)


def test_a_maker_is_shown_a_solvers_game(open_app, site):
    site.faults["vendor/pyodide*"] = "stall"
    page = open_app("#/make")
    page.get_by_role("textbox").first.fill("hotel aalii")
    page.get_by_role("button", name="Copy").click()
    puzzle = last_copied(page).partition("#/play/")[2]
    go(page, link_from("Kim", puzzle, "crane", "aalii", "hotel"))
    expect(page.get_by_role("group", name="Both games")).to_contain_text("crane")
    assert ranked(page) == ["Kim"]
