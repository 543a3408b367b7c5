"""The adviser, through the solver and the hints that both use it, and the review."""

import json

import pytest
from examples import ENGLISH, Device, dealt
from pretend import Page

from polydle.app.game.hints import BOARD, COUNTS, GUESS, LETTER
from polydle.cli.main import main

SHEET = "#/solve/crane:bybbg"


def hinted(key, *moves):
    page = Page("#/play/" + key)
    page.play(*moves)
    page.act("hint")
    return page, page.screen.play, page.screen.hints


def ask_about(page, word):
    page.fill(asked=word)
    page.act("ask")


def test_the_stand_in_advises_until_the_worker_answers():
    page = Page(SHEET, worker_is_up=False)
    page.wait()
    adviser = page.screen.advice.adviser
    assert (adviser.state, adviser.source, len(adviser.suggestions)) == ("pending", "stand-in", 8)
    page.worker.come_up()
    page.worker.rank("store")
    page.press(*"mo")
    adviser = page.screen.advice.adviser
    assert (adviser.state, adviser.source, len(page.worker.asked)) == ("ready", "fewest", 1)


def test_stopping_the_ranking_keeps_a_question_about_a_word():
    page = Page(SHEET)
    adviser = page.screen.advice.adviser
    page.worker.rank("store", done=False)
    ask_about(page, "MOIST")
    page.act("stop-search")
    assert page.worker.running["request"]["word"] == "moist"
    page.worker.reply(suggestion={"word": "moist"})
    assert (adviser.assessment, adviser.suggestions[0]["word"]) == ({"word": "moist"}, "store")


def test_asking_about_a_word_after_a_failure_does_not_lose_the_ranking():
    page = Page(SHEET, worker_is_up=False)
    adviser = page.screen.advice.adviser
    page.worker.go_down()
    ask_about(page, "moist")
    page.wait()
    assert (adviser.state, adviser.assessment_trouble) == ("failed", "It broke.")
    page.worker.come_up()
    page.worker.rank("store")
    page.worker.reply(suggestion={"word": "moist"})
    assert (adviser.state, adviser.trouble, adviser.assessment_trouble) == ("ready", "", "")


def test_a_sheet_of_common_words_is_never_advised_another():
    page = Page(SHEET + "?words=common")
    page.worker.rank("aalii", "store")
    assert [entry["word"] for entry in page.screen.advice.suggestions()] == ["store"]
    assert page.screen.solve.words(0) == ENGLISH.fitting("crane", "bybbg") & ENGLISH.common


def test_a_sheet_whose_only_words_are_obscure_is_a_dead_end_for_common_ones():
    assert "row 1 (AALII) rules out" in Page("#/solve/aalii:ggggg?words=common").message


def test_closing_the_hints_does_not_lose_the_one_that_was_paid_for():
    page, play, hints = hinted("classic/2/seed-a", "crane")
    page.act("take-hint", GUESS)
    assert (hints.text(), hints.is_working()) == ("Looking for a guess…", True)
    page.act("close-hints")
    page.wait()
    page.worker.rank("moist")
    page.act("take-hint", GUESS)
    assert hints.text() == "Try MOIST: the solver would play it."
    assert (hints.is_working(), play.hints) == (False, 1)


def test_a_word_that_fits_is_hinted_if_the_search_ends_with_none():
    page, play, hints = hinted("classic/1/seed-a", "crane")
    page.act("take-hint", GUESS)
    page.wait(100)
    page.worker.reply(True, suggestions=[])
    assert play.game.fits(0, hints.guess())
    assert hints.text() == f"Try {hints.guess().upper()}: it could be an answer."
    assert not hints.is_working()


def test_a_hint_is_given_without_the_worker_too():
    page, _, hints = hinted("classic/2/seed-a", "crane")
    page.worker.go_down()
    page.act("take-hint", GUESS)
    page.wait()
    assert "solver is not available" in hints.text()
    assert ENGLISH.is_common(hints.guess())
    assert not hints.is_working()


@pytest.mark.parametrize(
    ("key", "moves", "steps"),
    [
        ("classic/2/seed-a", ["crane"], [COUNTS, BOARD, LETTER, GUESS]),
        ("classic/2/seed-a", [], [LETTER, GUESS]),
        ("classic/1/seed-a", ["crane"], [COUNTS, LETTER, GUESS]),
        ("classic/2/seed-a", dealt("classic/2/seed-a").answers[:1], [COUNTS, LETTER, GUESS]),
        ("perfect/2/seed-a", [], []),
    ],
)
def test_a_step_that_would_say_nothing_is_not_offered(key, moves, steps):
    assert hinted(key, *moves)[2].steps() == steps


@pytest.mark.parametrize("seed", range(8))
def test_the_letter_revealed_is_true_and_new(seed):
    page, play, hints = hinted(f"classic/4/seed-{seed}", "crane")
    page.act("select", 2)
    page.act("take-hint", LETTER)
    _, _, board, _, place, _, letter = hints.text().lower().rstrip(".").split()
    at = int(place) - 1
    assert (board, play.selected) == ("3,", 2)
    assert play.game.answers[2][at] == letter != "crane"[at]


def test_coming_back_to_a_turn_repeats_its_hints_but_reveals_no_further_letter():
    page, *_ = hinted("classic/4/seed-a", "crane")
    page.act("take-hint", BOARD)
    page.act("take-hint", LETTER)
    page.go("#/help")
    page.back()
    play = page.screen.play
    page.act("take-hint", BOARD)
    assert (play.hints, len(play.game.revealed)) == (2, 1)
    page.act("take-hint", LETTER)
    assert (play.hints, len(play.game.revealed)) == (2, 1)


def test_a_review_starts_again_with_the_worker_and_can_be_cancelled():
    key = "classic/1/seed-a"
    page = Page("#/review/play/" + key, Device().win(key))
    review, worker = page.screen.review, page.worker
    for skill in (10, 80):
        worker.come_up()
        worker.reply(False, start=100)
        worker.reply(False, row={"skill": skill})
        assert (review.average("skill"), review.status()) == (skill, "Judging guess 2 of 2…")
        worker.go_down()
        assert "It broke." in review.status()
    page.act("cancel")
    worker.come_up()
    assert (review.status(), worker.running) == ("Cancelled.", None)


@pytest.mark.parametrize(
    ("rows", "options", "flags"),
    [
        ("crane:bybbg,moist:bybyb", "", ""),
        ("crane:bbbbb,moist:bbybg", "hard=1", "--hard"),
        ("crane:bybbg", "strategy=best", "--strategy best"),
        ("crane:bybbg:ybbbb,moist:bybyb:bbybg", "", ""),
        ("crane:bybbg", "strategy=quick", "--strategy quick"),
    ],
)
def test_the_page_and_the_command_agree(capsys, rows, options, flags):
    page = Page(f"#/solve/{rows}?{options}")
    page.worker.work()
    main(["solve", rows, "--json", *flags.split()])
    printed = [entry["word"] for entry in json.loads(capsys.readouterr().out)["suggestions"]]
    shown = [entry["word"] for entry in page.screen.advice.adviser.suggestions]
    assert shown == printed[:8] != []


def test_a_dismissed_word_is_not_suggested_until_it_is_brought_back():
    page = Page(SHEET + "?strategy=quick")
    advice = page.screen.advice
    before = advice.suggestions()
    page.act("dismiss", before[0]["word"])
    assert advice.suggestions()[:7] == before[1:]
    page.act("restore")
    assert advice.suggestions() == before


def test_the_stand_in_advises_while_the_worker_is_down():
    page = Page(SHEET, worker_is_up=False)
    page.worker.go_down()
    advice = page.screen.advice
    assert advice.status() == "It broke. These are rougher suggestions."
    words = ENGLISH.set_of([entry["word"] for entry in advice.suggestions()])
    assert ENGLISH.count(words & ENGLISH.fitting("crane", "bybbg")) == 8
