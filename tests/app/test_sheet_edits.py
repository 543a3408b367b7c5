"""Entering a game by hand loses nothing."""

import pytest
from examples import ENGLISH
from pretend import Page

from polydle.app.solver.editing import DRAFT, tile_part


def opened(rows=""):
    page = Page("#/solve/" + rows)
    return page, page.screen.solve


@pytest.mark.parametrize("is_typed", [True, False])
def test_a_certain_word_arrives_green(is_typed):
    page, solve = opened("fiord:gbggg:bbbbb")
    for word, clue in (("fjord", "ggggg"), ("frond", "gygbg")):
        page.press(*["backspace"] * 5, *word) if is_typed else page.act("fill", word)
        assert solve.sheet.draft == (word, (clue, "bbbbb"))


def test_a_row_is_marked_solved_and_unmarked_in_a_tap():
    page, _ = opened("crane:bbbby,hotel:bgbyb")
    page.act("toggle-solved", 1, 0)
    assert page.message == "Solved in 2 guesses."
    page.act("toggle-solved", 1, 0)
    assert page.link == "#/solve/crane:bbbby,hotel:bgbyb"


@pytest.mark.parametrize("rows", ["crane:ggggg:bbbby,moist:-:bgbby", "crane:bbbby,hotel:ggggg"])
def test_a_solved_tile_tapped_round_leaves_the_sheet_as_it_was(rows):
    page, _ = opened(rows)
    for is_back in (False, False, True):
        page.act("tile", 0 if "-" in rows else 1, 0, 2)
        assert (page.link == "#/solve/" + rows) == is_back


def test_the_board_that_no_word_fits_is_selected():
    page, solve = opened("crane:bbbby:bbbbb:ggggy")
    assert solve.selected == page.screen.corrections.dead_end.board == 2


def test_two_wrong_tiles_can_be_mended():
    page, solve = opened("crane:gbbby,moist:ggbby,hotel:ggggg")
    assert len(page.screen.corrections.fixes[0].tiles) == 2
    page.act("mend", 0)
    assert (page.screen.corrections, solve.answer(0)) == (None, "hotel")


def test_starting_over_forgets_dismissed_words():
    page, solve = opened("crane:bbbby")
    page.act("dismiss", "split")
    assert page.worker.asked[-1]["dismissed"] == ["split"]
    page.act("start-over")
    assert solve.dismissed == []


def test_edits_are_undoable_and_live_in_the_link():
    page, _ = opened("crane:bybbg,moist:bybyb?strategy=quick")
    page.act("remove-row", 1)
    page.act("tile", 0, 0, 0)
    assert page.link == "#/solve/crane:yybbg?strategy=quick"
    page.act("start-over")
    assert page.link == "#/solve?strategy=quick"
    page.press("undo", "undo", "undo", "redo")
    assert page.browser.history == ["#/solve/crane:bybbg?strategy=quick"]


def test_digits_colour_the_word_just_typed_or_picked():
    page, solve = opened("crane:bbbbb")
    page.act("tile", 0, 0, 4)
    page.press(*"moist21111")
    assert solve.sheet.draft == ("moist", ("ybbbb",))
    page.act("fill", "hotel")
    page.play("12321")
    assert page.link == "#/solve/crane:bbbby,hotel:bygyb"


def test_arrows_move_between_tiles_and_keys_act_on_the_one_in_focus():
    page, solve = opened("crane:bbbbb,moist:bbbbb")
    page.press("arrowup")
    assert page.screen.editing.cursor() == (DRAFT, 0, 0)
    page.press("arrowleft", focused=tile_part(DRAFT, 0, 0))
    assert page.app.cues[-1] == ("focus", (tile_part(1, 0, 4),))
    page.press("3", "space", "space", focused=tile_part(1, 0, 4))
    page.press("delete", focused=tile_part(0, 0, 0))
    assert solve.sheet.rows == (("moist", ("bbbby",)),)


def test_the_last_word_is_the_answer_and_goes_in_green():
    page, _ = opened("fiord:gbggg?strategy=quick")
    assert (page.screen.advice.headline_label(), page.screen.advice.headline.word) == (
        "The answer",
        "fjord",
    )
    page.act("fill", "fjord")
    page.press("enter")
    assert page.message == "Solved in 2 guesses."
    page.act("toggle-solved", 0, 0)
    assert "Solved in 1 guess" in page.message


def test_a_dead_end_is_named_and_mended():
    page, solve = opened("crane:bybbg,title:byyyg")
    assert "row 2 (TITLE) cannot occur" in page.message
    page.act("mend", 0)
    assert (bool(solve.words(0)), page.message) == (True, "")


def test_settings_are_remembered_and_hard_mode_explains_itself():
    page, _ = opened()
    page.choose(hard="on", strategy="quick")
    page.go("#/solve/cecum:gbybb")
    page.reload()
    page.press(*"candy")
    assert "the game would refuse" in page.message
    assert page.app.setting("strategy") == "quick"


def test_a_solved_board_of_many_takes_no_more_colours():
    page, solve = opened("?strategy=quick")
    page.act("boards", "8")
    page.press(*"crane")
    page.act("tile", DRAFT, 1, 1)
    page.act("toggle-solved", DRAFT, 7)
    page.press("enter")
    gray, yellow = [ENGLISH.fitting("crane", clue) for clue in ("bbbbb", "bybbb")]
    assert [solve.words(board) for board in range(7)] == [gray, yellow, *[gray] * 5]
    page.play("moist")
    assert page.link.endswith("moist" + ":bbbbb" * 7 + ":-?strategy=quick")


@pytest.mark.parametrize("is_added", [True, False])
def test_automatic_greens_go_when_an_earlier_row_is_mended(is_added):
    page, solve = opened("fiord:gbggg")
    page.play("fjord") if is_added else page.press(*"fjord")
    page.act("tile", 0, 0, 0)
    assert (solve.sheet.lines, solve.sheet.draft) == (
        (("fiord", ("bbggg",)),),
        ("fjord", ("bbbbb",)),
    )
    assert page.message == "FJORD was coloured from the old clues. Colour it again."
    page.act("undo")
    assert solve.sheet.line(1) == ("fjord", ("ggggg",))


def test_greens_that_the_player_tapped_stay_when_an_earlier_row_is_mended():
    page, _ = opened("crane:bbbbb,hotel:ggggg")
    page.act("tile", 0, 0, 4)
    assert page.link == "#/solve/crane:bbbby,hotel:ggggg"
