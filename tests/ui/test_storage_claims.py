"""The page says that something is stored only when it is, and nothing hides a storage warning."""

from examples import dealt
from player import (
    FILL_STORAGE,
    button,
    choose,
    expect_game,
    expect_message,
    expect_review,
    go,
    play,
    reload,
    stored,
)
from playwright.sync_api import expect

from benchmarks.big_samples import export_of
from polydle.game.dealing import deal
from polydle.game.puzzle import parse_puzzle
from polydle.saves.save import Save
from polydle.saves.store import NOT_SAVING, NOT_STORED
from polydle.words.builtin import load_dictionary

PUZZLE = "classic/2/seed-a"


def test_no_lesson_news_or_complaint_hides_the_warning(open_page):
    page = open_page("#/play/" + PUZZLE)
    page.evaluate(FILL_STORAGE)
    for word in ("crane", "moist", dealt(PUZZLE).answers[0], "qqqqq"):
        play(page, word)
        expect_message(page, NOT_SAVING)
    expect_message(page, "QQQQQ")
    page.get_by_role("button", name="Settings").click()
    expect(page.get_by_role("dialog")).to_contain_text("Blocked or full")
    with page.expect_download():
        page.get_by_role("dialog").get_by_role("button", name="Export").click()
    expect_message(page, "Exported as")
    expect_message(page, NOT_SAVING)


def test_a_solved_sheets_answer_is_not_said_to_be_kept_even_with_the_warning_dismissed(open_page):
    page = open_page("#/play/" + PUZZLE)
    page.evaluate(FILL_STORAGE)
    play(page, "crane")
    button(page, "Dismiss this notice").click()
    go(page, "#/solve/hotel:ggggg?strategy=quick")
    button(page, "Add HOTEL to past answers").click()
    expect(page.get_by_test_id("message")).to_have_text(NOT_STORED)


def test_a_list_or_past_answers_that_did_not_fit_are_not_called_saved(open_page):
    page = open_page("#/words")
    page.evaluate(FILL_STORAGE)
    page.get_by_label("The words", exact=True).fill("crane moist hotel")
    button(page, "Save this list").click()
    expect(page.get_by_test_id("message")).to_have_text(f"{NOT_SAVING} {NOT_STORED}")
    go(page, "#/past")
    page.get_by_role("textbox").fill("crane")
    button(page, "Add these").click()
    expect(page.get_by_test_id("message")).to_have_text(f"{NOT_SAVING} {NOT_STORED}")


def test_a_review_reopened_from_the_history_keeps_its_terms(open_page):
    page = open_page("#/review/solve/crane,moist,hotel")
    first = expect_review(page, 3).inner_text()
    page.get_by_role("link", name="Your history").click()
    history = stored(page)["polydle:reviews"]
    choose(page, hard=True, any_word=True)
    page.get_by_role("link", name="HOTEL, 3 guesses").click()
    expect(expect_review(page, 3)).to_have_text(first, use_inner_text=True)
    assert stored(page)["polydle:reviews"] == history


def test_a_result_lost_to_another_tabs_write_is_put_back(open_page, site):
    results = "polydle:results:classic/2"
    page = open_page("#/play/" + PUZZLE)
    play(page, *dealt(PUZZLE).answers)
    other = page.context.new_page()
    other.goto(site.url + "licences.txt")
    other.evaluate("key => { localStorage[key] = 'version 1\\nseed-b/1/7/9/0/0\\n' }", results)
    page.wait_for_function("key => /seed-b.*seed-a/s.test(localStorage[key])", arg=results)

    page.evaluate("key => localStorage.removeItem(key)", results)
    go(page, "#/")
    reload(page)
    page.wait_for_function("key => localStorage[key]?.includes('seed-a/1/2/')", arg=results)


def test_an_imported_game_of_another_dictionary_is_merged_before_it_is_shown(open_page):
    key, link = "classic/2@es5/seed-a", "#/play/classic/2/seed-a?dict=es5"
    answers = deal(parse_puzzle(key), load_dictionary("es5")).answers
    file = export_of({"game:" + key: Save(answers, [], ["perro"]).encode()})
    page = open_page(link)
    play(page, "playa")
    go(page, "#/?dict=en5")
    page.get_by_role("button", name="Settings").click()
    upload = {"name": "x.json", "mimeType": "application/json", "buffer": file.encode()}
    page.get_by_label("File to import").set_input_files(upload)
    expect_message(page, "Imported 1 game")
    go(page, link)
    expect_game(page, guesses=2)
    assert not [name for name in stored(page) if "aside" in name]
