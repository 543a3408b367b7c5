"""What axe checks, and what a player with a screen reader or only a keyboard needs."""

import pytest
from examples import dealt, misses
from player import (
    button,
    choose,
    dialog,
    expect_game,
    expect_review,
    expect_suggestions,
    go,
    link,
    play,
    resume,
    settle,
    today,
    unfold_result,
)
from playwright.sync_api import expect

# A theme changes only colours, so every rule runs in the first and only contrast in the others.
VIOLATIONS = """async (themes) => {
    const faults = [];
    for (const theme of themes) {
        document.documentElement.dataset.theme = theme;
        const onlyColours = {runOnly: ["color-contrast", "link-in-text-block"]};
        const rules = theme === themes[0] ? {} : onlyColours;
        const {violations} = await axe.run({resultTypes: ["violations"], ...rules});
        faults.push(...violations.flatMap((found) => found.nodes.slice(0, 2).map(
            (node) => `${theme}, ${found.id}: ${node.html.slice(0, 150)}`)));
    }
    return faults;
}"""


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
    go(page, "#/")
    yield "home, returning"
    page.get_by_role("button", name="Settings").click()
    button(page, "Advanced").click()
    yield "settings"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("themes", "phone"),
    [(["light", "contrast-dark"], True), (["dark", "contrast"], False)],
    ids=["phone", "desktop"],
)
def test_axe_finds_nothing(open_app, axe_source, themes, phone):
    page = open_app(phone=phone)
    page.evaluate(axe_source)
    found = {stop: settle(page) or page.evaluate(VIOLATIONS, themes) for stop in tour(page)}
    assert {stop: faults for stop, faults in found.items() if faults} == {}


def test_forced_dark_mode_leaves_the_light_theme_alone(open_app):
    page = open_app("#/play/classic/4/seed-a", color_scheme="dark")
    choose(page, theme="light")
    before = page.get_by_test_id("board").first.screenshot()
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert page.get_by_test_id("board").first.screenshot() == before


def test_one_live_region_tells_of_each_guess(open_app):
    answers = dealt("classic/4/seed-a").answers
    page = open_app("#/play/classic/4/seed-a")
    region = page.locator("[aria-live]")
    page.keyboard.press("ArrowRight")
    expect(region).to_contain_text("Board 1: no letter in place")
    play(page, answers[2])
    expect(region).to_contain_text("solves board 3.")
    expect(region).to_contain_text("3 boards left. Board 1, " + answers[2].upper())


def test_colour_is_never_alone(open_app):
    page = open_app("#/solve/crane:bybbg?strategy=quick")
    marks = page.get_by_test_id("tile").evaluate_all(
        "tiles => tiles.slice(0, 5).map(tile => getComputedStyle(tile, '::after').content)"
    )
    assert marks == ["none", '"•"', "none", "none", '"✓"']


def test_from_home_to_a_shared_result_by_keyboard_alone(open_app):
    page = open_app()

    def tab_to(name):
        for _ in range(40):
            page.keyboard.press("Tab")
            if name in page.evaluate("document.activeElement.textContent"):
                return page.keyboard.press("Enter")
        pytest.fail(f"Tab never reaches {name}")

    tab_to("Today's four words")
    expect_game(page, guesses=0)
    play(page, *dealt("classic/4/" + today(page)).answers)
    expect(page.get_by_test_id("result").get_by_role("heading", level=2)).to_be_focused()
    tab_to("Review and more")
    tab_to("Play another")
    expect_game(page, guesses=0)
