"""Past answers and the player's own words: their screens, and real files in any encoding."""

import re

import pytest
from player import (
    button,
    choose_file,
    dialog,
    expect_game,
    expect_message,
    expect_suggestions,
    go,
    last_copied,
    link,
    reload,
    tap,
)
from playwright.sync_api import expect

from polydle.words.clues import score

RUSSIAN = "Слова\nКНИГА; слово; школа; парта; доска; ручка; кот; слово"


@pytest.mark.slow
def test_past_answers_are_drawn_and_the_detector_is_fetched_only_once_needed(open_page, site):
    page = open_page("#/past", service_workers="allow")
    chooser = page.get_by_label("File of past answers")
    page.wait_for_selector('html[data-offline="ready"]', timeout=120_000)
    choose_file(chooser, "– crane".encode("utf-8-sig"))
    expect_message(page, "Added 1 answer.")
    assert "detector" not in str(site.sent)

    site.faults["*detector*"] = "missing"
    choose_file(chooser, "moist hotel".encode("utf-16-le"))
    expect_message(page, "needs a connection, just once")
    site.faults.clear()
    choose_file(chooser, "moist hotel".encode("utf-16-le"))
    expect_message(page, "Added 2 answers.")
    button(page, "Remove CRANE").click()
    expect(button(page, "Remove CRANE")).to_be_disabled()
    expect(page.get_by_role("heading", name="2 past answers")).to_be_visible()

    site.stop()
    go(page, "#/solve?strategy=quick")
    reload(page)
    rows = "CRANE ⬛⬛⬛⬛🟨\nMOIST ⬛🟩⬛⬛🟨"
    choose_file(page.get_by_label("A screenshot or a text file"), rows.encode("utf-16"))
    expect_message(page, "Read 2 rows")
    hotel = page.get_by_test_id("candidates").get_by_text("hotel", exact=True)
    expect(hotel).to_have_attribute("data-note", re.compile("↺"))
    page.get_by_test_id("candidates").get_by_text("towel", exact=True).click()
    page.keyboard.type("33333\n")
    button(page, "Add TOWEL to past answers").click()
    expect(link(page, "Past answers (3)")).to_be_visible()


def test_an_own_list_is_added_played_solved_and_removed(open_app):
    page = open_app(phone=True, permissions=["clipboard-write"])
    page.get_by_label("Length and language").select_option("Your own words…")
    field, chooser = page.get_by_label("The words", exact=True), page.get_by_label("file of words")
    for text, in_field in (("plant", "plant"), ("crane\nmoist\n" * 5000, "")):  # Or as a file.
        page.evaluate("text => Clipboard.prototype.writeText.call(navigator.clipboard, text)", text)
        field.press("ControlOrMeta+V")
        expect(field).to_have_value(in_field)
    button(page, "Save this list").click()
    expect_message(page, "Saved My list 1: 2 words")
    page.get_by_label("Name").fill("Класс")
    field.fill("plant")
    expect(chooser).to_have_value("")
    choose_file(chooser, RUSSIAN.encode("cp1251"))
    expect(field).to_have_value("")
    button(page, "Save this list").click()
    expect_message(page, re.compile(r"Saved Класс: \d words · 5 letters. Skipped"))
    page.get_by_role("link", name="Use Класс").click()
    expect(page.get_by_role("banner")).to_contain_text("Класс")
    page.get_by_role("link", name="A practice game").click()
    expect_game(page, status="playing", left=1)

    id = page.url.partition("dict=")[2]
    game = f"#/play/classic/3/seed-a?dict={id}"  # Two guesses cannot end it, whatever is dealt.
    go(page, game)
    tap(page, "книга")
    for name in [*"СЛОВО", "Enter"]:
        page.get_by_test_id("game").dispatch_event("keydown", {"key": name})
    expect_game(page, guesses=2)
    go(page, f"#/solve/книга:{score('книга', 'парта')}?dict={id}")
    assert "парта" in expect_suggestions(page)
    go(page, "#/words")
    button(page, "Remove Класс").click()
    button(dialog(page), "Remove").click()
    expect(link(page, "Solve")).to_have_attribute("href", "#/solve")
    go(page, game)
    expect(link(page, "Your own words")).to_be_visible()


def test_on_a_small_phone_the_form_shows_its_errors_and_a_list_is_renamed_and_copied(open_app):
    page = open_app("#/words", phone=True)
    page.set_viewport_size({"width": 360, "height": 560})
    chooser, message = page.get_by_label("file of words"), page.get_by_test_id("message")
    for words, problem in (("", "Paste some words"), ("", "Paste some words"), ("cat", "4 to 8")):
        page.get_by_label("The words", exact=True).fill(words)
        button(page, "Save this list").click()
        expect_message(page, problem)
        expect(message).to_be_in_viewport(ratio=1)
    choose_file(chooser, b"moist crane cat")
    button(page, "Save this list").click()
    expect_message(page, "Saved My list 1")
    expect(chooser).to_have_value("")
    button(page, "Edit My list 1").click()
    button(page, "Copy the words").click()
    expect_message(page, "Copied")
    assert last_copied(page) == "crane\nmoist"
    dialog(page).get_by_label("Name").fill("Week 3")
    page.keyboard.press("Enter")
    expect(page.get_by_role("link", name="Use Week 3")).to_be_visible()
