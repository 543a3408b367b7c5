from urllib.parse import quote

import pytest
from examples import ENGLISH, any_words, clues, new_game
from hypothesis import given
from hypothesis import strategies as st

from polydle.app.handover import solver_link
from polydle.app.links import Link, puzzle_link
from polydle.app.sheet_links import read_options, read_sheet, sheet_link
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
    link = Link(mangle(sheet_link(sheet_of(rows, 5), options)))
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
    assert solver_link(game, [0, 1]) == "#/solve/" + rows


def test_a_large_game_hands_over_32_open_boards():
    game = new_game("classic/500/seed-a")
    game.play_all(game.answers[:300])
    sheet, problem = read_sheet(Link(solver_link(game, list(range(500)))).path, {}, ENGLISH)
    assert (sheet.boards, len(sheet.open_boards()), problem) == (32, 32, "")
