"""What axe checks, and what a player with a screen reader or only a keyboard needs."""

import pytest
from examples import dealt
from player import (
    choose,
    expect_game,
    play,
    settle,
    today,
)
from playwright.sync_api import expect
from tour import tour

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
