"""Other lengths and other languages."""

import pytest
from pretend import Page

from polydle.game.dealing import deal
from polydle.game.modes import MODES
from polydle.game.puzzle import parse_puzzle
from polydle.words.builtin import load_dictionary
from polydle.words.clues import score


@pytest.mark.parametrize("id", ["en4", "en8", "pt5"])
def test_every_mode_a_review_and_the_solver_work_in_another_dictionary(id):
    dictionary, page = load_dictionary(id), Page()
    for mode in MODES:
        cards = deal(parse_puzzle(f"{mode.name}/3@{id}/seed-a"), dictionary)
        page.go(f"#/play/{mode.name}/3/seed-a?dict={id}")
        page.play(*(["", *cards.order[1:]] if cards.order else cards.answers))
        assert page.game.status == "won"
    page.go(page.link.replace("#/", "#/review/"))
    page.worker.work()
    assert len(page.screen.review.rows) == 6
    guess, clue = dictionary.example, score(dictionary.example, cards.answers[0])
    page.go(f"#/solve?dict={id}&nudge=1")
    page.paste(f"{guess} {clue}")
    page.act("nudge")
    assert page.link == f"#/solve/{guess}:{clue}?nudge=1&dict={id}"
    assert "likely word" in page.screen.nudge.lines()[0]
    assert page.browser.fetched == [id]


def test_accents_fold_in_what_is_typed_and_pasted():
    page = Page("#/play/classic/1/seed-a?dict=es5")
    page.press("ñ", "n", "\u0303", *"ena")
    assert "ÑÑENA is not in" in page.message
    page.go("#/solve?dict=fr5")
    page.paste("E\u0301COLE ⬛⬛⬛⬛⬛")
    assert page.message.startswith("Added ECOLE")


def test_a_dictionary_that_arrives_after_the_player_has_left_opens_nothing():
    page = Page()
    page.browser.delay = 100
    page.go("#/solve?dict=fr5")
    assert (page.screen.heading, page.screen.takes_input()) == ("Loading French…", False)
    page.back()
    page.wait()
    assert (page.screen.name, page.app.data.dictionary.id) == ("home", "en5")
