"""Home: what it offers to a newcomer and to a regular."""

import pytest
from examples import Device, dealt
from pretend import TODAY, Page

from polydle import i18n
from polydle.game.modes import MODES
from polydle.game.puzzle import parse_boards
from polydle.words.errors import BadInput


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
        ("speed/3", "playing", "Continue"),
    ]
    assert [one.series for one in home.other_dailies] == ["perfect/4", "sequence/4", "jumble/4"]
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


def test_the_largest_size_allows_for_retired_answers():
    page = Page("#/?dict=es5")
    before = page.screen.most_boards
    page.browser.date = "2027-02-01"
    page.reload()
    most = page.screen.most_boards
    assert most < before
    page.go(f"#/play/classic/{most + 1}?dict=es5")
    assert f"at most {most:,} words" in page.message


def test_one_unfinished_game_is_deleted_from_home():
    page = Page("#/play/classic/2/seed-a")
    page.play("crane")
    page.go("#/")
    [puzzle] = page.screen.unfinished
    assert page.screen.progress(puzzle) == "Practice a · 1 guess"
    page.act("delete", puzzle.key)
    page.act("confirm")
    assert (page.screen.unfinished, "game:" + puzzle.key in page.device.entries) == ([], False)


def test_a_newcomer_is_offered_the_usual_sizes_of_any_mode():
    page = Page()
    home = page.screen
    assert (home.dailies, home.play_route.link()) == ([], "#/play/classic/4")
    assert [one.mode for one in home.other_dailies] == MODES[1:]
    page.fill(mode="speed")
    assert [one.size for one in home.usual_sizes()] == [f"speed/{n}" for n in (1, 2, 4, 8, 16, 32)]


def test_a_regular_who_has_not_played_classic_is_offered_it():
    home = Page("#/", Device().win("speed/2/" + TODAY)).screen
    assert home.other_dailies[0].series == "classic/4"


def test_a_size_can_be_typed_as_the_language_writes_it(monkeypatch):
    class Dotted(i18n.Language):
        def number(self, value, places):
            return super().number(value, places).replace(",", ".")

    monkeypatch.setattr(i18n, "_language", Dotted())
    assert [parse_boards(text) for text in ("1.000", "1,000", " 1000 ")] == [1000] * 3
    with pytest.raises(BadInput, match=r"1 to 2\.315"):
        parse_boards("2.5")
