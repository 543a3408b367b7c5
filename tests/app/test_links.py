from urllib.parse import quote

import pytest
from examples import ENGLISH, any_words, clues, dealt, misses, new_game
from hypothesis import given
from hypothesis import strategies as st

from polydle.app.game.handover import handover_route
from polydle.app.routes import Route, parse_route, puzzle_route
from polydle.game.puzzle import parse_puzzle
from polydle.solver.sheet import rows_of, sheet_of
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
    assert parse_route(mangle(puzzle_route(parse_puzzle(key)).link())).puzzle(TODAY).key == key


@given(
    st.lists(st.tuples(any_words, st.lists(clues, min_size=2, max_size=2)), min_size=1, max_size=5),
    st.sampled_from(MANGLERS),
)
def test_sheet_links_survive_chat_apps(rows, mangle):
    route = Route("solve", strategy="best", difficulty=1).with_sheet(sheet_of(rows, 5))
    route = parse_route(mangle(route.link()))
    sheet, problem = route.sheet(ENGLISH)
    assert (route.screen, sheet.rows, problem) == ("solve", rows_of(rows), "")
    assert (route.strategy, route.difficulty, route.problem) == ("best", 1, "")


def test_a_link_with_no_date_means_today():
    assert parse_route("#/play/speed/8/").puzzle(TODAY).key == "speed/8/" + TODAY


def test_a_link_cut_short_keeps_its_whole_rows():
    sheet, problem = parse_route("#/solve/crane:bybbg,moist:bb").sheet(ENGLISH)
    assert sheet.rows == (("crane", ("bybbg",)),)
    assert "“moist:bb” is not a row" in problem


@given(st.text() | st.text("%#/?&=:,-seed0129aplycsi"))
def test_any_fragment_opens_or_is_refused(text):
    link = parse_route("#/play/classic/4/" + text)
    assert parse_route("#/solve/" + text).sheet(ENGLISH)[0].boards >= 1
    try:
        puzzle = link.puzzle(TODAY)
    except BadInput:
        return
    assert parse_route(puzzle_route(puzzle).link()).puzzle(TODAY).key == puzzle.key


def test_a_game_is_handed_to_the_solver_as_clues():
    game = new_game("classic/2/seed-a")
    game.play_all([game.answers[1], "crane"])
    rows = f"{game.answers[1]}:{game.clue(0, 0)}:ggggg,crane:{game.clue(0, 1)}:-"
    assert handover_route(game).link() == "#/solve/" + rows


def handed_over(game, first=0):
    route = parse_route(handover_route(game, first).link())
    sheet, problem = route.sheet(ENGLISH)
    assert problem == ""
    return sheet, route


def test_a_large_game_hands_over_32_open_boards_under_their_own_numbers():
    game = new_game("classic/500/seed-a")
    game.play_all(game.answers[:300])
    sheet, _ = handed_over(game, 480)
    assert sheet.numbers == (*range(301, 313), *range(481, 501))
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
        sheet, route = handed_over(game, first)
        assert (route.common_only, route.strategy, route.difficulty) == (True, "quick", None)
        assert any(game.coverage.forces(game.answers[number - 1]) for number in sheet.numbers)


@pytest.mark.parametrize("numbers", ["1", "1,x", "1,2,3", "1,99999"])
def test_bad_board_numbers_are_left_out(numbers):
    sheet, problem = parse_route("#/solve/crane:bybbg:bbbbb?numbers=" + numbers).sheet(ENGLISH)
    assert (sheet.numbers, len(sheet.rows)) == ((1, 2), 1)
    assert "not a number for each board" in problem
