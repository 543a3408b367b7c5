"""Trying one turn of a reviewed game again."""

import pytest
from examples import Device, dealt, guess, misses
from pretend import Page

GAME = "#/review/solve/crane,moist,motel,hotel"


def test_a_turn_is_tried_again_from_its_review_and_nothing_is_stored():
    page = Page(GAME)
    page.worker.work()
    stored, asked = dict(page.device.entries), len(page.worker.asked)
    page.act("try-again", page.screen.review.lesson["turn"])
    screen = page.screen
    assert page.link == GAME + "?turn=3"
    assert screen.rows(0) == [("crane", "bbbby"), ("moist", "bgbby")]
    assert (screen.comparison(), screen.verdict(), len(page.worker.asked)) == ([], "", asked)

    page.play("hotel")
    page.press("enter")
    page.worker.work()
    assert screen.verdict() == "You matched the solver."
    now, then, _ = screen.comparison()
    assert (now, then[:2]) == (("Now", "hotel", 100), ("In the game", "motel"))
    for word, verdict in (("fuzzy", "Not as good as MOTEL."), ("towel", "Better than MOTEL.")):
        page.play(word)
        page.worker.work()
        assert screen.verdict() == verdict
    assert "the solver finishes in 4 guesses" in page.spoken

    page.back()
    assert page.screen.review.done
    assert page.device.entries == stored


def test_its_link_opens_alone_and_gives_the_played_guess_the_reviews_skill():
    review, page = Page(GAME), Page(GAME + "?turn=2")
    review.worker.work()
    page.play("moist")
    page.worker.work()
    skills = [skill for _, _, skill in page.screen.comparison()[:2]]
    assert skills == [review.screen.review.rows[1]["skill"]] * 2
    assert page.screen.verdict() == "That is what you played in the game."


@pytest.mark.parametrize(("word", "problem"), [("hot", "5 letters"), ("abcde", "not in the")])
def test_what_is_not_a_word_is_refused_and_kept(word, problem):
    page = Page(GAME + "?turn=3")
    page.play(word)
    assert problem in page.message
    assert (page.screen.typed, page.screen.attempt) == (word, None)


def test_hard_mode_still_holds():
    page = Page("#/review/solve/slate,might,night?hard=1&turn=3")
    page.play("frown")
    page.worker.work()
    assert page.screen.remark().startswith("Hard mode would have refused guess 3, FROWN.")
    assert page.screen.comparison()[0] == ("Now", "frown", None)


@pytest.mark.parametrize("turn", ["0", "5", "x", "", "9" * 30])
def test_a_turn_that_was_not_played_is_named(turn):
    assert "has no guess" in Page(f"{GAME}?turn={turn}").message


def test_a_game_shows_only_the_boards_that_were_open_and_in_view():
    device = Device().win("sequence/4/seed-a", "classic/4/seed-a")
    assert Page("#/review/play/sequence/4/seed-a?turn=3", device).screen.boards == [1]
    page = Page("#/review/play/classic/4/seed-a?turn=3", device)
    assert page.screen.boards == [1, 2, 3]
    page.play("crane")
    assert page.message == "You have already played CRANE."


def test_a_move_made_for_the_player_is_not_tried_again_and_a_strike_is():
    device, key = Device(), "perfect/6/seed-a"
    guess(device.open(key), *dealt(key).order[:2], *misses(key, 3))
    assert "played for you" in Page(f"#/review/play/{key}?turn=1", device).message
    page = Page(f"#/review/play/{key}?turn=4", device)
    page.play(dealt(key).order[2])
    page.worker.work()
    assert [skill for _, _, skill in page.screen.comparison()] == [100, 0, 100]
