"""Storage going wrong. The player is told, is never told that it went right, and loses nothing."""

import json
from pathlib import Path

import pytest
from examples import Device, dealt
from pretend import Page

from benchmarks.big_samples import export_of
from polydle.game.dealing import deal
from polydle.game.puzzle import parse_puzzle
from polydle.saves.save import Save
from polydle.saves.store import NOT_SAVING, NOT_STORED
from polydle.words.builtin import load_dictionary

KEY = "classic/2/seed-a"
LINK, SAVE = "#/play/" + KEY, "game:" + KEY
EXPORT = (Path(__file__).parents[1] / "fixtures/export-v1.json").read_text("utf-8")
PLENTY = 10**9


def begun(device=None):
    page = Page(LINK, device)
    page.play("crane")
    return page


def test_with_no_storage_a_game_lasts_in_memory_and_can_be_exported():
    page = begun(Device(room=0))
    page.go("#/")
    page.back()
    assert page.game.moves == ["crane"]
    page.act("export")
    assert "crane" in page.browser.files().exported.text
    assert page.app.dialog.persistence().startswith("Blocked or full")
    assert page.message == f"{NOT_SAVING}\nExported as polydle-2026-12-25.json."


def test_full_storage_warns_and_recovers():
    page = begun()
    page.device.fill_up()
    page.play("moist")
    assert NOT_SAVING in page.message
    page.device.room = PLENTY
    page.app.save_again()
    assert (NOT_SAVING in page.message, "moist" in page.device.entries[SAVE]) == (False, True)


def test_no_lesson_news_or_complaint_hides_the_warning():
    page = Page(LINK, Device(room=0))
    for word in ("crane", "moist", dealt(KEY).answers[0], "qqqqq"):
        page.play(word)
        assert NOT_SAVING in page.message
    assert "QQQQQ" in page.message


def test_a_solved_sheets_answer_is_not_said_to_be_kept_even_with_the_warning_dismissed():
    page = begun(Device(room=0))
    page.act("dismiss-notice")
    page.go("#/solve/hotel:ggggg")
    page.act("add-past")
    assert page.message == NOT_STORED


@pytest.mark.parametrize(("link", "field"), [("#/words", "words"), ("#/past", "text")])
def test_a_list_or_past_answers_that_did_not_fit_are_not_called_saved(link, field):
    page = Page(link, Device(room=0))
    page.fill(**{field: "crane moist hotel"})
    page.act("add")
    page.worker.work()
    assert page.message == f"{NOT_SAVING}\n{NOT_STORED}"


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        (lambda text: text[:40], "is damaged"),
        (lambda text: '{"version": 1, "answers": 5}', "is damaged"),
        (lambda text: text.replace('"version": 4', '"version": 9'), "newer version"),
    ],
)
def test_an_unreadable_save_is_kept(damage, complaint):
    page = begun()
    damaged = page.device.entries[SAVE] = damage(page.device.entries[SAVE])
    page.reload()
    assert complaint in page.message
    page.play("moist")
    assert damaged in page.device.entries.values()


def test_what_an_old_tab_set_aside_is_back_at_the_next_visit():
    page = begun()
    page.go("#/help")
    page.device.entries["aside:1:" + SAVE] = page.device.entries.pop(SAVE)
    page.go(LINK)
    assert page.game.moves == ["crane"]


# Two tabs


def test_two_tabs_share_a_game_and_count_it_once():
    first, second = dealt(KEY).answers
    one = Page(LINK)
    other = Page(LINK, one.device)
    one.play("crane")
    other.play(first)
    one.hear_other_tabs()
    assert (one.game.moves, one.message) == (["crane", first], "Caught up with your other tab.")
    one.play(second)
    other.hear_other_tabs()
    assert (other.game.status, other.screen.result.result.guesses) == ("won", 3)
    assert one.device.entries["results:classic/2"].count("seed-a") == 1


def test_a_tab_that_could_not_save_does_not_erase_anothers_result():
    def win(page, seed):
        page.go("#/play/classic/1/seed-" + seed)
        page.play(*page.game.answers)

    device = Device(room=0)
    one, other = Page(device=device), Page(device=device)
    win(one, "a")
    device.room = PLENTY
    win(other, "b")
    win(one, "c")
    assert device.entries["results:classic/1"].count("seed-") == 3


def test_a_result_lost_to_another_tabs_write_is_put_back():
    page, name = Page(LINK), "results:classic/2"
    page.play(*dealt(KEY).answers)
    page.wait()
    entries = page.device.entries
    entries[name] = "version 1\nseed-b/1/7/9/0/0\n"
    page.hear_other_tabs()
    page.wait()
    assert ("seed-b/" in entries[name], "seed-a/" in entries[name]) == (True, True)
    page.go("#/")
    del entries[name]
    page.reload()
    page.wait()
    assert "seed-a/1/2/" in entries[name]


# Export and import


def test_many_games_are_exported_in_steps_and_can_be_deleted():
    page = begun()
    entries = page.device.entries
    entries.update({f"{SAVE}{number}": entries[SAVE] for number in range(99)})
    page.browser.is_slow = True
    page.act("export")
    assert page.message.startswith("Exporting")
    page.wait()
    assert page.browser.files().exported.text.count('"game:') == 100
    assert page.app.data.device.last_export() == page.app.today
    page.act("delete-unfinished")
    page.act("confirm")
    assert page.message == "Deleted 100 unfinished games."
    assert not [name for name in entries if name.startswith("game:")]


def test_a_real_export_of_version_1_imports():
    page = Page()
    page.import_file(EXPORT)
    assert "Imported 3 games. Added 2 results" in page.message
    assert page.app.setting("theme") == "dark"
    assert page.device.entries.keys() == json.loads(EXPORT)["entries"].keys()
    page.go("#/play/perfect/2/2026-12-25")
    assert (page.game.status, len(page.game.moves)) == ("lost", 5)


@pytest.mark.parametrize(
    ("content", "complaint"),
    [(b"\xff\x00PK", "no Polydle export"), (b" " * 9_000_000, "over 8 MB")],
    ids=["binary", "oversized"],
)
def test_a_bad_import_changes_nothing(content, complaint):
    page = begun()
    before = dict(page.device.entries)
    page.import_file(content)
    assert (complaint in page.message, page.device.entries) == (True, before)


def test_an_imported_game_of_another_dictionary_is_merged_before_it_is_shown():
    key, link = "classic/2@es5/seed-a", "#/play/classic/2/seed-a?dict=es5"
    answers = deal(parse_puzzle(key), load_dictionary("es5")).answers
    page = Page(link)
    page.play("playa")
    page.go("#/?dict=en5")
    page.import_file(export_of({"game:" + key: Save(answers, [], ["perro"]).encode()}))
    assert "Imported 1 game" in page.message
    page.go(link)
    assert sorted(page.game.moves) == ["perro", "playa"]
    assert not [name for name in page.device.entries if "aside" in name]
