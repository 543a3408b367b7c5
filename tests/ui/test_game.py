"""A game is drawn, from its first row to its result."""

import re

from examples import dealt, misses
from player import (
    SAVING_DATA,
    board,
    button,
    choose,
    colours,
    dialog,
    expect_figure,
    expect_game,
    expect_message,
    from_menu,
    give_up,
    go,
    letters,
    link,
    play,
    reload,
    resume,
    tap,
    today,
    typed,
    unfold_result,
    values,
)
from playwright.sync_api import expect

from polydle.words.clues import score


def words_in(page, test_id):
    return page.get_by_test_id(test_id).get_by_role("listitem")


def ghosts(page):
    return list(filter(None, values(page.get_by_test_id("entry"), "data-ghost")))


def test_a_daily_is_won_by_touch_and_leads_on(open_app):
    page = open_app("#/play/classic/4", phone=True)
    answers, workers = dealt("classic/4/" + today(page)).answers, []
    page.on("worker", lambda worker: workers.append(worker))
    expect(page.get_by_text("0/9 guesses")).to_be_visible()
    tap(page, *answers)
    result = page.get_by_test_id("result")
    expect(result.get_by_role("button")).to_have_text(["Share", "Review and more"])
    expect(result.get_by_role("link")).to_have_text(["Today's Speed 4"])
    unfold_result(page)
    for _ in ("before a reload", "after it"):
        expect_game(page, status="won", left=0, guesses=4, strikes=0)
        assert values(page.get_by_test_id("board"), "data-solved") == ["true"] * 4
        expect(page.get_by_role("heading", name="Solved, with 5 to spare!")).to_be_visible()
        expect(words_in(page, "solved-words")).to_have_text(answers)
        expect_figure(page, "Played", "1")
        expect_figure(page, "Within 9 guesses", "1")
        expect(page.get_by_text("New puzzles in")).to_be_in_viewport()
        assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")
        reload(page)
    link(page, "Today's Speed 4").tap()
    expect(page.get_by_test_id("timer")).to_be_visible()
    assert workers == []


def test_perfect_is_lost_and_explained(open_app):
    puzzle = "perfect/4/seed-a"
    order, wrong = dealt(puzzle).order, misses(puzzle, 3)
    page = open_app("#/play/" + puzzle)
    assert typed(page) == order[0]
    play(page, "")
    page.keyboard.type("aalii")
    expect(page.get_by_test_id("entry").first).to_have_attribute("data-flag", "obscure")
    play(page, "", wrong[0])
    rows = board(page, dealt(puzzle).answers.index(order[1])).get_by_test_id("row")
    assert values(rows, "data-verdict") == ["clue", "obscure", "strike"]
    assert colours(rows.nth(1)) == colours(rows.nth(2)) == ""
    play(page, *wrong[1:])
    expect_game(page, status="lost", strikes=3, left=3)
    expect(words_in(page, "strikes")).to_contain_text([word.upper() for word in wrong])
    expect(words_in(page, "play-out")).to_have_count(3)
    forced = words_in(page, "play-out").all_text_contents()
    button(page, "Next word").click()
    expect(page.get_by_test_id("result")).to_contain_text("leave only " + forced[1].upper())
    expect(words_in(page, "forcing-clues").last).to_contain_text("1 word left")
    words_in(page, "play-out").last.click()
    expect(page.get_by_test_id("result")).to_contain_text("leave only " + forced[2].upper())


def test_boards_take_rows_until_they_are_solved_and_a_game_can_be_given_up(open_app):
    puzzle = "classic/2/seed-a"
    answers, wasted = dealt(puzzle).answers, misses(puzzle, 30)
    page = open_app("#/play/" + puzzle)
    play(page, "crane", answers[0])
    for index, answer in enumerate(answers):
        assert colours(board(page, index)) == score("crane", answer) + score(answers[0], answer)
    expect(page.get_by_text("2/7 guesses")).to_be_visible()
    go(page, "#/")
    resume(page, puzzle, "crane", answers[0], *wasted[:-1])
    play(page, wasted[-1])
    expect(page.get_by_text("32/7 target missed")).to_be_visible()
    expect(board(page, 0).get_by_test_id("row")).to_have_count(2)
    expect(board(page, 1).get_by_test_id("row")).to_have_count(32)
    shown = board(page, 1).get_by_test_id("row").filter(visible=True)
    assert shown.count() < 12
    board(page, 1).click()
    expect(shown).to_have_count(32)
    expect(shown.last).to_be_in_viewport()
    expect(board(page, 1).get_by_test_id("entry")).to_be_in_viewport(ratio=1)

    from_menu(page, "Give up")
    page.keyboard.press("Escape")
    expect(dialog(page)).to_have_count(0)
    expect_game(page, status="playing")
    give_up(page)
    expect_game(page, status="lost", left=1)
    expect(words_in(page, "missed-words")).to_have_text(answers[1:])


def test_settings_change_how_a_game_is_drawn(open_app):
    page = open_app("#/play/classic/4/seed-a")
    play(page, dealt("classic/4/seed-a").answers[0], "agate")
    page.wait_for_selector("[data-testid=entry][data-ghost]")
    board(page, 1).click()
    page.keyboard.type("fuzzy")
    flags = page.locator("[data-testid=entry][data-flag]")
    expect(flags).to_have_count(1)
    choose(page, hide_solved="on", ghosts=False, sort=True, layout="azerty", swap=True, warn=False)
    expect(flags).to_have_count(0)
    assert values(page.get_by_test_id("board").filter(visible=True), "data-index")[0] == "1"
    expect(board(page, 0)).to_be_hidden()
    assert ghosts(page) == []
    names = values(page.get_by_test_id("key"), "data-key")
    assert (names[:2], names[20], names[-1]) == (["a", "z"], "backspace", "enter")


def test_each_hint_is_drawn(open_app, site):
    site.faults["vendor/pyodide*"] = "missing"
    puzzle = "classic/2/seed-a"
    page = open_app("#/play/" + puzzle)
    hints = page.get_by_test_id("hints")
    play(page, "fuzzy")
    page.keyboard.type("?")
    expect(hints).to_be_focused()
    button(page, "Reveal a letter").click()
    expect(hints).to_contain_text(", letter ")
    letter = hints.get_by_role("paragraph").inner_text()[-2].lower()
    page.wait_for_selector(f'[data-testid=entry][data-ghost*="{letter}"]')
    for step, told in [
        ("Words left", "on board 2"),
        ("Which board?", "Look at board"),
        ("Suggest a guess", "a quick choice"),
    ]:
        button(page, step).click()
        expect(hints).to_contain_text(told)
    hints.get_by_role("button", name="Type ").click()
    expect(hints).to_be_hidden()
    suggested = typed(page)
    play(page, "", *[word for word in dealt(puzzle).answers if word != suggested])
    expect(page.get_by_test_id("result")).to_contain_text("hinted ×4")
    expect(page.get_by_test_id("result")).to_contain_text("1 hinted game")
    unfold_result(page)
    button(page, "Open in solver").click()
    expect(page.get_by_test_id("candidates")).to_have_count(2)


def test_a_result_is_shared_by_whatever_means_the_browser_has(open_page):
    page = open_page(init_script=SAVING_DATA, permissions=["clipboard-read", "clipboard-write"])
    resume(page, "classic/1/seed-a", *dealt("classic/1/seed-a").answers)
    page.evaluate("() => { navigator.share = async (data) => { document.title = data.text } }")
    button(page, "Share").click()
    button(dialog(page), "Share").click()
    assert "🟩🟩🟩🟩🟩" in page.title()
    page.evaluate("delete navigator.share")
    button(page, "Share").click()
    expect_message(page, "Copied")
    assert "#/play/classic/1/seed-a?c=" in page.evaluate("navigator.clipboard.readText()")

    field = page.get_by_label("Your result, to copy")
    for fault in (
        "navigator.clipboard.writeText = () => Promise.reject(Error())",
        "delete Navigator.prototype.clipboard",
    ):
        page.evaluate(f"() => {{ {fault} }}")
        button(page, "Share").press("Enter")
        expect(field).to_be_focused()
        selected = field.evaluate("one => one.value.slice(one.selectionStart, one.selectionEnd)")
        assert selected.startswith("Polydle Classic 1")
        button(dialog(page), "Done").click()


def test_sequence_shows_one_board_and_nothing_of_the_rest(open_app):
    first, second, third, last = dealt("sequence/4/seed-a").answers
    page = open_app("#/play/sequence/4/seed-a", phone=True)
    play(page, "crane", second)
    expect(page.get_by_test_id("board")).to_have_count(1)
    assert not re.search(f"{third}|{last}", page.content())
    play(page, first)
    for _ in ("just after the move", "on coming back"):
        expect(page.get_by_test_id("board").filter(visible=True)).to_have_count(1)
        expect(board(page, 2)).to_be_in_viewport(ratio=1)
        assert colours(board(page, 2)) == "".join(score(w, third) for w in ("crane", second, first))
        expect(board(page, 1)).to_have_attribute("data-solved", "true")
        go(page, "#/")
        go(page, "#/play/sequence/4/seed-a")
    play(page, third, last)
    expect(page.get_by_test_id("board").filter(visible=True)).to_have_count(4)
    for mode in ("sequence", "jumble"):
        go(page, f"#/play/{mode}/40/seed-a")
        play(page, *dealt(f"{mode}/40/seed-a").answers[:2])
        give_up(page)
        expect_game(page, status="lost", left=38)


def test_ultra_is_chosen_in_the_menu_and_a_refusal_shakes(open_app):
    page = open_app("#/play/classic/1/2026-01-05")
    from_menu(page, "Ultra")
    play(page, "fuzzy", "fizzy")
    expect_message(page, "Ultra: ")
    expect_game(page, refused="odd", guesses=1)
    page.keyboard.press("Enter")
    expect_game(page, refused="even")
    assert letters(board(page, 0)) == "fuzzyfizzy"
    from_menu(page, "Normal")
    play(page, "")
    expect_game(page, guesses=2)
    button(page, "Game menu").click()
    expect(dialog(page).get_by_role("button", name="Ultra")).to_be_disabled()


def test_the_bar_is_one_line_in_which_the_ultra_badge_clips_nothing(open_app):
    page = open_app(phone=True)
    page.set_viewport_size({"width": 360, "height": 560})
    bar = page.get_by_test_id("game-bar")
    for puzzle, words in [
        ("classic/1/seed-a", misses("classic/1/seed-a", 7)),
        ("classic/2315/seed-a?hard=2", ["crane"]),
        ("speed/32/seed-a?hard=2", ["crane"]),
    ]:
        go(page, "#/play/" + puzzle)
        expect_game(page, guesses=0)
        play(page, *words)
        expect_game(page, guesses=len(words))
        assert bar.bounding_box()["height"] == 44
        for figure in bar.get_by_role("paragraph").all():
            expect(figure).to_be_in_viewport(ratio=0.99)
    expect(bar.get_by_text("Ultra", exact=True)).to_be_in_viewport(ratio=1)


def test_space_types_a_blank_unless_a_button_has_the_focus(open_app):
    page = open_app("#/play/classic/1/seed-a")
    link(page, "Home").focus()
    play(page, " r_")
    expect_message(page, "Replace the blanks")
    button(page, "Hint").press("Space")
    expect(page.get_by_test_id("hints")).to_be_visible()
    assert typed(page) == "_r_"


def test_a_race_runs_in_hundredths_against_the_best(open_app):
    page = open_app("#/play/speed/2/seed-a")
    timer, split = page.get_by_test_id("timer"), page.get_by_test_id("split")
    expect(timer).to_have_text("0:00.00")
    play(page, "crane")
    expect(timer).to_have_text(re.compile(r"0:\d\d\.\d[1-9]"))
    expect(timer).not_to_have_attribute("data-seconds", "0")
    play(page, *dealt("speed/2/seed-a").answers)
    expect(page.get_by_test_id("personal-best")).to_have_text("This is your personal best.")
    expect(button(page, "Play another").get_by_text("N", exact=True)).to_be_visible()
    best = timer.inner_text()
    page.keyboard.press("n")
    expect(split).to_have_text("best " + best)
    first, second = dealt(page.url.partition("#/play/")[2]).answers
    play(page, first)
    expect(split).to_have_text(re.compile(r"[+−]\d+\.\d\d vs best"))
    play(page, second)
    unfold_result(page)
    expect(page.get_by_test_id("splits").get_by_role("row")).to_have_count(3)
