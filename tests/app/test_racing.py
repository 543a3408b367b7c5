"""Speed: hundredths, the personal best and its splits, and what earlier releases timed."""

import json
from pathlib import Path

import pytest
from examples import Device
from pretend import Page

from polydle import i18n
from polydle.app.late.friends.first_code import is_same_game
from polydle.saves import games
from polydle.saves.formats import Damaged
from polydle.saves.results import decode_result

FIXTURES = Path(__file__).parents[1] / "fixtures"
RELEASED_CHALLENGE = "1g1y58mnk0sflvk"
"""The code that a release wrote for the race in `export-v3-race.json`."""
FIXTURE_RACE = "#/play/speed/2/seed-fixture"


def solve(page, *milliseconds):
    """Solves the next boards, taking so long over each."""
    for taken, board in zip(milliseconds, page.game.open_boards(), strict=False):
        page.press(*page.game.answers[board])
        page.device.now += taken
        page.press("enter")
    return page


def race(seed, device, *milliseconds):
    return solve(Page(f"#/play/speed/2/seed-{seed}", device), *milliseconds)


@pytest.fixture(params=["stored", "imported"])
def device_with(request):
    def load(name):
        text = (FIXTURES / name).read_text("utf-8")
        if request.param == "stored":
            return Device(json.loads(text)["entries"])
        page = Page()
        page.import_file(text)
        return page.device

    return load


def test_hundredths_reach_the_clock_the_result_the_share_and_the_statistics():
    page = race("a", Device(), 4_000)
    page.device.now += 1_234
    assert page.screen.play.race_time() == 523
    solve(page, 60_825)
    for _ in ("before a reload", "after it"):
        page.device.now += 5_000
        page.wait()
        page.share()
        assert "\n1:06.05 · 2 guesses\n" in page.browser.copied
        assert (page.screen.play.race_time(), page.screen.result.stats.best) == (6605, 6605)
        page.reload()
    puzzle = page.game.puzzle
    assert puzzle.summary(page.app.data.results.find(puzzle)) == "1:06.05"
    assert puzzle.wording.range_text(6500, 6999) == "1:05–1:09"
    assert [puzzle.wording.short_score(time) for time in (6605.4, 75456)] == ["1:06.05", "12:34"]


def test_a_time_on_the_second_still_shows_its_hundredths():
    page = race("a", Device(), 1_000, 2_000)
    assert page.screen.result.outcome == "0:03.00 · 2 guesses"
    assert race("b", page.device).screen.race.standing() == "best 0:03.00"


def test_times_and_gaps_take_the_languages_decimal_mark(monkeypatch):
    class WithCommas(i18n.Language):
        def decimal_mark(self):
            return ","

        def number(self, value, places):
            return super().number(value, places).replace(".", ",")

    monkeypatch.setattr(i18n, "_language", WithCommas())
    page = race("b", race("a", Device(), 5_000, 5_250).device, 6_100, 70_000)
    assert page.screen.result.outcome == "1:16,10 · 2 guesses"
    assert page.screen.race.splits() == [("1", "0:06,10", "+1,10"), ("2", "1:16,10", "+1:05,85")]


def test_a_running_clock_does_not_redraw_the_screen():
    page = race("a", Device(), 1_000)
    page.device.now += 3_000
    assert not page.screen.on_tick()


def test_splits_run_against_the_best():
    device = Device()
    assert race("a", device, 9_000, 9_000).screen.race.verdict() == "This is your personal best."
    race("b", device, 5_000, 5_250)
    page = race("c", device)
    assert page.screen.race.standing() == "best 0:10.25"
    assert solve(page, 6_100).screen.race.standing() == "+1.10 vs best"
    finished = solve(page, 4_120).screen.race
    assert finished.verdict() == "Personal best! It beats 0:10.25."
    assert finished.splits() == [("1", "0:06.10", "+1.10"), ("2", "0:10.22", "−0.03")]
    slower = race("d", device, 1_000, 70_000).screen.race
    assert slower.verdict() == "Your personal best is 0:10.22."
    assert slower.standing() == "+1:00.78 vs best"


def test_a_hinted_or_lost_race_is_no_best():
    device = Device()
    hinted, lost = race("a", device, 10), race("b", device, 10)
    hinted.act("hint")
    hinted.act("take-hint", "counts")
    assert "cannot be your best" in solve(hinted, 10).screen.race.verdict()
    lost.act("give-up")
    lost.act("confirm")
    assert (lost.screen.race.verdict(), race("c", device).screen.race.standing()) == ("", "time")


def test_a_long_race_lists_some_of_its_splits():
    page = solve(Page("#/play/speed/70/seed-a"), *[1_010] * 70)
    rows = page.screen.race.splits()
    assert (len(rows), rows[-1]) == (24, ("70", "1:10.70", "–"))


def test_the_best_race_keeps_its_splits_when_old_games_are_trimmed(monkeypatch):
    monkeypatch.setattr(games, "KEPT_GAMES", 4)
    device = Device()
    for seed in range(8):
        race(seed, device, 2_000 + seed, 2_000)
    assert "done:speed/2/seed-1" not in device.entries
    assert race("a", device, 1_500).screen.race.standing() == "−0.50 vs best"


def test_one_key_opens_a_new_practice_game():
    page = Page("#/play/speed/2")
    page.press("n")
    assert page.screen.play.typed == "n"
    page.press("backspace")
    solve(page, 10, 10).press("n")
    assert (page.link, page.screen.play.typed) == ("#/play/speed/2/seed-a", "")
    page.browser.random_seed = lambda: "b"
    solve(page, 10).press("f2")
    assert (page.link, page.screen.play.race_time()) == ("#/play/speed/2/seed-b", 0)
    page.back()
    assert page.game.left == 1


def test_a_challenge_is_decided_by_hundredths():
    kim = Page(race("a", Device(), 1_000, 1_500).shared_link())
    assert solve(kim, 1_000, 1_470).screen.result.headline == "You win by 0:00.03."


def test_a_released_race_keeps_its_time_and_can_be_raced(device_with):
    page = Page(FIXTURE_RACE, device_with("export-v3-race.json"))
    assert (page.screen.result.outcome, page.game.splits) == ("0:02 · 3 guesses", [100, 200])
    [shared] = Page(page.shared_link()).screen.rivals.panel.table.lines
    [released] = Page(f"{FIXTURE_RACE}?c={RELEASED_CHALLENGE}").screen.rivals.panel.table.lines
    assert is_same_game(shared.standing, released.standing)
    later = race("a", page.device, 1_250, 3_000)
    assert later.screen.race.splits() == [("1", "0:01.25", "+0.25"), ("2", "0:04.25", "+2.25")]
    lines = "version 2\nseed-fixture/1/3/2/0/0\nseed-a/1/2/4/0/0/25\n"
    assert page.device.entries["results:speed/2"] == lines


def test_a_released_challenge_is_compared_in_whole_seconds():
    page = solve(Page(f"{FIXTURE_RACE}?c={RELEASED_CHALLENGE}"), 1_000, 1_400)
    assert page.screen.result.headline == "A draw."


def test_a_released_race_in_progress_finishes_in_hundredths(device_with):
    page = Page("#/play/speed/8/seed-fixture", device_with("export-v3.json"))
    assert solve(page, *[10] * 8).screen.result.result.hundredths is not None


def test_a_real_save_of_version_4_opens_whole(device_with):
    page = Page(FIXTURE_RACE, device_with("export-v4.json"))
    assert (page.screen.result.outcome, page.game.splits) == ("0:02.73 · 3 guesses", [149, 273])
    assert page.app.data.results.find(page.game.puzzle).time == 273
    page.go("#/play/classic/4/seed-fixture")
    assert (page.game.difficulty, page.screen.play.hints_this_turn()) == (1, ["letter"])


@pytest.mark.parametrize("end", ["/100", "/", "/5/5", "/x"])
def test_a_result_with_impossible_hundredths_is_damaged(end):
    with pytest.raises(Damaged):
        decode_result("seed-a/1/3/2/0/0" + end)
