import pytest
from examples import COMMON, dealt, misses
from player import (
    HOLD_SEARCHES,
    board,
    button,
    choose,
    colours,
    expect_game,
    expect_message,
    expect_suggestions,
    go,
    letters,
    play,
    reload,
    settle,
    stored,
    tap,
    typed,
    values,
)
from playwright.sync_api import expect

from polydle.words.clues import score

sizes = pytest.mark.parametrize("phone", [True, False], ids=["phone", "desktop"])


@sizes
@pytest.mark.parametrize("mode", ["classic", "speed", "perfect"])
def test_a_game_is_won(open_page, mode, phone):
    puzzle = f"{mode}/4/seed-a"
    cards, page = dealt(puzzle), open_page("#/play/" + puzzle, phone)
    words = ["", *cards.order[1:]] if cards.order else ["crane", *cards.answers]
    (tap if phone else play)(page, *words)
    expect_game(page, status="won", left=0, guesses=len(words), strikes=0)
    assert values(page.get_by_test_id("board"), "data-solved") == ["true"] * 4
    expect(page.locator('[data-part="solved"] li')).to_have_text(cards.order or cards.answers)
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


def test_boards_take_rows_until_they_are_solved(open_page):
    answers = dealt("classic/2/seed-a").answers
    page = open_page("#/play/classic/2/seed-a")
    play(page, "crane", answers[0])
    for index, answer in enumerate(answers):
        assert colours(board(page, index)) == score("crane", answer) + score(answers[0], answer)
    play(page, *misses("classic/2/seed-a", 30))
    expect(board(page, 0).get_by_test_id("row")).to_have_count(2)
    expect(board(page, 1).get_by_test_id("row")).to_have_count(32)
    shown = board(page, 1).locator('[data-testid="row"]:visible')
    assert shown.count() < 12
    board(page, 1).click()
    expect(shown).to_have_count(32)
    expect(shown.last).to_be_in_viewport()
    expect(board(page, 1).get_by_test_id("entry")).to_be_in_viewport(ratio=1)


def test_colour_is_never_alone(open_page):
    page = open_page("#/solve/crane:bybbg")
    marks = page.get_by_test_id("tile").evaluate_all(
        "tiles => tiles.slice(0, 5).map(tile => getComputedStyle(tile, '::after').content)"
    )
    assert marks == ["none", '"•"', "none", "none", '"✓"']


def test_options(open_page):
    answers = dealt("classic/4/seed-a").answers
    page = open_page("#/play/classic/4/seed-a")
    play(page, answers[0], "agate")
    expect(page.locator("[data-ghost]").first).to_be_visible()
    board(page, 1).click()
    page.keyboard.type("fuzzy")
    expect_message(page, "cannot fit board 2")
    choose(page, hide_solved="on", ghosts=False, sort=True, layout="azerty", swap=True, warn=False)
    expect(page.locator("[data-flag]")).to_have_count(0)
    reload(page)
    assert values(page.locator(".board:visible"), "data-index")[0] == "1"
    expect(board(page, 0)).to_be_hidden()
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
    button(page, "Reveal a letter").click()
    expect(page.locator(".hints")).to_contain_text("letter of board")
    button(page, "Suggest a guess").click()
    expect(page.locator(".hints")).to_contain_text("the solver would play it")
    page.locator('[data-action="use-hint"]').click()
    suggested = typed(page)
    play(page, "", *[word for word in answers if word != suggested])
    expect(page.locator(".result")).to_contain_text("hinted ×4")
    expect(page.locator(".result")).to_contain_text("1 hinted game")
    button(page, "Share").click()
    expect_message(page, "Copied")
    text = page.evaluate("navigator.clipboard.readText()")
    assert "hinted" in text
    assert text.endswith("#/play/classic/2/seed-a")


def test_a_revealed_letter_stays_on_its_board(open_page):
    page = open_page("#/play/classic/1/seed-a")
    page.keyboard.type("?")
    button(page, "Reveal a letter").click()
    expect(page.locator("[data-ghost]")).to_have_count(1)
    ghost = page.locator("[data-ghost]").get_attribute("data-ghost").split("\n")
    [(at, letter)] = [(at, letter) for at, letter in enumerate(ghost) if letter]
    assert dealt("classic/1/seed-a").answers[0][at] == letter
    play(page, "fuzzy")
    reload(page)
    assert page.locator("[data-ghost]").get_attribute("data-ghost").split("\n")[at] == letter


def test_only_a_steps_own_button_spends_a_hint_and_only_once(open_page):
    page = open_page("#/play/classic/2/seed-a", phone=True)
    play(page, "crane")
    for _ in range(3):
        button(page, "Hint").tap()
    page.keyboard.type("????")
    assert '"hints": 0' in stored(page)["polydle:game:classic/2/seed-a"]
    for _ in range(3):
        button(page, "Words left").tap()
    assert '"hints": 1' in stored(page)["polydle:game:classic/2/seed-a"]


def test_a_slow_hint_shows_that_it_is_working_and_outlasts_its_bar(open_page):
    page = open_page("#/play/classic/2/seed-a", init_script=HOLD_SEARCHES)
    play(page, "crane")
    page.keyboard.type("?")
    button(page, "Suggest a guess").click()
    expect(page.locator(".hints p")).to_have_attribute("aria-busy", "true")
    button(page, "Close the hints").click()
    page.evaluate("releaseSearches()")
    button(page, "Hint").click()
    expect(page.locator(".hints")).to_contain_text("the solver would play it")
    expect(page.locator(".hints p")).to_have_attribute("aria-busy", "false")


def test_perfect_opens_in_the_solver_with_its_forced_word_first(open_page):
    cards = dealt("perfect/40/seed-a")
    page = open_page("#/play/perfect/40/seed-a")
    play(page, "")
    page.keyboard.type("?")
    button(page, "Open in solver").click()
    suggested = expect_suggestions(page)
    assert suggested[0] in cards.answers
    assert set(suggested) <= set(COMMON)
    numbers = page.locator('[data-testid="candidates"] b').all_text_contents()
    assert str(cards.answers.index(cards.order[0]) + 1) not in numbers
    assert int(numbers[-1]) > 32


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
    expect(page.locator(".result")).to_contain_text("hinted")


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


def test_copy_is_offered_beside_the_share_sheet(open_page):
    script = "navigator.share = async data => { document.title = data.text }"
    allowed = ["clipboard-read", "clipboard-write"]
    page = open_page("#/play/classic/1/seed-a", init_script=script, permissions=allowed)
    play(page, *dealt("classic/1/seed-a").answers)
    button(page, "Share").click()
    assert "🟩🟩🟩🟩🟩" in page.title()
    button(page, "Copy").click()
    expect_message(page, "Copied")
    assert "🟩🟩🟩🟩🟩" in page.evaluate("navigator.clipboard.readText()")


@pytest.mark.parametrize("mode", ["classic", "speed", "perfect"])
def test_giving_up_asks_once_shows_the_words_and_records_a_loss(open_page, mode):
    page = open_page(f"#/play/{mode}/4/seed-a", phone=True)
    button(page, "Give up").tap()
    button(page, "Cancel").tap()
    expect_game(page, status="playing")
    button(page, "Give up").tap()
    page.get_by_role("dialog").get_by_role("button", name="Give up").tap()
    reload(page)
    expect_game(page, status="lost", guesses=0)
    expect(page.locator('[data-part="missed"] li')).to_have_text(dealt(f"{mode}/4/seed-a").answers)
    assert "\nseed-a/0/0/" in stored(page)[f"polydle:results:{mode}/4"]


def test_spare_guesses_and_wins_on_target(open_page):
    puzzle = "classic/2/seed-a"
    page = open_page("#/play/" + puzzle, phone=True)
    expect(page.locator(".bar")).to_contain_text("5 spare")
    play(page, *misses(puzzle, 6))
    expect(page.locator(".bar")).to_contain_text("off target")
    play(page, *dealt(puzzle).answers)
    expect(page.locator('[data-part="won"]')).to_have_text("1")
    expect(page.locator('[data-part="on-target"]')).to_have_text("0")


def test_the_first_game_teaches_and_the_second_does_not(open_page):
    page = open_page("#/play/classic/4/seed-a", phone=True)
    for word, lesson in [("crane", "✓ is"), ("moist", "key's colours"), ("bulgy", "click a board")]:
        play(page, word)
        expect_message(page, lesson)
    go(page, "#/play/classic/4/seed-b")
    play(page, "crane")
    expect(page.get_by_test_id("message")).to_have_text("")


@pytest.mark.parametrize(
    ("link", "place"), [("#/play/classic/4/seed-a", "game"), ("#/solve?strategy=quick", "solver")]
)
def test_help_names_the_themes_colours_and_leads_back(open_page, link, place):
    page = open_page(link, phone=True)
    page.keyboard.type("cra")
    page.get_by_role("link", name="Help").tap()
    expect(page.locator(".prose")).to_contain_text("A letter on green")
    choose(page, theme="contrast")
    expect(page.locator(".prose")).to_contain_text("A letter on orange")
    assert "yellow" not in page.locator(".prose").inner_text().lower()
    page.get_by_role("link", name="Back to the " + place).tap()
    expect(page.locator("[data-letter]").first).to_be_visible()
    assert letters(page).startswith("cra")


def test_the_result_leads_on_and_starts_no_download(open_page):
    page = open_page("#/play/classic/4", phone=True)
    workers = []
    page.on("worker", lambda worker: workers.append(worker))
    play(page, *dealt("classic/4/" + page.evaluate("new Date().toLocaleDateString('sv')")).answers)
    expect(page.locator("#result-title")).to_have_text("Solved, with 5 to spare!")
    settle(page)
    expect(page.get_by_text("New puzzles in")).to_be_in_viewport()
    page.get_by_role("link", name="Today's Speed 4").tap()
    expect(page.get_by_test_id("timer")).to_be_visible()
    assert workers == []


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
    expect(page.get_by_role("link", name="Speed 3")).to_contain_text("Carry on")
    expect(page.locator(".dailies li").first).to_contain_text("1-day streak")
    expect(page.locator(".dailies li").first).to_be_in_viewport()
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
