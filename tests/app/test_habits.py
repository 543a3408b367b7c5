"""What follows from a player's history: their dailies, their streaks and their lessons."""

from examples import Device, dealt, guess
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.app.bookmark import Bookmark
from polydle.app.dailies import counting_streak, next_daily, own_dailies
from polydle.app.game.lessons import next_lesson
from polydle.game.calendar import days_after
from polydle.game.puzzle import parse_puzzle
from polydle.game.result import Result
from polydle.game.stats import Stats

TODAY = "2026-12-25"


def test_a_players_dailies_are_those_played_lately_or_started_today():
    device = Device().win("speed/8/2026-12-20", "classic/2/2026-01-01", "classic/3/seed-a")
    guess(device.open("classic/16/" + TODAY), "crane")
    assert [p.series for p in own_dailies(device.data, TODAY)] == ["classic/16", "speed/8"]
    assert len(own_dailies(device.data, "2028-01-01")) == 3


def test_the_next_daily_is_one_not_yet_finished():
    device = Device().win("speed/8/2026-12-24", "classic/4/" + TODAY)
    done = parse_puzzle("classic/4/" + TODAY)
    assert next_daily(device.data, TODAY, done).key == "speed/8/" + TODAY
    device.win("speed/8/" + TODAY)
    assert next_daily(device.data, TODAY, done).key == "speed/4/" + TODAY
    assert next_daily(device.data, TODAY, parse_puzzle("classic/9/seed-a")).series == "classic/9"


@settings(max_examples=40)
@given(st.integers(0, 40), st.integers(0, 80), st.integers(-1, 2), st.booleans())
def test_a_streak_read_month_by_month_is_the_whole_streak(day, length, gap, won_last):
    data, today = Device().data, days_after(TODAY, day)
    for back in range(length):
        when = days_after(today, -gap - back)
        result = Result(when, won_last or back > 0, 9, 9, 0, 0)
        data.results.record(parse_puzzle("classic/4/" + when), result)
    puzzle = parse_puzzle("classic/4/" + today)
    whole = Stats(puzzle, data.results.all("classic/4"), today).wins.streak
    assert list(counting_streak(data, puzzle))[-1] == whole


def test_each_lesson_is_taught_once_and_only_where_it_applies():
    device = Device()

    def lessons(key, *words):
        play = device.open(key, device.new_tab())
        return [
            guess(play, word) or next_lesson(play.game, device.data.device, lambda: False)
            for word in words
        ]

    first, second = lessons("classic/1/seed-a", "crane", "moist")
    assert ("✓" in first, second) == (True, "")
    keys, tapping, third = lessons("classic/4/seed-a", "crane", "moist", "bulgy")
    assert ("key shows a colour" in keys, "click a board" in tapping, third) == (True, True, "")
    forced, strikes = lessons("perfect/4/seed-a", *dealt("perfect/4/seed-a").order[:2])
    assert ("one common word" in forced, "strike" in strikes) == (True, True)


def test_a_bookmark_outlives_a_reload_and_is_spent_once():
    storage = Device()
    Bookmark(storage, "bookmark").set("#/solve", "cra")
    assert [Bookmark(storage, "bookmark").take("#/solve") for _ in range(2)] == ["cra", ""]
    Bookmark(storage, "bookmark").set("#/solve", "cra")
    assert Bookmark(storage, "bookmark").take("#/play/classic/4") == ""
