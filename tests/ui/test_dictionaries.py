"""Other lengths, other languages and the player's own words."""

import re

import pytest
from drawn import draw_game, png
from player import (
    board,
    button,
    expect_game,
    expect_message,
    expect_review,
    expect_suggestions,
    go,
    key,
    letters,
    link,
    paste,
    play,
    reload,
    tap,
    typed,
    values,
)
from playwright.sync_api import expect

from polydle.game.dealing import deal
from polydle.game.made import made_code
from polydle.game.modes import MODES
from polydle.game.puzzle import parse_puzzle
from polydle.words.builtin import load_dictionary
from polydle.words.clues import score

RUSSIAN = "Слова\nКНИГА; слово; школа; парта; доска; ручка; кот; слово"


def press(page, *keys, **more):
    """Keys that Playwright's US keyboard lacks."""
    for name in keys:
        page.locator("body").dispatch_event("keydown", {"key": name, **more})


def test_a_dictionary_is_fetched_only_when_chosen_and_then_works_offline(open_page, site):
    page = open_page(phone=True, service_workers="allow")
    page.wait_for_selector('html[data-offline="ready"]', timeout=120_000)
    assert not re.search(r"app/(en\d|es5|pt5|fr5)", str(site.sent))
    page.get_by_label("Length and language").select_option("Spanish")
    expect(page.locator(".door.play")).to_have_attribute("href", "#/play/classic/4?dict=es5")
    site.stop()
    go(page, "#/")
    reload(page)
    page.locator(".door.play").tap()
    tap(page, "niños")
    expect_game(page, guesses=1)
    go(page, "#/solve/playa:bbbbb?dict=es5")
    assert all(map(load_dictionary("es5").is_valid, expect_suggestions(page)))
    go(page, "#/solve?dict=fr5")
    expect_message(page, "French could not be downloaded")
    go(page, "#/play/classic/1/2026-12-25")
    play(page, "lefty")
    expect_game(page, status="won")


@pytest.mark.parametrize("id", ["en4", "en8", "pt5"])
def test_every_mode_and_the_solver_work_in_another_dictionary(open_page, id):
    dictionary, page = load_dictionary(id), open_page("#/?dict=" + id, phone=True)
    for mode in MODES:
        cards = deal(parse_puzzle(f"{mode.name}/3@{id}/seed-a"), dictionary)
        go(page, f"#/play/{mode.name}/3/seed-a?dict={id}")
        expect_game(page, status="playing")
        play(page, *(["", *cards.order[1:]] if cards.order else cards.answers))
        expect_game(page, status="won")
    link(page, "Review").tap()
    expect_review(page, 6)
    guess, answer = dictionary.example, cards.answers[0]
    go(page, f"#/solve?dict={id}&nudge=1")
    picture = png(draw_game([guess], [answer], tile=(40, 40)))
    page.locator("input[type=file]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": picture}
    )
    expect(page).to_have_url(re.compile(f"{guess}:{score(guess, answer)}.*dict={id}"))
    page.get_by_test_id("nudge").locator(".primary").tap()
    expect(page.get_by_test_id("nudge")).to_contain_text("likely word")


def test_accents_fold_however_they_are_typed_and_an_answer_shows_them(open_page):
    page = open_page(
        "#/play/classic/1/made-" + made_code(["arbol"], load_dictionary("es5")) + "?dict=es5"
    )
    press(page, "Ñ", "n", "\u0303", "Dead", "é")
    press(page, "Dead", code="KeyN", altKey=True)
    press(page, "n")
    assert typed(page) == "ññeñ"
    press(page, "a", "Enter")
    expect_message(page, "ÑÑEÑA is not in")
    press(page, *["Backspace"] * 5, "Á", *"rbol", "Enter")
    expect(board(page, 0).get_by_test_id("row")).to_have_text("árbol")
    go(page, "#/solve?dict=fr5&strategy=quick")
    expect(key(page, "a")).to_be_visible()
    assert values(page.get_by_test_id("key"), "data-key")[:6] == list("azerty")
    press(page, "c", "œ", "u", "r", "Enter")
    paste(page, "E\u0301COLE ⬛⬛⬛⬛⬛")
    expect_message(page, "Added ECOLE")
    assert letters(page) == "coeurecole"


def test_an_own_list_is_added_played_solved_and_removed(open_page):
    page = open_page(phone=True)
    page.get_by_label("Length and language").select_option("Your own words…")
    page.get_by_label("Name").fill("Класс")
    file = {"name": "list.csv", "mimeType": "text/csv", "buffer": RUSSIAN.encode("cp1251")}
    page.get_by_label("Or a file of them").set_input_files(file)
    button(page, "Save this list").tap()
    expect_message(page, re.compile(r"Saved Класс: \d words of 5 letters. Skipped"))
    page.get_by_role("link", name="Use Класс").click()
    expect(page.locator(".door.play")).to_contain_text("A practice game")
    page.locator(".door.play").click()  # So quick a tap here would count as a double tap.
    expect_game(page, status="playing", left=1)
    id = page.url.partition("dict=")[2]
    game = f"#/play/classic/3/seed-a?dict={id}"  # Two guesses cannot end it, whatever is dealt.
    go(page, game)
    tap(page, "книга")
    press(page, *"СЛОВО", "Enter")
    reload(page)
    expect_game(page, guesses=2)
    go(page, f"#/solve/книга:{score('книга', 'парта')}?dict={id}")
    assert "парта" in expect_suggestions(page)
    go(page, "#/words")
    button(page, "Remove Класс").click()
    page.locator("dialog .danger").tap()
    go(page, game)
    expect_message(page, "needs a word list that is not on this device")
