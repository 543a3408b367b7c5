"""Export, import, and bringing back what an older release set aside."""

import json
from pathlib import Path

import pytest
from examples import Device, dealt, guess, misses
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.big_samples import export_of, long_game, one_entry
from polydle.game.puzzle import parse_puzzle
from polydle.saves import games
from polydle.saves.backup import importing
from polydle.saves.recovery import recover
from polydle.words.errors import BadInput
from polydle.words.hard_mode import HARD

KEY, PERFECT = "classic/2/2026-12-25", "perfect/4/seed-a"
FIXTURES = Path(__file__).parents[1] / "fixtures"


def copy_of(device):
    other = Device()
    other.take(device.export())
    return other


def with_entries(file, **changes):
    return export_of(json.loads(file)["entries"] | changes)


def without_checksum(file):
    """As the first release exported it."""
    fields = json.loads(file)
    del fields["checksum"]
    return json.dumps(fields)


def test_import_merges_and_repeating_it_changes_nothing():
    ours, theirs = Device().win(KEY), Device().win(KEY, "classic/2/seed-é")
    guess(ours.open("speed/4/seed-a"), "crane")
    guess(theirs.open("speed/4/seed-a"), "moist")
    ours.data.settings.set("theme", "dark")
    theirs.data.settings.set("theme", "light")
    theirs.data.settings.set("hard", "on")
    theirs.entries["game:classic/9/seed-a"] = "damaged"
    assert "2 games. Added 1 result" in ours.take(theirs.export())
    assert ours.open("speed/4/seed-a").game.moves == ["crane", "moist"]
    assert ours.data.settings.chosen == {"theme": "dark", "hard": "on"}
    assert "damaged" in ours.entries.values()
    before = dict(ours.entries)
    assert ours.take(theirs.export()).startswith("Nothing new")
    assert ours.entries == before


def test_a_game_finished_elsewhere_is_no_longer_in_progress():
    here = Device()
    guess(here.open(KEY), "crane")
    there = copy_of(here)
    guess(there.open(KEY), *dealt(KEY).answers)
    assert "finishes 1 game" in here.take(there.export())
    assert (here.open(KEY).game.status, here.data.games.unfinished()) == ("won", [])
    assert "game:" + KEY not in here.entries


def test_moves_that_an_imported_finish_lacks_are_set_aside():
    here = Device()
    guess(here.open(KEY), "moist")
    unfinished = here.entries["game:" + KEY]
    here.take(Device().win(KEY).export())
    assert here.open(KEY).game.status == "won"
    assert unfinished in here.entries.values()


def test_an_old_backup_does_not_revive_a_trimmed_game(monkeypatch):
    device = Device()
    guess(device.open(KEY), "crane")
    backup = device.export()
    monkeypatch.setattr(games, "KEPT_GAMES", 0)
    guess(device.open(KEY), *dealt(KEY).answers)
    assert device.take(backup).startswith("Nothing new")
    assert device.data.games.unfinished() == []


def test_merged_moves_that_win_are_settled():
    here, there = Device(), Device()
    for device, word in zip((here, there), dealt(KEY).answers, strict=True):
        guess(device.open(KEY), word)
    assert "finishes 1 game" in here.take(there.export())
    assert here.data.results.find(parse_puzzle(KEY)).won
    assert here.data.games.unfinished() == []


@pytest.mark.parametrize("their_strikes", [1, 3])
def test_an_import_never_turns_a_live_game_into_a_loss(their_strikes):
    here, there, order, wrong = Device(), Device(), dealt(PERFECT).order, misses(PERFECT, 5)
    guess(here.open(PERFECT), order[0], *wrong[:2])
    guess(there.open(PERFECT), order[0], *wrong[2:][:their_strikes])
    assert "Kept 1 game of yours in play" in here.take(there.export())
    game = here.open(PERFECT).game
    assert (game.status, len(game.strikes)) == ("playing", 2)
    assert here.data.results.find(game.puzzle) is None


def test_an_import_takes_what_it_can_and_says_what_it_skipped():
    newer = {"game:zen/4/seed-a": "{}", "game:classic/3/seed-a": '{"version": 99}', "medals": "7"}
    device = Device()
    report = device.take(with_entries(Device().win(KEY).export(), **newer))
    assert "1 game. Added 1 result" in report
    assert "Skipped 3 entries" in report
    assert "zen/4" in report
    assert sorted(device.entries) == ["done:" + KEY, "results:classic/2"]


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:-20],
        lambda text: text.replace('"version": 1, "entries"', '"version": 2, "entries"'),
        lambda text: text.replace("crane", "CRANE"),
        lambda text: text.replace("crane", "qqqqq"),
        lambda text: text.replace(dealt(KEY).answers[0], "x" + dealt(KEY).answers[0][1:], 1),
        lambda text: text.replace(dealt(KEY).answers[0], "moist"),
        lambda text: text.replace("/1/3/", "/1/0/"),
        lambda text: "[" * 100_000,
        lambda text: text + " " * 8_000_000,
    ],
)
def test_a_bad_file_changes_nothing(spoil):
    device, file = Device().win("classic/1/seed-a"), Device().win(KEY).export()
    before = dict(device.entries)
    for text in (file, without_checksum(file)):
        with pytest.raises(BadInput, match="Nothing was changed"):
            device.take(spoil(text))
    assert device.entries == before


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("2026-12-25/1/3/", "2026-12-25/0/3/"),
        ("results:classic/2", "results:classic/1"),
        ("done:classic", "done:zen"),
        ("dark", "light"),
        ('"settings"', '"device"'),
        ('"checksum": "', '"checksum": "1'),
    ],
)
def test_a_file_that_was_altered_is_refused_however_plausible(old, new):
    there, here = Device().win(KEY), Device()
    there.data.settings.set("theme", "dark")
    with pytest.raises(BadInput, match=r"since it was exported\. Nothing was changed"):
        here.take(there.export().replace(old, new))
    assert here.entries == {}


@given(st.data())
def test_no_slip_in_one_character_imports_anything_else(data):
    there, here = Device().win(KEY), Device()
    file = there.export()
    at = data.draw(st.integers(0, len(file) - 1))
    try:
        here.take(file[:at] + data.draw(st.sampled_from(["", *'01a/" '])) + file[at + 1 :])
    except BadInput:
        assert here.entries == {}
    else:
        assert here.entries == copy_of(there).entries


def test_a_file_saved_again_with_other_spacing_still_imports():
    there = Device().win(KEY, "classic/2/seed-é")
    file = json.dumps(json.loads(there.export()), indent=2, sort_keys=True).replace("\n", "\r\n")
    assert "2 games. Added 2 results" in Device().take(file)


def test_an_import_counts_only_the_games_that_it_keeps(monkeypatch):
    file = Device().win(*[f"classic/1/seed-{number}" for number in range(6)]).export()
    monkeypatch.setattr(games, "KEPT_GAMES", 4)
    here = Device()
    assert here.take(file).startswith(
        "Imported 3 games. Added 6 results. Left out the moves of 3 older games"
    )
    assert len(here.data.store.names("done:")) == 3
    assert here.take(file) == "Nothing new to import."


def test_what_is_stored_during_an_import_is_not_overwritten():
    there = Device().win("classic/2/seed-a")
    guess(there.open(KEY), "crane")
    file = there.export()
    for pause in range(len(list(importing(Device().data, file)))):
        here = Device()
        steps = importing(here.data, file)
        for _ in range(pause):
            next(steps)
        guess(here.open(KEY, here.new_tab()), "moist")
        here.win("classic/2/seed-b", tab=here.new_tab())
        list(steps)
        assert sorted(here.open(KEY).game.moves) == ["crane", "moist"]
        assert len(here.data.results.all("classic/2")) == 2


@pytest.mark.parametrize("entries", [one_entry(200_000), long_game(0.2)], ids=["results", "game"])
def test_a_large_entry_is_imported_in_steps_that_show_progress(entries):
    here = Device()
    *fractions, _ = importing(here.data, export_of(entries))
    assert fractions == sorted(fractions)
    assert len({int(10 * fraction) for fraction in fractions}) >= 5
    assert here.entries == entries
    assert json.loads(here.export())["entries"] == entries


@pytest.mark.parametrize(
    "key", ["results:classic/4", "past", "aside:1:x", "list:own-a", "game:" + KEY, "done:" + KEY]
)
def test_what_cannot_fit_is_refused_before_it_is_checked(key):
    here = Device(room=1_000_000)
    steps = importing(here.data, export_of({key: "x" * 1_500_000}))
    with pytest.raises(BadInput, match="no room"):
        for _ in range(5):
            assert next(steps) == 0
    assert here.entries == {}


def test_a_large_file_that_is_here_already_needs_no_room():
    file = export_of(one_entry(100_000) | {"aside:7:x": "x" * 100_000})
    here = Device()
    here.take(file)
    here.fill_up()
    assert here.take(file) == "Nothing new to import."


def test_an_import_that_does_not_fit_is_rolled_back():
    device = Device(room=200)
    with pytest.raises(BadInput, match="no room"):
        device.take(Device().win(KEY, "classic/2/seed-a").export())
    assert device.entries == {}


def test_an_export_holds_what_could_not_be_saved():
    assert copy_of(Device(room=0).win(KEY)).open(KEY).game.status == "won"


def test_what_an_old_tab_set_aside_comes_back_with_its_own_moves():
    device = Device().win("classic/1/seed-a")
    guess(device.open(KEY), "crane")
    for key in ("game:" + KEY, "done:classic/1/seed-a"):
        device.entries["aside:1:" + key] = device.entries.pop(key)
    device.entries["aside:1:game:classic/3/seed-a"] = "damaged"
    guess(device.open(KEY), "moist")
    recover(device.data)
    assert device.open(KEY).game.moves == ["moist", "crane"]
    assert device.open("classic/1/seed-a").game.status == "won"
    assert device.data.store.names("aside:") == ["1:game:classic/3/seed-a"]


@pytest.mark.parametrize("version", [1, 2, 3])
def test_a_real_save_of_each_version_opens_whole(version):
    file = (FIXTURES / f"export-v{version}.json").read_text("utf-8")
    stored, imported = Device(json.loads(file)["entries"]), Device()
    assert "3 games. Added 2 results" in imported.take(file)
    for device in (stored, imported):
        won, lost = device.open("classic/4/2026-12-25"), device.open("perfect/2/2026-12-25")
        assert (won.game.status, len(won.game.moves), won.hints) == ("won", 5, 1)
        assert (lost.game.status, lost.game.gave_up) == ("lost", version > 1)
        assert len(lost.game.strikes) == (3 if version == 1 else 1)
        assert device.open("speed/8/seed-fixture").game.moves == ["crane", "moist"]
        assert device.data.results.find(won.puzzle).guesses == 5
        assert device.data.settings.get("theme") == "dark"
        assert device.warnings == []
        if version == 3:
            race = device.open("speed/8/seed-fixture")
            assert (race.game.difficulty, race.challenge[0]) == (HARD, "1")
            assert (device.data.past.words(), len(device.data.lists.all())) == (["hotel"], 1)
            assert len(device.data.reviews.all()) == 1
