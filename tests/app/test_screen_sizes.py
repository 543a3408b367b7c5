"""What a game must show on the screens that people really have.

The areas are what the page leaves for the boards. tests/ui/test_pixels.py measures real pixels.
"""

import pytest
from examples import misses
from hypothesis import given, settings
from hypothesis import strategies as st
from pretend import Page

PHONE = {4: (390, 435), 8: (390, 407), 32: (390, 381)}
"""By the number of boards, in a window of 390×664."""
SMALL_PHONE = {1: (360, 331), 4: (360, 331), 8: (360, 303), 32: (360, 277), 500: (360, 246)}
"""In a window of 360×560."""
LAPTOP = (1430, 605)
"""In a window of 1440×800."""


def opened(boards, area, guesses):
    page = Page(f"#/play/classic/{boards}/seed-a", area=area)
    page.play(*misses(f"classic/{boards}/seed-a", guesses))
    return page, page.screen.grid.viewport


def whole_boards(viewport):
    """The boards that are wholly in view, each with its corner."""
    geometry, (_, top) = viewport.geometry, viewport.scroll
    corners = {board: geometry.corner(slot) for slot, board in enumerate(viewport.lineup.boards)}
    lowest = top + geometry.height - geometry.box_height
    return {board: corner for board, corner in corners.items() if top <= corner[1] <= lowest}


def test_four_boards_on_a_phone_start_large_shrink_as_rows_come_and_never_move():
    page, viewport = opened(4, PHONE[4], 0)
    places, heights = whole_boards(viewport), []
    for word in misses("classic/4/seed-a", 20) + page.game.answers[:3]:
        page.play(word)
        heights.append(viewport.geometry.tile_height)
        assert whole_boards(viewport) == places
    assert (len(places), viewport.geometry.columns) == (4, 2)
    assert heights[0] >= 30 > heights[-1]
    assert heights == sorted(heights, reverse=True)


def test_eight_boards_on_a_phone_are_whole_to_the_end():
    page, viewport = opened(8, PHONE[8], 3)
    places = whole_boards(viewport)
    assert [page.screen.grid.turns(board) for board in places] == [[0, 1, 2]] * 8
    for word in page.game.answers[:7]:
        page.play(word)
        assert whole_boards(viewport) == places


@settings(max_examples=20)
@given(st.permutations(range(32)), st.integers(0, 2000))
def test_with_24_of_32_solved_a_phone_shows_the_open_boards_unasked(order, top):
    page, viewport = opened(32, PHONE[32], 3)
    page.measure((0, top))
    page.play(*[page.game.answers[board] for board in order[:24]])
    assert set(whole_boards(viewport)) == set(order[24:])


@pytest.mark.parametrize(("boards", "least"), [(1, 1), (4, 4), (8, 6), (32, 6), (500, 6)])
def test_a_small_phone_shows_whole_open_boards_early_and_late(boards, least):
    page, viewport = opened(boards, SMALL_PHONE[boards], 3)
    for word in page.game.answers[:40]:
        is_open = [not page.game.is_solved(board) for board in whole_boards(viewport)]
        assert sum(is_open) >= min(least, page.game.left)
        assert not page.screen.grid.needs_spare_entry()
        page.play(word)


def test_four_boards_on_a_laptop_have_large_tiles():
    _, viewport = opened(4, LAPTOP, 3)
    assert len(whole_boards(viewport)) == 4
    assert min(viewport.geometry.tile_width, viewport.geometry.tile_height) >= 48


@pytest.mark.parametrize("last", [3, 31])
def test_the_last_eight_of_32_fill_a_laptop_in_order_and_all_return_to_their_places(last):
    page, viewport = opened(32, LAPTOP, 3)
    places, answers, left = whole_boards(viewport), page.game.answers, list(range(0, 32, 4))
    page.play(*[answers[board] for board in range(32) if board not in [*left, last]])
    assert (len(places), whole_boards(viewport)) == (32, places)
    narrow = viewport.geometry.tile_width

    page.play(answers[last])
    assert list(whole_boards(viewport)) == left
    assert viewport.geometry.tile_width > 1.5 * narrow
    assert viewport.geometry.tile_height >= 24
    assert viewport.leaving[last] in whole_boards(viewport).values()
    assert page.screen.grid.key_marks().are_legible
    page.reload()
    assert list(whole_boards(page.screen.grid.viewport)) == left

    page.play(*[answers[board] for board in left])
    assert whole_boards(page.screen.grid.viewport) == places
