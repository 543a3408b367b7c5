"""What is in view: the boards, the word being typed, and the marks on the keys."""

import pytest
from examples import COMMON, dealt, fitting, misses
from player import board, button, choose, expect_message, go, key, letters, play, settle, typed
from playwright.sync_api import expect

from polydle.words.clues import score

WHOLE = """selector => {
    const holds = (outer, inner) =>
        inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 &&
        inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
    return [...document.querySelectorAll(selector)].filter((one) => {
        const box = one.getBoundingClientRect();
        const frames = [document.body, one.closest(".scroller") ?? document.body];
        return box.height && frames.every((frame) => holds(frame.getBoundingClientRect(), box));
    }).map((one) => one.dataset.index ?? one.textContent);
}"""
PLACES = """() => Object.fromEntries([...document.querySelectorAll("[data-testid=board]")].map(
    (one) => [one.dataset.index, [one.getBoundingClientRect().x, one.getBoundingClientRect().y]]
))"""


def whole_boards(page):
    settle(page)
    return [int(index) for index in page.evaluate(WHOLE, "[data-testid=board]")]


def whole_entries(page):
    settle(page)
    return page.evaluate(WHOLE, "[data-testid=entry]")


def scroll(page, top):
    page.locator(".scroller").evaluate("(area, top) => area.scrollTop = top", top)
    settle(page)


def marks(page, letter):
    return key(page, letter).evaluate("key => key.style.getPropertyValue('--marks')")


@pytest.fixture
def open_game(open_page):
    def open_at(boards, width=360, height=640, **options):
        size = {"width": width, "height": height}
        options = {"viewport": size, "reduced_motion": "reduce"} | options
        page = open_page(f"#/play/classic/{boards}/seed-a", width < 900, **options)
        return page, dealt(f"classic/{boards}/seed-a").answers

    return open_at


@pytest.mark.parametrize(
    ("width", "height", "least"),
    [
        (360, 640, {1: 1, 2: 2, 3: 3, 4: 4, 8: 4, 32: 6, 100: 6}),
        (390, 844, {4: 4, 5: 5, 8: 8, 32: 9}),
        (1440, 900, {4: 4, 8: 8, 16: 16, 32: 32}),
        (640, 360, {4: 4, 8: 4, 32: 4}),
        (844, 390, {4: 4, 8: 8, 32: 8}),
    ],
)
def test_whole_boards_in_view_after_three_guesses(open_game, width, height, least):
    page, _ = open_game(7, width, height)
    for boards, count in least.items():
        go(page, f"#/play/classic/{boards}/seed-a")
        play(page, "crane", "moist", "bulgy")
        assert len(whole_boards(page)) >= count, boards
        assert len(page.evaluate(WHOLE, "[data-testid=board] [data-testid=row]")) >= 3 * count
        assert len(page.evaluate(WHOLE, "[data-testid=key]")) == 28
        assert key(page, "q").bounding_box()["height"] >= 44
        tile = page.get_by_test_id("tile").first
        assert tile.evaluate("tile => parseFloat(getComputedStyle(tile).fontSize)") >= 13


def test_four_boards_stay_in_view_through_nine_guesses_and_then_fold(open_game):
    page, _ = open_game(4, 390, 844)
    wasted = misses("classic/4/seed-a", 30)
    play(page, *wasted[:9])
    assert len(whole_boards(page)) == 4
    assert len(page.evaluate(WHOLE, "[data-testid=row]")) == 36
    play(page, *wasted[9:])
    page.keyboard.type("ab")
    assert (len(whole_boards(page)), whole_entries(page)) == (4, ["ab"] * 4)
    expect(board(page, 0).locator('[data-testid="row"]:visible').last).to_have_text(wasted[-1])


@pytest.mark.parametrize(
    "settings", [{}, {"hide_solved": "off"}, {"boards": "row"}, {"fold": "off"}, {"sort": True}]
)
def test_the_word_being_typed_is_always_whole_in_view(open_game, settings):
    page, answers = open_game(16)
    choose(page, **settings)
    for turn, word in enumerate(answers[:-1]):
        page.keyboard.type(word[:2])
        assert word[:2] in whole_entries(page)
        scroll(page, turn * 37)
        assert word[:2] in whole_entries(page)
        play(page, word[2:])


def test_the_view_never_jumps_by_itself(open_game):
    page, answers = open_game(32)
    board(page, 0).tap()
    scroll(page, 700)
    seen = whole_boards(page)
    places = page.evaluate(PLACES)
    for word in ["fuzzy", *answers[:4], answers[seen[0]], answers[31], answers[seen[1]]]:
        page.keyboard.type(word)
        expect(page.get_by_test_id("message")).not_to_contain_text("cannot fit")
        play(page, "")
        assert whole_boards(page) == seen
        now = page.evaluate(PLACES)
        assert [now[str(index)] for index in seen] == [places[str(index)] for index in seen]
    expect(board(page, seen[0]).get_by_test_id("row").last).to_have_text(answers[seen[0]])
    expect(board(page, 0)).to_be_hidden()


def test_hints_settings_and_turning_the_phone_keep_the_players_place(open_game):
    page, _ = open_game(32)
    play(page, "crane")
    button(page, "Board 21").tap()
    for change in (
        lambda: button(page, "Hint").tap(),
        lambda: button(page, "Close the hints").tap(),
        lambda: choose(page, theme="dark"),
        lambda: (go(page, "#/help"), go(page, "#/play/classic/32/seed-a")),
        lambda: page.set_viewport_size({"width": 640, "height": 360}),
    ):
        change()
        assert 20 in whole_boards(page)
        expect(board(page, 20)).to_have_attribute("data-selected", "")


def test_the_last_board_in_view_is_seen_solved_before_the_next_come_on(open_game):
    page, answers = open_game(32)
    play(page, *answers[:6])
    assert whole_boards(page) == [0, 1, 2, 3, 4, 5]
    page.keyboard.type("a")
    assert whole_boards(page) == [6, 7, 8, 9, 10, 11]
    expect(page.get_by_test_id("board")).to_have_count(32)


def test_the_navigator_shows_each_board_and_jumps_to_it(open_game):
    page, answers = open_game(32)
    played = ["crane", answers[30], "moist"]
    play(page, *played)
    chips = page.locator(".chips button")
    assert page.locator(".navigator").bounding_box()["height"] < 60
    expect(chips.nth(30)).to_have_attribute("aria-label", "Board 31, solved")
    history = [[(word, score(word, answer)) for word in played] for answer in answers]
    certain = [str(n + 1) for n in range(32) if n != 30 and len(fitting(history[n], COMMON)) == 1]
    expect(page.locator(".chips [data-certain]")).to_have_text(certain)
    assert len(set(chips.evaluate_all("all => all.map(chip => chip.style.cssText)"))) > 3
    chips.last.tap()
    page.keyboard.type("ab")
    assert 31 in whole_boards(page)
    assert letters(board(page, 31).get_by_test_id("entry")) == "ab"
    chips.nth(30).tap()
    expect_message(page, answers[30].upper())


def test_only_what_is_near_the_view_exists(open_game):
    page, answers = open_game(1000, 1280, 800)
    choose(page, fold="off")
    play(page, *answers[100:170])
    assert page.get_by_test_id("board").count() < 60
    assert board(page, 0).get_by_test_id("row").count() < 45
    page.get_by_label("Board number").fill("900")
    page.keyboard.press("Enter")
    expect(board(page, 899).get_by_test_id("entry")).to_be_in_viewport()
    board(page, 899).evaluate("board => board.scrollIntoView()")
    expect(board(page, 899).get_by_test_id("row").first).to_have_text(answers[100])
    play(page, answers[899])
    expect_message(page, "solves board 900")
    button(page, "Later boards").click()
    expect(page.locator(".pager")).to_contain_text("929–960")


@pytest.mark.parametrize(("width", "height", "text"), [(320, 200, "100%"), (360, 640, "200%")])
def test_zoomed_in_everything_can_be_reached_by_scrolling(open_page, width, height, text):
    page = open_page(viewport={"width": width, "height": height}, reduced_motion="reduce")
    page.evaluate("size => document.documentElement.style.fontSize = size", text)
    go(page, "#/play/speed/8/seed-a")
    play(page, "crane")
    page.keyboard.type("mo")
    parts = [page.get_by_test_id("timer"), page.get_by_text("8 to find"), button(page, "Settings")]
    for part in [*parts, board(page, 7).get_by_test_id("row"), key(page, "enter")]:
        part.evaluate("part => part.scrollIntoView({block: 'center'})")
        expect(part).to_be_in_viewport(ratio=0.99)
        assert part.evaluate("part => part.scrollWidth <= part.clientWidth + 1")
        assert "mo" in whole_entries(page)
    assert page.locator(".game").evaluate("game => game.scrollWidth <= innerWidth")


def test_marks_lie_where_their_boards_do_and_solved_boards_drop_out(open_game):
    page, answers = open_game(4)
    play(page, "crane")
    corners = ["0.0% 0.0%", "100.0% 0.0%", "0.0% 100.0%", "100.0% 100.0%"]
    clues = [score("crane", answer)[4] for answer in answers]
    layers = [f"var(--mark-{c}) {at}" for c, at in zip(clues, corners, strict=True) if c != "b"]
    assert marks(page, "e") == ", ".join(layers)
    board(page, 2).tap()
    expect(key(page, "e")).to_have_attribute("data-clue", clues[2])
    play(page, answers[2])
    assert "3" not in key(page, "e").get_attribute("aria-label")
    assert page.locator("[data-selected]").count() == 0


def test_the_last_board_of_many_colours_the_whole_key(open_game):
    page, answers = open_game(32, 1440, 900)
    play(page, *answers[:31])
    assert len(whole_boards(page)) == 32
    expect(page.locator(".key[data-marked]")).to_have_count(0)
    found = page.locator('.key:is([data-clue="g"], [data-clue="y"])').all_text_contents()
    assert set(found) == set(answers[31])


def test_the_single_row_has_wedges_for_its_open_boards(open_game):
    page, answers = open_game(4)
    choose(page, boards="row")
    play(page, "crane")
    assert len({y for _, y in page.evaluate(PLACES).values()}) == 1
    assert marks(page, "e").startswith("conic-gradient(from 270deg")
    play(page, *answers[:2])
    assert marks(page, "e").startswith("conic-gradient(from 180deg")
    page.keyboard.type("ab")
    assert typed(page) == "ab"


def test_no_pinned_letter_is_cut_off(open_game):
    page, _ = open_game(32)
    play(page, "crane", "moist", "bulky", "apple", "speck", "myrrh", "homey", "guide", "spine")
    expect(page.locator(".chips [data-certain]").first).to_be_visible()
    assert page.locator(".loose:not(:empty)").evaluate_all(
        """all => all.every((pin) => {
            const [box, head] = [pin, pin.parentNode].map((one) => one.getBoundingClientRect());
            return box.right <= head.right && box.bottom <= head.bottom;
        })"""
    )


def test_pinned_yellows_are_a_list(open_game):
    page, answers = open_game(4)
    play(page, "moist")
    assert answers[0] == "stomp"
    expect(board(page, 0).locator(".loose")).to_have_text("m, o, s, t")


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_motion_answers_a_guess_a_solve_and_a_win_unless_it_is_unwanted(open_game, motion):
    page, answers = open_game(4, reduced_motion=motion)
    page.evaluate("seen = []; addEventListener('animationstart', e => seen.push(e.animationName))")
    for words, expected in [(["crane"], "turn"), (answers[:1], "glow"), (answers[1:], "confetti")]:
        assert expected not in page.evaluate("seen")
        play(page, *words)
        settle(page)
        assert (expected in page.evaluate("seen")) == (motion != "reduce")
