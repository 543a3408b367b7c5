"""What is in view: the boards, the word being typed, and the marks on the keys."""

import pytest
from examples import COMMON, dealt, fitting, misses
from in_view import PINS_ARE_WHOLE, PLACES, WHOLE, resize, whole_boards, whole_entries
from player import board, button, choose, go, key, letters, play, resume, settle, values
from playwright.sync_api import expect

from polydle.words.clues import score


def scroll(page, top):
    page.get_by_role("region", name="Boards.").evaluate("(area, top) => area.scrollTop = top", top)
    settle(page)


def marks(page, letter):
    return key(page, letter).evaluate("key => key.style.getPropertyValue('--marks')")


def answers_of(boards):
    return dealt(f"classic/{boards}/seed-a").answers


def start(page, boards, *words):
    """Opens a game afresh, with these words played."""
    go(page, "#/nowhere")
    resume(page, f"classic/{boards}/seed-a", *words)


@pytest.mark.parametrize(
    ("phone", "screens"),
    [
        (
            True,
            {
                (360, 640): {1: 1, 2: 2, 3: 3, 4: 4, 8: 4, 32: 6, 100: 6},
                (390, 844): {4: 4, 5: 5, 8: 8, 32: 9},
                (640, 360): {4: 4, 8: 4, 32: 4},
                (844, 390): {4: 4, 8: 8, 32: 8},
            },
        ),
        (False, {(1440, 900): {4: 4, 8: 8, 16: 16, 32: 32}}),
    ],
    ids=["phone", "desktop"],
)
def test_whole_boards_in_view_after_three_guesses(open_app, phone, screens):
    page = open_app(phone=phone)
    for size, least in screens.items():
        resize(page, *size)
        for boards, count in least.items():
            resume(page, f"classic/{boards}/seed-a", "crane", "moist", "bulgy")
            assert len(whole_boards(page)) >= count, (size, boards)
            assert len(page.evaluate(WHOLE, "[data-testid=row]")) >= 3 * count
            assert len(page.evaluate(WHOLE, "[data-testid=key]")) == 28
            assert key(page, "q").bounding_box()["height"] >= (44 if phone else 32)
            tile = page.get_by_test_id("tile").first
            assert tile.evaluate("tile => parseFloat(getComputedStyle(tile).fontSize)") >= 13


def test_four_boards_stay_in_view_through_nine_guesses_and_then_fold(open_app):
    page, wasted = open_app(phone=True), misses("classic/4/seed-a", 30)
    resize(page, 390, 844)
    start(page, 4, *wasted[:8])
    play(page, wasted[8])
    assert len(whole_boards(page)) == 4
    assert len(page.evaluate(WHOLE, "[data-testid=row]")) == 36
    start(page, 4, *wasted[:-1])
    play(page, wasted[-1])
    page.keyboard.type("ab")
    assert (len(whole_boards(page)), whole_entries(page)) == (4, ["ab"] * 4)
    expect(board(page, 0).get_by_test_id("row").filter(visible=True).last).to_have_text(wasted[-1])


def test_the_word_being_typed_is_always_whole_in_view(open_app):
    page, answers = open_app(phone=True), answers_of(16)
    for settings in (
        {},
        {"hide_solved": "off"},
        {"hide_solved": "auto", "boards": "row"},
        {"boards": "grid", "fold": "off"},
        {"fold": "auto", "sort": True},
    ):
        choose(page, **settings)
        start(page, 16, *answers[:9])
        for turn in (9, 10):
            page.keyboard.type(answers[turn][:2])
            for top in (None, 37 * turn, 60):
                if top:
                    scroll(page, top)
                assert answers[turn][:2] in whole_entries(page), settings
            play(page, answers[turn][2:])


def test_the_view_never_jumps_by_itself(open_app):
    page, answers = open_app("#/play/classic/32/seed-a", phone=True), answers_of(32)
    scroll(page, 700)
    seen = whole_boards(page)
    places = page.evaluate(PLACES)
    for word in [*answers[:4], answers[31]]:
        play(page, word)
        assert whole_boards(page) == seen
        now = page.evaluate(PLACES)
        assert [now[str(index)] for index in seen] == [places[str(index)] for index in seen]
    play(page, answers[seen[0]])
    expect(board(page, seen[0]).get_by_test_id("row").last).to_have_text(answers[seen[0]])
    expect(board(page, seen[0])).to_be_hidden()
    now = page.evaluate(PLACES)
    assert [now[str(index)] for index in seen[1:]] == [places[str(index)] for index in seen[1:]]
    (newcomer,) = set(whole_boards(page)) - set(seen)
    assert now[str(newcomer)] == places[str(seen[0])]
    expect(board(page, 0)).to_be_hidden()
    expect(page.get_by_test_id("board")).to_have_count(32)


def test_hints_settings_and_turning_the_phone_keep_the_players_place(open_app):
    page = open_app(phone=True)
    start(page, 32, "crane")
    button(page, "Board 21").tap()
    for change in (
        lambda: button(page, "Hint").tap(),
        lambda: button(page, "Close the hints").tap(),
        lambda: choose(page, theme="dark"),
        lambda: (go(page, "#/help"), go(page, "#/play/classic/32/seed-a")),
        lambda: resize(page, 640, 360),
    ):
        change()
        assert 20 in whole_boards(page)
        expect(board(page, 20)).to_have_attribute("data-selected", "")


def test_the_navigator_shows_each_board_and_jumps_to_it_and_no_pin_is_cut_off(open_app):
    page, answers = open_app(phone=True), answers_of(32)
    played = ["crane", answers[30], "moist"]
    start(page, 32, *played[:2])
    play(page, played[2])
    navigator = page.get_by_role("navigation", name="Go to a board")
    chips = navigator.get_by_role("button")
    assert navigator.bounding_box()["height"] < 60
    expect(chips.nth(30)).to_have_accessible_name("Board 31, solved")
    history = [[(word, score(word, answer)) for word in played] for answer in answers]
    certain = [str(n + 1) for n in range(32) if n != 30 and len(fitting(history[n], COMMON)) == 1]
    expect(navigator.get_by_role("button", name="certain")).to_have_text(certain)
    assert len(set(chips.evaluate_all("all => all.map(chip => chip.style.cssText)"))) > 3
    chips.last.tap()
    page.keyboard.type("ab")
    assert 31 in whole_boards(page)
    assert letters(board(page, 31).get_by_test_id("entry")) == "ab"
    chips.last.press("ArrowRight")
    expect(chips.first).to_be_focused()

    start(page, 32, "crane", "moist", "bulky", "apple", "speck", "myrrh", "homey", "guide", "spine")
    pins = page.get_by_test_id("unplaced").filter(has_text=",")
    expect(pins.first).to_be_attached()
    assert pins.evaluate_all(PINS_ARE_WHOLE)


def test_only_what_is_near_the_view_exists(open_app):
    page, answers = open_app(), answers_of(1000)
    choose(page, fold="off")
    start(page, 1000, *answers[100:219])
    play(page, answers[219])
    assert page.get_by_test_id("board").count() < 60
    assert board(page, 0).get_by_test_id("row").count() < 45
    page.get_by_label("Board number").fill("900")
    page.keyboard.press("Enter")
    expect(board(page, 899).get_by_test_id("entry")).to_be_in_viewport()
    board(page, 899).evaluate("board => board.scrollIntoView()")
    expect(board(page, 899).get_by_test_id("row").first).to_have_text(answers[100])
    for turn in (40, 80):
        area = page.get_by_role("region", name="Boards.")
        height = board(page, 899).get_by_test_id("row").first.bounding_box()["height"]
        area.evaluate("(area, pixels) => area.scrollBy(0, pixels)", 40 * height)
        expect(board(page, 899).get_by_text(answers[100 + turn + 2])).to_be_in_viewport()
    button(page, "Later boards").click()
    expect(page.get_by_text("901–920 of 1,000")).to_be_visible()


def test_zoomed_in_everything_can_be_reached_by_scrolling(open_app):
    page = open_app()
    for width, height, text in [(320, 200, "100%"), (360, 640, "200%")]:
        resize(page, width, height)
        page.evaluate("size => document.documentElement.style.fontSize = size", text)
        resume(page, f"speed/8/seed-{width}", "crane")
        page.keyboard.type("mo")
        bar = [
            page.get_by_test_id("timer"),
            page.get_by_text("8 words left"),
            button(page, "Settings"),
        ]
        for part in [*bar, board(page, 7).get_by_test_id("row"), key(page, "enter")]:
            part.evaluate("part => part.scrollIntoView({block: 'center'})")
            expect(part).to_be_in_viewport(ratio=0.99)
            assert part.evaluate("part => part.scrollWidth <= part.clientWidth + 1")
            assert "mo" in whole_entries(page)
        assert page.get_by_test_id("game").evaluate("game => game.scrollWidth <= innerWidth")


def test_marks_are_painted_as_corners_whole_keys_or_wedges(open_app):
    page, answers = open_app("#/play/classic/4/seed-a", phone=True), answers_of(4)
    play(page, "crane")
    corners = ["0.0% 0.0%", "100.0% 0.0%", "0.0% 100.0%", "100.0% 100.0%"]
    clues = [score("crane", answer)[4] for answer in answers]
    layers = [f"var(--mark-{c}) {at}" for c, at in zip(clues, corners, strict=True) if c != "b"]
    assert marks(page, "e") == ", ".join(layers)
    board(page, 2).tap()
    expect(key(page, "e")).to_have_attribute("data-clue", clues[2])
    assert set(values(page.get_by_test_id("key"), "data-marked")) == {None}
    page.keyboard.press("Escape")
    play(page, "moist")
    assert answers[0] == "stomp"
    expect(board(page, 0).get_by_test_id("unplaced")).to_have_text("m, o, s, t")

    choose(page, boards="row")
    assert len({y for _, y in page.evaluate(PLACES).values()}) == 1
    assert marks(page, "e").startswith("conic-gradient(from 270deg")
    play(page, *answers[:2])
    assert marks(page, "e").startswith("conic-gradient(from 180deg")
    assert "2" not in key(page, "e").get_attribute("aria-label")


def test_motion_answers_a_guess_a_solve_and_a_win_unless_it_is_unwanted(open_app):
    page = open_app()
    page.evaluate("addEventListener('animationstart', event => seen.push(event.animationName))")
    for motion in ("no-preference", "reduce"):
        page.emulate_media(reduced_motion=motion)
        page.evaluate("seen = []")
        go(page, "#/play/classic/2/seed-" + motion)
        words = ["crane", *dealt("classic/2/seed-" + motion).answers]
        for word, expected in zip(words, ["turn", "glow", "confetti"], strict=True):
            assert expected not in page.evaluate("seen")
            play(page, word)
            settle(page)
            assert (expected in page.evaluate("seen")) == (motion != "reduce")
