"""A played word has its accents and its language, wherever it is shown."""

from player import board, expect_game, expect_review, go, letters, play
from playwright.sync_api import expect

from polydle.game.dealing import deal
from polydle.game.puzzle import parse_puzzle
from polydle.words.builtin import load_dictionary


def test_a_row_gains_its_accents_when_it_is_played(open_app):
    page = open_app("#/play/classic/1/seed-a?dict=fr5", phone=True)
    expect_game(page, status="playing")
    rows = board(page, 0).get_by_test_id("row")
    page.keyboard.type("eleve")
    expect(board(page, 0).get_by_test_id("entry")).to_have_text("eleve")
    page.keyboard.press("Enter")
    play(page, "coeur")
    expect(rows).to_have_text(["élève", "coeur"])
    assert letters(rows.first) == "eleve"
    assert rows.first.get_attribute("aria-label").startswith("élève: É ")
    expect(rows.first.locator('[lang="fr"]')).to_have_count(5)

    french = load_dictionary("fr5")
    [answer] = deal(parse_puzzle("classic/1@fr5/seed-a"), french).answers
    play(page, answer)
    expect_game(page, status="won")
    go(page, "#/review/play/classic/1/seed-a?dict=fr5")
    review = expect_review(page, 3)
    expect(
        review.get_by_test_id("review-row").first.get_by_role("img", name="élève")
    ).to_be_visible()
    definition = f"https://en.wiktionary.org/wiki/{french.written(answer)}#French"
    expect(page.locator(f'a[href="{definition}"]').first).to_be_attached()


def test_each_dictionary_writes_the_same_letters_in_its_own_way(open_app):
    page = open_app("#/play/classic/1/seed-a?dict=es5")
    for query, written, language in (("?dict=es5", "ángel", "es"), ("", "angel", "en")):
        if not query:
            go(page, "#/play/classic/1/seed-a")
        expect_game(page, status="playing", guesses=0)
        play(page, "angel")
        row = board(page, 0).get_by_test_id("row")
        expect(row).to_have_text(written)
        expect(row.locator(f'[lang="{language}"]')).to_have_count(5)


def test_the_solver_shows_accents_on_its_rows_and_marks_its_words(open_app):
    page = open_app("#/solve/orgao:bbbbb?dict=pt5")
    expect(page.get_by_role("group", name="Row 1").get_by_test_id("tile")).to_have_text([*"órgão"])
    expect(page.get_by_test_id("headline").locator('[lang="pt"]').first).to_be_visible()
    expect(page.locator('[lang="pt"]').get_by_test_id("word").first).to_be_visible()
