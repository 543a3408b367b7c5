"""Statistics: the overview, one series, and its calendar."""

import pytest
from examples import Device
from hypothesis import given, settings
from hypothesis import strategies as st
from pretend import TODAY, Page

from polydle.app.late.counting import counting_stats
from polydle.game.calendar import days_after
from polydle.game.puzzle import parse_puzzle
from polydle.game.result import Result
from polydle.game.stats import Stats
from polydle.saves.results import encode_result


def result(when, won=True, guesses=9, hints=0):
    return Result(when, won, guesses, 60, 0, hints)


def device_with(histories):
    device = Device()
    for series, results in histories.items():
        device.data.results.append(series, "".join(encode_result(one) + "\n" for one in results))
    return device


def opened(link, device=None):
    page = Page(link, device)
    page.wait()
    return page


def test_the_overview_is_empty_until_a_game_is_finished_in_any_tab():
    page = opened("#/stats")
    assert (page.screen.name, page.screen.played, page.screen.totals) == ("stats", [], (0, 0, 0))
    page.device.win("speed/2/" + TODAY)
    page.screen.on_stored()
    page.wait()
    assert page.screen.totals == (1, 1, 1)


def test_the_overview_has_a_line_for_all_that_was_played_in_any_dictionary():
    histories = {
        "classic/2@es5": [result("seed-a")],
        "speed/2": [result("seed-a", won=False)],
        "classic/16": [result(days_after(TODAY, -back), guesses=20) for back in (5, 6, 7)],
        "classic/4": [result(TODAY), result("seed-a", guesses=5, hints=1), result("seed-b", False)],
    }
    screen = opened("#/stats", device_with(histories)).screen
    lines = [(one, screen.summaries[one.series]) for one in screen.played]
    assert [(one.title(), line.record, line.best, line.streak) for one, line in lines] == [
        ("Classic 4", "Won 2 of 3 games", "Best: 9 guesses", 1),
        ("Classic 16", "Won 3 of 3 games", "Best: 20 guesses", 0),
        ("Speed 2", "Won 0 of 1 game", "", 0),
        ("Classic 2", "Won 1 of 1 game", "Best: 9 guesses", 0),
    ]
    assert [screen.dictionary_note(one) for one in screen.played] == ["", "", "", "Spanish"]
    assert screen.totals == (8, 6, 3)


def test_a_races_hundredths_reach_the_overview_and_home():
    races = [Result(TODAY, True, 9, 83, 0, 0, 45), Result("seed-a", True, 9, 84, 0, 0)]
    page = opened("#/stats", device_with({"speed/2": races}))
    assert page.screen.summaries["speed/2"].best == "Best: 1:23.45"
    page.go("#/")
    assert page.screen.standing(page.screen.dailies[0]) == ("done", "✓ 1:23.45")


@pytest.mark.parametrize(
    ("link", "series", "played"),
    [
        ("#/stats/speed/2", "speed/2", 1),
        ("#/stats/classic/7", "classic/7", 0),
        ("#/stats/speed", "speed/4", 0),
        ("#/archive/speed/2/2026-01-05", "speed/2", 1),
        ("#/archive", "speed/2", 1),
    ],
)
def test_a_released_link_opens_its_series(link, series, played):
    screen = opened(link, Device().win("speed/2/seed-a")).screen
    assert (screen.puzzle.series, screen.stats.played) == (series, played)


def figures_of(stats):
    streaks = [(one.count, one.streak, one.longest_streak) for one in (stats.wins, stats.on_target)]
    return stats.played, stats.hinted, stats.best, stats.average, stats.distribution(), streaks


@settings(max_examples=30)
@given(
    st.lists(st.tuples(st.booleans(), st.integers(4, 14), st.integers(0, 1)), max_size=12),
    st.integers(0, 12),
)
def test_results_counted_in_parts_give_the_same_figures(outcomes, cut):
    results = [result(days_after(TODAY, -back), *one) for back, one in enumerate(outcomes)]
    puzzle = parse_puzzle("classic/4/" + TODAY)
    in_parts = Stats(puzzle, results[:cut], TODAY)
    in_parts.add(results[cut:])
    assert figures_of(in_parts) == figures_of(Stats(puzzle, results, TODAY))


def test_a_long_history_is_counted_in_many_short_steps():
    results = [result(days_after(TODAY, -back)) for back in range(3001)]
    page = Page("#/help", device_with({"classic/4": results}))
    *steps, stats = counting_stats(page.app, parse_puzzle("classic/4/" + TODAY))
    assert len(steps) >= 30
    assert (stats.played, stats.wins.streak) == (3001, 3001)


def test_a_series_is_counted_again_only_after_a_new_result_or_a_new_day():
    page = Page("#/help", device_with({"classic/4": [result("seed-ñ"), result(TODAY)]}))
    puzzle = parse_puzzle("classic/4/seed-b")

    def count():
        return list(counting_stats(page.app, puzzle))[-1]

    assert count() is count()
    page.app.data.results.record(puzzle, result("seed-b"))
    assert (count().played, count().wins.streak) == (3, 1)
    page.app.today = days_after(TODAY, 2)
    assert count().wins.streak == 0


def test_a_damaged_result_is_reported_and_the_others_still_count():
    device = device_with({"classic/4": [result(f"seed-{n}") for n in range(120)]})
    key = "results:classic/4"
    device.entries[key] = device.entries[key].replace("seed-99/1/", "seed-99/x/")
    page = opened("#/stats", device)
    assert (page.screen.totals, "damaged" in page.message) == ((119, 119, 0), True)


def test_the_archive_turns_back_but_not_past_today():
    page = Page("#/archive/classic/1")
    for step, month in [(1, "2026-12"), (-1, "2026-11"), (1, "2026-12")]:
        page.act("month", step)
        assert page.screen.month.startswith(month)
    assert page.link == "#/archive/classic/1/2026-12-01"
