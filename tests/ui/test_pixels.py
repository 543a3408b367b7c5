"""What a game shows, in real pixels, in the windows that people really have."""

import re

import pytest
from examples import dealt, misses
from in_view import PINS_ARE_WHOLE, PLACES, WHOLE, resize, whole_boards, whole_entries
from player import (
    FILL_STORAGE,
    board,
    button,
    choose,
    expect_message,
    key,
    letters,
    play,
    reload,
    resume,
    settle,
    tap,
    values,
)
from playwright.sync_api import expect

IS_ON_TOP = """one => {
    const box = one.getBoundingClientRect();
    return [box.top + 2, box.bottom - 2].every(
        (y) => one.contains(document.elementFromPoint(box.left + box.width / 2, y)));
}"""


def begin(page, boards, guesses, solved=()):
    """Opens a game after so many misses and the words of these boards. Returns its answers."""
    puzzle = f"classic/{boards}/seed-{guesses}-{len(solved)}"
    answers = dealt(puzzle).answers
    resume(page, puzzle, *misses(puzzle, guesses), *[answers[index] for index in solved])
    settle(page)
    return answers


def tile_box(page):
    return page.get_by_test_id("tile").first.bounding_box()


def test_what_a_phone_must_show(open_app):
    page = open_app(phone=True)
    resize(page, 390, 664)
    answers = begin(page, 4, 1)
    places = page.evaluate(PLACES)
    assert tile_box(page)["height"] >= 30
    for word in [*misses("classic/4/seed-1-0", 9)[1:], *answers[:3]]:
        play(page, word)
        assert (whole_boards(page), page.evaluate(PLACES)) == ([0, 1, 2, 3], places)

    answers = begin(page, 8, 3)
    assert len(page.evaluate(WHOLE, "[data-testid=row]")) == 8 * 3
    for word in answers[:7]:
        play(page, word)
        assert whole_boards(page) == list(range(8))

    answers = begin(page, 32, 3, range(20))
    play(page, *answers[20:24])
    assert whole_boards(page) == list(range(24, 32))


def test_nothing_is_under_the_keys_of_a_small_phone_and_hints_and_warnings_move_nothing(open_app):
    page = open_app(phone=True)
    resize(page, 360, 560)
    for boards, least in [(1, 1), (4, 4), (8, 6), (32, 6), (500, 6)]:
        begin(page, boards, 3)
        places, enter = page.evaluate(PLACES), key(page, "enter").bounding_box()
        assert len(whole_boards(page)) >= least
        assert all(board(page, index).evaluate(IS_ON_TOP) for index in whole_boards(page))
        assert enter["height"] >= 44
        assert enter["y"] + enter["height"] <= 560
        button(page, "Hint").click()
        settle(page)
        assert (page.evaluate(PLACES), key(page, "enter").bounding_box()) == (places, enter)
    page.evaluate(FILL_STORAGE)
    tap(page, "fuzzy")
    expect_message(page, "storage is blocked or full")
    button(page, "Hint").click()
    assert key(page, "enter").bounding_box() == enter
    for part in (key(page, "enter"), page.get_by_test_id("message"), page.get_by_test_id("hints")):
        assert part.evaluate(IS_ON_TOP)


def test_a_laptop_has_large_tiles_and_low_keys(open_app):
    page = open_app()
    resize(page, 1440, 800)
    begin(page, 4, 3)
    assert min(tile_box(page)["width"], tile_box(page)["height"]) >= 48
    assert len(whole_boards(page)) == 4
    assert page.get_by_role("group", name="Keyboard").bounding_box()["height"] < 120


def test_the_numbers_and_pins_of_500_boards_are_legible(open_app):
    page = open_app(phone=True)
    resize(page, 360, 560)
    for guesses in (3, 6):
        begin(page, 500, guesses)
        for number in ("288", "444"):
            page.get_by_label("Board number").fill(number)
            page.keyboard.press("Enter")
            chip = page.get_by_role("button", name=f"Board {number}")
            assert chip.bounding_box()["width"] >= 32
            pins = page.get_by_test_id("unplaced").filter(has_text=" ")
            expect(pins.first).to_be_attached()
            assert pins.evaluate_all(PINS_ARE_WHOLE)


def test_above_eight_boards_a_key_says_only_that_it_was_played(open_app):
    page = open_app(phone=True)
    resume(page, "classic/16/seed-a", "crane")
    keys = page.get_by_test_id("key")
    assert set(values(keys, "data-marked") + values(keys, "data-clue")) == {None}
    expect(key(page, "e")).to_have_accessible_name("e, played")
    board(page, 0).tap()
    expect(key(page, "e")).to_have_attribute("data-clue", value=re.compile("[byg]"))


def test_a_selected_board_keeps_its_telling_rows_in_view_with_the_rest_above(open_app):
    page = open_app(phone=True)
    for boards in (4, 16):
        begin(page, boards, 30)
        rows = board(page, 0).get_by_test_id("row")
        on_top = f"all => all.filter({IS_ON_TOP}).map((row) => row.textContent)"
        telling = rows.evaluate_all(on_top)
        board(page, 0).click()
        expect(rows.filter(visible=True)).to_have_count(30)
        assert 4 < len(telling) < 30
        assert rows.evaluate_all(on_top) == telling


def test_with_rows_never_folded_the_typed_word_is_whole_at_any_scroll(open_app):
    page = open_app(phone=True)
    resize(page, 360, 560)
    choose(page, fold="off")
    begin(page, 16, 20)
    page.keyboard.type("ab")
    area, entries = page.get_by_role("region", name="Boards."), page.get_by_test_id("entry")
    for top in range(330, 400, 7):
        area.evaluate("(area, top) => area.scrollTop = top", top)
        assert "ab" in whole_entries(page)
        assert entries.evaluate_all(f"all => all.some({IS_ON_TOP})")


def test_a_reload_keeps_the_place_among_32_boards(open_app):
    page = open_app(phone=True)
    answers = begin(page, 32, 3)
    button(page, "Board 20").tap()
    play(page, answers[19])
    seen = {index: board(page, index).bounding_box() for index in whole_boards(page)}
    reload(page)
    assert {index: board(page, index).bounding_box() for index in whole_boards(page)} == seen


@pytest.mark.parametrize("dictionary", ["en5", "es5", "fr5"])
def test_the_blank_key_types_a_tile_that_can_be_seen(open_app, dictionary):
    page = open_app(f"#/play/classic/1/seed-a?dict={dictionary}", phone=True)
    for one in (key(page, "c"), button(page, "Blank"), key(page, "a")):
        one.tap()
    entry = board(page, 0).get_by_test_id("entry")
    assert letters(entry) == "c_a"
    expect(entry.get_by_test_id("tile").nth(1)).to_have_css("outline-style", "dashed")
