"""Home, statistics and the archive."""

from examples import Device, dealt
from pretend import TODAY, Page


def test_home_shows_how_each_daily_stands():
    page = Page("#/play/classic/1")
    page.play(*dealt("classic/1/" + TODAY).answers)
    page.go("#/play/speed/3")
    page.play("aalii")
    page.go("#/")
    page.wait()
    home = page.screen
    assert [(one.series, *home.standing(one)) for one in home.dailies] == [
        ("classic/1", "done", "✓ 1 guess"),
        ("speed/3", "playing", "Carry on"),
        ("perfect/4", "new", "Play"),
    ]
    assert [one.series for one in home.other_dailies] == ["sequence/4", "jumble/4"]
    assert home.streaks["classic/1"] == 1


def test_any_size_can_be_played_today_in_practice_or_from_the_archive():
    page = Page()
    page.fill(boards="0")
    page.act("practice")
    assert ("from 1 to 2,315" in page.message, page.link) == (True, "#/")
    page.fill(mode="speed", boards="7")
    for action, link in [
        ("daily", "#/play/speed/7"),
        ("practice", "#/play/speed/7/seed-a"),
        ("archive", "#/archive/speed/7"),
    ]:
        page.act(action)
        assert page.link == link
        page.back()


def test_one_unfinished_game_is_deleted_from_home():
    page = Page("#/play/classic/2/seed-a")
    page.play("crane")
    page.go("#/")
    [puzzle] = page.screen.unfinished
    assert page.screen.progress(puzzle) == "Practice a · 1 guess"
    page.act("delete", puzzle.key)
    page.act("confirm")
    assert (page.screen.unfinished, "game:" + puzzle.key in page.device.entries) == ([], False)


def test_the_archive_turns_back_but_not_past_today():
    page = Page("#/archive/classic/1")
    for step, month in [(1, "2026-12"), (-1, "2026-11"), (1, "2026-12")]:
        page.act("month", step)
        assert page.screen.month.startswith(month)
    assert page.link == "#/archive/classic/1/2026-12-01"


def test_statistics_open_on_a_series_that_was_played_and_show_any_other():
    page = Page("#/stats", Device().win("speed/2/seed-a"))
    assert (page.screen.puzzle.series, page.screen.stats.played) == ("speed/2", 1)
    page.act("choose", "classic")
    assert (page.link, page.screen.stats.played) == ("#/stats/classic/2", 0)
