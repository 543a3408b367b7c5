"""The player's own word lists."""

import pytest
from examples import Device
from pretend import File, Page

from polydle.app.waiting import LACKS_LIST
from polydle.saves.lists import OwnList
from polydle.words.clues import score

FIRST, SECOND = OwnList("First", "crane moist\n"), OwnList("Second", "hotel moist\n")


def using_the_first_list(*choices):
    """With French chosen, then each of `choices`, and two lists of which the first is in use."""
    device = Device()
    device.data.lists.keep(FIRST)
    device.data.lists.keep(SECOND)
    for id in ("fr5", *choices):
        device.data.settings.set("dictionary", id)
    page = Page("#/words?dict=" + FIRST.id, device)
    page.worker.work()
    assert page.app.data.dictionary.id == FIRST.id
    return page


def remove(page, own):
    page.act("delete", own.id)
    page.act("confirm")
    page.worker.work()
    assert (page.app.data.lists.find(own.id), page.message) == (None, "Removed.")
    return page.app.data.dictionary.id


@pytest.mark.parametrize(
    ("choices", "instead"),
    [([], "fr5"), ([FIRST.id, FIRST.id], "fr5"), ([SECOND.id, FIRST.id], SECOND.id)],
)
def test_the_list_in_use_gives_way_to_the_previous_dictionary(choices, instead):
    page = using_the_first_list(*choices)
    assert remove(page, FIRST) == page.app.data.settings.dictionary() == instead


def test_a_previous_list_that_is_gone_gives_way_to_the_default():
    page = using_the_first_list(SECOND.id, FIRST.id)
    assert remove(page, SECOND) == FIRST.id
    assert remove(page, FIRST) == "en5"


def save(page):
    page.act("add")
    page.worker.work()
    return page.message


def test_what_was_entered_last_is_saved():
    page = Page("#/words")
    assert save(page) == "Paste some words, or choose a file of them."
    page.fill(words="plant")
    page.act("choose-source", "words", File("crane moist hotel cat"))
    assert save(page).startswith("Saved My list 1: 3 words")
    page.fill(words="blatt katze")
    assert save(page).startswith("Saved My list 2: 2 words")
    assert len(page.screen.lists) == 2


def test_an_own_list_is_added_played_solved_and_removed():
    page = Page()
    page.act("choose-dictionary", "words")
    page.fill(name="Класс", words="КНИГА; слово; школа; парта; кот")
    assert save(page).startswith("Saved Класс: 4 words · 5 letters. Skipped")
    [own] = page.screen.lists
    page.act("choose-dictionary", own.id)
    page.worker.work()
    assert (page.screen.dailies, page.screen.play_route.path) == ([], "classic/1/seed-a")
    game = f"#/play/classic/3/seed-a?dict={own.id}"
    page.go(game)
    page.play("книга", "слово")
    page.reload()
    page.worker.work()
    assert page.game.moves == ["книга", "слово"]
    page.go(f"#/solve/книга:{score('книга', 'парта')}?dict={own.id}")
    page.worker.work()
    assert "парта" in [entry["word"] for entry in page.screen.advice.suggestions()]
    page.go("#/words")
    remove(page, own)
    page.go(game)
    assert page.message == LACKS_LIST


def test_the_solver_takes_letters_that_a_list_lacks():
    page = using_the_first_list()
    page.go("#/solve?dict=" + FIRST.id)
    page.play("jünge")
    assert page.screen.solve.sheet.rows[0][0] == "jünge"


def test_back_does_not_lead_to_a_list_that_was_just_removed():
    page = Page("#/words")
    page.fill(words="crane moist hotel")
    save(page)
    [own] = page.screen.lists
    page.go(f"#/words?dict={own.id}")
    page.worker.work()
    remove(page, own)
    page.back()
    assert page.link == "#/words"


def test_a_saved_file_is_forgotten_even_if_some_of_it_was_skipped():
    page = Page("#/words")
    page.act("choose-source", "words", File("crane moist hotel cat"))
    assert "Skipped" in save(page)
    assert page.screen.files == {}


def test_a_list_is_renamed_and_keeps_its_links():
    page = using_the_first_list()
    page.act("edit", FIRST.id)
    page.fill(name=" ")
    page.act("rename")
    assert page.message == "Type a name for the list."
    page.fill(name="Week 3")
    page.act("rename")
    assert (page.app.dialog, page.message) == (None, "Renamed it Week 3.")
    assert {own.id: own.name for own in page.screen.lists} == {
        FIRST.id: "Week 3",
        SECOND.id: "Second",
    }
    assert page.app.data.dictionary_name == "Week 3"


@pytest.mark.parametrize(
    ("words", "likely"),
    [
        ("crane moist hotel", "hotel moist"),
        ("guess total words", ""),
        ("answer bright church", ""),
        ("λόγος κήπος", ""),
        ("ılık İyon", ""),
    ],
)
def test_a_list_that_is_copied_out_is_the_same_list_on_another_device(words, likely):
    here, there = Page("#/words"), Page("#/words")
    here.fill(words=words, likely=likely)
    save(here)
    [own] = here.screen.lists
    here.act("edit", own.id)
    for field in ("words", "likely"):
        here.act("copy-" + field)
        there.fill(**{field: here.browser.copied})
    save(there)
    assert [one.id for one in there.screen.lists] == [own.id]


@pytest.mark.parametrize(
    ("link", "then"),
    [
        ("#/", "home"),
        ("#/solve", "home"),
        ("#/play/classic/1/seed-a", "home"),
        ("#/words", "words"),
    ],
)
def test_another_tab_leaves_a_list_that_is_removed(link, then):
    page = using_the_first_list(FIRST.id)
    other = Page(f"{link}?dict={FIRST.id}", page.device)
    other.worker.work()
    remove(page, FIRST)
    other.hear_other_tabs()
    assert (other.screen.name, other.app.data.dictionary.id) == (then, "fr5")
    assert "removed in another tab" in other.message
