import json
from pathlib import Path

import pytest
from examples import Device, dealt, guess, misses
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.app import saves
from polydle.app.backup import export_text, import_text
from polydle.app.lineup import Lineup
from polydle.app.settings import Settings
from polydle.words.errors import BadInput

KEY = "classic/2/2026-12-25"
FIXTURE = Path(__file__).parents[1] / "fixtures/export-v1.json"


def played(*keys):
    device = Device()
    for key in keys:
        guess(device.open(key), "crane", *dealt(key).answers)
    return device


def test_every_move_is_saved_and_a_finish_is_recorded_once():
    device = Device()
    guess(device.open(KEY), "crane")
    guess(device.open(KEY), *dealt(KEY).answers, now=61_000)
    assert device.open(KEY).game.status == "won"
    assert sorted(device.entries) == ["done:" + KEY, "results:classic/2"]
    assert device.entries["results:classic/2"] == "version 1\n2026-12-25/1/3/60/0/0\n"


@settings(max_examples=30)
@given(st.lists(st.integers(0, 2), min_size=1, max_size=10))
def test_tabs_never_lose_each_others_moves(turns):
    device, words = Device(), misses(KEY, len(turns))
    tabs = [device.open(KEY) for _ in range(3)]
    for tab, word in zip(turns, words, strict=True):
        guess(tabs[tab], word)
    assert device.open(KEY).game.moves == words


def test_a_move_overwritten_by_a_simultaneous_one_is_put_back():
    device = Device()
    one, other = device.open(KEY), device.open(KEY)
    guess(one, "crane")
    device.entries.clear()  # The other tab has not seen that write yet.
    guess(other, "moist")
    assert one.sync()
    assert other.sync()
    assert one.game.moves == other.game.moves == ["moist", "crane"]


def test_two_tabs_count_a_result_once():
    device = Device()
    one, other = device.open(KEY), device.open(KEY)
    guess(one, *dealt(KEY).answers)
    with pytest.raises(BadInput, match="over"):
        guess(other, "crane")
    assert len(device.results.all("classic/2")) == 1


def test_speed_runs_on_wall_time_from_the_first_key():
    device, key = Device(), "speed/1/seed-a"
    play = device.open(key)
    play.tick(5_000)
    play.type_letter("a", 10_000)
    reopened = device.open(key)
    reopened.tick(70_000)
    assert reopened.seconds == 60
    assert reopened.tick(20_000)  # The device's clock is set back.
    reopened.tick(21_000)
    assert reopened.seconds == 61


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: "",
        lambda text: "[]",
        lambda text: text.replace('"version": 1', '"version": 2'),
        lambda text: text.replace("crane", "cr4ne"),
        lambda text: text.replace(*dealt(KEY).answers),
        lambda text: text.replace('"hints": 0', '"hints": -1'),
    ],
)
def test_an_unreadable_save_is_set_aside_untouched(damage):
    device = Device()
    guess(device.open(KEY), "crane")
    damaged = device.entries["game:" + KEY] = damage(device.entries["game:" + KEY])
    guess(device.open(KEY), "moist")
    assert device.entries["aside:1:game:" + KEY] == damaged
    assert "set aside" in device.warnings[0]


def test_with_no_room_to_set_it_aside_it_is_left_in_place():
    device = Device({"game:" + KEY: "x" * 500}, room=700)
    guess(device.open(KEY), *dealt(KEY).answers)
    assert device.entries["game:" + KEY] == "x" * 500


def test_damaged_results_keep_their_whole_lines():
    device = Device({"results:classic/2": "version 1\n2026-01-01/1/7/60/0/0\n2026-01-02/1/"})
    guess(device.open(KEY), *dealt(KEY).answers)
    assert [r.when for r in device.results.all("classic/2")] == ["2026-01-01", "2026-12-25"]
    assert "aside:1:results:classic/2" in device.entries


def test_old_games_lose_their_moves_but_not_their_results(monkeypatch):
    monkeypatch.setattr(saves, "KEPT_GAMES", 4)
    device = Device()
    for day in range(1, 6):
        key = f"classic/1/2026-01-0{day}"
        guess(device.open(key), *dealt(key).answers, now=day)
    assert device.vault.names("done:classic/1/") == ["2026-01-03", "2026-01-04", "2026-01-05"]
    guess(device.open("classic/1/2026-01-01"), "crane", *dealt("classic/1/2026-01-01").answers)
    assert [result.guesses for result in device.results.all("classic/1")] == [1] * 5


def test_import_merges_and_repeating_it_changes_nothing():
    ours, theirs = played(KEY), played(KEY, "classic/2/seed-é")
    guess(ours.open("speed/4/seed-a"), "crane")
    guess(theirs.open("speed/4/seed-a"), "moist")
    Settings(ours.vault).set("theme", "dark")
    Settings(theirs.vault).set("theme", "light")
    Settings(theirs.vault).set("hard", "on")
    theirs.entries["game:classic/9/seed-a"] = "damaged"
    assert "1 new result" in import_text(ours.vault, export_text(theirs.vault))
    assert ours.open("speed/4/seed-a").game.moves == ["crane", "moist"]
    assert [Settings(ours.vault).get(name) for name in ("theme", "hard")] == ["dark", "on"]
    assert "damaged" in ours.entries.values()
    before = dict(ours.entries)
    import_text(ours.vault, export_text(theirs.vault))
    assert ours.entries == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-20],
        lambda text: text.replace('"version": 1, "entries"', '"version": 2, "entries"'),
        lambda text: text.replace("crane", "CRANE"),
        lambda text: text.replace("results:", "rubbish:"),
        lambda text: "[" * 100_000,
        lambda text: text + " " * 8_000_000,
    ],
)
def test_a_bad_file_changes_nothing(spoil):
    device = played("classic/1/seed-a")
    before = dict(device.entries)
    with pytest.raises(BadInput, match="Nothing was changed"):
        import_text(device.vault, spoil(export_text(played(KEY).vault)))
    assert device.entries == before


def test_an_imported_finish_sets_aside_the_game_that_it_replaces():
    device = Device()
    guess(device.open(KEY), "moist")
    unfinished = device.entries["game:" + KEY]
    assert "set aside" in import_text(device.vault, export_text(played(KEY).vault))
    assert device.open(KEY).game.status == "won"
    assert unfinished in device.entries.values()


def test_an_import_that_does_not_fit_is_rolled_back():
    device = Device(room=200)
    with pytest.raises(BadInput, match="no room"):
        import_text(device.vault, export_text(played(KEY, "classic/2/seed-a").vault))
    assert device.entries == {}


def test_a_real_save_of_version_1_opens_whole():
    device = Device(json.loads(FIXTURE.read_text("utf-8"))["entries"])
    won, lost = device.open("classic/4/2026-12-25"), device.open("perfect/2/2026-12-25")
    racing = device.open("speed/8/seed-fixture")
    assert (won.game.status, len(won.game.moves), won.hints) == ("won", 5, 1)
    assert (lost.game.status, len(lost.game.strikes)) == ("lost", 3)
    assert racing.game.moves == ["crane", "moist"]
    assert device.results.find(won.puzzle).guesses == 5
    assert Settings(device.vault).get("theme") == "dark"
    assert device.warnings == []
    assert "3 games and 2 new results" in import_text(Device().vault, FIXTURE.read_text("utf-8"))


@settings(max_examples=30)
@given(st.booleans(), st.booleans(), st.lists(st.integers(0, 39), unique=True))
def test_a_lineup_kept_up_to_date_equals_a_fresh_one(hide, sort, boards):
    game = Device().open("classic/40/seed-a").game
    lineup = Lineup(game, hide, sort)
    for board in boards:
        game.play(game.answers[board])
        lineup.update()
    assert lineup.boards == Lineup(game, hide, sort).boards
