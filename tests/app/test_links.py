from urllib.parse import quote

import pytest
from examples import ENGLISH, any_words, clues, dealt, misses, new_game
from hypothesis import given
from hypothesis import strategies as st

from polydle.app.links import Link, puzzle_link
from polydle.app.sheet_links import read_options, read_sheet, sheet_link
from polydle.app.solver_link import solver_link
from polydle.game.puzzle import parse_puzzle
from polydle.solver.sheet import sheet_of
from polydle.words.errors import BadInput

TODAY = "2026-12-25"
MANGLERS = [
    str,
    str.upper,
    lambda link: "#" + quote(link[1:], safe=""),
    lambda link: "#" + quote(quote(link[1:], safe="")),
    lambda link: link + ").",
    lambda link: link.replace("#/", "#"),
]


@pytest.mark.parametrize("mangle", MANGLERS)
@pytest.mark.parametrize("key", ["classic/4/2026-01-02", "perfect/32/seed-café au lait"])
def test_puzzle_links_survive_chat_apps(key, mangle):
    assert Link(mangle(puzzle_link(parse_puzzle(key)))).puzzle(TODAY).key == key


@given(
    st.lists(st.tuples(any_words, st.lists(clues, min_size=2, max_size=2)), min_size=1, max_size=5),
    st.sampled_from(MANGLERS),
)
def test_sheet_links_survive_chat_apps(rows, mangle):
    options = {"strategy": "best", "hard": "on"}
    link = Link(mangle(sheet_link(sheet_of(rows, 5), options, ENGLISH)))
    sheet, problem = read_sheet(link.path, link.options, ENGLISH)
    assert (link.screen, sheet.rows, problem) == ("solve", rows, "")
    assert read_options(link.options) == (options, "")


def test_a_link_with_no_date_means_today():
    assert Link("#/play/speed/8/").puzzle(TODAY).key == "speed/8/" + TODAY


def test_a_link_cut_short_keeps_its_whole_rows():
    sheet, problem = read_sheet("crane:bybbg,moist:bb", {}, ENGLISH)
    assert sheet.rows == [("crane", ["bybbg"])]
    assert "“moist:bb” is not a row" in problem


@given(st.text() | st.text("%#/?&=:,-seed0129aplycsi"))
def test_any_fragment_opens_or_is_refused(text):
    link = Link("#/play/classic/4/" + text)
    assert read_sheet(text, link.options, ENGLISH)[0].boards >= 1
    try:
        puzzle = link.puzzle(TODAY)
    except BadInput:
        return
    assert Link(puzzle_link(puzzle)).puzzle(TODAY).key == puzzle.key


def test_a_game_is_handed_to_the_solver_as_clues():
    game = new_game("classic/2/seed-a")
    game.play_all([game.answers[1], "crane"])
    rows = f"{game.answers[1]}:{game.clue(0, 0)}:ggggg,crane:{game.clue(0, 1)}:-"
    assert solver_link(game) == "#/solve/" + rows


def handed_over(game, first=0):
    link = Link(solver_link(game, first))
    sheet, problem = read_sheet(link.path, link.options, ENGLISH)
    assert problem == ""
    return sheet, read_options(link.options)[0]


def test_a_large_game_hands_over_32_open_boards_under_their_own_numbers():
    game = new_game("classic/500/seed-a")
    game.play_all(game.answers[:300])
    sheet, _ = handed_over(game, 480)
    assert sheet.numbers == [*range(301, 313), *range(481, 501)]
    assert len(sheet.open_boards()) == 32
    assert sheet.with_word("moist").with_draft_added().without_row(0).numbers == sheet.numbers


@pytest.mark.parametrize("boards", [40, 300])
def test_winning_guesses_are_handed_over_too(boards):
    game = new_game(f"classic/{boards}/seed-a")
    game.play_all(game.answers[::-1])
    assert handed_over(game)[0].open_boards() == []


def test_every_clue_goes_over_while_a_sheet_can_hold_them():
    key = "classic/40/seed-a"
    game = new_game(key, *misses(key, 30), *dealt(key).answers[:3])
    assert [word for word, _ in handed_over(game)[0].rows] == game.moves


def test_perfect_hands_over_common_words_and_a_forced_board():
    order = dealt("perfect/100/seed-a").order
    game = new_game("perfect/100/seed-a", order[0])
    for first in (0, 40, 80):
        sheet, options = handed_over(game, first)
        assert options == {"words": "common", "strategy": "quick"}
        assert any(game.coverage.forces(game.answers[number - 1]) for number in sheet.numbers)


@pytest.mark.parametrize("numbers", ["1", "1,x", "1,2,3", "1,99999"])
def test_bad_board_numbers_are_left_out(numbers):
    sheet, problem = read_sheet("crane:bybbg:bbbbb", {"numbers": numbers}, ENGLISH)
    assert (sheet.numbers, len(sheet.rows)) == ([1, 2], 1)
    assert "not a number for each board" in problem
