"""A walk through the whole site, for the checks that every screen must pass."""

from examples import dealt, misses
from player import (
    button,
    dialog,
    expect_game,
    expect_review,
    expect_suggestions,
    go,
    link,
    link_from,
    paste,
    play,
    resume,
    today,
    unfold_result,
)
from playwright.sync_api import expect
from pretend import SITE
from travelling import link_of, veteran


def tour(page):
    """Stops on every screen and dialog, in each of its states."""
    yield "home"
    for fragment in (
        "#/help",
        "#/nowhere",
        "#/past",
        "#/make",
        "#/words",
        "#/friends",
        "#/transfer",
        "#/transfer/1",
        "#/solve/:bybbg?nudge=1",
        "#/solve?boards=4&nudge=0",
    ):
        go(page, fragment)
        yield fragment
    go(page, "#/solve/crane:bybbg?strategy=fewest")
    expect_suggestions(page)
    page.get_by_role("button", name="splits").first.click()
    page.get_by_text("How to use").click()
    page.keyboard.type("moi")
    yield "solver"
    button(page, "Paste a game or screenshot").click()
    yield "paste"
    go(page, "#/solve/crane:bybbg:ggggg,title:byyyg:-")
    yield "dead end"
    for boards in (1, 40):
        puzzle = f"speed/{boards}/seed-a"
        resume(page, puzzle, "crane", *dealt(puzzle).answers[1:3])
        page.keyboard.press("ArrowRight")
        page.keyboard.type("zzzzz??")
        heads = page.get_by_test_id("board").get_by_role("img", name="Board")
        expect(heads).to_have_count(page.get_by_test_id("board").filter(visible=True).count())
        yield f"speed {boards}"
    resume(
        page, "classic/8/seed-a", "crane", "moist", "bulgy", dealt("classic/8/seed-a").answers[0]
    )
    page.keyboard.type("?")
    button(page, "Words left").click()
    yield "hints"
    button(page, "Game menu").click()
    yield "menu"
    button(page, "Give up").click()
    yield "asking"
    button(dialog(page), "Give up").click()
    yield "given up"
    puzzle = "perfect/3/seed-a"
    resume(page, puzzle, "", "aalii", *misses(puzzle, 3))
    unfold_result(page)
    yield "lost"
    link(page, "Review").click()
    expect_review(page, 5).get_by_role("button", name="Compare").last.click()
    yield "review"
    button(page, "Try that turn again").click()
    yield "trying again"
    go(page, "#/analyse")
    yield "analyse"
    go(page, "#/play/classic/1/2026-01-05")
    play(page, *dealt("classic/1/2026-01-05").answers)
    yield "won"
    go(page, "#/archive/classic/1/2026-01-05")
    yield "archive"
    go(page, "#/stats")
    yield "statistics"
    yield from _making(page)
    yield from _friends(page)
    go(page, "#" + link_of(veteran(days=3)).partition("#")[2])
    expect(page.get_by_test_id("transfer-accept")).to_be_visible()
    yield "receiving"
    go(page, "#/transfer")
    expect(page.get_by_role("img", name="QR code")).to_be_visible(timeout=120_000)
    yield "sending"
    go(page, "#/")
    yield "home, returning"
    page.get_by_role("button", name="Settings").click()
    button(page, "Advanced").click()
    yield "settings"


def _making(page):
    go(page, "#/make")
    page.get_by_role("textbox").first.fill("RENÉE BIRTHDAY CAT")
    link(page, "Try it").wait_for()
    yield "made"
    link(page, "Try it").click()
    expect_game(page, guesses=0)
    play(page, "renee")
    yield "a round"
    go(page, "#/words")
    page.get_by_label("Name").fill("MINE")
    page.get_by_label("The words", exact=True).fill("MOIST CRANE CAT")
    button(page, "Save this list").click()
    button(page, "Edit MINE").wait_for()
    yield "own list"
    button(page, "Edit MINE").click()
    yield "editing a list"


def _friends(page):
    puzzle = "classic/2/" + today(page)
    answers, (miss,) = dealt(puzzle).answers, misses(puzzle, 1)
    go(page, link_from("SAM", puzzle, miss, *answers))
    yield "challenged"
    play(page, *answers)
    expect(page.get_by_role("group", name="Both games")).to_be_visible()
    yield "both games"
    button(page, "Send yours back").click()
    yield "own name"
    go(page, "#/friends")
    unplayed = link_from("LEE", "classic/1/seed-b", *dealt("classic/1/seed-b").answers)
    paste(page, SITE + link_from("KIM", puzzle, *answers) + "\n" + SITE + unplayed)
    button(page, "KIM").wait_for()
    yield "friends"
    button(page, "KIM").click()
    yield "a friend"
    button(page, "Cancel").click()
    page.get_by_role("link", name="Classic 2").first.click()
    yield "a table"
