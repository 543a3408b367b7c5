"""A review keeps the grade and the terms that it first had."""

import json

import pytest
from examples import ANSWERS, Device, dealt, guess, reviewed
from hypothesis import given, settings
from hypothesis import strategies as st
from pretend import Page

from polydle.words.hard_mode import HARD

TODAY = "2026-12-25"
SHEET, GAME = "solve/crane:bbbby,hotel:ggggg", "classic/2/seed-a"
CHANGES = {
    "hard mode": lambda data: data.settings.set("hard", "on"),
    "a game's difficulty": lambda data: data.settings.set_game_difficulty(HARD),
    "any word": lambda data: data.settings.set("any_word", "on"),
    "more past answers": lambda data: data.past.add(["motel"]),
    "fewer past answers": lambda data: data.past.remove(["towel"]),
}


def review(device, path, skill):
    """Opens a review to which the worker gives this skill. Returns its subject and itself."""
    page = Page("#/review/" + path, device)
    page.worker.reply(row={"skill": skill, "luck": 50})
    device.data = page.app.data
    return page.screen.subject, page.screen.review


def skills(device):
    return [grade.skill for grade in device.data.reviews.all()]


@pytest.mark.parametrize("path", [SHEET, "solve/crane,moist?answer=hotel", "play/" + GAME])
@pytest.mark.parametrize("change", CHANGES)
def test_a_reopened_review_asks_what_it_first_asked_here_and_after_an_export(path, change):
    here, there = Device().win(GAME), Device()
    here.data.past.add(["towel", "bowel"])
    first, _ = review(here, path, 73)
    CHANGES[change](here.data)
    there.take(here.export())
    for device in (here, there):
        again, _ = review(device, first.review_link.removeprefix("#/review/"), 86)
        assert again.request == first.request
        assert skills(device) == [73]


def test_a_sheet_played_in_hard_mode_by_its_link_reopens_so_from_the_history():
    device = Device()
    review(device, SHEET + "?hard=1", 73)
    again, _ = review(device, SHEET, 73)
    assert (again.request["difficulty"], again.route.link()) == (HARD, f"#/{SHEET}?hard=1")


def test_a_review_stored_without_its_terms_keeps_and_shows_its_grade():
    stored = json.dumps({"version": 1, "#/review/" + SHEET: "2026-01-01 0 73 40 HOTEL, 2 guesses"})
    device = Device({"reviews": stored})
    _, again = review(device, SHEET, 86)
    assert (again.average("skill"), again.average("luck")) == (73, 40)
    assert "first graded" in again.status()
    assert device.entries["reviews"] == stored


def test_a_link_may_ask_for_other_terms_but_only_forgetting_changes_the_history():
    device = Device()
    review(device, SHEET, 73)
    subject, again = review(device, SHEET + "?hard=1", 86)
    assert (subject.request["difficulty"], again.average("skill")) == (HARD, 86)
    assert "Your history keeps" in again.status()
    assert skills(device) == [73]
    device.data.reviews.forget(subject.review_link)
    review(device, SHEET + "?hard=1", 86)
    assert skills(device) == [86]


def test_a_replay_of_a_trimmed_game_is_not_shown_the_first_games_grade():
    device = Device().win(GAME)
    review(device, "play/" + GAME, 73)
    del device.entries["done:" + GAME]
    guess(device.open(GAME), "moist", *dealt(GAME).answers)
    assert review(device, "play/" + GAME, 86)[1].average("skill") == 86
    assert skills(device) == [73]


@settings(max_examples=40)
@given(st.lists(st.sets(st.sampled_from(ANSWERS[:8])), max_size=6), st.data())
def test_each_review_has_its_own_past_answers_whichever_others_are_forgotten(extras, data):
    history, lists = Device().data.reviews, {}
    for number, words in enumerate(extras):
        lists[f"#/review/{number}"] = past = [*ANSWERS[100:120], *sorted(words)] if words else []
        history.note(reviewed(str(number), past=past), TODAY, 50, 50)
    for forgotten in data.draw(st.permutations(list(lists))):
        for link, past in lists.items():
            assert sorted(history.find(link, "A game", [])[1].past) == sorted(past)
        history.forget(forgotten)
        del lists[forgotten]
    assert history.record.all() == {}


def test_a_daily_review_does_not_store_every_past_answer_again():
    device = Device()
    for day in range(50):
        device.data.reviews.note(reviewed(str(day), past=ANSWERS[: 1500 + day]), TODAY, 50, 50)
    assert len(device.entries["reviews"]) < 2 * len(" ".join(ANSWERS[:1500]))
