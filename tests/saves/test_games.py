"""Saving as a game is played: between tabs, with storage full, and with text that is unreadable."""

import json

import pytest
from examples import Device, dealt, guess, misses
from hypothesis import given, settings
from hypothesis import strategies as st

from polydle.app.late.review.sheet_subject import subject_of
from polydle.app.routes import parse_route
from polydle.game.puzzle import parse_puzzle
from polydle.saves import games
from polydle.words.errors import BadInput
from polydle.words.hard_mode import HARD, NORMAL, ULTRA

KEY = "classic/2/2026-12-25"
SAVE, RESULTS = "game:" + KEY, "results:classic/2"


def test_every_move_is_saved_and_a_finish_is_recorded_once():
    device = Device()
    guess(device.open(KEY), "crane")
    play = device.open(KEY)
    device.now += 60_000
    guess(play, *dealt(KEY).answers)
    assert device.open(KEY).game.status == "won"
    assert sorted(device.entries) == ["device", "done:" + KEY, RESULTS]
    assert device.entries[RESULTS] == "version 2\n2026-12-25/1/3/60/0/0\n"


@pytest.mark.parametrize("key", ["classic/2/seed-a", "speed/2/seed-a", "perfect/2/seed-a"])
def test_giving_up_is_a_loss_in_every_tab(key):
    device = Device()
    one, other = device.open(key), device.open(key, device.new_tab())
    one.give_up()
    assert other.sync()
    assert other.game.status == device.open(key).game.status == "lost"
    assert not device.data.results.find(one.puzzle).won


@settings(max_examples=30)
@given(st.lists(st.integers(0, 2), min_size=1, max_size=10))
def test_tabs_never_lose_each_others_moves(turns):
    device, words = Device(), misses(KEY, len(turns))
    tabs = [device.open(KEY, device.new_tab()) for _ in range(3)]
    for tab, word in zip(turns, words, strict=True):
        guess(tabs[tab], word)
    assert device.open(KEY).game.moves == words


def test_a_move_overwritten_by_a_simultaneous_one_is_put_back():
    device = Device()
    one, other = device.open(KEY), device.open(KEY, device.new_tab())
    guess(one, "crane")
    device.entries.clear()  # The other tab has not seen that write yet.
    guess(other, "moist")
    assert one.sync()
    assert other.sync()
    assert one.game.moves == other.game.moves == ["moist", "crane"]


def test_two_tabs_count_a_result_once():
    device = Device()
    one, other = device.open(KEY), device.open(KEY, device.new_tab())
    guess(one, *dealt(KEY).answers)
    with pytest.raises(BadInput, match="over"):
        guess(other, "crane")
    assert len(device.data.results.all("classic/2")) == 1


@settings(max_examples=40)
@given(st.lists(st.tuples(st.integers(0, 1), st.booleans()), max_size=8))
def test_no_result_is_lost_however_storage_fills_and_empties(finishes):
    device = Device()
    tabs = [device.new_tab(), device.new_tab()]
    for seed, (tab, full) in enumerate(finishes):
        device.room = 0 if full else 10**9
        device.win(f"classic/1/seed-{seed}", tab=tabs[tab])
    device.room = 10**9
    for tab in tabs:
        tab.store.retry()
    recorded = sorted(result.when for result in device.new_tab().results.all("classic/1"))
    assert recorded == [f"seed-{seed}" for seed in range(len(finishes))]
    assert len(device.new_tab().store.names("done:")) == len(finishes)


@pytest.mark.parametrize("giving_up", [False, True])
def test_a_finished_game_and_its_result_are_stored_together_or_not_at_all(giving_up):
    outcomes = set()
    for spare in range(0, 400, 7):
        device, (first, last) = Device().win("classic/2/seed-a"), dealt(KEY).answers
        play = device.open(KEY)
        guess(play, first)
        device.fill_up()
        device.room += spare
        play.give_up() if giving_up else guess(play, last)
        later = device.new_tab()
        is_stored = later.games.is_finished(play.puzzle)
        assert bool(later.results.find(play.puzzle)) == is_stored == (not device.warnings)
        assert later.games.load(play.puzzle).moves[0] == first
        outcomes.add(is_stored)

        device.room = 10**9
        device.data.store.retry()
        assert later.games.is_finished(play.puzzle)
        assert later.results.find(play.puzzle).won != giving_up
        assert SAVE not in device.entries
    assert outcomes == {False, True}


def test_a_result_overwritten_by_a_simultaneous_one_is_put_back():
    device = Device().win(KEY)
    del device.entries[RESULTS]  # The other tab has not seen that write yet.
    device.win("classic/2/seed-b", tab=device.new_tab())
    any_tab = device.new_tab()
    assert any_tab.record_missing_results()
    assert [result.when for result in any_tab.results.all("classic/2")] == ["seed-b", "2026-12-25"]
    assert any_tab.results.find(parse_puzzle(KEY)).guesses == 3
    assert not any_tab.record_missing_results()


def test_unsaved_moves_and_settings_merge_with_another_tabs():
    device = Device(room=0)
    guess(device.open(KEY), "crane")
    device.data.settings.set("theme", "dark")
    device.room, other = 10**9, device.new_tab()
    guess(device.open(KEY, other), "moist")
    other.settings.set("hard", "on")
    device.data.store.retry()
    assert device.open(KEY, device.new_tab()).game.moves == ["moist", "crane"]
    assert device.new_tab().settings.chosen == {"theme": "dark", "hard": "on"}


def test_deleting_an_unfinished_game_makes_room():
    device = Device()
    guess(device.open("classic/500/seed-a"), "crane")
    device.fill_up()
    device.win(KEY)
    device.data.games.delete(parse_puzzle("classic/500/seed-a"))
    device.data.store.retry()
    assert device.new_tab().games.is_finished(parse_puzzle(KEY))


@pytest.mark.parametrize(
    "damage",
    [
        lambda text: text[:-9],
        lambda text: "",
        lambda text: "[]",
        lambda text: text.replace("crane", "cr4ne"),
        lambda text: text.replace(*dealt(KEY).answers),
        lambda text: text.replace('"hints": 0', '"hints": -1'),
    ],
)
def test_a_damaged_save_is_set_aside_untouched(damage):
    device = Device()
    guess(device.open(KEY), "crane")
    damaged = device.entries[SAVE] = damage(device.entries[SAVE])
    guess(device.open(KEY), "moist")
    assert device.entries["aside:1:" + SAVE] == damaged
    assert "set aside" in device.warnings[0]


def test_with_no_room_to_set_it_aside_it_is_left_in_place():
    device = Device({SAVE: "x" * 500}, room=800)
    guess(device.open(KEY), *dealt(KEY).answers)
    assert device.entries[SAVE] == "x" * 500
    assert "left where it is" in device.warnings[0]


def test_what_a_newer_release_wrote_stays_where_it_is(monkeypatch):
    monkeypatch.setattr(games, "KEPT_GAMES", 0)
    newer = {
        SAVE: '{"version": 99}',
        RESULTS: "version 99\nanything\n",
        "settings": '{"version": 99}',
        "done:zen/4/2026-12-25": '{"version": 2}',
        "done:classic/1/seed-a": '{"version": 99}',
    }
    device = Device(newer).win(KEY)
    device.data.settings.set("theme", "dark")
    assert newer.items() <= device.entries.items()
    assert set(newer.values()) <= set(json.loads(device.export())["entries"].values())
    assert device.data.store.names("aside:") == []
    assert all("newer version" in warning for warning in device.warnings)


def test_damaged_results_keep_their_whole_lines():
    device = Device({RESULTS: "version 1\n2026-01-01/1/7/60/0/0\n2026-01-02/1/"}).win(KEY)
    assert [r.when for r in device.data.results.all("classic/2")] == ["2026-01-01", "2026-12-25"]
    assert "aside:1:" + RESULTS in device.entries


def test_old_games_lose_their_moves_but_not_their_results_whatever_the_clock(monkeypatch):
    monkeypatch.setattr(games, "KEPT_GAMES", 4)
    device = Device()
    for day in range(1, 6):
        device.now = 10**9 - day * 10**6
        device.win(f"classic/1/2026-01-0{day}")
    assert device.data.store.names("done:classic/1/") == ["2026-01-03", "2026-01-04", "2026-01-05"]
    with pytest.raises(BadInput, match=r"finished this Classic 1 \(2 guesses\).*no longer"):
        subject_of(parse_route("#/review/play/classic/1/2026-01-01"), device.data, "2026-12-25")
    guess(device.open("classic/1/2026-01-01"), *dealt("classic/1/2026-01-01").answers)
    assert [result.guesses for result in device.data.results.all("classic/1")] == [2] * 5


def test_the_two_difficulties_are_read_from_the_settings_as_released():
    settings = Device().data.settings
    assert (settings.game_difficulty(), settings.solver_difficulty()) == (NORMAL, NORMAL)
    settings.set_game_difficulty(ULTRA)
    settings.set("hard", "on")
    assert settings.chosen == {"difficulty": "2", "hard": "on"}
    assert (settings.game_difficulty(), settings.solver_difficulty()) == (ULTRA, HARD)
