from datetime import date

import pytest
from examples import dealt, misses, new_game
from hypothesis import given
from hypothesis import strategies as st

from polydle.game import calendar
from polydle.game.modes import MODES
from polydle.game.puzzle import Puzzle
from polydle.game.result import Result
from polydle.game.share import share_text
from polydle.game.stats import Stats

SERIES = CLASSIC, SPEED, PERFECT, *_ = [Puzzle(mode, 4, "2026-12-25") for mode in MODES]
KEYCAP = "\ufe0f\u20e3"


def win(when, guesses=9, hints=0):
    return Result(when, True, guesses, guesses * 7, 0, hints)


@given(st.dates(date(1000, 1, 2), date(9999, 12, 30)))
def test_the_calendar_agrees_with_datetime(day):
    text = day.isoformat()
    assert calendar.is_date(text)
    assert calendar.weekday(text) == day.weekday()
    assert calendar.days_after(text, 1) == date.fromordinal(day.toordinal() + 1).isoformat()


def test_dates_are_written_for_players():
    assert calendar.spelled("2026-09-05") == "5 Sep 2026"
    assert calendar.month_title("2026-09-05") == "September 2026"
    assert calendar.month_days("2028-02-11")[::28] == ["2028-02-01", "2028-02-29"]


@pytest.mark.parametrize(
    "text", ["", "20261225", "2026-W01-1", "2026-12-25 ", "2100-02-29", "0000-00-05", "2026-1-5"]
)
def test_a_date_has_one_form(text):
    assert not calendar.is_date(text)


def test_the_year_0_of_released_links_is_still_a_date():
    assert calendar.is_date("0000-02-29")
    assert calendar.days_after("0000-12-31", 1) == "0001-01-01"
    assert calendar.spelled("0000-12-31") == "31 Dec 0000"


@pytest.mark.parametrize(
    ("today", "streak"),
    [("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 0), ("2026-12-31", 3)],
)
def test_streaks_run_by_each_puzzles_own_date(today, streak):
    days = ["2027-01-01", "2026-12-30", "seed-x", "2026-12-31", "2026-12-01"]
    stats = Stats(CLASSIC, [win(day) for day in days], today)
    assert (stats.wins.streak, stats.wins.longest_streak, stats.played) == (streak, 3, 5)


def test_a_loss_today_ends_the_streak():
    results = [win("2026-12-24"), Result("2026-12-25", False, 4, 9, 3, 0)]
    assert Stats(PERFECT, results, "2026-12-25").wins.streak == 0


def test_a_hinted_game_is_never_the_best():
    stats = Stats(CLASSIC, [win("seed-a", 5, hints=1), win("seed-b", 8)], "2026-12-25")
    assert (stats.best, stats.average, stats.hinted) == (8, 6.5, 1)


@given(st.sampled_from(SERIES), st.lists(st.integers(1, 3000), min_size=1))
def test_the_distribution_holds_every_win_in_a_few_bars(puzzle, scores):
    stats = Stats(puzzle, [win("seed-a", score) for score in scores], "2026-12-25")
    bars = stats.distribution()
    assert len(bars) <= 8
    for low, high, count in bars:
        assert count == sum(low <= score <= high for score in stats.scores)
    assert sum(count for *_, count in bars) == len(scores)


@pytest.mark.parametrize("boards", [1, 4, 32, 2315])
def test_share_text_is_short_and_spoils_nothing(boards):
    key = f"classic/{boards}/2026-12-25"
    game = new_game(key, *misses(key, 3), *dealt(key).answers)
    text = share_text(game, win("2026-12-25", len(game.moves), hints=2), "LINK")
    assert len(text.replace(KEYCAP, "")) < 200
    assert "hinted" in text
    assert text.endswith("\nLINK")
    picture = "".join(text.split("\n")[2:-1]).removesuffix(" guesses a square")
    assert not any(char.isalpha() for char in picture)


@pytest.mark.parametrize(
    ("wasted", "picture"),
    [(0, ["2🟥", "13"]), (7, ["9🟥", "8🔟"]), (8, ["10 🟥🟥", "09 11"])],
)
def test_share_text_shows_when_each_board_fell(wasted, picture):
    key = "classic/4/2026-12-25"
    first, _, third, fourth = dealt(key).answers
    game = new_game(key, *misses(key, wasted), third, first, fourth)
    game.give_up()
    lines = share_text(game, game.result(9, 0), "LINK").replace(KEYCAP, "").split("\n")
    assert lines[1].startswith("3 of 4 solved")
    assert lines[2:-1] == picture


def test_wins_on_target_have_a_streak_of_their_own():
    wins = [win("2026-12-22"), win("2026-12-23"), win("2026-12-24", 10), win("2026-12-25")]
    stats = Stats(CLASSIC, wins, "2026-12-25")
    assert (stats.wins.count, stats.wins.streak) == (4, 4)
    assert (stats.on_target.count, stats.on_target.streak, stats.on_target.longest_streak) == (
        3,
        1,
        2,
    )
    assert Stats(SPEED, wins, "2026-12-25").on_target is None
