"""Which boards are in view, which is selected, and what the keys say of them."""

import pytest
from examples import misses
from hypothesis import given, settings
from hypothesis import strategies as st
from pretend import Page

from polydle.words.clues import score

PHONE, ON_ITS_SIDE, DESKTOP = (360, 340), (640, 170), (1440, 620)
LAYOUTS = [{}, {"hide_solved": "off"}, {"boards": "row"}, {"fold": "off"}, {"sort": "on"}]


def opened(boards, area=PHONE):
    page = Page(f"#/play/classic/{boards}/seed-a", area=area)
    return page, page.game.answers


def in_view(page):
    return page.screen.grid.viewport.in_view


def places(page):
    """Where in the area each board in view is."""
    viewport = page.screen.grid.viewport
    corners = [viewport.geometry.corner(viewport.lineup.slot(board)) for board in in_view(page)]
    return [(left - viewport.scroll[0], top - viewport.scroll[1]) for left, top in corners]


def marks_on(page, letter):
    return page.screen.grid.key_marks().by_letter.get(page.game.dictionary.alphabet.index(letter))


@settings(max_examples=25)
@given(st.integers(0, 2000), st.lists(st.integers(0, 31), unique=True, max_size=12))
def test_an_open_board_in_view_keeps_its_place_whatever_is_solved(top, solved):
    page, answers = opened(32)
    page.play("crane", "moist", "bulgy")
    page.measure((0, top))
    for board in solved:
        before = dict(zip(in_view(page), places(page), strict=True))
        page.play(answers[board])
        after = dict(zip(in_view(page), places(page), strict=True))
        assert list(after.values()) == list(before.values())
        assert all(after[other] == before[other] for other in before if other != board)
        assert not any(page.game.is_solved(other) for other in after)


@pytest.mark.parametrize("layout", LAYOUTS, ids=str)
def test_an_open_board_is_always_in_view_as_a_word_is_typed(layout):
    page, answers = opened(16)
    page.choose(**layout)
    for turn, word in enumerate(answers):
        page.press(*word[:2])
        assert set(in_view(page)) & set(page.game.open_boards())
        page.measure((0, turn * 37))
        page.play(word[2:])
    assert page.game.status == "won"


def test_the_typed_word_shows_by_the_keys_when_no_board_in_view_has_room_for_it():
    page, answers = opened(32)
    grid = page.screen.grid
    assert not grid.needs_spare_entry()
    page.measure(is_cramped=True)
    assert grid.needs_spare_entry()
    page.measure()
    page.choose(hide_solved="off")
    page.play(*[answers[board] for board in grid.viewport.showing])
    assert grid.needs_spare_entry()


def test_a_solved_board_is_seen_to_leave_from_its_place_as_the_next_takes_it():
    page, answers = opened(32)
    viewport = page.screen.grid.viewport
    page.play(answers[1])
    assert in_view(page) == [0, 6, 2, 3, 4, 5]
    assert viewport.leaving == {1: viewport.geometry.corner(1)}
    page.play("crane")
    assert not viewport.leaving


def test_as_the_last_boards_gather_the_solved_one_leaves_from_a_place_in_the_new_grid():
    page, answers = opened(32, (390, 381))
    viewport = page.screen.grid.viewport
    page.play(*answers[:23])
    board = in_view(page)[4]
    page.play(answers[board])
    assert viewport.geometry.all_in_view
    assert viewport.leaving == {board: viewport.geometry.corner(4)}


def test_boards_that_are_never_hidden_are_seen_solved_before_the_next_come_on():
    page, answers = opened(32)
    page.choose(hide_solved="off")
    seen = in_view(page)
    page.play(*[answers[board] for board in seen])
    assert in_view(page) == seen
    page.press("a")
    assert in_view(page) == [board + len(seen) for board in seen]


def test_settings_help_and_turning_the_phone_keep_the_players_place():
    page, _ = opened(32)
    page.play("crane")
    page.act("select", 20)
    for change in (
        lambda: page.choose(theme="dark"),
        lambda: (page.go("#/help"), page.back()),
        lambda: (setattr(page, "area", ON_ITS_SIDE), page.measure()),
    ):
        change()
        assert (20 in in_view(page), page.screen.play.selected) == (True, 20)


def test_a_board_that_is_scrolled_away_is_no_longer_selected():
    page, _ = opened(32)
    page.play("crane")
    page.act("select", 0)
    page.measure((0, 700))
    page.press(*"fuzzy")
    assert (page.screen.play.selected, page.screen.flag) == (None, "")


def test_arrows_go_round_the_boards_and_escape_or_a_second_tap_selects_none():
    page, _ = opened(4)
    play = page.screen.play
    for key, selected in [("arrowleft", 3), ("arrowright", 0), ("escape", None), ("arrowright", 0)]:
        page.press(key)
        assert play.selected == selected
    page.act("select", 0)
    assert (play.selected, page.spoken) == (None, "All boards.")


def test_a_board_that_was_cleared_away_says_its_word():
    page, answers = opened(32)
    page.play(answers[30])
    page.act("select", 31)
    page.act("select", 30)
    assert page.message == f"Board 31 is solved: {answers[30].upper()}."


def test_any_of_a_thousand_boards_is_reached_by_its_number_or_its_page():
    page, _ = opened(1000)
    for number in ("0", "1,001", "x", "٣"):
        page.fill(jump=number)
        page.act("jump")
        assert page.message == "Boards are numbered from 1 to 1,000."
    page.fill(jump="900")
    page.act("jump")
    assert (899 in in_view(page), page.screen.fields["jump"]) == (True, "")
    for step, board in [(1, 900), (1, 920), (1, 940), (1, 960), (1, 980), (1, 0), (-1, 999)]:
        page.act("page", step)
        assert page.screen.grid.anchor() == board


def test_a_full_board_folds_keeps_its_rows_in_view_when_selected_and_a_solved_one_takes_no_rows():
    page, answers = opened(2)
    page.play("crane", answers[0], *misses("classic/2/seed-a", 30))
    grid = page.screen.grid
    assert grid.turns(0) == [0, 1]
    assert (len(grid.turns(1)) <= grid.room(1) < 32, grid.turns(1)[-1]) == (True, 31)
    telling = grid.turns(1)
    page.act("select", 1)
    assert (grid.turns(1), grid.unfolded_turns(1)) == (telling, list(range(32)))


def test_solved_boards_can_be_hidden_and_the_rest_sorted_by_what_is_known():
    page, answers = opened(4)
    page.play(answers[0], "agate")
    page.choose(hide_solved="on", sort="on")
    known = [page.game.coverage.progress(answers[board]) for board in in_view(page)]
    assert (sorted(in_view(page)), known) == ([1, 2, 3], sorted(known, reverse=True))


def test_marks_lie_where_their_boards_do_and_solved_boards_drop_out():
    page, answers = opened(4)
    page.play("crane")
    clues = [score("crane", answer)[4] for answer in answers]
    every = [(board, board + 1, clue) for board, clue in enumerate(clues) if clue != "b"]
    assert (marks_on(page, "e"), page.screen.grid.key_marks().columns) == (every, 2)
    board = every[-1][0]
    page.act("select", board)
    assert marks_on(page, "e") == [(0, board + 1, clues[board])]
    page.play(answers[board])
    assert page.screen.play.selected is None
    assert board + 1 not in [number for _, number, _ in marks_on(page, "e") or []]


def test_the_last_board_of_many_has_the_keys_to_itself():
    page, answers = opened(32, DESKTOP)
    page.play(*answers[:31])
    marks, alphabet = page.screen.grid.key_marks(), page.game.dictionary.alphabet
    assert (len(in_view(page)), marks.boards) == (8, 1)
    assert {alphabet[letter] for letter in marks.by_letter} == set(answers[31])


def test_the_single_row_has_a_wedge_for_each_open_board():
    page, answers = opened(4)
    page.choose(boards="row")
    page.play(*answers[:2])
    marks = page.screen.grid.key_marks()
    assert (marks.columns, marks.places) == (0, 2)


def test_with_a_solved_board_selected_the_keys_show_every_open_one():
    page = Page("#/play/classic/4/seed-a", area=PHONE)
    page.play("crane", "moist", page.game.answers[2])
    before = page.screen.grid.key_marks().by_letter
    page.act("select", 2)
    marks = page.screen.grid.key_marks()
    assert (marks.boards, marks.by_letter) == (3, before)


@pytest.mark.parametrize("layout", [{}, {"boards": "row"}, {"marks": "wedges"}], ids=str)
@pytest.mark.parametrize("area", [PHONE, DESKTOP])
def test_keys_have_at_most_eight_marks_and_a_selected_board_always_has_its_own(area, layout):
    page, answers = opened(16, area)
    page.choose(**layout)
    page.play("crane")
    for answer in answers[:-1]:
        page.play(answer)
        marks = page.screen.grid.key_marks()
        assert marks.places <= 8 if marks.are_legible else not marks.by_letter
        assert page.game.left <= 8 or not marks.are_legible
        page.act("select", 15)
        marks = page.screen.grid.key_marks()
        assert (marks.are_legible, marks.boards) == (True, 1)
        page.press("escape")


@pytest.mark.parametrize(("mode", "has_rings"), [("classic", True), ("speed", False)])
def test_a_race_has_no_rings_and_no_lesson_about_them(mode, has_rings):
    page, lessons = Page(f"#/play/{mode}/32/seed-a", area=PHONE), ""
    for word in misses(f"{mode}/32/seed-a", 8):
        page.play(word)
        lessons += page.message
    assert any(page.game.is_certain(board) for board in range(32))
    assert any(page.screen.grid.is_ringed(board) for board in range(32)) == has_rings
    assert ("A ring means" in lessons) == has_rings


def test_the_lesson_on_folding_waits_until_rows_have_shrunk_all_they_can():
    page, _ = opened(8, (390, 407))
    for word in misses("classic/8/seed-a", 7):
        page.play(word)
        if "hidden a row" in page.message:
            break
    assert "hidden a row" in page.message
    assert len(page.screen.grid.turns(0)) < len(page.game.moves)


@settings(max_examples=25)
@given(st.integers(0, 2000), st.lists(st.integers(0, 31), unique=True, max_size=12))
def test_a_reload_shows_the_same_boards_in_the_same_places(top, solved):
    page, answers = opened(32)
    page.play("crane")
    page.measure((0, top))
    page.play(*[answers[board] for board in solved])
    before = (in_view(page), places(page))
    page.reload()
    assert (in_view(page), places(page)) == before


def test_hints_move_no_board_but_one_beneath_them_can_be_brought_clear():
    page, _ = opened(4)
    page.play("crane", "moist", "bulgy")
    grid, before = page.screen.grid, places(page)
    page.app.run(grid.measure, PHONE, 1, (0, 0), False, 60)
    viewport = grid.viewport
    assert (places(page), viewport.geometry.shows_row((0, 0), 3, 3)) == (before, False)
    page.act("select", 3)
    assert viewport.geometry.shows_row(viewport.scroll, 3, 3)


def test_a_word_under_the_head_of_a_growing_board_does_not_count_as_in_view():
    page, _ = opened(32)
    page.choose(fold="off")
    page.play(*misses("classic/32/seed-a", 30))
    geometry = page.screen.grid.viewport.geometry
    entry = geometry.head + 30 * geometry.tile_height
    for below_the_top, is_hidden in [(geometry.head, False), (geometry.head - 8, True), (0, True)]:
        page.measure((0, entry - below_the_top))
        assert page.screen.grid.needs_spare_entry() == is_hidden


def test_when_a_game_ends_its_last_boards_stay_and_all_the_others_follow_them():
    page, answers = opened(32)
    page.play(*answers[:31])
    seen = in_view(page)
    page.play(answers[31])
    assert in_view(page) == seen
    assert sorted(page.screen.grid.viewport.lineup.boards) == list(range(32))
