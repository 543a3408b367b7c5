"""Entering a game by hand loses nothing."""

import pytest
from pretend import Page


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
