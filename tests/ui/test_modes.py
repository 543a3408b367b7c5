"""Sequence, Jumble, hard mode, challenges and made puzzles, as they are played."""

import re

import pytest
from examples import dealt
from player import (
    COPYING,
    board,
    button,
    colours,
    expect_game,
    expect_message,
    expect_review,
    go,
    last_copied,
    letters,
    link,
    play,
    reload,
    tap,
)
from playwright.sync_api import expect

from polydle.words.clues import score


def give_up(page):
    button(page, "Give up").click()
    page.locator("dialog .danger").click()


@pytest.mark.parametrize("mode", ["sequence", "jumble"])
def test_a_new_mode_is_found_won_reviewed_and_given_up(open_page, mode):
    page = open_page(phone=True)
    page.get_by_text("More ways to play").click()
    page.get_by_role("link", name=f"{mode.title()} 4").tap()
    cards = dealt(f"{mode}/4/" + page.evaluate("new Date().toLocaleDateString('sv')"))
    expect_game(page, guesses=len(cards.openers), left=4)
    tap(page, *cards.answers)
    expect_game(page, status="won")
    expect(page.get_by_test_id("board")).to_have_count(4)
    link(page, "Review").tap()
    expect_review(page, 4 + len(cards.openers))
    go(page, f"#/play/{mode}/40/seed-a")
    play(page, *dealt(f"{mode}/40/seed-a").answers[:3])
    give_up(page)
    expect_game(page, status="lost", left=37)


def test_sequence_shows_one_board_and_nothing_of_the_rest(open_page):
    first, second, third, last = dealt("sequence/4/seed-a").answers
    page = open_page("#/play/sequence/4/seed-a", phone=True)
    play(page, "crane", second)
    expect_game(page, left=4)
    expect(page.get_by_test_id("board")).to_have_count(1)
    assert not re.search(f"{third}|{last}", page.content())
    play(page, first)
    expect_message(page, "1 more falls")
    for _ in ("before a reload", "after it"):
        expect(page.locator('[data-testid="board"]:visible')).to_have_count(1)
        expect(board(page, 2)).to_be_in_viewport(ratio=1)
        assert colours(board(page, 2)) == "".join(score(w, third) for w in ("crane", second, first))
        expect(board(page, 1)).to_have_attribute("data-solved", "true")
        reload(page)


def test_hard_mode_is_chosen_before_the_first_guess_and_marked_after_the_last(open_page):
    page = open_page("#/play/classic/1/2026-12-25", init_script=COPYING)
    page.get_by_label("Difficulty").select_option("Ultra")
    play(page, "later", "lathe")
    expect_message(page, "Ultra: the word has no A")
    expect(page.get_by_label("Difficulty")).to_be_hidden()
    reload(page)
    play(page, "lefty")
    expect(page.locator(".outcome")).to_contain_text("ultra")
    button(page, "Copy").click()
    assert re.search(r"ultra(.|\n)*2026-12-25\?hard=2$", last_copied(page))


def challenge(page, opener, name):
    button(page, opener).click()
    page.get_by_label("Your name").fill(name)
    page.locator("dialog").get_by_role("button", name="Copy").click()
    return "#" + last_copied(page).partition("#")[2]


@pytest.mark.parametrize("mode", ["classic", "speed"])
def test_a_challenge_goes_there_and_back(open_page, mode):
    key = f"{mode}/2/seed-a"
    first, second = dealt(key).answers
    sam = open_page("#/play/" + key, init_script=COPYING)
    play(sam, "fuzzy", first, "vixen", second)
    kim = open_page(challenge(sam, "Challenge", "<b>Sam</b>"), phone=True, init_script=COPYING)
    expect(kim.locator(".rival")).to_contain_text("To beat: <b>Sam</b>")
    play(kim, "crane", second)
    expect(kim.locator(".rival")).to_contain_text(re.compile("you 1, them [12]"))
    assert not re.search("fuzzy|vixen", kim.content())
    play(kim, first)
    expect(kim.locator(".versus")).to_contain_text("vixen")
    expect(kim.locator(".versus").get_by_text(re.compile(r"Skill \d+ · Luck"))).to_have_count(2)
    go(sam, challenge(kim, "Send yours back", "Kim"))
    expect(sam.locator(".versus")).to_contain_text("crane")
    if mode == "classic":
        expect(sam.locator("#result-title")).to_have_text("Kim wins by 1 guess.")


def test_a_damaged_challenge_leaves_the_plain_puzzle(open_page):
    page = open_page("#/play/classic/2/seed-a?c=1abcdefg")
    expect_message(page, "cut short or altered")
    play(page, "crane")
    expect_game(page, guesses=1)


def test_a_puzzle_is_made_and_played_elsewhere(open_page):
    maker = open_page("#/make", init_script=COPYING)
    maker.locator("textarea").first.fill("Hotel, qqqqq")
    button(maker, "Make the link").click()
    expect_message(maker, "“qqqqq” is not in the word list")
    maker.locator("textarea").first.fill("Hotel, aalii")
    button(maker, "Make the link").click()
    button(maker, "Copy").click()
    page = open_page("#" + last_copied(maker).partition("#")[2])
    play(page, "aalii", "hotel")
    expect_game(page, status="won")
    assert letters(board(page, 1)) == "aalii"
    link(page, "Review").click()
    expect_review(page, 2)
    assert not any(
        "results" in name or "reviews" in name
        for name in page.evaluate("Object.keys(localStorage)")
    )
