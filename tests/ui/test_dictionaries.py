"""Other lengths and other languages are fetched, kept and drawn."""

import re

import pytest
from player import (
    board,
    button,
    colours,
    expect_game,
    expect_message,
    expect_suggestions,
    go,
    play,
    reload,
    tap,
)
from playwright.sync_api import expect

from polydle.game.dealing import deal
from polydle.game.puzzle import parse_puzzle
from polydle.words.builtin import load_dictionary
from polydle.words.clues import score


@pytest.mark.slow
def test_a_dictionary_is_fetched_only_when_chosen_and_then_works_offline(open_page, site):
    page = open_page(phone=True, service_workers="allow")
    door = page.get_by_role("link", name="Today's four words")
    page.wait_for_selector('html[data-offline="ready"]', timeout=120_000)
    assert not re.search(r"app/(en\d|es5|pt5|fr5)", str(site.sent))
    page.get_by_label("Length and language").select_option("Español")
    expect(door).to_have_attribute("href", "#/play/classic/4?dict=es5")
    site.stop()
    go(page, "#/")
    reload(page)
    door.tap()
    tap(page, "niños")
    expect_game(page, guesses=1)
    go(page, "#/solve/playa:bbbbb,niños:bybbb?dict=es5")
    assert all(map(load_dictionary("es5").is_valid, expect_suggestions(page)))
    go(page, "#/analyse?dict=es5")
    example = load_dictionary("es5").example
    expect(page.get_by_label("One word, or the two")).to_have_attribute("placeholder", example)
    go(page, "#/solve?dict=fr5")
    expect_message(page, "French could not be downloaded")
    expect(button(page, "Try again")).to_be_visible()
    go(page, "#/play/classic/1/seed-a")
    expect_game(page, status="playing")


def test_the_shortest_and_the_longest_words_are_played(open_app):
    page = open_app(phone=True)
    for id in ("en4", "en8"):
        dictionary = load_dictionary(id)
        guess = dictionary.example
        answers = deal(parse_puzzle(f"classic/2@{id}/seed-a"), dictionary).answers
        go(page, f"#/play/classic/2/seed-a?dict={id}")
        expect_game(page, status="playing")
        play(page, guess)
        assert colours(board(page, 0)) == score(guess, answers[0])
        play(page, *answers)
        expect_game(page, status="won")
