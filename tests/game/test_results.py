from datetime import date

import pytest
from examples import dealt, misses, new_game
from hypothesis import given
from hypothesis import strategies as st

from polydle.game import calendar
from polydle.game.modes import MODES
from polydle.game.share import share_text
from polydle.game.stats import Result, Stats

CLASSIC, SPEED, PERFECT = MODES


def win(when, guesses=9, hints=0):
    return Result(when, True, guesses, guesses * 7, 0, hints)


@given(st.dates(date(1000, 1, 2), date(9999, 12, 30)))
def test_the_calendar_agrees_with_datetime(day):
    text = day.isoformat()
    assert calendar.is_date(text)
    assert calendar.weekday(text) == day.weekday()
    assert calendar.days_after(text, 1) == date.fromordinal(day.toordinal() + 1).isoformat()


@pytest.mark.parametrize(
    ("today", "streak"),
    [("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 0), ("2026-12-31", 3)],
)
def test_streaks_run_by_each_puzzles_own_date(today, streak):
    days = ["2027-01-01", "2026-12-30", "seed-x", "2026-12-31", "2026-12-01"]
    stats = Stats(CLASSIC, [win(day) for day in days], today)
    assert (stats.streak, stats.longest_streak, stats.played) == (streak, 3, 5)


def test_a_loss_today_ends_the_streak():
    results = [win("2026-12-24"), Result("2026-12-25", False, 4, 9, 3, 0)]
    assert Stats(PERFECT, results, "2026-12-25").streak == 0


def test_a_hinted_game_is_never_the_best():
    stats = Stats(CLASSIC, [win("seed-a", 5, hints=1), win("seed-b", 8)], "2026-12-25")
    assert (stats.best, stats.average, stats.hinted) == (8, 6.5, 1)


@given(st.sampled_from(MODES), st.lists(st.integers(1, 3000), min_size=1))
def test_the_distribution_holds_every_win_in_a_few_bars(mode, scores):
    stats = Stats(mode, [win("seed-a", score) for score in scores], "2026-12-25")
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
    assert len(text) < 200
    assert "hinted" in text
    assert text.endswith("\nLINK")
    assert not any(char.isalpha() for line in text.split("\n")[2:-1] for char in line)
