"""The adviser, through the solver and the hints that both use it, and the review."""

import pytest
from examples import ENGLISH, Device, dealt, guess
from pretend import Page, solver

from polydle.app.hints import BOARD, COUNTS, GUESS, LETTER, Hints
from polydle.app.review import Review
from polydle.app.review_subjects import GameSubject


def hinted(page, key, *moves):
    play, pointed = Device().open(key), []
    guess(play, *moves)
    return play, Hints(play, page.searches, page.new_task, lambda: None, pointed.append), pointed


def test_quick_stands_in_until_the_worker_answers():
    page = Page(ready=False)
    solve, adviser = solver(page)
    page.wait()
    assert (adviser.state, adviser.source, len(adviser.suggestions)) == ("pending", "quick", 8)
    page.come_up()
    page.rank("store")
    solve.type_word("mo")
    solve.advise()
    assert (adviser.state, adviser.source, len(page.asked)) == ("ready", "fewest", 1)


def test_stopping_the_ranking_keeps_a_question_about_a_word():
    page = Page()
    solve, adviser = solver(page)
    page.rank("store", done=False)
    solve.assess("MOIST")
    adviser.settle()
    assert page.running["request"]["word"] == "moist"
    page.reply(suggestion={"word": "moist"})
    assert (adviser.assessment, adviser.suggestions[0]["word"]) == ({"word": "moist"}, "store")


def test_asking_about_a_word_after_a_failure_does_not_lose_the_ranking():
    page = Page(ready=False)
    solve, adviser = solver(page)
    page.go_down()
    solve.assess("moist")
    page.wait()
    assert (adviser.state, adviser.assessment_trouble) == ("failed", "It broke.")
    page.come_up()
    page.rank("store")
    page.reply(suggestion={"word": "moist"})
    assert (adviser.state, adviser.trouble, adviser.assessment_trouble) == ("ready", "", "")


def test_a_sheet_of_common_words_is_never_advised_another():
    page = Page()
    solve, adviser = solver(page, "#/solve/crane:bybbg?words=common")
    page.rank("aalii", "store")
    assert [entry["word"] for entry in adviser.suggestions] == ["store"]
    assert solve.words(0) == ENGLISH.fitting("crane", "bybbg") & ENGLISH.common


def test_a_sheet_whose_only_words_are_obscure_is_a_dead_end_for_common_ones():
    solve, _ = solver(Page(), "#/solve/aalii:ggggg?words=common")
    assert "row 1 (AALII) rules out" in solve.dead_end().describe()


def test_closing_the_hints_does_not_lose_the_one_that_was_paid_for():
    page = Page()
    play, hints, _ = hinted(page, "classic/2/seed-a", "crane")
    hints.take(GUESS)
    assert (hints.text(), hints.is_working()) == ("Looking for a guess…", True)
    hints.is_open = False
    page.wait()
    page.rank("moist")
    hints.take(GUESS)
    assert hints.text() == "Try MOIST: the solver would play it."
    assert (hints.is_working(), play.hints) == (False, 1)


def test_a_hint_is_given_without_the_worker_too():
    page = Page(ready=False)
    _, hints, _ = hinted(page, "classic/2/seed-a", "crane")
    page.go_down()
    hints.take(GUESS)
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
    assert hinted(Page(), key, *moves)[1].steps() == steps


@pytest.mark.parametrize("seed", range(8))
def test_the_letter_revealed_is_true_and_new(seed):
    page = Page()
    play, hints, pointed = hinted(page, f"classic/4/seed-{seed}", "crane")
    play.selected = 2
    hints.take(LETTER)
    page.wait()
    _, place, *_, board, _, letter = hints.text().lower().rstrip(".").split()
    at = ["first", "second", "third", "fourth", "fifth"].index(place)
    assert (board, pointed) == ("3", [2])
    assert play.game.answers[2][at] == letter != "crane"[at]


def test_coming_back_to_a_turn_repeats_its_hints_but_reveals_no_further_letter():
    page = Page()
    play, hints, _ = hinted(page, "classic/4/seed-a", "crane")
    hints.resume([BOARD, LETTER])
    hints.take(BOARD)
    page.wait()
    assert (play.hints, play.game.revealed) == (0, [])
    hints.take(LETTER)
    assert (play.hints, len(play.game.revealed)) == (1, 1)


def test_a_review_starts_again_with_the_worker_and_can_be_cancelled():
    page, key = Page(), "classic/1/seed-a"
    subject = GameSubject(Device().win(key).open(key).game)
    review = Review(subject.request, page.searches, lambda: None)
    review.start()
    for skill in (10, 80):
        page.come_up()
        page.reply(False, start=100)
        page.reply(False, row={"skill": skill})
        assert (review.average("skill"), review.status()) == (skill, "Judging guess 2 of 2…")
        page.go_down()
        assert "It broke." in review.status()
    review.cancel()
    page.come_up()
    assert (review.status(), page.running) == ("Cancelled.", None)
