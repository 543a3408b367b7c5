import pytest
from examples import dealt, misses
from player import (
    board,
    button,
    choose,
    colours,
    expect_game,
    expect_message,
    go,
    key,
    letters,
    play,
    reload,
    tap,
    typed,
    values,
)
from playwright.sync_api import expect

from polydle.words.clues import score

sizes = pytest.mark.parametrize("phone", [True, False], ids=["phone", "desktop"])


def wedges(page, letter):
    return key(page, letter).evaluate("key => key.style.getPropertyValue('--wedges')")


@sizes
@pytest.mark.parametrize("mode", ["classic", "speed", "perfect"])
def test_a_game_is_won(open_page, mode, phone):
    puzzle = f"{mode}/4/seed-a"
    cards, page = dealt(puzzle), open_page("#/play/" + puzzle, phone)
    words = ["", *cards.order[1:]] if cards.order else ["crane", *cards.answers]
    (tap if phone else play)(page, *words)
    expect_game(page, status="won", left=0, guesses=len(words), strikes=0)
    assert values(page.get_by_test_id("board"), "data-solved") == ["true"] * 4
    expect(page.locator(".result .words li")).to_have_text(cards.order or cards.answers)
    expect(page.locator(".figures dd").first).to_have_text("1")
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    reload(page)
    expect_game(page, status="won")
    expect(page.locator(".figures dd").first).to_have_text("1")


@sizes
def test_perfect_is_lost_and_explained(open_page, phone):
    puzzle = "perfect/4/seed-a"
    order, wrong = dealt(puzzle).order, misses(puzzle, 3)
    page = open_page("#/play/" + puzzle, phone)
    page.keyboard.press("Backspace")
    assert typed(page) == order[0]
    play(page, "")
    keys = values(page.get_by_test_id("key"), "aria-label")
    page.keyboard.type("aalii")
    expect(page.locator(".entry:visible").first).to_have_attribute("data-flag", "obscure")
    play(page, "", wrong[0])
    expect_message(page, "strike 1 of 3")
    rows = page.locator('[data-testid="board"][data-solved="false"]').first.get_by_test_id("row")
    assert values(rows, "data-verdict") == ["clue", "obscure", "strike"]
    assert colours(rows.nth(1)) == colours(rows.nth(2)) == ""
    assert values(page.get_by_test_id("key"), "aria-label") == keys
    play(page, *wrong[1:])
    expect_game(page, status="lost", strikes=3, left=3)
    expect(page.locator(".strikes li")).to_contain_text([word.upper() for word in wrong])
    forced = page.locator(".play-out .words li").all_text_contents()
    assert sorted(forced) == sorted(order[1:])
    button(page, "Next word").click()
    expect(page.locator(".play-out .stepper")).to_contain_text("force " + forced[1].upper())
    expect(page.locator(".clues li").last).to_contain_text("1 word left")


def test_unknown_and_repeated_words_cost_nothing(open_page):
    page = open_page("#/play/classic/2/seed-a")
    play(page, "crane", "crane")
    expect_message(page, "already played")
    for _ in range(5):
        page.keyboard.press("Backspace")
    page.keyboard.type("zzzzz")
    expect_message(page, "not in the word list")
    page.keyboard.press("Enter")
    expect_game(page, guesses=1)
    expect(page.locator(".bar")).to_contain_text("1/7 guesses")


def test_boards_and_wedges(open_page):
    answers = dealt("classic/2/seed-a").answers
    page = open_page("#/play/classic/2/seed-a")
    play(page, "crane", answers[0])
    for index, answer in enumerate(answers):
        assert colours(board(page, index)) == score("crane", answer) + score(answers[0], answer)
    fresh = next(c for c in answers[1] if c not in "crane" + answers[0])
    play(page, next(w for w in misses("classic/2/seed-a", 99) if fresh in w))
    expect(board(page, 0).get_by_test_id("row")).to_have_count(2)
    assert wedges(page, fresh).startswith("conic-gradient(from 180deg, var(--key) 0 180")
    board(page, 1).click()
    assert key(page, fresh).get_attribute("data-clue") in ("y", "g")


def test_colour_is_never_alone(open_page):
    page = open_page("#/solve/crane:bybbg")
    marks = page.get_by_test_id("tile").evaluate_all(
        "tiles => tiles.slice(0, 5).map(tile => getComputedStyle(tile, '::after').content)"
    )
    assert marks == ["none", '"•"', "none", "none", '"✓"']


def test_32_boards_on_a_phone(open_page):
    answers = dealt("classic/32/seed-a").answers
    page = open_page("#/play/classic/32/seed-a", phone=True)
    play(page, *answers[:25])
    expect(page.get_by_test_id("board")).to_have_count(32)
    expect(board(page, 0)).to_be_hidden()
    assert board(page, 25).get_by_test_id("row").count() < 25
    button(page, "Board 32").tap()
    page.locator(".scroller").evaluate("area => area.scrollTop = -500")
    page.keyboard.type("ab")
    expect(board(page, 31).locator(".entry")).to_be_in_viewport(ratio=0.95)
    assert letters(board(page, 31).locator(".entry")) == "ab"
    button(page, "Board 3, solved").tap()
    expect_message(page, answers[2].upper())
    assert key(page, "q").bounding_box()["height"] >= 44


def test_only_what_is_near_the_view_exists(open_page):
    answers = dealt("classic/1000/seed-a").answers
    page = open_page("#/play/classic/1000/seed-a")
    choose(page, fold="off")
    play(page, *answers[100:170])
    assert page.get_by_test_id("board").count() < 14
    assert board(page, 0).get_by_test_id("row").count() < 40
    page.get_by_label("Board number").fill("900")
    page.keyboard.press("Enter")
    expect(board(page, 899)).to_be_in_viewport()
    page.locator(".scroller").evaluate("area => area.scrollTop = -9999")
    expect(board(page, 899).get_by_test_id("row").first).to_have_text(answers[100])
    play(page, answers[899])
    expect_message(page, "solves board 900")
    button(page, "Later boards").click()
    expect(page.locator(".pager")).to_contain_text("929–960")


def test_options(open_page):
    answers = dealt("classic/4/seed-a").answers
    page = open_page("#/play/classic/4/seed-a")
    play(page, answers[0], "agate")
    assert page.locator("[data-ghost]").count()
    board(page, 1).click()
    page.keyboard.type("fuzzy")
    expect_message(page, "cannot fit board 2")
    choose(page, hide_solved="on", ghosts=False, sort=True, layout="azerty", swap=True, warn=False)
    expect(page.locator("[data-flag]")).to_have_count(0)
    reload(page)
    assert values(page.locator(".board:visible"), "data-index")[0] == "1"
    expect(page.locator("[data-ghost]")).to_have_count(0)
    names = values(page.get_by_test_id("key"), "data-key")
    assert (names[:2], names[20], names[-1]) == (["a", "z"], "backspace", "enter")


def test_hints_come_in_steps_and_mark_the_game(open_page):
    answers = dealt("classic/2/seed-a").answers
    page = open_page("#/play/classic/2/seed-a", permissions=["clipboard-read", "clipboard-write"])
    play(page, "crane")
    button(page, "Hint").click()
    for step, told in [("Words left", "on board 2"), ("Which board?", "Look at board")]:
        button(page, step).click()
        expect(page.locator(".hints")).to_contain_text(told)
    button(page, "Suggest a guess").click()
    expect(page.locator(".hints")).to_contain_text("the solver would play it")
    page.locator('[data-action="use-hint"]').click()
    suggested = typed(page)
    play(page, "", *[word for word in answers if word != suggested])
    expect(page.locator(".result")).to_contain_text("hinted (3 hints)")
    expect(page.locator(".result")).to_contain_text("1 hinted game")
    button(page, "Share").click()
    expect_message(page, "Copied")
    text = page.evaluate("navigator.clipboard.readText()")
    assert "hinted" in text
    assert text.endswith("#/play/classic/2/seed-a")


def test_opening_the_solver_counts_as_a_hint(open_page):
    answers = dealt("classic/2/seed-a").answers
    page = open_page("#/play/classic/2/seed-a")
    play(page, "crane")
    button(page, "Hint").click()
    button(page, "Open in solver").click()
    expect(page.get_by_test_id("candidates")).to_have_count(2)
    assert page.url.endswith(":".join(["crane", *(score("crane", word) for word in answers)]))
    page.go_back()
    expect_game(page, guesses=1)
    play(page, *answers)
    expect(page.locator(".result")).to_contain_text("hinted (1 hint)")


@pytest.mark.parametrize(
    "script",
    [
        "delete Navigator.prototype.clipboard",
        "if (isSecureContext) navigator.clipboard.writeText = () => Promise.reject(new Error())",
    ],
)
def test_without_a_clipboard_the_text_is_shown_selected(open_page, script):
    page = open_page("#/play/classic/1/seed-a", init_script=script)
    play(page, *dealt("classic/1/seed-a").answers)
    button(page, "Share").click()
    expect(page.locator("textarea")).to_be_focused()
    selected = page.locator("textarea").evaluate(
        "t => t.value.slice(t.selectionStart, t.selectionEnd)"
    )
    assert selected.startswith("Polydle Classic 1")


def test_web_share_comes_first(open_page):
    script = "navigator.share = async data => { document.title = data.text }"
    page = open_page("#/play/classic/1/seed-a", init_script=script)
    play(page, *dealt("classic/1/seed-a").answers)
    button(page, "Share").click()
    assert "🟩🟩🟩🟩🟩" in page.title()


def test_home_archive_and_practice(open_page):
    page = open_page()
    page.get_by_role("link", name="Classic 1, new").click()
    expect_game(page, left=1)
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    play(page, *dealt(f"classic/1/{today}").answers)
    go(page, "#/play/speed/3")
    play(page, "aalii")
    go(page, "#/")
    expect(page.get_by_role("link", name="Classic 1, done: 1 guess")).to_be_visible()
    expect(page.get_by_role("link", name="Speed 3, in progress")).to_be_visible()
    page.get_by_label("Words").fill("0")
    button(page, "Practice").click()
    expect_message(page, "from 1 to 2,315")
    page.get_by_label("Words").fill("1")
    button(page, "Archive").click()
    expect(page.locator('.calendar [data-state="done"]')).to_have_count(1)
    button(page, "Previous month").click()
    page.locator(".calendar a").first.click()
    expect_game(page, left=1, guesses=0)
    go(page, "#/")
    button(page, "Practice").click()
    expect_game(page, left=1)
    assert "/classic/1/seed-" in page.url
