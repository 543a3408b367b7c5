"""The habit that Analyse finds in a player's reviews."""

from pathlib import Path

import pytest
from examples import Device, reviewed
from pretend import TODAY, Page

from polydle.saves import review_habits

OLD_REVIEWS = Path(__file__).parents[1] / "fixtures/export-reviews.json"
"""Six reviews, exported by a release that stored no mistakes."""
TRAPS = ["crane,batch,match,patch", "crane,batch,hatch,watch", "crane,batch,latch,match"]
OTHERS = ["crane,moist,motel,hotel", "slate,crony,dumpy,jumpy"]


def history(*games):
    """A device with a review for each of these lists of mistakes."""
    device = Device()
    for number, habits in enumerate(games):
        game = reviewed(f"solve/crane:bbbby,hotel:ggggg?numbers={number}")
        device.data.reviews.note(game, TODAY, 80, 50)
        device.data.reviews.note_habits(game.link, habits)
    return device


def habits_on(device):
    return Page("#/analyse", device).screen.habits


def test_it_takes_five_games_and_a_mistake_that_came_twice():
    trap = [("trap", 1, 0.5)]
    assert habits_on(history(*[trap] * 4)).text().startswith("Once five games")
    assert habits_on(history(trap, [], [], [], [])).text().startswith("No costly mistake")


def test_the_commonest_is_named_with_its_cost_and_its_turns():
    slip, trap = ("broke", 0, 2.0), ("trap", 1, 0.5)
    habits = habits_on(history([trap], [slip, trap], [slip], [], [trap], [("unknown", 1, 9)]))
    assert habits.text() == (
        "You try look-alike words, such as the _IGHT family, one at a time. "
        "It came up in 3 of your last 6 games. It costs you about 0.25 guesses a game."
    )
    assert [link[-16:] for _, _, link in habits.positions] == [
        f"numbers={number}&turn=2" for number in (4, 1, 0)
    ]


def test_a_vague_habit_is_named_only_if_it_is_also_the_costlier():
    for cost, kind in ((0.1, "trap"), (0.3, "weak")):
        weak = ("weak", 1, cost)
        assert habits_on(history(*[[weak]] * 3, *[[weak, ("trap", 2, 0.5)]] * 2)).habit.kind == kind


def test_a_habit_that_was_mended_goes_away():
    assert habits_on(history(*[[("trap", 1, 0.5)]] * 5, *[[]] * 30)).habit is None


def test_a_game_that_has_lost_its_moves_counts_but_is_not_offered():
    device = history(*[[("trap", 1, 0.5)]] * 4)
    game = reviewed("play/classic/4/seed-a")
    device.data.reviews.note(game, TODAY, 80, 50)
    device.data.reviews.note_habits(game.link, [("trap", 1, 0.5)])
    habits = habits_on(device)
    assert (len(habits.habit.cases), len(habits.positions)) == (5, 4)


def test_mistakes_travel_in_an_export_and_go_with_their_review():
    here, there = history([("trap", 1, 0.5)], []), Device()
    links = [grade.link for grade in here.data.reviews.all()]
    assert there.take(here.export()) == "Added 2 reviews."
    assert there.data.reviews.habits(links) == {links[0]: [("trap", 1, 0.5)], links[1]: []}
    for link in links:
        there.data.reviews.forget(link)
    assert there.data.reviews.record.all() == {}


def test_damaged_mistakes_are_left_out():
    assert review_habits.decoded("trap:1 :: weak:x:2 weak:-1:2 broke:2:30") == [("broke", 2, 0.3)]


def test_real_reviews_give_a_habit_whose_turn_can_be_tried_again():
    page = Page()
    for game in TRAPS + OTHERS:
        page.go("#/review/solve/" + game)
        page.worker.running["request"]["opener"] = [game[:5]]  # It is the slow move to judge.
        page.worker.work()
    page.go("#/analyse")
    habits = page.screen.habits
    assert page.worker.running is None
    title, _, link = habits.positions[0]
    page.go(link)
    assert (title, habits.habit.kind) == ("Try guess 3 again, after BATCH", "trap")
    page.worker.work()
    assert page.screen.played["mistake"]["kind"] == habits.habit.kind


@pytest.mark.slow
def test_the_reviews_of_an_earlier_release_keep_their_grades_and_are_gone_through():
    device = Device()
    device.take(OLD_REVIEWS.read_text())
    before = device.data.reviews.record.all()
    page = Page("#/analyse", device)
    assert page.screen.habits.text() == "Going through your earlier games…"
    page.fill(opener="crane")
    page.act("judge")
    assert page.worker.running["request"]["kind"] == "opener"
    page.worker.reply(**{key: {"words": ["crane"], "expected": 3} for key in ("yours", "best")})
    page.worker.work()
    assert "of your last 6 games" in page.screen.habits.text()
    assert before.items() < device.data.reviews.record.all().items()

    grade = page.screen.grades[0]
    page.go(grade.link)
    page.worker.work()
    review = page.screen.review
    assert [round(review.average(name)) for name in ("skill", "luck")] == [grade.skill, grade.luck]
    assert review.lesson


def test_a_game_that_cannot_be_judged_again_does_not_hold_up_the_rest():
    device = Device()
    device.take(OLD_REVIEWS.read_text())
    page = Page("#/analyse", device)
    page.app.searches.on_message({"id": page.worker.running["id"], "error": "No."})
    first, second = page.worker.asked
    assert first != second
