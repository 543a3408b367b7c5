"""Dropping to an easier level during a game, which then counts at that level everywhere."""

import pytest
from examples import Device
from pretend import Page

from polydle.saves.save import adds_nothing
from polydle.words.hard_mode import HARD, NORMAL, ULTRA

KEY = "classic/1/2026-12-25"
LINK = f"#/play/{KEY}?hard=2"


def begun_in_ultra():
    page = Page(LINK)
    page.play("later")
    return page


def test_a_drop_allows_the_word_and_cannot_be_undone():
    page = begun_in_ultra()
    page.play("lathe")
    assert len(page.game.moves) == 1
    page.act("menu")
    page.act("difficulty", HARD)
    page.play("")
    page.act("difficulty", ULTRA)
    page.reload()
    assert (page.game.moves, page.game.difficulty, page.message) == (["later", "lathe"], HARD, "")
    page.play("lefty")
    page.share()
    assert "hard mode" in page.browser.copied and "?hard=1&c=" in page.browser.copied


def test_a_drop_is_for_this_game_alone():
    page = Page("#/play/" + KEY)
    page.act("difficulty", ULTRA)
    page.play("later")
    page.act("difficulty", NORMAL)
    page.reload()
    assert page.game.difficulty == NORMAL
    page.go("#/play/classic/1/seed-a")
    assert page.game.difficulty == ULTRA


def test_the_first_link_does_not_raise_it_again():
    page = begun_in_ultra()
    page.act("difficulty", NORMAL)
    page.go(LINK)
    assert (page.game.difficulty, "under way at Normal" in page.message) == (NORMAL, True)


@pytest.mark.parametrize("has_heard", [True, False])
def test_another_tab_follows(has_heard):
    page = begun_in_ultra()
    other = Page(LINK, page.device)
    page.act("difficulty", NORMAL)
    if has_heard:
        other.hear_other_tabs()
    other.play("crane", "lefty")
    assert (other.game.status, other.game.difficulty) == ("won", NORMAL)
    assert other.link == "#/play/" + KEY


def test_an_import_keeps_the_lower_level_whichever_side_has_it():
    page = begun_in_ultra()
    before, ultra = page.device.export(), Device(page.device.entries)
    page.act("difficulty", HARD)
    harder, easier = ultra.entries["game:" + KEY], page.device.entries["game:" + KEY]
    assert (adds_nothing(harder, easier), adds_nothing(easier, harder)) == (True, False)
    ultra.take(page.device.export())
    page.device.take(before)
    assert [device.open(KEY).game.difficulty for device in (ultra, page.device)] == [HARD, HARD]


@pytest.mark.parametrize("first_words", [[], ["later"]])
def test_a_challenge_carries_the_lower_level(first_words):
    sam = begun_in_ultra()
    sam.play("lefty")
    kim = Page(sam.shared_link())
    kim.play(*first_words)
    assert kim.game.difficulty == ULTRA
    kim.act("difficulty", NORMAL)
    kim.reload()
    kim.play("crane", "lefty")
    sam.go(kim.shared_link())
    sides = sam.screen.rivals.panel.sides
    assert [side.score.endswith("ultra") for side in sides] == [True, False]
    assert sides[1].game.moves == [*first_words, "crane", "lefty"]
